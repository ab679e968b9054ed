import { messagesTo } from "../../adventure/session/history";
import type { Costs, Result, Tally } from "../../adventure/session/tally";
import { OUT_OF_TIME, USUAL_ENDING } from "../../room/game/game";
import { kindOf } from "../../room/game/kinds";
import { t } from "../../words/words";
import { button } from "../dom";
import type { Classroom, Seat } from "../game/classParts";
import type { Umpire } from "../game/Player";
import { cardOf } from "./card";
import { Countdown } from "./Countdown";
import { openEndScreen } from "./endScreen";
import type { Scorekeeper } from "./Scorekeeper";

/** For a browser that is killed with no warning. Each of these is a request to an LMS. */
const STORE_EVERY_MS = 30_000;

/** Runs the clock, counts hints and wrong answers, and ends an attempt with its result card. */
export class Lesson implements Classroom, Umpire {
  private readonly countdown: Countdown | null;
  private readonly resultButton: HTMLButtonElement = button(t("card"), "result", () => this.show());
  private screen: HTMLDialogElement | null = null;
  /** The number of the attempt whose result has been shown. */
  private shown: number | null = null;
  private enrolled: string | null = null;
  private alarm: number = 0;
  private storedAt: number = performance.now();

  constructor(
    private readonly seat: Seat,
    private readonly keeper: Scorekeeper,
  ) {
    const { page, player, game } = seat;
    this.countdown =
      game.time && new Countdown(game.time.seconds, (message) => page.log.add(message, "note"));
    if (this.countdown) page.settings.before(this.countdown.root);
    page.stage.append(this.resultButton);
    player.umpire = this;
    player.hints.onGiven = () => (keeper.count("hints"), this.store());
    player.panels.onWrong = () => (keeper.count("wrong"), this.store());
    if (document.hidden) keeper.leave();
    document.addEventListener("visibilitychange", () => this.setAway(document.hidden));
    window.addEventListener("pagehide", () => this.setAway(true));
    window.addEventListener("pageshow", () => this.setAway(document.hidden));
  }

  tally(): Tally {
    return this.keeper.tally;
  }

  resume(tally: Tally | undefined): void {
    if (tally !== undefined) this.keeper.adopt(tally);
    this.countdown?.jumpTo(this.keeper.costs.milliseconds);
    this.tick();
  }

  begin(): void {
    this.keeper.begin();
    if (document.hidden) this.keeper.leave();
    this.judge();
  }

  enrol(pupil: string): void {
    this.enrolled = pupil;
  }

  onRestart(canBeUndone: boolean): void {
    this.keeper.restart(canBeUndone);
    this.countdown?.jumpTo(0);
  }

  onRestartUndone(): void {
    this.keeper.undoRestart();
    this.countdown?.jumpTo(this.keeper.costs.milliseconds);
  }

  judge(): void {
    const { keeper, seat } = this;
    const result = keeper.attempt.result ?? this.finishIfOver();
    const { milliseconds } = keeper.costs;
    this.countdown?.runTo(milliseconds);
    seat.player.setHalted(result?.isWon === false);
    this.resultButton.hidden = result === null;
    document.documentElement.dataset.attempt =
      result === null ? "running" : result.isWon ? "won" : "out-of-time";

    const ended = result && keeper.attempt.number;
    if (ended !== this.shown) this.show();
    this.shown = ended;

    clearTimeout(this.alarm);
    if (result !== null || keeper.isAway) return;
    const wait = this.countdown ? 1000 - (milliseconds % 1000) : STORE_EVERY_MS;
    this.alarm = window.setTimeout(() => this.tick(), wait);
  }

  private tick(): void {
    const { keeper } = this;
    if (keeper.attempt.result !== null) return this.judge();
    this.judge();
    const isDue = !keeper.isAway && performance.now() - this.storedAt >= STORE_EVERY_MS;
    if (isDue || keeper.attempt.result !== null) this.store();
  }

  private setAway(isAway: boolean): void {
    const { keeper } = this;
    if (isAway === keeper.isAway) return;
    if (isAway) keeper.leave();
    else keeper.comeBack();
    // Another tab may have news, which is not to be written over at once.
    this.storedAt = performance.now();
    if (isAway && keeper.attempt.result === null) this.store();
    this.tick();
  }

  private store(): void {
    this.storedAt = performance.now();
    this.seat.player.onChange();
  }

  private finishIfOver(): Result | null {
    const { keeper, seat } = this;
    const { costs } = keeper;
    const limit = seat.game.time?.stops ? seat.game.time.seconds * 1000 : Infinity;
    if (costs.milliseconds >= limit) this.finish(false, { ...costs, milliseconds: limit });
    else if (seat.player.isWon()) this.finish(true, costs);
    return keeper.attempt.result;
  }

  private finish(isWon: boolean, costs: Costs): void {
    const { game, latest } = this.seat.player.session;
    const { solved, ending } = latest.scene;
    const questions = game.things.filter(({ kind }) => kindOf(kind).notes?.includes("wrong"));
    this.keeper.finish({
      isWon,
      ending: isWon ? (ending ?? USUAL_ENDING) : OUT_OF_TIME,
      costs,
      solved: questions.filter(({ id }) => solved.includes(id)).length,
      questions: questions.length,
    });
  }

  private show(): void {
    const { keeper, enrolled } = this;
    const { player, game } = this.seat;
    const { number, result } = keeper.attempt;
    this.screen?.close();
    if (result === null) return;
    // The screen hides the log, so with no ending of its own it has the winning move's words.
    const lastWords = player.isWon() ? messagesTo(player.session.latest, 1).join("") : "";
    player.panels.closeAll();
    this.screen = openEndScreen({
      isWon: result.isWon,
      ending: player.endingNamed(result.ending) ?? { picture: null, words: lastWords },
      card: cardOf(game, number, result, enrolled !== null),
      pupil: enrolled || keeper.tally.pupil,
      onPupil: enrolled ? null : (pupil) => (keeper.setPupil(pupil), this.store()),
      onAgain: () => player.restart(),
    });
    // What had the focus before is gone, or lies under the ending.
    this.screen.addEventListener("close", () => this.resultButton.focus());
  }
}
