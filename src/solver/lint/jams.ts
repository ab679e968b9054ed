import { at } from "../../room/game/game";
import { type Change, hides } from "../../rules/Rule";
import { type Rulebook, shownBy } from "../../rules/Rulebook";
import { type Finding, finding } from "../findings";

const LONGEST_RING = 100;

/** Things whose own lines look like a switch or a dial, which they cannot be. */
export function jams(book: Rulebook): Finding[] {
  const { game, variables } = book;
  const writers = new Uint32Array(variables.sizes.length);
  for (const { changes } of book.rules)
    for (const { variable } of changes) writers[variable] = (writers[variable] ?? 0) + 1;
  const goesRound = ({ variable, to, from }: Change): boolean => {
    const values = variables.dataOf(variable)?.values ?? [];
    return (
      from === undefined && values.length > 0 && values.every((_, value) => to(value) !== value)
    );
  };

  return game.things.flatMap((thing): Finding[] => {
    const { id, name, line, room } = thing;
    const own = book
      .rulesOf(id)
      .find((rule) => rule.line === line && rule.room === room && rule.trigger !== "take");
    if (own === undefined || own.trigger === "drop") return [];
    if (hides(own, variables.place(id)) && comesBack(book, id))
      return [finding(thing, "jams", { name })];
    const turned = own.changes.find(
      (change) => writers[change.variable] === 1 && goesRound(change),
    );
    return turned === undefined
      ? []
      : [
          finding(thing, "turnsOnce", {
            name,
            variable: variables.dataOf(turned.variable)?.name ?? "",
          }),
        ];
  });
}

/** Whether its own action leads, by way of the things that it shows, to its being shown again. */
function comesBack(book: Rulebook, thing: number): boolean {
  if (at(book.variables.appearances, thing) < 2) return false;
  const shownByThing = (id: number): number[] =>
    book.rulesOf(id).flatMap((rule) => shownBy(book, rule));
  const following = new Set(shownByThing(thing));
  for (const id of following)
    if (following.size < LONGEST_RING) for (const shown of shownByThing(id)) following.add(shown);
  return following.has(thing);
}
