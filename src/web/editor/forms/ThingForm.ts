import { h, type JSX } from "preact";
import { setKind, takes } from "../../../project/edits/kinds";
import {
  addLineAbout,
  linesAbout,
  type Located,
  nameIn,
  ownLineOf,
  placeOf,
  wordsFor,
} from "../../../project/edits/lines";
import { isNameTaken, removeThings, renameThing, setHidden } from "../../../project/edits/things";
import type { ThingData } from "../../../room/game/game";
import { KIND_NAMES, type KindName, kindOf } from "../../../room/game/kinds";
import { lineKindOf, type Word } from "../../../room/text/lines";
import { parseConditions } from "../../../room/text/ruleFields";
import { faultIn } from "../askName";
import type { Workbench } from "../Workbench";
import { action, captioned, row, Select, TextInput } from "./controls";
import { fieldControl } from "./fields";
import { LineForms, type Owner } from "./LineForms";
import { problemsAt } from "./problemsAt";
import { slotOf } from "./Slot";

interface Props {
  readonly bench: Workbench;
  readonly thing: ThingData;
}

const KINDS = KIND_NAMES.map((name) => [name, kindOf(name).title] as const);

/** What a thing is, what it says and what happens. */
export function ThingForm({ bench, thing }: Props): JSX.Element {
  const { project, snapshot } = bench;
  const slot = slotOf(bench, ownLineOf(snapshot.all, thing));
  const { source, line } = slot;
  const { setting, role, notes = [] } = kindOf(thing.kind);
  const owner: Owner = {
    bench,
    source,
    name: nameIn(snapshot.all, source, thing),
    linesWith: (word) => linesAbout(snapshot.all, thing, word),
    add: (text, run) => addLineAbout(project, bench.selected ?? thing, text, run),
  };
  const formsOf = (words: readonly Word[], usual: readonly Word[]): JSX.Element =>
    h(LineForms, { owner, words, usual: usual.filter((word) => !lineKindOf(word).repeats) });
  const own: readonly Word[] = notes;
  const others = wordsFor("thing").filter(
    (word) => !own.includes(word) && (takes(thing.kind, word) || owner.linesWith(word).length > 0),
  );

  function rename(typed: string): void {
    const name = typed.normalize("NFC");
    const fault = faultIn(name, isNameTaken(project, name, thing));
    if (fault === null) renameThing(project, thing, name);
    else bench.notify(fault);
  }
  function changeKind(kind: string): void {
    if (setKind(project, thing, kind as KindName))
      bench.notify(
        "What does not suit this kind is left out. Change back now, or Undo, to keep it.",
      );
  }
  function remove(): void {
    removeThings(project, [thing]);
    bench.select(undefined);
  }
  const hiding = h("input", {
    type: "checkbox",
    checked: thing.hidden,
    onChange: () => setHidden(project, thing, !thing.hidden),
  });
  const field = (index: number, label: string): JSX.Element => fieldControl({ slot, index, label });

  return h(
    "div",
    { class: "form" },
    h(
      "div",
      { class: "controls top" },
      action(`‹ ${source.name}`, () => bench.select(undefined), "up"),
      thing.closeUp?.picture && action("Open its close-up", () => bench.showCloseUp(thing)),
      action("Delete", remove),
    ),
    captioned(
      "Name",
      h(TextInput, { label: "Name", value: thing.name, waits: true, onText: rename }),
    ),
    captioned(
      "What it is",
      h(Select, {
        label: "What it is",
        value: thing.kind,
        choices: () => KINDS,
        onPick: changeKind,
      }),
    ),
    h("label", { class: "check" }, hiding, "Hidden at the start"),
    problemsAt(bench, placeOf(slot)),
    formsOf(own.slice(0, 1), own),
    line.kind && setting && h("div", { key: thing.kind }, field(4, setting.title)),
    formsOf(own.slice(1), own.slice(1, 2)),
    noteOnOptions(owner.linesWith("option"), thing),
    line.kind && role !== "scenery" && field(line.roles.length - 1, "Message"),
    formsOf(others, []),
    row(field(2, "From the left"), field(3, "From the top")),
  );
}

/** An option that is on offer takes the place of a talker's own line. */
function noteOnOptions(options: readonly Located[], thing: ThingData): JSX.Element | null {
  if (thing.kind !== "talk" || options.length === 0) return null;
  const isAlwaysOffered = options.some(({ line: { fields, roles } }) => {
    const field = fields[roles.indexOf("conditions")];
    return field && parseConditions(field).every(({ forms }) => forms[0]?.name === "always");
  });
  const isLost = isAlwaysOffered && thing.effects.length > 0;
  return h(
    "p",
    { class: isLost ? "trouble" : "aside", role: "status" },
    isLost
      ? 'The effects below never happen, because an option is always on offer. Give them to an option, or give each option an "Only if".'
      : "The message and effects below are used only when no option is on offer.",
  );
}
