// New names for variables, their values and endings. Each is one step of the history.
import { plainKey } from "../../room/names";
import type { Reading } from "../../room/readGame";
import type { Field } from "../../room/text/Field";
import { lineKindOf } from "../../room/text/lines";
import { ProjectError } from "../layout";
import { NAME_TAKEN } from "../naming";
import type { Project } from "../Project";
import { applyEdits, type Edit, replacing } from "./Edit";
import { escaped } from "./fields";
import { linesWith, type Located, placeOf } from "./lines";
import { type Mention, mentionsOf, mentionsOfValue, rewriting } from "./mentions";

/** For the line that declares it. Throws a ProjectError if the name will not do. */
export function renameDeclared(project: Project, { line }: Located, name: string): void {
  const sort = line.word && lineKindOf(line.word).declares;
  const old = line.fields[1];
  if (!line.word || !sort || !old) return;
  const all = linesWith(project.readAll().sources, line.word).flatMap(
    (each) => each.line.fields[1] ?? [],
  );
  rename(project, old, name, all, (reading, each) => mentionsOf(reading, sort, each));
}

/** `old` is one of the `values` in a variable's line. Throws as above. */
export function renameValue(
  project: Project,
  located: Located,
  values: readonly Field[],
  old: Field,
  name: string,
): void {
  const variable = located.line.fields[1]?.text ?? "";
  rename(project, old, name, values, (reading, each) => mentionsOfValue(reading, variable, each), [
    { ...placeOf(located), ...replacing(old, escaped(name)) },
  ]);
}

/** Lines that came to mean another, or nothing, could not be told apart again by a later renaming. */
function rename(
  project: Project,
  old: Field,
  name: string,
  siblings: readonly Field[],
  find: (reading: Reading, name: string) => Mention[],
  also: readonly Edit[] = [],
): void {
  const isSame = ({ text }: Field): boolean => plainKey(text) === plainKey(name);
  if (!isSame(old) && siblings.some(isSame)) throw new ProjectError(NAME_TAKEN);
  const mentions = find(project.readAll(), old.text);
  project.act(() => {
    applyEdits(project, [...also, ...mentions.map((each) => rewriting(each, escaped(name)))]);
    if (find(project.readAll(), name).length < mentions.length)
      throw new ProjectError(`"${name}" would be read as something else. Choose another name.`);
  });
}
