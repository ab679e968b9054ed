// A control for each role that a field can have. A line's form is these, in the table's order.
import { h, type JSX } from "preact";
import { renameDeclared, renameValue } from "../../../project/edits/declared";
import { replacing } from "../../../project/edits/Edit";
import {
  changeEffects,
  changeField,
  changeItems,
  changeMessage,
  escaped,
  valueIn,
} from "../../../project/edits/fields";
import { placeOf } from "../../../project/edits/lines";
import { lookingAt, sampleSettings } from "../../../project/samples";
import { CONDITIONS } from "../../../room/game/conditions";
import { EFFECTS } from "../../../room/game/effects";
import { kindOf } from "../../../room/game/kinds";
import { MOST_PIECES } from "../../../room/game/puzzle";
import { readColour } from "../../../room/link/linkDress";
import { NONE } from "../../../room/names";
import { Field } from "../../../room/text/Field";
import { type LineKind, lineKindOf, type Role } from "../../../room/text/lines";
import { EFFECT_FORMS, parseResponse } from "../../../room/text/response";
import {
  ANY,
  CONDITION_FORMS,
  parseConditions,
  parseSubject,
  parseValues,
} from "../../../room/text/ruleFields";
import { askName } from "../askName";
import { reasonIn } from "../media/readUpload";
import { action, captioned, type Choice, row, Select, sign, TextInput } from "./controls";
import { NamePicker } from "./NamePicker";
import { PhraseList } from "./phrases";
import { PieceList } from "./pieces";
import type { Slot } from "./Slot";

export interface FieldProps {
  readonly slot: Slot;
  readonly index: number;
  readonly label: string;
  readonly mayBeEmpty?: boolean;
  /** A field that the line cannot do without has been emptied. */
  readonly onClear?: (() => void) | undefined;
}

const EMPTY = Field.of("");
const { always, ...TESTS } = CONDITIONS;
const EXTRA_PIECES = { part: "extra piece", fewest: 1, most: MOST_PIECES };

const kindIn = ({ line }: Slot): LineKind | undefined => line.word && lineKindOf(line.word);
const fieldIn = ({ slot, index }: FieldProps): Field => valueIn(slot.line, index) ?? EMPTY;
const writing =
  ({ slot, index }: FieldProps) =>
  (text: string, run?: string): void =>
    slot.edit([changeField(slot.line, index, text)], run);

function Typed(props: FieldProps): JSX.Element {
  const { slot, index, label, mayBeEmpty, onClear } = props;
  const role = slot.line.roles[index];
  return h(TextInput, {
    label,
    value: fieldIn(props).text,
    shape: role === "number" ? "number" : role === "text" ? "paragraph" : "line",
    samples: sampleSettings(slot.line.kind),
    mayBeEmpty,
    onClear,
    onText: (text, run) => writing(props)(escaped(text), run),
  });
}

/** A line's colours come together, so the first that is picked brings the example's for the others. */
function Colour({ slot, index, label }: FieldProps): JSX.Element {
  const { line } = slot;
  const sample = Field.of(kindIn(slot)?.example ?? "").fields();
  const colourAt = (position: number): string =>
    readColour(line.fields[position]?.text ?? "") ?? sample[position]?.text ?? "";
  function onChange({ currentTarget }: Event & { currentTarget: HTMLInputElement }): void {
    const first = line.roles.indexOf("colour");
    const colours = line.roles
      .slice(first)
      .map((_, offset) =>
        first + offset === index ? currentTarget.value : colourAt(first + offset),
      );
    const change = changeField(line, first, colours.join(": "));
    slot.edit([{ ...change, to: Math.max(change.to, line.whole.span.to) }]);
  }
  return h("input", {
    type: "color",
    class: "number",
    "aria-label": label,
    value: colourAt(index),
    onChange,
  });
}

function Chosen(props: FieldProps & { readonly choices: readonly Choice[] }): JSX.Element {
  const { slot, label, choices } = props;
  const askOther = (): void => void askName(label, () => null, writing(props));
  return h(Select, {
    label,
    value: fieldIn(props).raw,
    prompt: "The usual",
    choices: () => choices,
    onPick: writing(props),
    further: kindIn(slot)?.takesOthers && { text: "Another…", run: askOther },
  });
}

function Named(props: FieldProps & { readonly choices?: readonly Choice[] }): JSX.Element {
  const { slot, index, label, mayBeEmpty, choices = [] } = props;
  const [role = "thing", value] = [slot.line.roles[index], fieldIn(props).raw];
  const others: Choice[] = [
    ...choices,
    ...(slot.line.kind ? [[NONE, "Nothing yet"] as const] : []),
    ...(mayBeEmpty ? [["", "None"] as const] : []),
  ];
  return h(NamePicker, { slot, role, label, value, others, onPick: writing(props) });
}

function Pieces({ slot, index, onClear }: FieldProps): JSX.Element {
  const shape = (slot.line.kind && kindOf(slot.line.kind).puzzle) ?? EXTRA_PIECES;
  return h(PieceList, { slot, index, shape, onEmpty: onClear });
}

function Conditions(props: FieldProps): JSX.Element {
  const { slot, index } = props;
  const phrases = parseConditions(slot.line.fields[index] ?? EMPTY).filter(
    ({ forms }) => forms[0]?.name !== "always",
  );
  function onChange(position: number, text: string | null, run?: string): void {
    const changes = changeItems(
      phrases.map(({ whole }) => whole),
      new Map([[position, text]]),
      ", ",
    );
    slot.edit(changes ?? [changeField(slot.line, index, text ?? always.form)], run);
  }
  return h(PhraseList, {
    slot,
    noun: "a condition",
    table: TESTS,
    forms: CONDITION_FORMS,
    phrases,
    onChange,
  });
}

function Response({ slot, index, label }: FieldProps): JSX.Element {
  const { line, source } = slot;
  const { message, effects } = parseResponse(line.fields[index] ?? EMPTY, source.names);
  return h(
    "div",
    {},
    h(TextInput, {
      label,
      value: message.text,
      shape: "paragraph",
      samples: slot.bench.snapshot.thingAt(placeOf(slot))?.pictures.map(lookingAt),
      // A thing's own line needs one or the other.
      mayBeEmpty: line.word !== undefined || effects.length > 0,
      onText: (text, run) => slot.edit([changeMessage(line, source.names, escaped(text))], run),
    }),
    captioned(
      "And then",
      h(PhraseList, {
        slot,
        noun: "an effect",
        table: EFFECTS,
        forms: EFFECT_FORMS,
        phrases: effects,
        onChange: (position, text, run) =>
          slot.edit(changeEffects(line, source.names, new Map([[position, text]])), run),
      }),
    ),
  );
}

/** A click on a thing, or one thing used on another. */
function Subject(props: FieldProps): JSX.Element {
  const { slot } = props;
  const [used, target] = parseSubject(fieldIn(props), slot.source.names);
  const own = ANY.test(used.raw) ? (target?.raw ?? "") : used.raw;
  const isTarget = target && slot.source.thingNamed(target.text) === slot.bench.selected?.id;
  const clicked = isTarget ? target.raw : own;
  const WAYS: Choice[] = [
    [own, "is clicked"],
    [`${own} on *`, "is used on something"],
    [`* on ${own}`, "has something used on it"],
  ];
  const picker = (field: Field, label: string): JSX.Element =>
    h(NamePicker, {
      slot,
      role: "thing",
      label,
      value: field.raw,
      others: target ? [["*", "anything else"]] : [],
      onPick: (name) => slot.edit([replacing(field, name)]),
    });
  if (target !== undefined)
    return h(
      "div",
      { class: "controls used-on" },
      picker(used, "What is used"),
      h("span", {}, "is used on"),
      picker(target, "What it is used on"),
      action("Make it a click", () => writing(props)(clicked), "offer"),
    );
  return row(
    h("span", {}, used.text),
    h(Select, { label: props.label, value: own, choices: () => WAYS, onPick: writing(props) }),
  );
}

function sayingWhyNot({ bench }: Slot, rename: () => void): void {
  try {
    rename();
  } catch (error) {
    bench.notify(reasonIn(error));
  }
}

function Declared(props: FieldProps): JSX.Element {
  const { slot, label } = props;
  function onText(text: string): void {
    if (slot.isDraft) writing(props)(escaped(text));
    else sayingWhyNot(slot, () => renameDeclared(slot.bench.project, slot, text));
  }
  return h(TextInput, { label, value: fieldIn(props).text, waits: true, onText });
}

function Values(props: FieldProps): JSX.Element {
  const { slot, label } = props;
  const { project } = slot.bench;
  const [values] = parseValues(slot.line.fields[props.index] ?? EMPTY);
  function set(position: number, text: string | null): void {
    const old = values[position];
    if (!slot.isDraft && old && text !== null)
      return sayingWhyNot(slot, () => renameValue(project, slot, values, old, text));
    const written = text && escaped(text);
    const changes = changeItems(values, new Map([[position, written]]), ", ");
    if (changes === null) writing(props)(written ?? "");
    else slot.edit(changes);
  }
  const boxes = [...values, EMPTY].map(({ text }, position) =>
    h(
      "li",
      { key: position },
      row(
        h(TextInput, {
          label: `${label} ${position + 1}`,
          value: text,
          placeholder: "Add a value, or a range such as 0..9",
          waits: true,
          onText: (typed) => set(position, typed),
        }),
        text !== "" && values.length > 1 && sign("✕", `Remove ${text}`, () => set(position, null)),
      ),
    ),
  );
  return h("ul", { class: "pieces" }, boxes);
}

const CONTROLS: Partial<Record<Role, (props: FieldProps) => JSX.Element>> = {
  text: Typed,
  number: Typed,
  setting: Typed,
  colour: Colour,
  pieces: Pieces,
  conditions: Conditions,
  response: Response,
  subject: Subject,
  declared: Declared,
  values: Values,
};

export function fieldControl(props: FieldProps): JSX.Element {
  const role = props.slot.line.roles[props.index] ?? "text";
  const choices = Object.entries(kindIn(props.slot)?.choices?.[role] ?? {});
  const Control = CONTROLS[role];
  const control = !Control
    ? h(Named, { ...props, choices })
    : choices.length > 0
      ? h(Chosen, { ...props, choices })
      : h(Control, props);
  return captioned(props.label, control);
}
