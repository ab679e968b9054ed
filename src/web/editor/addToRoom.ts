// Puts a picture into the room on show, by writing its line.
import { AssetShelf } from "../../project/AssetShelf";
import { freeName } from "../../project/rewrite";
import { RoomOutline } from "../../project/spans";
import { MISSING_PICTURE, ROOM_HEIGHT, ROOM_WIDTH } from "../../room/game";
import { clamp, type Point, type Size } from "../../room/geometry";
import { inWords, keyOf } from "../../room/names";
import { readPictureInfo } from "../../room/pictureInfo";
import type { Workbench } from "./Workbench";

/** Things that are added with no place of their own are spread out, not piled up. */
const SPREAD = [0, 1, -1, 2, -2].flatMap((across) =>
  [0, 1].map((down) => ({ x: 400 + 130 * across, y: 470 - 150 * down })),
);

export function isRoomSized({ width, height }: Size): boolean {
  return width >= ROOM_WIDTH || height >= ROOM_HEIGHT;
}

export function addThing(bench: Workbench, picture: string, centre: Point | null): void {
  const { text, project, snapshot } = bench;
  const { things } = snapshot.withRoom.game;
  const [path = ""] = new AssetShelf(project, "picture").pathsOf(picture);
  const { width, height } =
    readPictureInfo(project.files.get(path) ?? new Uint8Array()) ?? MISSING_PICTURE;
  const here = things.filter(({ room }) => room === snapshot.roomIndex);
  const { x, y } = centre ?? SPREAD[here.length % SPREAD.length] ?? { x: 0, y: 0 };
  const place = [
    clamp(x - width / 2, 0, ROOM_WIDTH - 1 - width),
    clamp(y - height / 2, 0, ROOM_HEIGHT - 1 - height),
  ].map((value) => Math.max(0, Math.round(value)));

  const name = freeName(picture, (candidate) =>
    here.some((thing) => keyOf(thing.name) === keyOf(candidate)),
  );
  // A winner that is there from the start would end the game at once.
  const letter = keyOf(name) === "winner" ? "c" : "C";
  const start = `${letter}: ${name}: ${place.join(": ")}: `;
  const message = `You look at the ${inWords(picture)}.`;
  const note = name === picture ? "" : `\npicture: ${name}: ${picture}`;

  const last = here.at(-1)?.line;
  const end = last === undefined ? text.text.trimEnd().length : text.line(last).to;
  text.change([{ from: end, to: end, insert: `\n${start}${message}${note}` }]);
  text.selectRange(end + 1 + start.length, end + 1 + start.length + message.length);
  bench.tabs.select("Arrange");
}

export function setBackground({ text }: Workbench, picture: string): void {
  const { background } = new RoomOutline(text.text, () => false).syntax;
  if (background === null) return text.change([{ from: 0, to: 0, insert: `${picture}\n` }]);
  const line = text.line(background.line);
  const name = background.name.trim();
  const from = line.from + Math.max(line.text.lastIndexOf(name, line.text.search(/\s#|$/)), 0);
  text.change([{ from, to: Math.min(from + name.length, line.to), insert: picture }]);
}
