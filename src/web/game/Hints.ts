import type { Session } from "../../adventure/session/Session";
import { at, type Game } from "../../room/game/game";
import type { Point } from "../../room/game/geometry";
import type { State } from "../../room/state";
import type { Advice } from "../../solver/hint";
import { button } from "../dom";
import { Thinker } from "../Thinker";
import workerSource from "./hints.worker?source";
import type { MessageLog } from "./MessageLog";

export interface HintQuestion {
  readonly game: Game;
  readonly history: readonly State[];
}

export interface HintActions {
  pointAt(things: readonly number[]): void;
  press(thing: number, point: Point): void;
  /** Keeps only the first `count` moves. */
  goBackTo(count: number): void;
}

const PATIENCE_MS = 400;

/** Each request says a little more, until the player gets somewhere. */
export class Hints {
  private readonly thinker = new Thinker<HintQuestion, Advice>(workerSource);
  private current: { readonly state: State; advice: Advice | null; stage: number } | null = null;
  private patience: number = 0;

  constructor(
    private readonly log: MessageLog,
    private readonly actions: HintActions,
  ) {}

  ask(session: Session): void {
    if (this.current?.state === session.state) return this.tell(session);
    const current: NonNullable<Hints["current"]> = { state: session.state, advice: null, stage: 0 };
    this.current = current;
    this.patience = window.setTimeout(() => this.log.add("Thinking…", "hint"), PATIENCE_MS);
    const history = [session.start, ...session.history.map(({ state }) => state)];
    this.thinker.ask({ game: session.adventure.game, history }, (advice) => {
      clearTimeout(this.patience);
      current.advice = advice ?? { kind: "unknown" };
      this.tell(session);
    });
  }

  /** Drops any hint that was for another state than this. */
  follow(state: State): void {
    if (this.current === null || this.current.state === state) return;
    this.current = null;
    this.thinker.cancel();
    clearTimeout(this.patience);
    this.actions.pointAt([]);
  }

  private tell(session: Session): void {
    const { current, log } = this;
    const advice = current?.advice;
    if (!current || !advice) return;
    if (advice.kind === "hint") {
      const stage = Math.min(current.stage++, advice.stages.length - 1);
      const { text, things, press } = at(advice.stages, stage);
      const offers = (press === undefined ? [] : [press]).map(({ thing, point }) =>
        button("Do it for me", "offer", () => {
          if (this.current === current) this.actions.press(thing, point);
        }),
      );
      log.add(`Hint ${stage + 1} of ${advice.stages.length}: ${text}`, "hint", ...offers);
      this.actions.pointAt(things);
    } else if (advice.kind !== "dead end") {
      log.add(
        advice.kind === "won"
          ? "You have won. There is nothing left to solve."
          : "No hint could be worked out from here.",
        "hint",
      );
    } else if (advice.lastWinnable === null) {
      log.add("This game cannot be won as it is written. That is not your fault.", "hint");
    } else {
      const count = advice.lastWinnable;
      const goBack = button("Go back to where it could be won", "offer", () =>
        this.actions.goBackTo(Math.min(count, session.history.length)),
      );
      log.add("This is a dead end: the game can no longer be won from here.", "hint", goBack);
    }
  }
}
