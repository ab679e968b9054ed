import { type Event, LONGEST_TEXT, MOST_EVENTS, TOO_MUCH_OUTPUT } from "../sandbox/protocol";

const DEEPEST_SHOWN = 3;
const LONGEST_STACK = 2000;

/** The events of one job. */
export class Recorder {
  readonly events: Event[] = [];
  /** A fault that counts even if the code under test catches the error. */
  private breach: Error | null = null;
  private weight: number = 0;
  private hasCaught: boolean = false;

  /** Records how an instruction ended, and returns whether that was well. */
  attempt(perform: () => unknown): boolean {
    try {
      const value = perform();
      if (this.breach !== null) throw this.breach;
      this.events.push(["done", value]);
      return true;
    } catch (error) {
      this.events.push(["failed", ...detailsOf(this.breach ?? error)]);
      return false;
    }
  }

  add(event: Event, weight: number = 1): void {
    this.weight += weight;
    if (this.weight > MOST_EVENTS) throw this.refuse(TOO_MUCH_OUTPUT);
    this.events.push(event);
  }

  write(stream: "print" | "aside", values: readonly unknown[]): void {
    const text = values.map((value) => (typeof value === "string" ? value : show(value))).join(" ");
    this.add(
      [stream, `${text.slice(0, LONGEST_TEXT)}\n`],
      Math.ceil((text.length + 1) / LONGEST_TEXT),
    );
  }

  caught(error: unknown): void {
    if (!this.hasCaught) this.events.push(["caught", ...detailsOf(error)]);
    this.hasCaught = true;
  }

  refuse(message: string): Error {
    return (this.breach ??= new Error(message));
  }
}

function detailsOf(error: unknown): [message: string, stack: string] {
  const stack = error instanceof Error ? String(error.stack).slice(-LONGEST_STACK) : "";
  return [String(error).slice(0, LONGEST_TEXT), stack];
}

/** Much as a console shows it. */
function show(value: unknown, depth: number = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > DEEPEST_SHOWN) return "an object";
  if (Array.isArray(value)) return `[${value.map((item) => show(item, depth + 1)).join(", ")}]`;
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${show(item, depth + 1)}`);
  return `{ ${fields.join(", ")} }`;
}
