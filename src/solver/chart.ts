// The puzzle dependency chart: a box for each move that matters, under the moves that it needs.
import { graphlib, layout } from "@dagrejs/dagre";
import { escapeMarkup } from "../room/escapeMarkup";
import type { Game } from "../room/game/game";
import { wins } from "../rules/Rule";
import { Rulebook } from "../rules/Rulebook";
import type { Solution } from "./solve";
import { dependencies, listTasks, type Task } from "./tasks";

/** Beyond these the layout takes minutes, and nobody could read it. */
const MOST_BOXES = 250;
const MOST_ARROWS = 600;
const STYLES = {
  needed: { fill: "#dff3ef", stroke: "#16787f", note: "" },
  optional: { fill: "#ffffff", stroke: "#8892a0", note: "" },
  fatal: { fill: "#ffe1dc", stroke: "#c0281a", note: "DEAD END" },
  winning: { fill: "#ffe9a8", stroke: "#9a6b00", note: "WINS" },
} as const;
const LEGEND = "Green: in the walkthrough. White: not needed. Red: can strand the player.";

export function drawChart(
  game: Game,
  { walkthrough, deadEnds }: Pick<Solution, "walkthrough" | "deadEnds">,
): string {
  const book = new Rulebook(game);
  const needed = new Set((walkthrough ?? []).flatMap(({ rules }) => rules));
  const lostBy = ({ rules }: Task): number =>
    deadEnds.findIndex((steps) => {
      const { room, line } = steps.at(-1)?.source ?? {};
      return rules.some((rule) => rule.room === room && rule.line === line);
    });
  const styleOf = (task: Task): keyof typeof STYLES =>
    lostBy(task) >= 0
      ? "fatal"
      : task.rules.some(wins)
        ? "winning"
        : task.rules.some(({ id }) => needed.has(id))
          ? "needed"
          : "optional";

  const all = listTasks(book).filter((task) => task.isProgress || lostBy(task) >= 0);
  const importance = ["fatal", "winning", "needed", "optional"];
  const shown =
    all.length <= MOST_BOXES
      ? all
      : all
          .toSorted((a, b) => importance.indexOf(styleOf(a)) - importance.indexOf(styleOf(b)))
          .slice(0, MOST_BOXES);

  const graph = new graphlib.Graph().setGraph({
    nodesep: 18,
    ranksep: 30,
    marginx: 16,
    marginy: 40,
  });
  for (const task of shown) {
    const note = [STYLES[styleOf(task)].note, task.note.trim()]
      .filter(Boolean)
      .join(" · ")
      .slice(0, 50);
    const lines = [task.caption, note].filter((line) => line !== "");
    graph.setNode(String(task.id), {
      lines,
      width: 24 + 7.6 * Math.max(...lines.map((line) => line.length)),
      height: 14 + 17 * lines.length,
    });
  }
  for (const [from, to] of dependencies(book, shown).slice(0, MOST_ARROWS))
    graph.setEdge(String(from.id), String(to.id), {});
  layout(graph);

  const boxes = shown.map((task) => {
    const { x, y, width, height, lines } = graph.node(String(task.id)) as {
      x: number;
      y: number;
      width: number;
      height: number;
      lines: string[];
    };
    const { fill, stroke } = STYLES[styleOf(task)];
    const texts = lines.map(
      (line, row) =>
        `<text x="${round(x)}" y="${round(y - height / 2 + 20 + 17 * row)}"${row > 0 ? ` font-size="11" fill="${stroke === STYLES.optional.stroke ? "#555e6b" : stroke}"` : ""}>${escapeMarkup(line)}</text>`,
    );
    const deadEnd = lostBy(task) >= 0 ? ` data-dead-end="${lostBy(task)}"` : "";
    return `<g class="${styleOf(task)}" data-room="${task.room}" data-line="${task.line}"${deadEnd}><rect x="${round(x - width / 2)}" y="${round(y - height / 2)}" width="${round(width)}" height="${height}" rx="8" fill="${fill}" stroke="${stroke}" stroke-width="2"/>${texts.join("")}</g>`;
  });
  const arrows = graph.edges().map((edge: { v: string; w: string }) => {
    const { points } = graph.edge(edge) as { points: { x: number; y: number }[] };
    return `<polyline points="${points.map(({ x, y }) => `${round(x)},${round(y)}`).join(" ")}"/>`;
  });
  const size = graph.graph() as { width: number; height: number };
  const [width, height] =
    shown.length === 0 ? [560, 60] : [Math.ceil(Math.max(size.width, 560)), Math.ceil(size.height)];
  const rest =
    all.length > shown.length
      ? `<text x="16" y="${height - 14}" font-size="12">${all.length - shown.length} more moves are not drawn.</text>`
      : "";
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1d222a">
<title>Puzzle dependencies of ${escapeMarkup(game.title)}</title>
<marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0 8 4 0 8z" fill="#66748a"/></marker>
<rect width="100%" height="100%" fill="#fbfaf6"/>
<text x="16" y="22" font-size="12">${LEGEND}</text>${rest}
<g fill="none" stroke="#66748a" stroke-width="1.5" stroke-linejoin="round" marker-end="url(#arrow)">${arrows.join("\n")}</g>
<g text-anchor="middle">${boxes.join("\n")}</g>
</svg>
`;
}

const round = (value: number): number => Math.round(value * 10) / 10;
