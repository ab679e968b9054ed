import { Project } from "../../project/Project";
import { claim } from "./claim";
import { type Draft, DRAFT_VERSION, type DraftStore } from "./DraftStore";

export type DraftState = "untouched" | "stored" | "failed";

interface Current {
  readonly id: string;
  readonly project: Project;
  /** Whether storage has all the files, so that writing the changed ones is enough. */
  isWhole: boolean;
  release: () => void;
}

const newId = (): string => `${Date.now()}-${Math.random().toString(36).slice(2)}`;

/** Stores the open game as it is edited. Each game that is opened gets a draft of its own. */
export class Drafts {
  private current: Current | null = null;
  private label: Pick<Draft, "title" | "summary"> = { title: "" };
  private isJustEdited: boolean = false;
  private isFailing: boolean = false;
  /** There are edits that are neither in storage nor in a zip. */
  private isUnsaved: boolean = false;
  private lastWrite: Promise<void> = Promise.resolve();

  constructor(
    /** Null if storage is blocked. */
    private readonly store: DraftStore | null,
    private readonly onState: (state: DraftState) => void,
  ) {
    window.addEventListener("beforeunload", (event) => {
      if (this.isUnsaved) event.preventDefault();
    });
  }

  get currentId(): string | undefined {
    return this.current?.id;
  }

  /** Whether leaving this game would lose work, once the writes under way are over. */
  async isAtRisk(): Promise<boolean> {
    await this.lastWrite;
    return this.isUnsaved;
  }

  markZipped(): void {
    this.isUnsaved = false;
  }

  async list(): Promise<Draft[]> {
    return (await this.store?.list().catch(() => [])) ?? [];
  }

  /** Nothing is stored until `save` is called. */
  begin(project: Project): void {
    const current = this.switchTo({ id: newId(), project, isWhole: false, release: () => {} });
    void claim(current.id).then((release) => {
      current.release = release ?? current.release;
      if (this.current !== current) current.release();
    });
  }

  /** A draft that another tab has open is opened as a copy. A string says why it cannot be opened. */
  async resume({
    id,
    version,
    start,
  }: Draft): Promise<{ project: Project; isCopy: boolean } | string> {
    if (version > DRAFT_VERSION) return "comes from a newer version of the editor";
    const release = await claim(id);
    const files = await this.store?.filesOf(id).catch(() => undefined);
    if (!files?.has(start)) {
      release?.();
      return "is damaged";
    }
    const project = new Project(files, start);
    if (release === null) this.begin(project);
    else this.switchTo({ id, project, isWhole: true, release });
    return { project, isCopy: release === null };
  }

  /** These are known only once the text has been read, a moment after it was stored. */
  describe(title: string, summary: string): void {
    const isNew = title !== this.label.title || summary !== this.label.summary;
    this.label = { title, summary };
    if (isNew && this.isJustEdited) this.save([]);
    this.isJustEdited = false;
  }

  save(paths: readonly string[]): void {
    const { current, store } = this;
    if (current === null) return;
    const { id, project, isWhole } = current;
    const draft = {
      id,
      version: DRAFT_VERSION,
      ...this.label,
      time: Date.now(),
      start: project.start,
    };
    current.isWhole = this.isJustEdited = true;
    this.isUnsaved ||= this.isFailing;
    const writing =
      store?.write(draft, project.files, isWhole ? paths : "all") ?? Promise.reject(new Error());
    this.lastWrite = writing.then(
      () => {
        // After a failure, only a write of everything makes the draft whole again.
        if (!isWhole || !this.isFailing) this.report(current, false);
      },
      () => {
        current.isWhole = false;
        this.report(current, true);
      },
    );
  }

  /** Returns false if another tab has it open. */
  async remove(id: string): Promise<boolean> {
    const release = await claim(id);
    if (release !== null) await this.store?.remove(id).finally(release);
    return release !== null;
  }

  private report(current: Current, hasFailed: boolean): void {
    if (current !== this.current) return;
    this.isFailing = this.isUnsaved = hasFailed;
    this.onState(hasFailed ? "failed" : "stored");
  }

  private switchTo(next: Current): Current {
    this.current?.release();
    this.current = next;
    this.isUnsaved = this.isJustEdited = false;
    this.isFailing = this.store === null;
    this.onState(this.isFailing ? "failed" : next.isWhole ? "stored" : "untouched");
    return next;
  }
}
