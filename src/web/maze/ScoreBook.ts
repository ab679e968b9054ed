import { type HighScore, ranked, readScores, writeScores } from "../../maze/highScores";
import { t } from "../../words/words";
import { readStored, writeStored } from "../storage";

/** One game's high scores. Storage is read again before each write, in case another tab has won too. */
export class ScoreBook {
  /** What to tell the player about storage, if anything. */
  notice: string = "";
  private scores: HighScore[] = [];
  private isNewer: boolean = false;

  constructor(private readonly game: string) {}

  list(): readonly HighScore[] {
    const text = readStored(`scores:${this.game}`);
    if (text === undefined) this.notice = t("maze-scores-blocked");
    if (typeof text !== "string") return this.scores;
    const { scores, fault } = readScores(text);
    this.isNewer = fault === "newer";
    if (fault === "newer") this.notice = t("maze-scores-newer");
    if (fault === "damaged") {
      writeStored(`damaged scores:${this.game}`, text);
      this.notice = t("maze-scores-damaged");
    }
    return (this.scores = ranked([...this.scores, ...scores]));
  }

  /** Adds an entry, or replaces the one with its time. Returns whether it is good enough to stay. */
  record(entry: HighScore): boolean {
    if (entry.score === 0) return false;
    this.scores = ranked([...this.list(), entry]);
    if (!this.isNewer && !writeStored(`scores:${this.game}`, writeScores(this.scores)))
      this.notice = t("maze-scores-full");
    return this.scores.includes(entry);
  }

  lastName(): string {
    const latestFirst = this.list().toSorted((a, b) => b.time - a.time);
    return latestFirst.find(({ name }) => name !== "")?.name ?? "";
  }
}
