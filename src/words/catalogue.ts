// The shipped languages, for the reader and the command. A game's page imports none of this.
import {
  type Entry,
  Message,
  parse,
  Resource,
  ResourceComment,
  serialize,
  type VariableReference,
  Visitor,
} from "@fluent/syntax";
import shipped from "./built/shipped";
import { ENGLISH, type Language } from "./Language";

export const SHIPPED_LANGUAGES: readonly string[] = Object.keys(shipped);
/** The part that the mazes share, and each one's own. Only a cabinet has a use for them. */
const SHARED_BY_MAZES = "mazes";
const MAZE_PARTS = [SHARED_BY_MAZES, "cap-man", "theseus"];
const RIGHT_TO_LEFT_SCRIPTS = "Adlm Arab Hebr Mand Nkoo Rohg Samr Syrc Thaa".split(" ");

/** What a translation of a message has to go by. */
export interface Original {
  readonly variables: ReadonlySet<string>;
  readonly part: string;
}

let originals: ReadonlyMap<string, Original> | undefined;

/** Every message that there is, by its id. */
export function englishMessages(): ReadonlyMap<string, Original> {
  return (originals ??= new Map(
    Object.entries(shipped[ENGLISH.tag] ?? {}).flatMap(([part, text]) =>
      messagesIn(text).map((message): [string, Original] => [
        message.id.name,
        { variables: variablesIn(message), part },
      ]),
    ),
  ));
}

export function messagesIn(text: string): Message[] {
  return parse(text, { withSpans: false }).body.filter((entry) => entry instanceof Message);
}

export function variablesIn(message: Message): Set<string> {
  const names = new Set<string>();
  new (class extends Visitor {
    override visitVariableReference({ id }: VariableReference): void {
      names.add(id.name);
    }
  })().visit(message);
  return names;
}

/** A tag and those that it falls back on, the most general first: "es", then "es-MX". */
export function lineageOf(tag: string): string[] {
  return tag.split("-").map((_, index, parts) => parts.slice(0, index + 1).join("-"));
}

export function isShipped(tag: string): boolean {
  return lineageOf(tag).some((each) => SHIPPED_LANGUAGES.includes(each));
}

/** Whether a game whose cabinets play these mazes has a use for a part. */
export function isPartNeeded(part: string, mazes: readonly string[]): boolean {
  if (part === SHARED_BY_MAZES) return mazes.length > 0;
  return !MAZE_PARTS.includes(part) || mazes.includes(part);
}

/** English is left out, since every page has it. */
export function shippedLanguage(tag: string, mazes: readonly string[]): Language {
  const sources = lineageOf(tag)
    .filter((each) => each !== ENGLISH.tag)
    .flatMap((each) => Object.entries(shipped[each] ?? {}))
    .filter(([part]) => isPartNeeded(part, mazes))
    .map(([, text]) => text);
  // Not every browser that runs the editor has Intl.Locale's getTextInfo.
  const { script = "" } = new Intl.Locale(tag).maximize();
  return { tag, direction: RIGHT_TO_LEFT_SCRIPTS.includes(script) ? "rtl" : "ltr", sources };
}

/** Every message in one file, with the notes for translators: in that language if it is shipped. */
export function wholeCatalogue(tag: string, heading: string): string {
  const { sources } = shippedLanguage(tag, MAZE_PARTS);
  const translated = new Map(sources.flatMap(messagesIn).map(({ id, value }) => [id.name, value]));
  const parts = shipped[ENGLISH.tag] ?? {};
  const others = Object.keys(parts).filter((part) => isPartNeeded(part, []));
  const inOrder = [...new Set(["page", ...others, ...MAZE_PARTS])];
  const entries: Entry[] = parse(inOrder.map((part) => parts[part]).join("\n"), {}).body;
  for (const entry of entries)
    if (entry instanceof Message) entry.value = translated.get(entry.id.name) ?? entry.value;
  return serialize(new Resource([new ResourceComment(heading), ...entries]), {});
}
