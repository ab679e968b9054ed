// The puzzle dependency chart: a box for each move that matters, under the moves that it needs.
import { graphlib, layout } from "@dagrejs/dagre";
import { escapeMarkup } from "../room/escapeMarkup";
import { appearingBy, at, type Game, hasConsequences, type ThingData } from "../room/game/game";
import { kindOf, roleOf } from "../room/game/kinds";
import { culpritOf } from "./describe";
import { isWinning } from "./Model";
import type { Solution } from "./solve";

/** Beyond this the layout takes minutes, and nobody could read it. */
const MOST_BOXES = 250;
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
  const needed = new Set((walkthrough ?? []).flatMap(({ actors }) => actors));
  const fatal = new Map(deadEnds.map((steps, index) => [culpritOf(game, steps).id, index]));
  const entrances = firstEntrances(game);
  const styleOf = (thing: ThingData): keyof typeof STYLES =>
    fatal.has(thing.id)
      ? "fatal"
      : isWinning(game, thing)
        ? "winning"
        : needed.has(thing.id)
          ? "needed"
          : "optional";

  const all = game.things.filter((thing) => {
    const isWayBack =
      !hasConsequences({ ...thing.effects, room: null }) &&
      entrances.get(thing.effects.room ?? -1) !== thing;
    return thing.target !== null || fatal.has(thing.id) || !isWayBack;
  });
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
  for (const thing of shown) {
    const lines = [captionOf(game, thing), noteOf(game, thing, STYLES[styleOf(thing)].note)].filter(
      (line) => line !== "",
    );
    graph.setNode(String(thing.id), {
      lines,
      width: 24 + 7.6 * Math.max(...lines.map((line) => line.length)),
      height: 14 + 17 * lines.length,
    });
  }
  for (const [from, to] of dependencies(game, shown, entrances))
    graph.setEdge(String(from.id), String(to.id), {});
  layout(graph);

  const boxes = shown.map((thing) => {
    const { x, y, width, height, lines } = graph.node(String(thing.id)) as {
      x: number;
      y: number;
      width: number;
      height: number;
      lines: string[];
    };
    const { fill, stroke } = STYLES[styleOf(thing)];
    const texts = lines.map(
      (line, row) =>
        `<text x="${round(x)}" y="${round(y - height / 2 + 20 + 17 * row)}"${row > 0 ? ` font-size="11" fill="${stroke === STYLES.optional.stroke ? "#555e6b" : stroke}"` : ""}>${escapeMarkup(line)}</text>`,
    );
    const deadEnd = fatal.has(thing.id) ? ` data-dead-end="${fatal.get(thing.id)}"` : "";
    return `<g class="${styleOf(thing)}" data-thing="${thing.id}"${deadEnd}><rect x="${round(x - width / 2)}" y="${round(y - height / 2)}" width="${round(width)}" height="${height}" rx="8" fill="${fill}" stroke="${stroke}" stroke-width="2"/>${texts.join("")}</g>`;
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

/** For each room, the thing by which it is first reached. Rooms are numbered in that order. */
function firstEntrances({ things }: Game): Map<number, ThingData> {
  const entrances = new Map<number, ThingData>();
  for (const thing of things) {
    const { room } = thing.effects;
    if (room !== null && room > thing.room && !entrances.has(room)) entrances.set(room, thing);
  }
  return entrances;
}

function* dependencies(
  game: Game,
  shown: readonly ThingData[],
  entrances: ReadonlyMap<number, ThingData>,
): Iterable<[ThingData, ThingData]> {
  for (const thing of shown) {
    const used = thing.target === null ? [thing] : [thing, at(game.things, thing.target)];
    for (const { id, room } of used) {
      const showers = shown.filter(
        (other) => other !== thing && appearingBy(other.effects).includes(id),
      );
      const entrance = entrances.get(room);
      for (const shower of showers) yield [shower, thing];
      // Whatever showed it from the same room already depends on getting there.
      const isImplied = showers.some(
        (shower) => at(game.things, shower.target ?? shower.id).room === room,
      );
      if (entrance !== undefined && shown.includes(entrance) && !isImplied) yield [entrance, thing];
    }
  }
}

function captionOf({ things }: Game, thing: ThingData): string {
  const short = ({ name }: ThingData): string =>
    name.length > 28 ? `${name.slice(0, 27)}…` : name;
  if (thing.target !== null) return `${short(thing)} on ${short(at(things, thing.target))}`;
  return `${roleOf(thing) === "click" ? "click" : (kindOf(thing.kind).move?.verb ?? "use")} ${short(thing)}`;
}

function noteOf({ rooms, things }: Game, thing: ThingData, mark: string): string {
  const where = rooms.length > 1 ? at(rooms, at(things, thing.target ?? thing.id).room).name : "";
  const to = thing.effects.room === null ? "" : ` → ${at(rooms, thing.effects.room).name}`;
  return `${mark} ${where}${to}`.trim().slice(0, 50);
}
