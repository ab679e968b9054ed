import grid from "../../../../mazes/cap-man.maze";
import { capManRules } from "../../../maze/capManRules";
import { soundBoard } from "../../../maze/readBoard";
import englishCapMan from "../../../words/built/englishCapMan";
import { t } from "../../../words/words";
import { svgUrl } from "../mazeGame";
import { install } from "../mazePage";
import { DIZZY, HERO, LOGO } from "./art";
import { CanvasView } from "./CanvasView";

install(englishCapMan, () => ({
  name: "cap-man",
  title: "Cap-Man",
  rules: (own) => capManRules(own ?? soundBoard(grid)),
  createView: (parent) => new CanvasView(parent),
  chapters: [
    {
      title: t("cap-man-chapter"),
      lead: t("cap-man-lead"),
      picture: svgUrl(LOGO),
    },
  ],
  figures: [[t("maze-level"), ({ levelNumber }) => levelNumber]],
  lifePicture: () => svgUrl(HERO.down[0]),
  endings: {
    over: {
      title: t("maze-game-over"),
      lead: t("cap-man-lost"),
      picture: svgUrl(DIZZY),
    },
  },
  tunes: {
    start: [
      [67, 0.2],
      [72, 0.2],
      [76, 0.4],
      [74, 0.2],
      [69, 0.2],
      [74, 0.4],
      [72, 0.2],
      [76, 0.2],
      [79, 0.2],
      [81, 0.2],
      [79, 0.2],
      [74, 0.2],
      [72, 0.6],
    ],
    dot: [[76, 0.05, 83]],
    power: [
      [60, 0.12, 72],
      [64, 0.12, 76],
      [67, 0.25, 84],
    ],
    catch: [
      [72, 0.07],
      [79, 0.07],
      [84, 0.07],
      [91, 0.25],
    ],
    bonus: [
      [84, 0.08],
      [88, 0.08],
      [84, 0.08],
      [91, 0.2],
    ],
    "extra life": [
      [79, 0.1],
      [84, 0.1],
      [88, 0.1],
      [86, 0.1],
      [91, 0.4],
    ],
    hit: [
      [48, 0.2],
      [0, 0.8],
      [64, 0.9, 88],
      [88, 1, 52],
      [0, 0.1],
      [43, 0.15],
    ],
    cleared: [
      [72, 0.15],
      [74, 0.15],
      [76, 0.15],
      [79, 0.3],
      [76, 0.15],
      [84, 0.6],
    ],
    over: [
      [67, 0.25],
      [63, 0.25],
      [62, 0.25],
      [60, 0.7],
    ],
  },
}));
