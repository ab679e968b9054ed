import type { Reading } from "../../../room/readGame";
import type { Check } from "../../../solver/check";
import { Thinker } from "../../Thinker";
import workerSource from "./proof.worker?source";

export interface ProofQuestion {
  readonly reading: Pick<Reading, "game" | "roomPaths" | "problems" | "isPlayable">;
  readonly wantsChart: boolean;
}

export interface Proof extends Pick<Check, "problems" | "walkthrough" | "deadEnds"> {
  readonly verdict: string;
  readonly isSound: boolean;
  /** Null if the game has errors, and absent if it was not asked for. */
  readonly chart?: string | null;
}

const TYPING_PAUSE_MS = 200;
/** Handing a large game over holds up the page, so that waits for a longer pause. */
const PAUSE_MS_PER_THING = 0.1;
const LONGEST_PAUSE_MS = 1000;

/** Runs `check` off the main thread, once typing pauses. Only the latest question is answered. */
export class Prover {
  private readonly thinker = new Thinker<ProofQuestion, Proof>(workerSource);
  private timer: number = 0;

  prove(
    { game, roomPaths, problems, isPlayable }: Reading,
    wantsChart: boolean,
    onProof: (proof: Proof) => void,
  ): void {
    const failed: Proof = {
      verdict: "No verdict: the solver could not run.",
      isSound: false,
      problems,
      walkthrough: null,
      deadEnds: [],
      chart: null,
    };
    const question = { reading: { game, roomPaths, problems, isPlayable }, wantsChart };
    this.thinker.cancel();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(
      () => this.thinker.ask(question, (proof) => onProof(proof ?? failed)),
      Math.min(LONGEST_PAUSE_MS, TYPING_PAUSE_MS + PAUSE_MS_PER_THING * game.things.length),
    );
  }
}
