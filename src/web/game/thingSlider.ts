import { type Adjustment, valueOf } from "../../adventure/play/adjustments";
import { answerToSolved } from "../../adventure/play/answers";
import type { AdjustableThing } from "../../adventure/things/AdjustableThing";
import type { ThingData } from "../../room/game/game";
import { clamp } from "../../room/game/geometry";
import { t } from "../../words/words";
import { element } from "../dom";
import type { ThingActions } from "./ThingActions";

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
  data: ThingData,
  { least, most, step, reading, miss }: Adjustment,
  actions: ThingActions,
  isTarget: () => boolean,
  choose: () => void,
): HTMLElement {
  const slider = element("div", {
    role: "slider",
    tabindex: "0",
    "aria-valuemin": String(least),
    "aria-valuemax": String(most),
    "aria-description": t("slider-help"),
  });
  const onShow = (): AdjustableThing => actions.adventure().thing(data.id) as AdjustableThing;
  const settled = (): number => valueOf(actions.adventure().session.scene, data);

  function showValue(): void {
    const value = Math.round(onShow().value);
    slider.ariaValueNow = String(value);
    slider.ariaValueText = reading(value);
  }

  function letGo(): void {
    if (isTarget()) return choose();
    const answer = answerToSolved(actions.adventure().move, data);
    if (answer !== null) return actions.note(answer);
    const [before, { value }] = [settled(), onShow()];
    actions.perform({ thing: data.id, value });
    if (settled() !== before && !onShow().isLocked) actions.note(miss(Math.round(value)));
  }

  slider.addEventListener("keydown", (event) => {
    const [steps, thing] = [STEPS[event.key], onShow()];
    if (steps !== undefined && !thing.isLocked) {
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
    // The game may be another by now, if the editor has taken this slider away.
    if (actions.adventure().session.game.things[data.id] !== data) return;
    onShow().value = settled();
    showValue();
    actions.wake();
  });
  return slider;
}
