import fleeceAfraid from "../../../../assets/maze/theseus/fleece/afraid.svg";
import fleeceCoin from "../../../../assets/maze/theseus/fleece/coin.svg";
import medea from "../../../../assets/maze/theseus/fleece/helper.svg";
import jason from "../../../../assets/maze/theseus/fleece/hero.svg";
import warrior from "../../../../assets/maze/theseus/fleece/monster.svg";
import fleeceScene from "../../../../assets/maze/theseus/fleece/scene.svg";
import hydraAfraid from "../../../../assets/maze/theseus/hydra/afraid.svg";
import hydraCoin from "../../../../assets/maze/theseus/hydra/coin.svg";
import torch from "../../../../assets/maze/theseus/hydra/helper.svg";
import hercules from "../../../../assets/maze/theseus/hydra/hero.svg";
import hydra from "../../../../assets/maze/theseus/hydra/monster.svg";
import hydraScene from "../../../../assets/maze/theseus/hydra/scene.svg";
import minotaurAfraid from "../../../../assets/maze/theseus/minotaur/afraid.svg";
import minotaurCoin from "../../../../assets/maze/theseus/minotaur/coin.svg";
import ariadne from "../../../../assets/maze/theseus/minotaur/helper.svg";
import theseus from "../../../../assets/maze/theseus/minotaur/hero.svg";
import minotaur from "../../../../assets/maze/theseus/minotaur/monster.svg";
import minotaurScene from "../../../../assets/maze/theseus/minotaur/scene.svg";
import fleeceBoard from "../../../../mazes/fleece.maze";
import hydraBoard from "../../../../mazes/hydra.maze";
import minotaurBoard from "../../../../mazes/minotaur.maze";
import { t } from "../../../words/words";
import { type Chapter, svgUrl } from "../mazeGame";

export interface Myth {
  /** Its class in theseus.css. */
  readonly name: string;
  readonly words: () => Omit<Chapter, "picture">;
  readonly picture: string;
  readonly board: string;
  /** SVG sources. The monsters are painted in `currentColor`. */
  readonly art: Readonly<Record<"hero" | "monster" | "afraid" | "helper" | "coin", string>>;
}

export const MYTHS: readonly Myth[] = [
  {
    name: "minotaur",
    words: () => ({
      title: t("minotaur-title"),
      lead: t("minotaur-lead"),
      story: [t("minotaur-story-1"), t("minotaur-story-2"), t("minotaur-story-3")],
    }),
    picture: svgUrl(minotaurScene),
    board: minotaurBoard,
    art: {
      hero: theseus,
      monster: minotaur,
      afraid: minotaurAfraid,
      helper: ariadne,
      coin: minotaurCoin,
    },
  },
  {
    name: "hydra",
    words: () => ({
      title: t("hydra-title"),
      lead: t("hydra-lead"),
      story: [t("hydra-story-1"), t("hydra-story-2"), t("hydra-story-3")],
    }),
    picture: svgUrl(hydraScene),
    board: hydraBoard,
    art: { hero: hercules, monster: hydra, afraid: hydraAfraid, helper: torch, coin: hydraCoin },
  },
  {
    name: "fleece",
    words: () => ({
      title: t("fleece-title"),
      lead: t("fleece-lead"),
      story: [t("fleece-story-1"), t("fleece-story-2"), t("fleece-story-3")],
    }),
    picture: svgUrl(fleeceScene),
    board: fleeceBoard,
    art: { hero: jason, monster: warrior, afraid: fleeceAfraid, helper: medea, coin: fleeceCoin },
  },
];
