import { Project } from "../../../project/Project";
import { type Claim, claim, claimNew } from "./claim";
import { type Draft, DRAFT_VERSION, type DraftStore } from "./DraftStore";

export type DraftState = "untouched" | "stored" | "copied" | "failed";

interface Current {
  readonly id: string;
  readonly writer: string;
  readonly project: Project;
  readonly claim: Promise<Claim | null>;
  /** This tab holds the lock and is still the writer. Only a holder of the lock could change that. */
  isAlone: boolean;
  /** Whether storage has all the files, so that writing the changed ones is enough. */
  isWhole: boolean;
  /** It was made in mid-edit, because another tab took the draft. */
  readonly isRescue: boolean;
  /** Which copy it is, or 0. */
  readonly copy: number;
}

const RETRY_MS = 3000;

const newId = (): string => `${Date.now()}-${Math.random().toString(36).slice(2)}`;

const copyMark = (copy: number): string => ["", " (copy)"][copy] ?? ` (copy ${copy})`;

/** Stores the open game as it is edited. Each game that is opened gets a draft of its own. */
export class Drafts {
  /** Is called when the open game goes on under a new id. */
  onNewId: () => void = () => {};

  private current: Current | null = null;
  private label: Pick<Draft, "title" | "summary"> = { title: "" };
  private listed: readonly Draft[] = [];
  private isJustEdited: boolean = false;
  private isEditedSinceZip: boolean = false;
  private isBlocked: boolean = false;
  private isFailing: boolean = false;
  private lastWrite: Promise<void> = Promise.resolve();
  private retryTimer: number = 0;

  constructor(
    private readonly store: DraftStore,
    private readonly onState: (state: DraftState) => void,
  ) {
    window.addEventListener("beforeunload", (event) => {
      if (this.isUnsaved) event.preventDefault();
    });
  }

  get currentId(): string | undefined {
    return this.current?.id;
  }

  get isStored(): boolean {
    return this.current?.isWhole === true && !this.isFailing;
  }

  /** The game's title, with what tells a copy from its original. */
  get title(): string {
    return this.label.title + copyMark(this.current?.copy ?? 0);
  }

  /** There are edits that are neither in storage nor in a zip. */
  private get isUnsaved(): boolean {
    return this.isFailing && this.isEditedSinceZip;
  }

  /** Whether leaving this game would lose work, once the writes under way are over. */
  async isAtRisk(): Promise<boolean> {
    // A write that is refused starts another.
    for (let awaited; awaited !== this.lastWrite;) await (awaited = this.lastWrite);
    return this.isUnsaved;
  }

  markZipped(): void {
    this.isEditedSinceZip = false;
  }

  async list(): Promise<Draft[]> {
    const drafts = await this.store.list().catch(() => null);
    this.isBlocked = drafts === null;
    this.listed = drafts ?? [];
    return drafts ?? [];
  }

  /** Nothing is stored until `keep` or `save` is called. */
  begin(project: Project, copy: number = 0): void {
    this.switchTo(this.newDraft(project, false, copy));
  }

  /** A draft that another tab has open is opened as a copy. A string says why it cannot be opened. */
  async resume({ id }: Draft): Promise<{ project: Project; isCopy: boolean } | string> {
    const held = await claim(id);
    const isCopy = held === null;
    const writer = newId();
    // A full disk has no room to note a new writer, but the draft can still be read.
    const taken = isCopy ? null : await this.store.read(id, writer).catch(() => null);
    const found = taken ?? (await this.store.read(id).catch(() => null));
    const refuse = (why: string): string => (held?.release(), why);
    if (found === null) return refuse("could not be read");
    const { draft, files } = found;
    if (draft === undefined) return refuse("has been deleted in another tab");
    if (draft.version > DRAFT_VERSION) return refuse("comes from a newer version of the editor");
    if (!files.has(draft.start)) return refuse("is damaged");
    const project = new Project(files, draft.start);
    if (held === null || taken === null) {
      held?.release();
      this.begin(project, this.nextCopy(project, draft.copy ?? 0));
    } else {
      const hold = { claim: Promise.resolve(held), isAlone: held.isExclusive };
      this.switchTo({
        id,
        writer,
        project,
        ...hold,
        isWhole: true,
        isRescue: false,
        copy: draft.copy ?? 0,
      });
    }
    return { project, isCopy };
  }

  /** These are known only once the text has been read, a moment after it was stored. */
  describe(title: string, summary: string): void {
    const isNew = title !== this.label.title || summary !== this.label.summary;
    this.label = { title, summary };
    if (isNew && this.isJustEdited) this.write([]);
    this.isJustEdited = false;
  }

  /** Stores a game that has no edits to lose yet. */
  keep(): void {
    this.isJustEdited = true;
    this.write([]);
  }

  save(paths: readonly string[]): void {
    this.isJustEdited = this.isEditedSinceZip = true;
    this.write(paths);
  }

  /** Returns false if another tab has it open. */
  async remove(id: string): Promise<boolean> {
    const held = await claim(id);
    if (held !== null) await this.store.remove(id).finally(held.release);
    return held !== null;
  }

  private write(paths: readonly string[]): void {
    const { current } = this;
    if (current === null) return;
    const { id, writer, project, isWhole, isAlone, copy } = current;
    const { start, files } = project;
    const label = { ...this.label, title: this.title, ...(copy > 0 && { copy }) };
    const draft = { id, version: DRAFT_VERSION, ...label, time: Date.now(), start, writer };
    current.isWhole = true;
    const writing = this.store.write(draft, files, isWhole ? paths : "all", isAlone).then(
      (outcome) => {
        if (current !== this.current) return;
        if (outcome === "refused") this.rescue(current);
        // After a failure, only a write of everything makes the draft whole again.
        else if (!isWhole || !this.isFailing) this.report(current.isRescue ? "copied" : "stored");
      },
      () => {
        current.isWhole = false;
        if (current !== this.current) return;
        this.report("failed");
        this.retryTimer = window.setTimeout(() => this.write([]), RETRY_MS);
      },
    );
    // A failure takes longer to settle than a later success.
    this.lastWrite = this.lastWrite.then(() => writing);
  }

  /** Another tab has taken or deleted the draft, so this one's work goes on in a copy. */
  private rescue({ project, copy }: Current): void {
    this.release();
    this.current = this.newDraft(project, true, this.nextCopy(project, copy));
    this.write([]);
    this.onNewId();
  }

  private nextCopy(project: Project, original: number): number {
    const { title } = project.read().game;
    let copy = original + 1;
    while (this.listed.some((draft) => draft.title === title + copyMark(copy))) copy++;
    return copy;
  }

  private newDraft(project: Project, isRescue: boolean, copy: number): Current {
    const [id, writer] = [newId(), newId()];
    const draft = {
      id,
      writer,
      project,
      claim: claimNew(id),
      isAlone: false,
      isWhole: false,
      isRescue,
      copy,
    };
    // Another tab may have had the draft before the lock came.
    draft.claim
      .then(async (held) => {
        draft.isAlone = held?.isExclusive === true && !(await this.store.isRetired(writer));
      })
      .catch(() => {});
    return draft;
  }

  private release(): void {
    void this.current?.claim.then((held) => held?.release());
  }

  private report(state: DraftState): void {
    clearTimeout(this.retryTimer);
    this.isFailing = state === "failed";
    this.onState(state);
  }

  private switchTo(next: Current): void {
    this.release();
    this.current = next;
    this.isEditedSinceZip = this.isJustEdited = false;
    this.report(this.isBlocked ? "failed" : next.isWhole ? "stored" : "untouched");
  }
}
