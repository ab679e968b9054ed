// The page's two halves: views of the game, and ways to edit it.
import { scopeOf } from "../../project/edits/lines";
import type { Place } from "../../room/problems/problem";
import { element } from "../dom";
import { RoomPane } from "./board/RoomPane";
import type { Board } from "./board/Board";
import { detailsPane, gamePane } from "./forms/panes";
import { mapPane } from "./map/mapPane";
import { filesPane } from "./media/filesPane";
import { PlayPane } from "./play/PlayPane";
import { ChartPane } from "./proof/ChartPane";
import { ProofPanel } from "./proof/ProofPanel";
import { Tabs } from "./Tabs";
import { TextPane } from "./text/TextPane";
import type { Workbench } from "./Workbench";

export function layOut(bench: Workbench, notice: HTMLElement): { root: HTMLElement; board: Board } {
  const [details, text] = [detailsPane(bench), new TextPane(bench)];
  const room = new RoomPane(bench, () =>
    (editors.current === "Text" ? text : details.root).focus(),
  );
  const play = new PlayPane(bench, () => views.select("Play"));
  const map = mapPane(bench, () => views.select("Room"));
  const views: Tabs<"Room" | "Play" | "Map" | "Chart"> = new Tabs(
    "Views of the game",
    {
      Room: room,
      Play: play,
      Map: map,
      Chart: new ChartPane(bench, (index) => play.showDeadEnd(index)),
    },
    (name) => {
      bench.wantsChart = name === "Chart";
      bench.refreshSoon();
    },
  );
  const editors: Tabs<"Details" | "Game" | "Files" | "Text"> = new Tabs(
    "Ways to edit",
    { Details: details, Game: gamePane(bench), Files: filesPane(bench), Text: text },
    () => bench.refreshSoon(),
  );
  const proof = new ProofPanel(bench, play);

  /** A line that is too faulty for a form has only its text. */
  function tabFor(place: Place): typeof editors.current {
    const { snapshot, selected } = bench;
    const line = snapshot.source.lines.get(place.line);
    const word = line?.word;
    const isRead = !word || snapshot.source.byWord.get(word)?.includes(line);
    if (editors.current === "Text" || !isRead) return "Text";
    if (word)
      return scopeOf(word) === "game"
        ? "Game"
        : selected || scopeOf(word) === "room"
          ? "Details"
          : "Text";
    return (selected && line?.kind) || place.line <= (snapshot.source.background?.number ?? 1)
      ? "Details"
      : "Text";
  }
  bench.onGoTo = (place) => {
    editors.select(tabFor(place));
    if (editors.current === "Text") text.goTo(place.line);
  };

  let selected: number | undefined;
  bench.watch(() => {
    const isNew = selected !== (selected = bench.selected?.id) && selected !== undefined;
    if (isNew && editors.current !== "Text" && room.root.contains(document.activeElement))
      editors.select("Details");
    if (bench.pointing) views.select("Room");
    for (const view of [views, editors, proof]) view.show();
  });
  const root = element(
    "main",
    {},
    element("section", { class: "viewing", "aria-label": "The game" }, views.list, ...views.panels),
    element(
      "section",
      { class: "writing", "aria-label": "Editing" },
      editors.list,
      ...editors.panels,
    ),
    proof.root,
    notice,
  );
  return { root, board: room.board };
}
