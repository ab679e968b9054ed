import apple from "../../../../assets/maze/cap-man/apple.svg";
import bell from "../../../../assets/maze/cap-man/bell.svg";
import cap from "../../../../assets/maze/cap-man/cap.svg";
import cherries from "../../../../assets/maze/cap-man/cherries.svg";
import drip1 from "../../../../assets/maze/cap-man/drip-1.svg";
import drip2 from "../../../../assets/maze/cap-man/drip-2.svg";
import dripAfraid from "../../../../assets/maze/cap-man/drip-afraid.svg";
import ember1 from "../../../../assets/maze/cap-man/ember-1.svg";
import ember2 from "../../../../assets/maze/cap-man/ember-2.svg";
import emberAfraid from "../../../../assets/maze/cap-man/ember-afraid.svg";
import eyes from "../../../../assets/maze/cap-man/eyes.svg";
import flagship from "../../../../assets/maze/cap-man/flagship.svg";
import gourd1 from "../../../../assets/maze/cap-man/gourd-1.svg";
import gourd2 from "../../../../assets/maze/cap-man/gourd-2.svg";
import gourdAfraid from "../../../../assets/maze/cap-man/gourd-afraid.svg";
import grapes from "../../../../assets/maze/cap-man/grapes.svg";
import heroDizzy from "../../../../assets/maze/cap-man/hero-dizzy.svg";
import heroDown1 from "../../../../assets/maze/cap-man/hero-down-1.svg";
import heroDown2 from "../../../../assets/maze/cap-man/hero-down-2.svg";
import heroSide1 from "../../../../assets/maze/cap-man/hero-side-1.svg";
import heroSide2 from "../../../../assets/maze/cap-man/hero-side-2.svg";
import heroUp1 from "../../../../assets/maze/cap-man/hero-up-1.svg";
import heroUp2 from "../../../../assets/maze/cap-man/hero-up-2.svg";
import key from "../../../../assets/maze/cap-man/key.svg";
import logo from "../../../../assets/maze/cap-man/logo.svg";
import moth1 from "../../../../assets/maze/cap-man/moth-1.svg";
import moth2 from "../../../../assets/maze/cap-man/moth-2.svg";
import mothAfraid from "../../../../assets/maze/cap-man/moth-afraid.svg";
import peach from "../../../../assets/maze/cap-man/peach.svg";
import power from "../../../../assets/maze/cap-man/power.svg";
import strawberry from "../../../../assets/maze/cap-man/strawberry.svg";

const FRIGHT_BLUE = "#5b6cff";

export const LOGO: string = logo;
export const CAP: string = cap;
export const DIZZY: string = heroDizzy;
export const EYES: string = eyes;
export const POWER: string = power;

/** Two frames for each way that he faces. */
export const HERO = {
  up: [heroUp1, heroUp2],
  down: [heroDown1, heroDown2],
  left: [heroSide1, heroSide2],
  right: [heroSide1, heroSide2],
} as const;

/** In the order of the rules' monsters: red, pink, cyan, orange. */
export const SPIRITS = [
  { frames: [ember1, ember2], afraid: emberAfraid },
  { frames: [moth1, moth2], afraid: mothAfraid },
  { frames: [drip1, drip2], afraid: dripAfraid },
  { frames: [gourd1, gourd2], afraid: gourdAfraid },
].map((spirit) => ({ ...spirit, blinking: spirit.afraid.replaceAll(FRIGHT_BLUE, "#fff") }));

export const BONUS: Readonly<Record<string, string>> = {
  cherries,
  strawberry,
  peach,
  apple,
  grapes,
  flagship,
  bell,
  key,
};

export const ALL_SPRITES: readonly string[] = [
  ...new Set([
    CAP,
    DIZZY,
    EYES,
    POWER,
    ...Object.values(HERO).flat(),
    ...Object.values(BONUS),
    ...SPIRITS.flatMap(({ frames, afraid, blinking }) => [...frames, afraid, blinking]),
  ]),
];
