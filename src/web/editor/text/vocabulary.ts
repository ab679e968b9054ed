// The names that an author can write.
import { AssetShelf, type AssetSort } from "../../../project/AssetShelf";
import type { Name, Vocabulary } from "../../../project/offers";
import type { Project } from "../../../project/Project";
import { at, type ThingData } from "../../../room/game/game";
import { roleOf } from "../../../room/game/kinds";
import { bareName, keyOf, plainKey } from "../../../room/names";
import type { Role } from "../../../room/text/lines";
import { borrow, stockBeside } from "../media/library";
import type { Snapshot } from "../Snapshot";

export function vocabularyOf(
  project: Project,
  { all: { game, roomPaths }, source }: Snapshot,
): Vocabulary {
  function assets(sort: AssetSort): Name[] {
    const shelf = new AssetShelf(project, sort);
    const stock = stockBeside(shelf, sort);
    return [
      ...shelf.names().map((label) => ({ label })),
      ...stock.map(({ name }) => ({
        label: name,
        detail: "built in",
        onPick: () => borrow(project, sort, name),
      })),
    ];
  }

  function things(offered: readonly ThingData[]): Name[] {
    const counts = new Map<string, number>();
    for (const { name } of game.things) counts.set(keyOf(name), (counts.get(keyOf(name)) ?? 0) + 1);
    return offered.map(({ name, room }) => {
      if (roomPaths[room] === source.path) return { label: name };
      const where = bareName(at(roomPaths, room));
      return counts.get(keyOf(name)) === 1
        ? { label: name, detail: where }
        : { label: `${name}@${where}` };
    });
  }

  const sources: Partial<Record<Role, (variable: string) => Name[]>> = {
    name: () => assets("picture"),
    picture: () => assets("picture"),
    sound: () => assets("sound"),
    thing: () => things(game.things),
    item: () => things(game.things.filter((thing) => roleOf(thing) === "item")),
    variable: () => game.variables.map(({ name }) => ({ label: name, detail: "variable" })),
    value: (variable) =>
      game.variables
        .find(({ name }) => plainKey(name) === plainKey(variable))
        ?.values.map((label) => ({ label })) ?? [],
    ending: () => game.endings.map(({ name }) => ({ label: name, detail: "ending" })),
    room: () => project.rooms().map((room) => ({ label: bareName(room) })),
  };
  return {
    known: source.names,
    namesFor: (role, variable = "") => sources[role]?.(variable) ?? [],
  };
}
