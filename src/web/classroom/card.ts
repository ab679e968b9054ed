// What a result card says. The page, the picture and the copied text all show this.
import type { Result } from "../../adventure/session/tally";
import type { Game } from "../../room/game/game";
import { dateAndTime, t } from "../../words/words";
import { clockFace } from "./clockFace";
import { FULL_SCORE, scoreOf } from "./score";

export interface Fact {
  readonly label: string;
  readonly value: string;
}

export interface Card {
  readonly title: string;
  readonly outcome: string;
  readonly date: string;
  readonly facts: readonly Fact[];
}

export function cardOf(game: Game, attempt: number, result: Result, isScored: boolean): Card {
  const { isWon, solved, questions, costs } = result;
  const seconds = Math.floor(costs.milliseconds / 1000);
  const limit = game.time?.seconds;
  const facts: [isShown: boolean, label: string, ...figures: (string | number | undefined)[]][] = [
    [true, t("card-time"), clockFace(seconds), limit && clockFace(limit)],
    [questions > 0, t("card-questions"), solved, questions],
    [true, t("card-hints"), costs.hints],
    [questions > 0, t("card-wrong"), costs.wrong],
    [true, t("card-attempt"), attempt],
    [costs.breaks > 0, t("card-breaks"), costs.breaks],
    [isScored, t("card-score"), scoreOf(result), FULL_SCORE],
  ];
  const isLate = limit !== undefined && seconds > limit;
  return {
    title: game.title,
    outcome: !isWon ? t("card-out-of-time") : isLate ? t("card-late") : t("card-finished"),
    date: dateAndTime(result.time),
    facts: facts
      .filter(([isShown]) => isShown)
      .map(([, label, ...figures]) => ({
        label,
        value: figures.filter((figure) => figure !== undefined).join(" / "),
      })),
  };
}

export function cardText({ title, outcome, date, facts }: Card, pupil: string): string {
  const named = [
    { label: t("card-name"), value: pupil },
    { label: t("card-date"), value: date },
  ];
  const lines = [...named, ...facts].map(({ label, value }) => t("card-line", { label, value }));
  return [title, outcome, ...lines].join("\n");
}
