import { GraderError } from "../GraderError";
import { oneLine } from "../oneLine";
import { type Launch, LineProcess, type Reply } from "./LineProcess";
import { type Event, type Job, READY, type Stop } from "./protocol";

/** For what the child's own limit on processor time cannot interrupt. */
const SILENCE_MS = 15_000;
const START_MS = 120_000;
/** With these, the slowest submission ends well inside Gradescope's ten minutes. */
const MOST_HANGS = 40;
const HANGS_IN_A_SILENCE = 10;

/** Runs jobs in a child process, one at a time, and starts a new one whenever it dies. */
export class Sandbox {
  private child: LineProcess | null;
  private isSetUp: boolean = false;
  private hangs: number = 0;

  /** The process starts at once, so that it is ready by the time the code is compiled. */
  constructor(
    private readonly launch: Launch,
    private readonly encode: (job: Job) => string,
  ) {
    this.child = new LineProcess(launch);
  }

  /** `code` is the line that a new process is given first. */
  async run(code: string, job: Job): Promise<readonly Event[]> {
    if (this.hangs >= MOST_HANGS) return stopped("abandoned");
    const ask = async (): Promise<Reply> =>
      (await this.readyChild(code)).ask(this.encode(job), SILENCE_MS);

    let reply = await ask();
    // The machine too can starve or kill a process. Only what happens twice is the code's doing.
    if (reply.line === null && !isOutOfMemory(reply.complaint)) {
      this.close();
      reply = await ask();
    }
    if (reply.line === null) {
      this.close();
      if (reply.why === "death")
        return stopped(isOutOfMemory(reply.complaint) ? "memory" : "crash");
      this.hangs += HANGS_IN_A_SILENCE;
      return stopped("hang");
    }
    const events = parseEvents(reply.line);
    const last = events.at(-1);
    // After a stop the heap may be full of what the stopped code left.
    if (last?.[0] === "stopped") this.close();
    if (last?.[0] === "stopped" && last[1] === "hang") this.hangs++;
    return events;
  }

  close(): void {
    this.child?.kill();
    this.child = null;
    this.isSetUp = false;
  }

  /** No student code runs until the child says that it is ready, so any failure here is ours. */
  private async readyChild(code: string, tries: number = 2): Promise<LineProcess> {
    const child = (this.child ??= new LineProcess(this.launch));
    if (this.isSetUp) return child;
    const reply = await child.ask(code, START_MS);
    this.isSetUp = reply.line === READY;
    if (this.isSetUp) return child;
    this.close();
    if (tries > 1) return this.readyChild(code, tries - 1);
    const said = oneLine((reply.line ?? reply.complaint).trim().slice(-300));
    throw new GraderError(`The sandbox did not start (${this.launch.command}). ${said}`.trim());
  }
}

const stopped = (reason: Stop): Event[] => [["stopped", reason]];
const isOutOfMemory = (complaint: string): boolean =>
  /heap|invalid size|OutOfMemory/i.test(complaint);

const FIELD_TYPES: Readonly<Record<Event[0], readonly string[]>> = {
  done: [],
  print: ["string"],
  aside: ["string"],
  read: ["string"],
  load: ["string"],
  image: ["string", "number", "number"],
  size: ["number", "number"],
  enter: ["string"],
  caught: ["string", "string"],
  failed: ["string", "string"],
  stopped: ["string"],
};

/** Student code shares a process with what writes the answer, so its shape is not trusted. */
function parseEvents(line: string): readonly Event[] {
  try {
    const events = JSON.parse(line) as Event[];
    const isSound = events.every((event) =>
      FIELD_TYPES[event[0]].every((type, index) => typeof event[index + 1] === type),
    );
    return isSound ? events : stopped("crash");
  } catch {
    return stopped("crash");
  }
}
