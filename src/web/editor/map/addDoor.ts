// Adds a way from one room to another, or out of the game. Each is one step of the history.
import { applyEdits } from "../../../project/edits/Edit";
import { changeEffects, escaped } from "../../../project/edits/fields";
import { PLAIN_BACKGROUND } from "../../../project/edits/header";
import { ownLineOf, placeOf, sourceOf } from "../../../project/edits/lines";
import { addThing } from "../../../project/edits/things";
import type { Project } from "../../../project/Project";
import { SAMPLES } from "../../../project/samples";
import type { ThingData } from "../../../room/game/game";
import { type Box, overlaps } from "../../../room/game/geometry";
import { roleOf } from "../../../room/game/kinds";
import { bareName } from "../../../room/names";
import type { Place } from "../../../room/problems/problem";
import { parseResponse } from "../../../room/text/response";
import { openDialog } from "../../dialog";
import { element } from "../../dom";
import { borrow } from "../media/library";
import type { Workbench } from "../Workbench";
import { waysOf } from "./doors";

const PICTURE = "door";
const SIZE = { width: 96, height: 150 };
/** As shares of the room's spare width and height. */
const SPOTS = [0.55, 0.1, 0.95].flatMap((y) => [0.9, 0.1, 0.7, 0.3, 0.5].map((x) => ({ x, y })));

const goingTo = (room: string): string => `>${escaped(bareName(room))}`;

function thingsIn(project: Project, file: string): ThingData[] {
  const { game, roomPaths } = project.readAll();
  return game.things.filter(({ room }) => roomPaths[room] === file);
}

/** Where it covers nothing, if there is such a place. */
function addNewDoor(project: Project, file: string, name: string, effects: string): Place {
  const { size } = project.readAll().game;
  const things = thingsIn(project, file).filter((thing) => roleOf(thing) !== "scenery");
  const boxes = SPOTS.map(({ x, y }): Box => ({
    x: Math.round(x * (size.width - SIZE.width)),
    y: Math.round(y * (size.height - SIZE.height)),
    ...SIZE,
  }));
  const free = boxes.find((box) => !things.some((thing) => overlaps(thing, box)));
  const { x, y } = free ?? { x: 0, y: 0 };
  return project.act(() => {
    if (sourceOf(project.readAll(), file).background === null)
      borrow(project, "picture", PLAIN_BACKGROUND);
    borrow(project, "picture", PICTURE);
    const message = SAMPLES.door;
    return addThing(project, file, { name, picture: PICTURE, size: SIZE, x, y, message, effects });
  });
}

function addDoor(project: Project, from: string, to: string, thing?: ThingData): Place {
  if (thing === undefined) return addNewDoor(project, from, "door", goingTo(to));
  const own = ownLineOf(project.readAll(), thing);
  const { line, source } = own;
  const response = line.fields[line.roles.indexOf("response")];
  const count = response ? parseResponse(response, source.names).effects.length : 0;
  const changes = changeEffects(line, source.names, new Map([[count, goingTo(to)]]));
  applyEdits(
    project,
    changes.map((change) => ({ ...placeOf(own), ...change })),
  );
  return placeOf(own);
}

function hasDoor(project: Project, from: string, to: string): boolean {
  return waysOf(project.readAll()).doors.some((door) => door.from === from && door.to === to);
}

function connect(bench: Workbench, from: string, to: string, isTwoWay: boolean, id = -1): void {
  const { project } = bench;
  const place = project.act(() => {
    const added = addDoor(project, from, to, project.readAll().game.things[id]);
    if (isTwoWay && !hasDoor(project, to, from)) addDoor(project, to, from);
    return added;
  });
  bench.goTo(place);
}

/** In the room on show, if that is part of the game. */
export function addWayOut(bench: Workbench): void {
  const { project, room, snapshot } = bench;
  const file = snapshot.reading.roomPaths.includes(room) ? room : project.start;
  bench.goTo(addNewDoor(project, file, "way out", "!win"));
}

/** It asks from where only if there is a choice. */
export function addDoorTo(bench: Workbench, to: string): void {
  if (bench.snapshot.reading.sources.length > 1) askForDoor(bench, to);
  else connect(bench, bench.project.start, to, true);
}

export function askForDoor(bench: Workbench, wanted?: string): void {
  const { project } = bench;
  const rooms = project.rooms();
  const option = (value: string, text: string): HTMLElement => element("option", { value }, text);
  const roomList = (value: string | undefined): HTMLSelectElement =>
    Object.assign(element("select", {}, ...rooms.map((room) => option(room, bareName(room)))), {
      value,
    });
  const from = roomList([bench.room, ...rooms].find((room) => room !== wanted));
  const to = roomList(wanted ?? rooms.find((room) => room !== from.value));
  const door = element("select");
  function listThings(): void {
    const things = thingsIn(project, from.value).filter(
      (thing) => roleOf(thing) !== "scenery" && !thing.effects.some(({ verb }) => verb === "go"),
    );
    door.replaceChildren(
      option("-1", "A new door"),
      ...things.map(({ id, name }) => option(String(id), name)),
    );
  }
  listThings();
  from.addEventListener("change", listThings);

  const back = element("input", { type: "checkbox", checked: "" });
  const fault = element("p", { class: "fault", role: "alert" });
  const form = element(
    "form",
    {},
    ...Object.entries({ From: from, To: to, Through: door }).map(([label, select]) => {
      select.ariaLabel = label;
      return element("label", {}, element("span", {}, label), select);
    }),
    element("label", {}, back, "With a way back"),
    fault,
    element("button", {}, "Add the door"),
  );
  const dialog = openDialog("Add a door", "door-dialog", form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (from.value === to.value) return void (fault.textContent = "Choose two different rooms.");
    dialog.close();
    connect(bench, from.value, to.value, back.checked, Number(door.value));
  });
}
