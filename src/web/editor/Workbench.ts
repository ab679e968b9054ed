import type { Project } from "../../project/Project";
import { at, type ThingData } from "../../room/game/game";
import type { Place, Problem } from "../../room/problems/problem";
import type { Reading } from "../../room/readGame";
import { type Proof, Prover } from "./proof/Prover";
import { type Mark, Snapshot } from "./Snapshot";

/** A form is waiting for the author to point at a thing in the picture. */
export interface Pointing {
  onPick(thing: ThingData): void;
}

/** What all the views share: the project, where the author is in it, and its proof. It shows nothing. */
export class Workbench {
  project!: Project;
  /** The file on show. */
  room: string = "";
  pointing: Pointing | null = null;
  /** Null while the latest text is still being proved. */
  proof: Proof | null = null;
  wantsChart: boolean = false;
  /** Whether the author has the text in view, and so can follow advice about its lines. */
  isTextInView: () => boolean = () => false;
  /** Is told the paths of the files that have changed. */
  onEdit: (paths: readonly string[]) => void = () => {};
  /** Brings the form or the text of a line into view. */
  onGoTo: (place: Place) => void = () => {};

  private readonly views: (() => void)[] = [];
  private readonly prover: Prover = new Prover();
  private latest: Snapshot | null = null;
  private mark: Mark | null = null;
  /** The room of the selected thing. */
  private homeRoom: string = "";
  private closeUpMark: Mark | null = null;
  private isShown: boolean = true;
  private asked: { readonly reading: Reading; readonly wantsChart: boolean } | null = null;
  /** The solver's latest findings. They stay on show while a line is typed in, so as not to flicker. */
  private findings: readonly Problem[] = [];

  constructor(readonly notify: (message: string) => void) {}

  get snapshot(): Snapshot {
    const { latest, project } = this;
    if (!project.files.has(this.room)) this.room = project.start;
    const isFresh = latest?.all === project.readAll() && latest.source.path === this.room;
    return isFresh ? latest : (this.latest = new Snapshot(project, this.room));
  }

  get selected(): ThingData | undefined {
    const { snapshot, mark } = this;
    // While the author points, another room may be on show.
    return (this.pointing ? new Snapshot(this.project, this.homeRoom) : snapshot).find(mark);
  }

  /** The thing whose close-up is on show in place of its room. */
  get closeUpOwner(): ThingData | undefined {
    const owner = this.snapshot.find(this.closeUpMark);
    return owner?.closeUp?.picture ? owner : undefined;
  }

  /** The reader's and the solver's. */
  get problems(): Problem[] {
    const { snapshot } = this;
    const all = snapshot.withStrayRooms([...snapshot.reading.problems, ...this.findings]);
    // A line may have one fault twice, such as a missing picture that it names twice.
    const byWords = new Map(all.map((each) => [`${each.file}:${each.line}:${each.message}`, each]));
    return [...byWords.values()];
  }

  /** `show` is called once for all the changes of one action, before any other input. */
  watch(show: () => void): void {
    this.views.push(show);
  }

  open(project: Project): void {
    this.project = project;
    project.place = () => ({ file: this.room, line: this.latest?.find(this.mark)?.line ?? 0 });
    project.onChange = (paths) => {
      this.proof = null;
      // The form that asked may no longer be the same.
      this.point(null);
      this.onEdit(paths);
    };
    [this.findings, this.proof, this.pointing, this.asked] = [[], null, null, null];
    this.showRoom(project.start);
  }

  showRoom(room: string): void {
    [this.room, this.closeUpMark] = [room, null];
    if (this.pointing === null) this.mark = null;
    this.refreshSoon();
  }

  showCloseUp(owner: ThingData | null): void {
    this.closeUpMark = owner;
    if (this.pointing === null) this.mark = null;
    this.refreshSoon();
  }

  /** Its room, or its close-up, comes on show. */
  select(thing: ThingData | undefined): void {
    const { game, roomPaths } = this.snapshot.all;
    [this.mark, this.pointing] = [thing ?? null, null];
    if (thing !== undefined) {
      this.homeRoom = this.room = at(roomPaths, thing.room);
      this.closeUpMark = game.things[at(game.rooms, thing.room).closeUp?.of ?? -1] ?? null;
    }
    this.refreshSoon();
  }

  /** Selects whatever a line is about. */
  selectAt(place: Place): void {
    this.showRoom(place.file);
    this.select(this.snapshot.thingAt(place));
  }

  goTo(place: Place): void {
    if (!this.project.rooms().includes(place.file)) return;
    this.selectAt(place);
    this.onGoTo(place);
  }

  /** Null ends it, back at the selected thing. */
  point(pointing: Pointing | null): void {
    if (pointing === null && this.pointing !== null) this.select(this.selected);
    this.pointing = pointing;
    this.refreshSoon();
  }

  travel(way: "undo" | "redo"): void {
    const place = this.project.travel(way);
    if (place !== undefined) this.selectAt(place);
  }

  refreshSoon(): void {
    if (this.isShown) queueMicrotask(() => this.refresh());
    this.isShown = false;
  }

  private refresh(): void {
    this.isShown = true;
    this.mark = this.selected ?? null;
    this.prove();
    for (const show of this.views) show();
  }

  private prove(): void {
    const { asked, wantsChart } = this;
    const { reading } = this.snapshot;
    if (asked?.reading === reading && (asked.wantsChart || !wantsChart)) return;
    if (asked === null || !hasSameLines(asked.reading, reading)) this.findings = [];
    this.asked = { reading, wantsChart };
    this.prover.prove(reading, wantsChart, (proof) => {
      const read = new Set(reading.problems.map((problem) => JSON.stringify(problem)));
      this.proof = proof;
      this.findings = proof.problems.filter((problem) => !read.has(JSON.stringify(problem)));
      this.refreshSoon();
    });
  }
}

function hasSameLines(one: Reading, other: Reading): boolean {
  const linesOf = ({ game, roomPaths }: Reading): string =>
    [roomPaths, [...game.things, ...game.rules].map(({ line }) => line)].join();
  return linesOf(one) === linesOf(other);
}
