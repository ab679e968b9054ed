// What the editor's buttons add to a game. Each does it by writing text.
import { AssetShelf } from "../../project/AssetShelf";
import { freeName } from "../../project/naming";
import { at, MISSING_PICTURE, USUAL_SIZE } from "../../room/game/game";
import { clamp, type Point, type Size } from "../../room/game/geometry";
import { inWords, keyOf } from "../../room/names";
import { readPictureInfo } from "../../room/pictures/pictureInfo";
import { finePointer } from "../media";
import { borrow } from "./media/library";
import type { Workbench } from "./Workbench";

/** Things that are added with no place of their own are spread out, not piled up. */
const SPREAD = [0, 1, -1, 2, -2].flatMap((across) =>
  [0, 1].map((down) => ({ x: 400 + 130 * across, y: 470 - 150 * down })),
);

const PLAIN_BACKGROUND = "cellar";

export function isRoomSized({ width, height }: Size): boolean {
  return width >= USUAL_SIZE.width || height >= USUAL_SIZE.height;
}

/** The pictures that lines are waiting for. Supplying one of them needs no new line. */
export function missingPictures({ snapshot: { withRoom } }: Workbench): Set<string> {
  const { things, rooms } = withRoom.game;
  const found = new Set(withRoom.pictures.map(({ name }) => name));
  const wanted = [
    ...things.flatMap((thing) => [thing, ...thing.views].flatMap(({ pictures }) => pictures)),
    ...rooms.map(({ background }) => background),
  ];
  return new Set(wanted.filter((name) => !found.has(name)).map(keyOf));
}

/** With a way back, so that the new room is no dead end. */
export function addRoom(bench: Workbench, name: string): void {
  const { project, snapshot } = bench;
  const here = at(snapshot.withRoom.game.rooms, snapshot.roomIndex);
  const room = project.pathForRoom(name);
  if (!project.files.has(room)) {
    for (const picture of [PLAIN_BACKGROUND, "ladder"]) borrow(project, "picture", picture);
    project.setText(
      room,
      `${PLAIN_BACKGROUND}\nYou come into another room.\n\nC: ladder: 40: 12: You go back.: >${here.name}\n`,
    );
  }
  bench.showRoom(room);
  bench.text.focus();
}

/** Writes whatever is missing of the two lines that a room starts with. */
function completeHeader({ text, project }: Workbench, picture: string): void {
  const { background, introduction, things } = text.syntax;
  const INTRODUCTION = "Find a way out.";
  if (background === null) {
    const before = things[0] === undefined ? text.text.length : text.line(things[0].line).from;
    const gap = before === 0 || text.text[before - 1] === "\n" ? "" : "\n";
    borrow(project, "picture", picture);
    text.change([{ from: before, to: before, insert: `${gap}${picture}\n${INTRODUCTION}\n` }]);
  } else if (introduction === "" && things.length === 0) {
    const { to } = text.line(background.number);
    text.change([{ from: to, to, insert: `\n${INTRODUCTION}` }]);
  }
}

export function addThing(bench: Workbench, picture: string, centre: Point | null): void {
  completeHeader(bench, PLAIN_BACKGROUND);
  const { text, project, snapshot } = bench;
  const { things } = snapshot.withRoom.game;
  const [path = ""] = new AssetShelf(project, "picture").pathsOf(picture);
  const { width, height } =
    readPictureInfo(project.files.get(path) ?? new Uint8Array()) ?? MISSING_PICTURE;
  const here = things.filter(({ room }) => room === snapshot.roomIndex);
  const { x, y } = centre ?? SPREAD[here.length % SPREAD.length] ?? { x: 0, y: 0 };
  const place = [
    clamp(x - width / 2, 0, bench.snapshot.reading.game.size.width - 1 - width),
    clamp(y - height / 2, 0, bench.snapshot.reading.game.size.height - 1 - height),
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
  // The message is selected, ready to be typed over.
  if (finePointer.matches) text.focus();
}

export function setBackground(bench: Workbench, picture: string): void {
  const { text } = bench;
  completeHeader(bench, picture);
  const { background } = text.syntax;
  if (background === null) return;
  const [start, { from, to }] = [text.line(background.number).from, background.whole.span];
  text.change([{ from: start + from, to: start + to, insert: picture }]);
}
