import { FULL_SCORE } from "../classroom/score";
import type { Api } from "./api";

const UNTOUCHED = ["not attempted", "browsed", ""];

/** One visit to a SCORM 1.2 activity. It never lowers a score, or takes back a completion. */
export class Lms {
  readonly isConnected: boolean;
  /** False in the modes "review" and "browse", in which nothing is written. */
  readonly isRecording: boolean;
  readonly pupil: string;
  readonly suspendData: string;

  private readonly passMark: number | null;
  private status: string;
  private best: number | null;
  private isFinished: boolean = false;

  constructor(private readonly api: Api) {
    // After a frame has crashed, its visit is still open, and cannot be opened again.
    this.isConnected =
      succeeds(() => api.LMSInitialize("")) || this.get("cmi.core.lesson_status") !== "";
    this.isRecording =
      this.isConnected && !["review", "browse"].includes(this.get("cmi.core.lesson_mode"));
    // The standard's form is "Last, First".
    this.pupil = this.get("cmi.core.student_name")
      .replace(/^([^,]*),\s*(.*)$/, "$2 $1")
      .trim();
    this.status = this.get("cmi.core.lesson_status");
    this.passMark = numberIn(this.get("cmi.student_data.mastery_score"));
    // The entry alone will not do: it stays "ab-initio" when only the frame is reloaded.
    const isNew = UNTOUCHED.includes(this.status) && this.get("cmi.core.entry") === "ab-initio";
    this.suspendData = isNew ? "" : this.get("cmi.suspend_data");
    this.best = isNew ? null : numberIn(this.get("cmi.core.score.raw"));
  }

  /** Returns false if the LMS has not taken all of it. A score is given only once there is a result. */
  report(suspendData: string | null, score: number | null, milliseconds: number): boolean {
    if (!this.isRecording || this.isFinished) return true;
    if (score !== null) this.best = Math.max(score, this.best ?? 0);
    this.status = this.statusWith(score === null ? null : this.best);
    const values = {
      "cmi.core.lesson_status": this.status,
      ...(score !== null && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": String(FULL_SCORE),
        "cmi.core.score.raw": String(this.best),
      }),
      ...(suspendData !== null && { "cmi.suspend_data": suspendData }),
      "cmi.core.session_time": timespanOf(milliseconds),
      "cmi.core.exit": "suspend",
    };
    const taken = Object.entries(values).map(([element, value]) =>
      succeeds(() => this.api.LMSSetValue(element, value)),
    );
    return succeeds(() => this.api.LMSCommit("")) && taken.every(Boolean) && suspendData !== null;
  }

  finish(): void {
    if (this.isConnected && !this.isFinished) succeeds(() => this.api.LMSFinish(""));
    this.isFinished = true;
  }

  private statusWith(score: number | null): string {
    const { status, passMark } = this;
    if (score === null) return UNTOUCHED.includes(status) ? "incomplete" : status;
    if (status === "passed") return status;
    return passMark === null ? "completed" : score >= passMark ? "passed" : "failed";
  }

  private get(element: string): string {
    try {
      const value = this.api.LMSGetValue(element);
      return Number(this.api.LMSGetLastError()) === 0 ? String(value ?? "") : "";
    } catch {
      return "";
    }
  }
}

/** An LMS that has lost its server may throw, which must not stop the game. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

function numberIn(text: string): number | null {
  const number = Number.parseFloat(text);
  return Number.isNaN(number) ? null : number;
}

/** HHHH:MM:SS */
function timespanOf(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((count) => String(count).padStart(2, "0"))
    .join(":");
}
