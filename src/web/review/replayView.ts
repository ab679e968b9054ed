import type { Moment, Replay, Scene } from "../../review/Replay";
import { button, element } from "../dom";
import { aside } from "./parts";
import { type Area, areaOf, describeBox, scenePicture } from "./scenePicture";
import { visible } from "./text";

const MOST_BOXES_LISTED = 4;
const ARROW_KEYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Expected beside actual, one moment at a time. It opens where the two part. */
export function replayView(replay: Replay): HTMLElement {
  const { moments, turn } = replay;
  const area = areaOf(replay);
  const caption = element("p", { class: "caption", "aria-live": "polite" });
  const sides = element("div", { class: "sides" });
  let current = turn;

  const frames = moments.map(({ frame, pointer, differs }, index) => {
    const one = button(String(frame), `frame ${pointer?.[2]}`, () => show(index));
    one.classList.toggle("differs", differs);
    one.classList.toggle("turn", differs && index === turn);
    one.classList.toggle("after-gap", frame !== (moments[index - 1]?.frame ?? 0) + 1 && index > 0);
    one.ariaLabel =
      one.title = `Frame ${frame}, button ${pointer?.[2]}${differs ? ", differs" : ""}`;
    return one;
  });
  const strip = element(
    "div",
    { class: "strip", role: "group", "aria-label": "Frames" },
    ...frames,
  );
  strip.append(element("small", {}, "Underlined: the button is down. Tinted: the two differ."));
  strip.addEventListener("keydown", ({ key }) => {
    if (!(key in ARROW_KEYS)) return;
    show(current + (ARROW_KEYS[key] ?? 0));
    frames[current]?.focus();
  });

  function show(index: number): void {
    const moment = moments[index];
    if (moment === undefined) return;
    current = index;
    for (const [place, frame] of frames.entries()) {
      frame.ariaPressed = String(place === index);
      frame.tabIndex = place === index ? 0 : -1;
    }
    caption.replaceChildren(describeMoment(moment));
    if (moment.differs && moment.frame !== null)
      caption.append(
        element("strong", {}, index === turn ? " It goes wrong here." : " They differ."),
      );
    sides.replaceChildren(
      side("Expected", moment.expected, moment.actual, moment, area),
      side("Happened", moment.actual, moment.expected, moment, area),
    );
  }

  show(turn);
  return element("div", { class: "replay" }, ...(frames.length > 1 ? [strip] : []), caption, sides);
}

function describeMoment({ frame, pointer }: Moment): string {
  if (pointer === null) return "";
  const [x, y, state] = pointer;
  if (state === "point") return `The cross is the point (${x}, ${y}).`;
  return `Frame ${frame}: the mouse is at (${x}, ${y}), with its button ${state}.`;
}

function side(
  title: "Expected" | "Happened",
  scene: Scene | null,
  other: Scene | null,
  moment: Moment,
  area: Area,
): HTMLElement {
  const figure = element(
    "figure",
    { class: title.toLowerCase() },
    element("figcaption", {}, title),
  );
  if (scene === null) {
    figure.append(aside("The reference does not pass this case here, so there is no picture."));
    return figure;
  }
  const against = moment.differs && other !== null ? other : scene;
  const odd = onlyIn(scene.drawn, against.drawn, describeBox);
  const oddEvents = onlyIn(scene.events, against.events, String);
  const line = (text: string, isOdd: boolean): HTMLElement =>
    element("li", isOdd ? { class: "odd" } : {}, visible(text));
  const [names, otherNames] = [namesIn(scene), namesIn(against)];
  const isReordered =
    String(names) !== String(otherNames) &&
    String(names.toSorted()) === String(otherNames.toSorted());
  const lines = [
    ...(isReordered ? [line(`Drew, in this order: ${names.join(", ")}`, true)] : []),
    ...odd.slice(0, MOST_BOXES_LISTED).map((box) => line(`Drew ${describeBox(box)}`, true)),
    ...scene.events.map((event) => line(event, oddEvents.includes(event))),
  ];
  figure.append(
    scenePicture(scene, moment, odd, area),
    element("ul", { class: "plain" }, ...lines),
  );
  return figure;
}

function namesIn({ drawn }: Scene): string[] {
  return drawn.map(({ name }) => name);
}

/** What is left of `items` when each of `others` has cancelled one that is like it. */
function onlyIn<Item>(
  items: readonly Item[],
  others: readonly Item[],
  describe: (item: Item) => string,
): Item[] {
  const left = others.map((other) => describe(other));
  return items.filter((item) => {
    const like = left.indexOf(describe(item));
    if (like >= 0) left.splice(like, 1);
    return like < 0;
  });
}
