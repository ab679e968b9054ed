import laurel from "../../../../assets/maze/theseus/laurel.svg";
import urn from "../../../../assets/maze/theseus/urn.svg";
import { entryFor } from "../../../maze/grid";
import { soundBoard } from "../../../maze/readBoard";
import { theseusRules } from "../../../maze/theseusRules";
import englishTheseus from "../../../words/built/englishTheseus";
import { t } from "../../../words/words";
import { svgUrl } from "../mazeGame";
import { install } from "../mazePage";
import { GridView } from "./GridView";
import { MYTHS } from "./myths";

install(englishTheseus, () => ({
  name: "theseus",
  title: t("theseus-title"),
  rules: (own) => theseusRules(own === null ? MYTHS.map(({ board }) => soundBoard(board)) : [own]),
  createView: (parent) => new GridView(parent),
  chapters: MYTHS.map(({ picture, words }) => ({ picture, ...words() })),
  figures: [
    [t("theseus-gold"), ({ dotsLeft }) => dotsLeft],
    [t("maze-level"), ({ levelNumber }) => levelNumber],
  ],
  lifePicture: ({ levelNumber }) => svgUrl(entryFor(MYTHS, levelNumber - 1).art.hero),
  endings: {
    won: {
      title: t("theseus-won"),
      lead: t("theseus-won-lead"),
      picture: svgUrl(laurel),
    },
    over: { title: t("maze-game-over"), lead: t("theseus-lost"), picture: svgUrl(urn) },
  },
  tunes: {
    start: [
      [62, 0.14],
      [65, 0.14],
      [69, 0.14],
      [71, 0.14],
      [69, 0.35],
    ],
    dot: [
      [88, 0.03],
      [93, 0.06],
    ],
    power: [
      [69, 0.08],
      [74, 0.08],
      [77, 0.08],
      [81, 0.25],
    ],
    catch: [[57, 0.22, 81]],
    hit: [[50, 0.35, 36]],
    cleared: [
      [74, 0.14],
      [76, 0.14],
      [77, 0.14],
      [81, 0.28],
      [79, 0.14],
      [86, 0.5],
    ],
    over: [
      [62, 0.3],
      [60, 0.3],
      [58, 0.3],
      [57, 0.8],
    ],
    won: [
      [69, 0.18],
      [74, 0.18],
      [78, 0.18],
      [81, 0.36],
      [78, 0.18],
      [81, 0.18],
      [86, 0.9],
    ],
  },
}));
