// Every word that a player sees or hears comes from here, and so from assets/languages/.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import english from "./built/english";
import { ENGLISH, type Language } from "./Language";

export type Values = Readonly<Record<string, string | number | Date>>;

function bundleOf({ tag, direction, sources }: Language): FluentBundle {
  // Isolation marks keep a label from reordering a right-to-left sentence. Elsewhere they only hide in text.
  const bundle = new FluentBundle([tag, ENGLISH.tag], { useIsolating: direction === "rtl" });
  for (const source of sources)
    bundle.addResource(new FluentResource(source), { allowOverrides: true });
  return bundle;
}

const fallback = bundleOf({ ...ENGLISH, sources: [english] });
let language = ENGLISH;
let spoken = fallback;

/** The message with this id, as plain text. */
export function t(id: string, values: Values = {}): string {
  for (const bundle of [spoken, fallback]) {
    const pattern = bundle.getMessage(id)?.value;
    if (pattern === undefined || pattern === null) continue;
    const errors: Error[] = [];
    const text = bundle.formatPattern(pattern, values, errors);
    if (errors.length > 0) continue;
    // Not isolated, an English sentence on such a page would start with its full stop.
    return bundle === fallback && language.direction === "rtl" ? `\u2066${text}\u2069` : text;
  }
  throw new Error(`The message "${id}" is not in assets/languages/en, or lacks a value.`);
}

/** From now on `t` speaks this language. */
export function speak(next: Language): void {
  language = next;
  spoken = bundleOf(next);
}

export function spokenLanguage(): Language {
  return language;
}

/** For a part that only some scripts carry. */
export function addEnglish(source: string): void {
  fallback.addResource(new FluentResource(source));
}

/** "a, b and c", as the language has it. */
export function listOf(items: readonly string[]): string {
  // The product's English is British, with no comma before "and".
  const locales = language.tag === ENGLISH.tag ? [] : [language.tag];
  return new Intl.ListFormat([...locales, "en-GB"]).format(items);
}

export function numeral(value: number): string {
  return value.toLocaleString(spoken.locales);
}

/** A game that names no language leaves the form of a date to the browser. */
export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(language.tag === ENGLISH.tag ? [] : language.tag);
}
