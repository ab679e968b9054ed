import { t } from "../../words/words";
import { element } from "../dom";
import { clockFace } from "./clockFace";

/** A screen reader does not read a timer as it runs. These minutes left are told instead. */
const TOLD_MINUTES = [0, 1, 5, 10];
const URGENT_SECONDS = 60;

export class Countdown {
  readonly root: HTMLElement = element("div", { class: "countdown", role: "timer" });
  private secondsLeft: number | null = null;

  constructor(
    private readonly limit: number,
    private readonly tell: (message: string) => void,
  ) {}

  /** Shows the time without remark, since it has not just come about. */
  jumpTo(milliseconds: number): void {
    this.secondsLeft = null;
    this.runTo(milliseconds);
  }

  runTo(milliseconds: number): void {
    const [before, left] = [this.secondsLeft, this.limit - Math.floor(milliseconds / 1000)];
    if (left === before) return;
    this.secondsLeft = left;
    this.root.textContent = (left < 0 ? "+" : "") + clockFace(Math.abs(left));
    this.root.ariaLabel = left < 0 ? t("clock-overtime") : t("clock-left");
    this.root.classList.toggle("urgent", left <= URGENT_SECONDS);
    const minutes = TOLD_MINUTES.find((told) => left <= told * 60 && told * 60 < (before ?? 0));
    if (minutes === undefined) return;
    this.tell(minutes === 0 ? t("clock-out") : t("clock-minutes", { minutes }));
  }
}
