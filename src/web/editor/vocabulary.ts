// The names that an author can write.
import { AssetShelf, type AssetSort } from "../../project/AssetShelf";
import type { Project } from "../../project/Project";
import { at } from "../../room/game/game";
import { bareName, keyOf } from "../../room/names";
import type { Name, Vocabulary } from "./completion";
import { borrow, stockBeside } from "./library";
import type { Snapshot } from "./Snapshot";

export function vocabularyOf(
  project: Project,
  { withRoom: { game }, roomIndex }: Snapshot,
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

  function things(): Name[] {
    const counts = new Map<string, number>();
    for (const { name } of game.things) counts.set(keyOf(name), (counts.get(keyOf(name)) ?? 0) + 1);
    return game.things.map(({ name, room }) => {
      if (room === roomIndex) return { label: name };
      const where = at(game.rooms, room).name;
      return counts.get(keyOf(name)) === 1
        ? { label: name, detail: where }
        : { label: `${name}@${where}` };
    });
  }

  return (kind) =>
    kind === "thing"
      ? things()
      : kind === "room"
        ? project.rooms().map((room) => ({ label: bareName(room) }))
        : assets(kind);
}
