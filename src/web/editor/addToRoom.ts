// What the editor's buttons add to a game. Each is one step of the history, and selects what it has added.
import { AssetShelf } from "../../project/AssetShelf";
import { PLAIN_BACKGROUND } from "../../project/edits/header";
import { addRoom } from "../../project/edits/rooms";
import { addThing, type NewThing } from "../../project/edits/things";
import { SAMPLES } from "../../project/samples";
import { MISSING_PICTURE } from "../../room/game/game";
import type { Box, Point } from "../../room/game/geometry";
import { readPictureInfo } from "../../room/pictures/pictureInfo";
import { sizeWithin } from "../../room/pictures/scaling";
import { around } from "./board/boxes";
import { borrow } from "./media/library";
import type { Workbench } from "./Workbench";

/** As shares of the room or close-up. Things that are added with no place of their own are spread out, not piled up. */
const SPREAD = [0, 1, -1, 2, -2].flatMap((across) =>
  [0, 1].map((down) => ({ x: 0.5 + 0.16 * across, y: 0.7 - 0.25 * down })),
);
/** Of the room's width and height. A larger picture gets a size: line. */
const LARGEST_SHARE = 0.5;
const WAY_BACK = "wayBack";

function add(bench: Workbench, thing: NewThing): void {
  const { project, room, closeUpOwner } = bench;
  const place = project.act(() => {
    if (bench.snapshot.source.background === null) borrow(project, "picture", PLAIN_BACKGROUND);
    return addThing(project, room, { ...thing, inside: closeUpOwner?.name });
  });
  bench.goTo(place);
}

export function addArea(bench: Workbench, { x, y, width, height }: Box): void {
  add(bench, { name: SAMPLES.areaName, x, y, size: { width, height } });
}

export function addPictured(bench: Workbench, picture: string, centre: Point | null): void {
  const { project, snapshot } = bench;
  const room = snapshot.all.game.size;
  const [path = ""] = new AssetShelf(project, "picture").pathsOf(picture);
  const own = readPictureInfo(project.files.get(path) ?? new Uint8Array()) ?? MISSING_PICTURE;
  const size = sizeWithin(
    { width: room.width * LARGEST_SHARE, height: room.height * LARGEST_SHARE },
    own,
  );
  const ground = bench.closeUpOwner?.closeUp?.box ?? { x: 0, y: 0, ...room };
  const share = SPREAD[snapshot.things.length % SPREAD.length] ?? { x: 0, y: 0 };
  const { x, y } = around(
    centre ?? { x: ground.x + share.x * ground.width, y: ground.y + share.y * ground.height },
    size,
    room,
  );
  add(bench, { name: picture, picture, x, y, ...(size.width < own.width ? { size } : {}) });
}

/** With a way back to the room on show, so that the new one is no dead end. */
export function addLinkedRoom(
  bench: Workbench,
  name: string,
  background: string = PLAIN_BACKGROUND,
): void {
  const { project, snapshot } = bench;
  const room = project.act(() => {
    for (const picture of [background, WAY_BACK]) borrow(project, "picture", picture);
    const file = addRoom(project, name, background, SAMPLES.room);
    addThing(project, file, {
      name: "back",
      sharesName: true,
      picture: WAY_BACK,
      x: 16,
      y: snapshot.all.game.size.height - 96,
      message: SAMPLES.wayBack,
      effects: `>${snapshot.source.name}`,
    });
    return file;
  });
  bench.showRoom(room);
}
