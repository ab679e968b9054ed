// What is done to a whole room. Each is one step of the history.
import { keyOf } from "../../room/names";
import { folderOf } from "../layout";
import type { Project } from "../Project";
import { applyEdits } from "./Edit";
import { addLine, linesWith, sourceOf, wordsFor } from "./lines";
import { forgetting, halvesOf, mentionsIn, mentionsOf, rewriting } from "./mentions";
import { removeThings } from "./things";

export function isRoomNameTaken(project: Project, name: string, own?: string): boolean {
  return project.rooms().some((room) => room !== own && keyOf(room) === keyOf(name));
}

/** Returns its path. */
export function addRoom(
  project: Project,
  name: string,
  background: string,
  introduction: string,
): string {
  const file = project.pathForRoom(name);
  project.setText(file, `${background}\n${introduction}\n`);
  return file;
}

/** Each ">old" and "thing@old" follows. Returns the new path. */
export function renameRoom(project: Project, file: string, name: string): string {
  const reading = project.readAll();
  const path = folderOf(file) + name + file.slice(file.lastIndexOf("."));
  const edits = [
    ...mentionsOf(reading, "room", file).map((mention) => rewriting(mention, name)),
    ...mentionsIn(reading, ({ field }) => field.raw.includes("@")).flatMap((mention) => {
      const room = halvesOf(mention, reading)?.[1];
      return room && keyOf(room.text) === keyOf(file) ? rewriting(mention, name, room) : [];
    }),
  ];
  project.act(() => {
    applyEdits(project, edits);
    project.move(file, path);
  });
  return path;
}

/** Doors to it stop being doors. What it said of the whole game moves to the first room. */
export function removeRoom(project: Project, file: string): void {
  project.act(() => {
    const { game, roomPaths } = project.readAll();
    removeThings(
      project,
      game.things.filter(({ room }) => roomPaths[room] === file),
    );
    applyEdits(project, forgetting(mentionsOf(project.readAll(), "room", file)));
    const source = sourceOf(project.readAll(), file);
    const kept = [...wordsFor("game"), ...wordsFor("thing")]
      .flatMap((word) => linesWith([source], word))
      .sort((a, b) => a.line.number - b.line.number);
    project.remove(file);
    if (kept.length > 0)
      addLine(project, project.start, kept.map(({ line }) => line.whole.raw).join("\n"));
  });
}
