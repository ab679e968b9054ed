// The rooms, and the doors between them. For a screen reader it is a list of rooms, each with its doors.
import { h, type JSX, render } from "preact";
import type { Box } from "../../../room/game/geometry";
import { bareName } from "../../../room/names";
import type { Reading } from "../../../room/readGame";
import { element } from "../../dom";
import { askForRoom } from "../askForRoom";
import { action } from "../forms/controls";
import type { Pane } from "../Tabs";
import type { Workbench } from "../Workbench";
import { addDoorTo, askForDoor } from "./addDoor";
import { type Door, type Ways, waysOf } from "./doors";
import "./map.css";
import { type Arrow, keyOfLink, type Plan, planOf } from "./plan";
import { thumbnailsOf } from "./thumbnail";

interface Survey extends Ways {
  readonly reading: Reading;
  /** The doors from one room to another, by `keyOfLink`. */
  readonly bundles: ReadonlyMap<string, readonly [Door, ...Door[]]>;
  readonly plan: Plan;
  /** All that the plan depends on. */
  readonly shape: string;
}

/** `onRoom` brings the room's picture into view. */
export function mapPane(bench: Workbench, onRoom: () => void): Pane {
  const root = element("div", { class: "map-pane" });
  let survey: Survey | undefined;
  let shown = { room: "", reading: undefined as Reading | undefined };
  function leave(): void {
    onRoom();
    // The button that was pressed is now hidden.
    root.closest("section")?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
  }
  function show(): void {
    const { all, reading } = bench.snapshot;
    if (shown.reading === all && shown.room === bench.room) return;
    if (survey?.reading !== all) survey = surveyOf(all, new Set(reading.roomPaths), survey);
    render(h(RoomMap, { bench, survey, leave }), root);
    if (shown.room !== bench.room) centre(root);
    shown = { room: bench.room, reading: all };
  }
  return { root, show };
}

/** On the room on show. Scrolling it into view would move the page too. */
function centre(root: HTMLElement): void {
  const [sheet, room] = [root.querySelector(".sheet-of-map"), root.querySelector("[aria-current]")];
  if (sheet === null || room === null) return;
  const [frame, box] = [sheet.getBoundingClientRect(), room.getBoundingClientRect()];
  sheet.scrollBy(
    box.x - frame.x - (frame.width - box.width) / 2,
    box.y - frame.y - (frame.height - box.height) / 2,
  );
}

function surveyOf(reading: Reading, reached: ReadonlySet<string>, before?: Survey): Survey {
  const ways = waysOf(reading);
  const bundles = new Map<string, [Door, ...Door[]]>();
  for (const door of ways.doors)
    if (!bundles.get(keyOfLink(door))?.push(door)) bundles.set(keyOfLink(door), [door]);
  const links = [...bundles.values()]
    .map((doors) => ({
      from: doors[0].from,
      to: doors[0].to,
      names: doors.map(({ name }) => name),
    }))
    .filter(({ from, to }) => reached.has(from) && reached.has(to));
  const shape = JSON.stringify([[...reached], links]);
  const plan = before?.shape === shape ? before.plan : planOf([...reached], links);
  return { ...ways, reading, bundles, plan, shape };
}

interface Props {
  readonly bench: Workbench;
  readonly survey: Survey;
  leave(): void;
}

const classOf = (doors: readonly Door[]): string =>
  (doors.every(({ isConditional }) => isConditional) ? "conditional " : "") +
  (doors.every(({ isOneWay }) => isOneWay) ? "one-way" : "");

const styleOf = ({ x, y, width, height }: Box): JSX.CSSProperties => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

function RoomMap({ bench, survey, leave }: Props): JSX.Element {
  const { reading, bundles, endings, plan } = survey;
  const thumbnailOf = thumbnailsOf(reading);

  function doorButton(door: Door, isListed: boolean): JSX.Element {
    const { name, isConditional, isOneWay } = door;
    const to = bareName(door.to);
    const notes = [isOneWay && "one way", isConditional && "must be opened"].filter(Boolean);
    const text = isListed ? `${name} → ${to}` : name;
    const label = [isListed ? text : `${name}: door to ${to}`, ...notes].join(", ");
    const onClick = (): void => (bench.goTo(door), leave());
    return h(
      "button",
      { class: `door ${classOf([door])}`, "aria-label": label, title: label, onClick },
      text,
    );
  }

  function roomItem(path: string, room: number): JSX.Element {
    const [name, box] = [bareName(path), plan.rooms.get(path)];
    const marks = [room === 0 && "Start", endings.has(path) && "Ending"].filter(Boolean);
    const exits = [...bundles].filter(([, [{ from }]]) => from === path);
    const card = h(
      "button",
      {
        class: "card",
        "aria-label": [name, ...marks].join(", "),
        "aria-current": path === bench.room ? "true" : undefined,
        onClick: () => (bench.showRoom(path), leave()),
      },
      thumbnailOf(room),
      h("span", { class: "name" }, name),
      h(
        "span",
        { class: "marks" },
        marks.map((mark) => h("span", { "data-mark": mark }, ` ${mark}`)),
      ),
    );
    const doors = exits.map(([key, bundle]) => {
      const label = plan.arrows.get(key)?.label;
      const style = label && box && styleOf({ ...label, x: label.x - box.x, y: label.y - box.y });
      const buttons = bundle.map((door) => doorButton(door, !label));
      return h("div", { key, class: label ? "on-arrow" : "", style }, buttons);
    });
    const cure = !box && action("Add a door to it", () => addDoorTo(bench, path), "add-door");
    return h("li", { key: path, style: box && styleOf(box) }, card, doors, cure);
  }

  const items = reading.sources.map(({ path }, room) => ({
    isStray: !plan.rooms.has(path),
    item: roomItem(path, room),
  }));
  const listOf = (strays: boolean): JSX.Element[] =>
    items.filter(({ isStray }) => isStray === strays).map(({ item }) => item);
  const { width, height } = plan;
  return h(
    "div",
    { class: "map" },
    h(
      "div",
      { class: "bar" },
      action("Add a room", () => askForRoom(bench)),
      items.length > 1 && action("Add a door", () => askForDoor(bench)),
      h(
        "p",
        { class: "key", "aria-hidden": "true" },
        h("span", { class: "conditional" }, "must be opened"),
        h("span", { class: "one-way" }, "one way"),
      ),
    ),
    h(
      "div",
      { class: "sheet-of-map" },
      listOf(true).length > 0 &&
        h(
          "div",
          { class: "strays" },
          h("p", { id: "strays" }, "Nothing leads to these rooms yet"),
          h("ul", { "aria-labelledby": "strays" }, listOf(true)),
        ),
      h(
        "div",
        { class: "plan", style: { width: `${width}px`, height: `${height}px` } },
        h(
          "svg",
          { width, height, "aria-hidden": "true" },
          [...plan.arrows].map(([key, arrow]) => drawArrow(arrow, bundles.get(key) ?? [])),
        ),
        h("ul", { "aria-label": "Rooms" }, listOf(false)),
      ),
    ),
  );
}

function drawArrow({ points }: Arrow, doors: readonly Door[]): JSX.Element | undefined {
  const [tail, tip] = points.slice(-2);
  if (!tail || !tip) return undefined;
  const angle = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
  return h(
    "g",
    { class: classOf(doors) },
    h("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    h("path", { d: "M1 0-10 5V-5z", transform: `translate(${tip.x} ${tip.y}) rotate(${angle})` }),
  );
}
