// The forms of all the lines about a thing, a room or the game. No word has code of its own here.
import { h, type JSX } from "preact";
import { useState } from "preact/hooks";
import { applyEdits, changed, replacing } from "../../../project/edits/Edit";
import { type Located, placeOf, removing, scopeOf } from "../../../project/edits/lines";
import { forgetting, mentionsOf } from "../../../project/edits/mentions";
import type { Source } from "../../../room/readGame";
import { Field } from "../../../room/text/Field";
import { isComplete, lineKindOf, parseLine, type Role, type Word } from "../../../room/text/lines";
import type { Workbench } from "../Workbench";
import { action, Select, sign } from "./controls";
import { fieldControl } from "./fields";
import { problemsAt } from "./problemsAt";
import { type Slot, slotOf } from "./Slot";

/** Whose lines they are. */
export interface Owner {
  readonly bench: Workbench;
  /** Where a new line goes. */
  readonly source: Source;
  /** Of a thing. */
  readonly name?: string;
  linesWith(word: Word): Located[];
  add(text: string, run?: string): void;
}

interface Props {
  readonly owner: Owner;
  readonly words: readonly Word[];
  /** These have a form even while they have no line. */
  readonly usual: readonly Word[];
}

export function LineForms({ owner, words, usual }: Props): JSX.Element {
  /** For each word that the author has asked for, which of its lines is the new one. */
  const [wanted, setWanted] = useState<Partial<Record<Word, number>>>({});
  const want = (word: Word, ordinal?: number): void => setWanted({ ...wanted, [word]: ordinal });
  const lines = new Map(words.map((word) => [word, owner.linesWith(word)]));

  const forms = [...lines].flatMap(([word, all]) => {
    const isUsual = usual.includes(word);
    const hasDraft = wanted[word] === all.length || (isUsual && all.length === 0);
    return [...all, ...(hasDraft ? [undefined] : [])].map((located, ordinal) =>
      h(LineForm, {
        key: `${word} ${ordinal}`,
        owner,
        word,
        located,
        earlier: all[ordinal - 1],
        isUsual,
        onDone: () => want(word),
      }),
    );
  });
  const offered = words.filter(
    (word) => lineKindOf(word).repeats || (!usual.includes(word) && lines.get(word)?.length === 0),
  );
  function add(word: Word): void {
    const text = starterOf(word, owner);
    if (isWhole(word, text) && lineKindOf(word).repeats) owner.add(text.trimEnd());
    else want(word, lines.get(word)?.length);
  }
  const [only, another] = offered;
  const adder =
    only && !another
      ? action(`+ ${lineKindOf(only).title}`, () => add(only), "add")
      : h(Select, {
          label: "Add more",
          prompt: "+ Add more",
          value: "",
          choices: () => offered.map((word) => [word, lineKindOf(word).title] as const),
          onPick: (word) => add(word as Word),
        });
  return h(
    "div",
    { class: "lines" },
    forms,
    offered.length > 0 && h("div", { class: "phrases" }, adder),
  );
}

interface LineProps {
  readonly owner: Owner;
  readonly word: Word;
  /** Without one, the form is of a draft, which is written as soon as it has all its fields. */
  readonly located: Located | undefined;
  readonly earlier: Located | undefined;
  readonly isUsual: boolean;
  onDone(): void;
}

function LineForm({ owner, word, located, earlier, isUsual, onDone }: LineProps): JSX.Element {
  const { bench, source } = owner;
  const { title, labels, fields, optional = 0, blank, repeats } = lineKindOf(word);
  const [draft, setDraft] = useState<string | null>(null);
  const text = draft ?? starterOf(word, owner);
  const slot: Slot = located
    ? slotOf(bench, located)
    : {
        bench,
        source,
        line: parseLine(0, Field.of(text)),
        isDraft: true,
        edit(changes, run) {
          const edited = changed(text, changes);
          setDraft(isWhole(word, edited) ? null : edited);
          if (!isWhole(word, edited)) return;
          owner.add(edited.trimEnd(), run);
          onDone();
        },
      };
  function remove(): void {
    setDraft(null);
    onDone();
    if (located) removeLine(bench, located);
  }

  const first = fields[0] === "thing" ? 1 : 0;
  const needed = Math.max(fields.length - optional, first + 1);
  const controls = fields.slice(first).map((role, offset) => {
    const position = first + offset;
    return fieldControl({
      slot,
      index: position + 1,
      label: labels[position] ?? title,
      mayBeEmpty: position >= needed || role === blank,
      onClear: needed === first + 1 ? remove : undefined,
    });
  });
  const isBare = controls.length === 1 && !repeats;
  const tools = [
    repeats &&
      located &&
      earlier?.source === located.source &&
      sign("↑", `Move this ${title.toLowerCase()} up`, () => swap(bench, located, earlier)),
    (located ?? !isUsual) && sign("✕", `Remove: ${title}`, remove),
  ];
  return h(
    "div",
    { class: isBare ? "line bare" : "line", role: "group", "aria-label": title },
    !isBare && h("h2", {}, title),
    h("div", { class: "tools" }, tools),
    h("div", { class: "fields" }, controls),
    located && problemsAt(bench, placeOf(located)),
  );
}

/** A new line, with what needs no choosing filled in. */
function starterOf(word: Word, { name = "" }: Owner): string {
  const { fields, example, optional = 0 } = lineKindOf(word);
  const sample = Field.of(example).fields(fields.length + 1);
  const startOf = (role: Role, position: number): string => {
    if (position === 0) return scopeOf(word) === "thing" ? name : "";
    return role === "conditions"
      ? "always"
      : role === "values"
        ? (sample[position + 1]?.raw ?? "")
        : "";
  };
  return [word, ...fields.slice(0, Math.max(fields.length - optional, 1)).map(startOf)].join(": ");
}

function isWhole(word: Word, text: string): boolean {
  return isComplete(word, parseLine(0, Field.of(text)).fields);
}

/** With whatever names the variable or ending that it declares. */
function removeLine({ project }: Workbench, located: Located): void {
  const { word, fields } = located.line;
  const sort = word && lineKindOf(word).declares;
  const mentions = sort ? mentionsOf(project.readAll(), sort, fields[1]?.text ?? "") : [];
  applyEdits(project, [removing(located), ...forgetting(mentions)]);
}

function swap({ project }: Workbench, one: Located, other: Located): void {
  applyEdits(project, [
    { ...placeOf(one), ...replacing(one.line.whole, other.line.whole.raw) },
    { ...placeOf(other), ...replacing(other.line.whole, one.line.whole.raw) },
  ]);
}
