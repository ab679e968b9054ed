// Lines that say more about a thing, such as "hint: key: Look under the mat."
import { say } from "../problems/problem";
import type { Word } from "../text/lines";
import { type FieldsOf, linesOf, type Linking, type Site, thingAt } from "./Site";
import type { Entry } from "./ThingIndex";

export interface Note<W extends Word> {
  readonly site: Site;
  readonly thing: Entry;
  readonly fields: FieldsOf<W>;
}

export function notesOf<W extends Word>(linking: Linking, word: W): Note<W>[] {
  return linesOf(linking, word).flatMap(({ site, fields }) => {
    const thing = thingAt(site, fields[0]?.text ?? "");
    return thing ? [{ site, thing, fields }] : [];
  });
}

/** For a word of which a thing can have one line. */
export function noteByThing<W extends Word>(linking: Linking, word: W): Map<number, Note<W>> {
  const notes = new Map<number, Note<W>>();
  for (const note of notesOf(linking, word)) {
    const { site, thing, fields } = note;
    if (notes.has(thing.id)) site.report(say("secondNote", { name: fields[0]?.text ?? "", word }));
    else notes.set(thing.id, note);
  }
  return notes;
}
