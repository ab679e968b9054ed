// What a game starts as.
import { PLAIN_BACKGROUND } from "./edits/header";
import { type Files, Project } from "./Project";
import { SAMPLES } from "./samples";

export const FIRST_ROOM = "rooms/start.room";

/** `id` keeps its players' saves apart from those of every other game. */
export function emptyGame(id: string): Project {
  const header = [`title: ${SAMPLES.title}`, "shape: 4:3", `id: ${id}`];
  const text = [...header, "", PLAIN_BACKGROUND, SAMPLES.firstRoom, ""].join("\n");
  return new Project(new Map([[FIRST_ROOM, new TextEncoder().encode(text)]]), FIRST_ROOM);
}

/** A copy of a game that has an id: line, with an id of its own. */
export function gameFrom(files: Files, id: string): Project {
  const project = new Project(files, FIRST_ROOM);
  project.setText(FIRST_ROOM, project.textOf(FIRST_ROOM).replace(/^id: .*/m, `id: ${id}`));
  return project;
}
