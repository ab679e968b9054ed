import type { AdjustableThing } from "../../adventure/AdjustableThing";
import { clamp } from "../../room/game/geometry";
import { element } from "../dom";
import type { ThingActions } from "./ThingButtons";

const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 3,
  PageDown: -3,
};

/** Arrow keys show a thing at another angle or size, and Enter lets it go there. */
export function thingSlider(
  thing: AdjustableThing,
  actions: ThingActions,
  isTarget: () => boolean,
  choose: () => void,
): HTMLElement {
  const { least, most, step, unit } = thing.range;
  const slider = element("div", {
    role: "slider",
    tabindex: "0",
    "aria-valuemin": String(least),
    "aria-valuemax": String(most),
    "aria-description": "Arrow keys adjust it, and Enter lets go.",
  });
  /** The true value, while the thing only shows another. */
  let settled: number | null = null;

  function showValue(): void {
    slider.ariaValueNow = String(Math.round(thing.value));
    slider.ariaValueText = `${Math.round(thing.value)} ${unit}`;
  }

  /** Returns the value that was on show. */
  function endPreview(): number {
    const shown = thing.value;
    thing.value = settled ?? shown;
    settled = null;
    return shown;
  }

  function letGo(): void {
    const value = endPreview();
    if (isTarget()) return choose();
    const wasMoved = value !== thing.value;
    actions.perform(thing, { value });
    if (wasMoved && thing.value !== Number(thing.data.setting))
      actions.note(`Nothing happens at ${Math.round(value)} ${unit}.`);
  }

  slider.addEventListener("keydown", (event) => {
    const steps = STEPS[event.key];
    if (steps !== undefined && !thing.isLocked) {
      settled ??= thing.value;
      const value = (Math.round(thing.value / step) + steps) * step;
      // A range that starts at zero is a full circle.
      thing.value = least === 0 ? (value + most) % most : clamp(value, least, most);
    } else if (event.key === "Enter" || event.key === " ") letGo();
    else return;
    event.preventDefault();
    showValue();
    actions.wake();
  });
  slider.addEventListener("click", letGo);
  slider.addEventListener("refresh", showValue);
  slider.addEventListener("blur", () => {
    endPreview();
    showValue();
    actions.wake();
  });
  return slider;
}
