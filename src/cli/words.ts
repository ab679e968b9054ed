import { basename } from "node:path";
import { WORDS_EXTENSION } from "../room/names";
import { quoted } from "../room/problems/quoted";
import { isShipped, lineageOf, wholeCatalogue } from "../words/catalogue";
import { ENGLISH } from "../words/Language";
import { InputError } from "./InputError";
import { writeOutput } from "./writeOutput";

export interface WordsOptions {
  readonly out?: string;
  readonly force?: boolean;
}

export function wordsCommand(language: string, { out, force = false }: WordsOptions): void {
  const tag = tagOf(language);
  const name = `${tag}.${WORDS_EXTENSION}`;
  const isTranslated = isShipped(tag) && lineageOf(tag)[0] !== ENGLISH.tag;
  const heading = [
    `The words of a game with the line "language: ${tag}", in the format of projectfluent.org.`,
    ...(isTranslated ? ["Model-translated from English."] : []),
    "Change the text after each =, and keep each { $variable } as it is.",
    "A message that you delete keeps its usual words.",
  ];
  const path = out ?? name;
  writeOutput(path, wholeCatalogue(tag, heading.join("\n")), force);
  const task = isShipped(tag) ? "Reword what you like" : "Translate it";
  const called = basename(path) === name ? "" : ` as ${name}`;
  console.log(`Wrote ${path}. ${task}, and put it beside the rooms${called}.`);
  console.log(`The game needs the line "language: ${tag}".`);
}

function tagOf(text: string): string {
  try {
    const locale = new Intl.Locale(text.replaceAll("_", "-"));
    // A longer word is well formed too, but is a language's name.
    if (locale.language.length <= 3) return locale.baseName;
  } catch {
    // It is reported below.
  }
  throw new InputError(`${quoted(text)} is not a language's tag. Write such as es, it or pt-BR.`);
}
