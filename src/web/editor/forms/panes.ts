// The two tabs of forms.
import { h, render } from "preact";
import { addLine, linesWith, sourceOf, wordsFor } from "../../../project/edits/lines";
import { lineKindOf } from "../../../room/text/lines";
import { element } from "../../dom";
import type { Pane } from "../Tabs";
import type { Workbench } from "../Workbench";
import "./forms.css";
import { LineForms, type Owner } from "./LineForms";
import { RoomForm } from "./RoomForm";
import { ThingForm } from "./ThingForm";

/** The selected thing, or else the room. */
export function detailsPane(bench: Workbench): Pane {
  const root = element("div", { class: "form-pane", tabindex: "-1" });
  let shown = "";
  function show(): void {
    const thing = bench.selected;
    const key = thing ? `${thing.id}` : bench.room;
    const hadFocus = root.contains(document.activeElement);
    render(thing ? h(ThingForm, { key, bench, thing }) : h(RoomForm, { key, bench }), root);
    if (shown !== (shown = key)) root.scrollTop = 0;
    // The control that had it may have removed itself.
    if (hadFocus && !root.contains(document.activeElement)) root.focus({ preventScroll: true });
  }
  return { root, show };
}

export function gamePane(bench: Workbench): Pane {
  const root = element("div", { class: "form-pane" });
  const words = wordsFor("game");
  const usual = words.filter((word) => !lineKindOf(word).repeats);
  function show(): void {
    const { project, snapshot } = bench;
    const owner: Owner = {
      bench,
      source: sourceOf(snapshot.all, project.start),
      linesWith: (word) => linesWith(snapshot.all.sources, word),
      add: (text, run) => void addLine(project, project.start, text, run),
    };
    const inOrder = [...usual, ...words.filter((word) => !usual.includes(word))];
    render(h("div", { class: "form" }, h(LineForms, { owner, words: inOrder, usual })), root);
  }
  return { root, show };
}
