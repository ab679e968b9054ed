import { entriesTo, type Entry } from "../../adventure/session/history";
import type { Plan, Session } from "../../adventure/session/Session";
import { at, type Game } from "../../room/game/game";
import type { Advice, Standing } from "../../solver/hint";
import type { HintStage } from "../../solver/hintStages";
import { worded } from "../../words/Phrase";
import { t } from "../../words/words";
import { button } from "../dom";
import { Thinker } from "../Thinker";
import workerSource from "./hints.worker?source";
import type { MessageLog } from "./MessageLog";

export interface HintQuestion {
  readonly game: Game;
  /** Changes when the game does. */
  readonly edition: number;
  readonly history: readonly Standing[];
}

export interface HintActions {
  session(): Session;
  pointAt(things: readonly number[]): void;
  perform(step: Plan): void;
  goBackTo(entry: Entry): void;
}

interface Asked {
  readonly standing: Standing;
  /** The history that the advice speaks of. */
  readonly entries: readonly Entry[];
  advice: Advice | null;
  /** How many stages have been given. */
  stage: number;
}

const PATIENCE_MS = 400;

/** Each request says a little more, until the player gets somewhere. */
export class Hints {
  readonly button: HTMLButtonElement = button(t("hint"), "", () => this.ask());
  /** Is called once for each stage that is newly shown. */
  onGiven: () => void = () => {};

  private readonly thinker = new Thinker<HintQuestion, Advice>(workerSource);
  private current: Asked | null = null;
  private game: Game | null = null;
  private edition: number = 0;
  private patience: number = 0;

  constructor(
    private readonly log: MessageLog,
    private readonly actions: HintActions,
  ) {}

  offerFor(game: Game): void {
    this.button.hidden = game.hints === 0;
    if (game !== this.game) [this.game, this.edition] = [game, this.edition + 1];
  }

  private ask(): void {
    const { game, latest } = this.actions.session();
    this.follow(latest.scene);
    if (this.current !== null) return this.tell();
    const entries = entriesTo(latest);
    const current: Asked = { standing: latest.scene, entries, advice: null, stage: 0 };
    this.current = current;
    this.patience = window.setTimeout(() => this.log.add(t("hint-thinking"), "note"), PATIENCE_MS);
    const history = entries.map(({ scene: { state, places, solved } }) => ({
      state,
      places,
      solved,
    }));
    this.thinker.ask({ game, edition: this.edition, history }, (advice) => {
      clearTimeout(this.patience);
      current.advice = advice ?? { kind: "unknown" };
      this.tell();
    });
  }

  /** Drops any hint that was for another standing than this. */
  follow({ state, places }: Standing): void {
    const asked = this.current?.standing;
    if (asked?.state !== state || asked.places !== places) this.forget();
  }

  forget(): void {
    if (this.current === null) return;
    this.current = null;
    this.thinker.cancel();
    clearTimeout(this.patience);
    this.actions.pointAt([]);
  }

  private tell(): void {
    const { current, log } = this;
    const advice = current?.advice;
    if (!current || !advice) return;
    if (advice.kind === "hint") {
      this.tellStage(current, advice.stages);
    } else if (advice.kind !== "dead end") {
      log.add(advice.kind === "won" ? t("hint-won") : t("hint-unknown"), "hint");
    } else if (advice.lastWinnable === null) {
      log.add(t("hint-unwinnable"), "hint");
    } else {
      const entry = at(current.entries, advice.lastWinnable);
      const goBack = button(t("hint-go-back"), "offer", () => this.actions.goBackTo(entry));
      log.add(t("hint-dead-end"), "hint", goBack);
    }
  }

  private tellStage(current: Asked, stages: readonly HintStage[]): void {
    const count = Math.min(this.actions.session().game.hints, stages.length);
    const isNew = current.stage < count;
    if (!isNew && count < stages.length) return this.log.add(t("hint-no-more"), "note");
    if (isNew) current.stage++;
    const { text, things, step } = at(stages, current.stage - 1);
    const offers = (step === undefined ? [] : [step]).map((plan) =>
      button(t("hint-do-it"), "offer", () => {
        if (this.current === current) this.actions.perform(plan);
      }),
    );
    const values = { number: current.stage, count, text: worded(text) };
    this.log.add(t("hint-numbered", values), "hint", ...offers);
    this.actions.pointAt(things);
    if (isNew) this.onGiven();
  }
}
