import { DateTime, Info } from "luxon";
import { quoted } from "../../room/problems/quoted";
import type { Entry } from "../Download";
import { squashed, wordsOf } from "./names";
import type { Enrolled } from "./Roster";

const LANGUAGES = ["en", "de", "de-AT", "es", "fr", "it", "pt", "nl", "ca", "sv", "da", "nb"];
const CLOCK = /(\d{1,2}):(\d\d)(?::\d\d)?\s*(?:([ap])\.?\s?m\b)?/i;
const DRAFT = /^(draft|entwurf|borrador|brouillon)/i;

type Timing = Pick<Entry, "sent" | "isCalledLate">;

/** Reads from a worksheet's row when the work came. Its times are the teacher's, in their language. */
export class MoodleLateness {
  private readonly months = new Map(
    LANGUAGES.flatMap((locale) =>
      Info.months("long", { locale }).map((name, index) => [squashed(name), index + 1] as const),
    ),
  );
  private readonly extended: string[] = [];
  private readonly unread: string[] = [];
  private readonly drafts: string[] = [];

  constructor(private readonly timeZone: string | undefined) {}

  of({ student, status, modified }: Enrolled): Timing {
    if (DRAFT.test(status)) this.drafts.push(student.name || `participant ${student.id}`);
    // In any language, a status holds numbers only as how late it is, or as an extension's date.
    const numbered = status.split(" - ").filter((part) => /\d/.test(part));
    const isCalledLate = numbered.some((part) => !CLOCK.test(part));
    if (numbered.some((part) => CLOCK.test(part))) {
      this.extended.push(student.name || `participant ${student.id}`);
      return { sent: null, isCalledLate };
    }
    const sent = this.timeIn(modified);
    if (sent === null && /\d/.test(modified)) this.unread.push(modified);
    return { sent, isCalledLate };
  }

  remarks(): string[] {
    const instead = "so only Moodle's status says whether the work is late.";
    const [example] = this.unread;
    const remarks = [
      ...this.drafts.map(
        (name) => `${quoted(name)} left a draft and did not submit it. It was graded.`,
      ),
      ...this.extended.map((name) => `${quoted(name)} has an extension, ${instead}`),
    ];
    if (example === undefined) return remarks;
    const count = this.unread.length;
    return [
      ...remarks,
      `${count} of the worksheet's times cannot be read, such as ${quoted(example)}, ${instead}`,
    ];
  }

  /** A date needs its month's name: 3/4/2026 could be either of two days. */
  private timeIn(text: string): Date | null {
    const [clock, hours, minutes, half] = CLOCK.exec(text) ?? [];
    if (clock === undefined) return null;
    const words = wordsOf(text.replace(clock, " "));
    const month = words.map((word) => this.months.get(word)).find((found) => found !== undefined);
    const year = words.find((word) => /^\d{4}$/.test(word));
    const day = words.find((word) => /^\d\d?$/.test(word));
    if (month === undefined || year === undefined || day === undefined) return null;
    const hour =
      half === undefined ? Number(hours) : (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0);
    const time = DateTime.fromObject(
      { year: Number(year), month, day: Number(day), hour, minute: Number(minutes) },
      { zone: this.timeZone },
    );
    return time.isValid ? time.toJSDate() : null;
  }
}
