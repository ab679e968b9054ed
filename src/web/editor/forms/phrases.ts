// A list of effects or of conditions, built from the table that the reader goes by.
import { h, type JSX } from "preact";
import { useState } from "preact/hooks";
import { setHidden } from "../../../project/edits/things";
import type { Forms, Operand, Phrase } from "../../../room/text/Forms";
import { action, row, Select, sign } from "./controls";
import { choicesFor, NamePicker } from "./NamePicker";
import type { Slot } from "./Slot";

export interface PhraseListProps {
  readonly slot: Slot;
  /** What one of them is called, with its article. */
  readonly noun: string;
  readonly table: Readonly<Record<string, { readonly title: string; readonly form: string }>>;
  readonly forms: Forms<string>;
  readonly phrases: readonly Phrase<string>[];
  /** Null removes it. One more than there are is added. */
  onChange(index: number, text: string | null, run?: string): void;
}

interface Filled {
  readonly name: string;
  readonly operands: readonly string[];
}

/** A phrase is written only when all its operands are chosen. Until then it is the form's own. */
export function PhraseList(props: PhraseListProps): JSX.Element {
  const { slot, noun, table, forms, phrases, onChange } = props;
  const bareNoun = noun.replace(/^an? /, "");
  const [draft, setDraft] = useState<(Filled & { index: number }) | null>(null);
  const rolesOf = (name: string): readonly Operand[] =>
    forms.all.find((form) => form.name === name)?.operands ?? [];
  const choices = (): [string, string][] =>
    Object.entries(table).map(([name, { title }]) => [name, title]);

  function set(index: number, filled: Filled, run?: string): void {
    const operands = rolesOf(filled.name).map(
      (role, position) => filled.operands[position] || (role === "number" ? "1" : ""),
    );
    const isWhole = operands.every(Boolean);
    setDraft(isWhole ? null : { name: filled.name, operands, index });
    const waiting = [...operands];
    if (isWhole)
      onChange(
        index,
        table[filled.name]?.form.replace(/\{\w+\}/g, () => waiting.shift() ?? "") ?? "",
        run,
      );
  }

  function phraseRow(filled: Filled, index: number): JSX.Element {
    const { name, operands } = filled;
    const [roles, title] = [rolesOf(name), table[name]?.title ?? name];
    const keeping = (other: string): string[] =>
      rolesOf(other).map(
        (role, position) => (role === roles[position] && operands[position]) || "",
      );
    function remove(): void {
      setDraft(null);
      if (index < phrases.length) onChange(index, null);
    }
    return h(
      "li",
      {
        key: index,
        class: `${draft?.index === index ? "unfinished" : ""} ${roles.length > 1 ? "long" : ""}`,
      },
      row(
        h(Select, {
          label: `Kind of ${bareNoun}`,
          value: name,
          choices,
          onPick: (other) => set(index, { name: other, operands: keeping(other) }),
        }),
        roles.map((role, position) =>
          h(NamePicker, {
            slot,
            role,
            label: `${title}: ${role}`,
            value: operands[position] ?? "",
            variable: operands[0],
            onPick(picked, run) {
              // Another variable has other values.
              const rest = operands.map((each, other) =>
                position === 0 && roles[other] === "value" ? "" : each,
              );
              set(index, { name, operands: Object.assign(rest, { [position]: picked }) }, run);
            },
          }),
        ),
        sign("✕", `Remove this ${bareNoun}`, remove),
      ),
      name === "show" && offerToHide(slot, operands[0]),
    );
  }

  const rows = phrases.map((phrase) => filledFrom(slot, phrase));
  if (draft !== null) rows[Math.min(draft.index, rows.length)] = draft;
  return h(
    "div",
    { class: "phrases" },
    h("ul", {}, rows.map(phraseRow)),
    h(Select, {
      label: `Add ${noun}`,
      prompt: `+ Add ${noun}`,
      value: "",
      choices,
      onPick: (name) => set(phrases.length, { name, operands: [] }),
    }),
  );
}

/** Forms that are written alike are told apart by the game's names, as the reader does. */
function filledFrom(slot: Slot, { forms, operands: fields, whole }: Phrase<string>): Filled {
  const operands = fields.map(({ raw }) => raw);
  const isKnown = (role: Operand, position: number): boolean =>
    choicesFor({ slot, role, variable: operands[0] }).some(
      ([name]) => name.toLowerCase() === operands[position]?.toLowerCase(),
    );
  const form = forms.length > 1 ? forms.find((each) => each.operands.every(isKnown)) : undefined;
  return { name: (form ?? forms[0])?.name ?? whole.raw, operands };
}

/** Showing a thing that is already there is seldom what was meant. */
function offerToHide({ bench, source }: Slot, name: string = ""): JSX.Element | null {
  const thing = bench.snapshot.all.game.things[source.thingNamed(name) ?? -1];
  if (thing === undefined || thing.hidden) return null;
  return action(
    `Hide ${thing.name} at the start`,
    () => setHidden(bench.project, thing, true),
    "offer",
  );
}
