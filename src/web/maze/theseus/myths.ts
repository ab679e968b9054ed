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
import { type Chapter, svgUrl } from "../mazeGame";

export interface Myth extends Chapter {
  /** Its class in theseus.css. */
  readonly name: string;
  readonly board: string;
  /** SVG sources. The monsters are painted in `currentColor`. */
  readonly art: Readonly<Record<"hero" | "monster" | "afraid" | "helper" | "coin", string>>;
}

export const MYTHS: readonly Myth[] = [
  {
    name: "minotaur",
    title: "Theseus and the Minotaur",
    lead: "Gather all the gold in the labyrinth. Reach Ariadne, and for ten seconds the Minotaurs are yours to catch.",
    story: [
      "Under his palace on Crete, King Minos kept a creature with a man's body and a bull's head. No door could hold it, so Daedalus built it a house that needed none: a labyrinth so tangled that whoever went in stayed in.",
      "Athens had lost a war to Minos, and paid for it with seven young men and seven young women, shipped over to feed the beast. When the third ship was due, Theseus, the son of the king of Athens, took a place on board.",
      "Minos's daughter Ariadne saw him land, and decided that he should not die. She gave him a ball of thread. He tied one end at the gate, paid it out through the dark, killed the Minotaur, and wound his way back to daylight.",
    ],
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
    title: "Hercules and the Hydra",
    lead: "Win back your golden arrows from the swamp. These heads hunt you, each in its own way, and fear only the torch.",
    story: [
      "For the second of his twelve labours, Hercules was sent to the marsh of Lerna, where a many-headed serpent poisoned the springs and ate the herds.",
      "He drove it from its den with burning arrows and set about it with his club. But wherever he struck off a head, two more came up, and for once being the strongest man alive only made things worse.",
      "His nephew Iolaus saw what to do. He came running with a torch, and seared each neck before it could sprout. One head could not die at all, so Hercules buried it under a boulder, where it is presumably still waiting.",
    ],
    picture: svgUrl(hydraScene),
    board: hydraBoard,
    art: { hero: hercules, monster: hydra, afraid: hydraAfraid, helper: torch, coin: hydraCoin },
  },
  {
    name: "fleece",
    title: "Jason and the Golden Fleece",
    lead: "Gather every tuft of the fleece. The earth-born warriors hardly rest, but Medea's potion sends them running.",
    story: [
      "Jason's uncle had taken his father's throne, and promised to give it up for one small thing: the fleece of a golden ram, which hung in a grove at the far end of the Black Sea. He did not expect to see Jason again.",
      "Jason sailed there in the Argo. The king of Colchis said that he might have the fleece, once he had ploughed a field with fire-breathing bulls and sown it with dragon's teeth. Each tooth came up as an armed man.",
      "The king's daughter Medea was a sorceress, and on Jason's side. On her advice he threw a stone among the warriors, who blamed one another and fought to the last. Then her potion put the sleepless dragon to sleep, and the two of them ran for the ship.",
    ],
    picture: svgUrl(fleeceScene),
    board: fleeceBoard,
    art: { hero: jason, monster: warrior, afraid: fleeceAfraid, helper: medea, coin: fleeceCoin },
  },
];
