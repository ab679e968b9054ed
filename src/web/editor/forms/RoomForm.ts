import { h, type JSX } from "preact";
import { setBackground, setIntroduction } from "../../../project/edits/header";
import { addLine, linesWith, wordsFor } from "../../../project/edits/lines";
import { isRoomNameTaken, removeRoom, renameRoom } from "../../../project/edits/rooms";
import type { ThingData } from "../../../room/game/game";
import { faultIn } from "../askName";
import type { Workbench } from "../Workbench";
import { action, captioned, TextInput } from "./controls";
import { LineForms, type Owner } from "./LineForms";
import { NamePicker } from "./NamePicker";
import { problemsAt } from "./problemsAt";

const MOST_LISTED = 200;

/** The room on show, and a list of its things. */
export function RoomForm({ bench }: { readonly bench: Workbench }): JSX.Element {
  const { project, snapshot } = bench;
  const { source, things } = snapshot;
  const { path: file, name, background, introduction } = source;
  const owner: Owner = {
    bench,
    source,
    linesWith: (word) => linesWith([source], word),
    add: (text, run) => void addLine(project, file, text, run),
  };
  function rename(typed: string): void {
    const wanted = typed.normalize("NFC");
    const fault = faultIn(wanted, isRoomNameTaken(project, wanted, file));
    if (fault === null) bench.showRoom(renameRoom(project, file, wanted));
    else bench.notify(fault);
  }
  function remove(): void {
    removeRoom(project, file);
    bench.notify(`The room "${name}" is removed. Undo brings it back.`);
  }
  function list(title: string, listed: readonly ThingData[]): JSX.Element | false {
    const rest = listed.length - MOST_LISTED;
    const chips = listed.slice(0, MOST_LISTED).map((thing) =>
      h(
        "li",
        {},
        action(thing.name, () => bench.select(thing)),
      ),
    );
    return (
      listed.length > 0 &&
      captioned(
        title,
        h(
          "ul",
          { class: "chips", "aria-label": title },
          chips,
          rest > 0 && h("li", {}, `And ${rest} more.`),
        ),
      )
    );
  }

  return h(
    "div",
    { class: "form" },
    h(
      "div",
      { class: "controls top" },
      h("h2", {}, file === project.start ? "The first room" : "A room"),
      file !== project.start && action("Start here", () => (project.start = file)),
      project.rooms().length > 1 && action("Remove", remove),
    ),
    problemsAt(bench, { file, line: 1 }),
    captioned(
      "Name",
      h(TextInput, { label: "Room's name", value: name, waits: true, onText: rename }),
    ),
    captioned(
      "What the player reads on coming in",
      h(TextInput, {
        label: "Introduction",
        value: introduction,
        shape: "paragraph",
        onText: (text, run) => setIntroduction(project, file, text, run),
      }),
    ),
    captioned(
      "Background",
      h(NamePicker, {
        slot: owner,
        role: "picture",
        label: "Background",
        value: background?.whole.raw ?? "",
        onPick: (picture) => setBackground(project, file, picture),
      }),
    ),
    background && background.number > 1 && problemsAt(bench, { file, line: background.number }),
    h(LineForms, { owner, words: wordsFor("room"), usual: wordsFor("room") }),
    list(
      "Things",
      things.filter(({ hidden }) => !hidden),
    ),
    list(
      "Hidden at the start",
      things.filter(({ hidden }) => hidden),
    ),
  );
}
