import { isRoomNameTaken } from "../../../project/edits/rooms";
import { isRoomFile, ProjectError } from "../../../project/layout";
import type { Project } from "../../../project/Project";
import { freeName, usableName } from "../../../project/naming";
import { at } from "../../../room/game/game";
import { LIMITS } from "../../../room/files/limits";
import { ask, openDialog } from "../../dialog";
import { button, element } from "../../dom";
import { bytesOf, chooseFiles } from "../../files";
import type { Drafts } from "./Drafts";
import type { Draft } from "./DraftStore";
import { fromChooser, type Incoming, readProject } from "./incoming";
import { SHIPPED } from "../media/library";
import { saveZip } from "./outgoing";
import type { Workbench } from "../Workbench";

/** The draft that this tab had before a reload. */
const LAST_DRAFT = "p5-escape-room:draft";
/** What it was a copy of. A copy is not stored until it is edited. */
const ORIGINAL = "p5-escape-room:original";

/** Opens games: drafts, the shipped ones, and the author's files. No work is dropped unasked. */
export class GameOpener {
  constructor(
    private readonly bench: Workbench,
    private readonly drafts: Drafts,
  ) {
    drafts.onNewId = () => {
      this.rememberDraft();
      bench.refreshSoon();
    };
  }

  /** This tab's draft, or the latest. With neither it shows the example, and returns false. */
  async openFirst(): Promise<boolean> {
    const all = await this.drafts.list();
    const state = history.state as Record<string, unknown> | null;
    const remembered = (key: string): Draft | undefined =>
      all.find(({ id }) => id === state?.[key]);
    const draft = remembered(LAST_DRAFT) ?? remembered(ORIGINAL) ?? all[0];
    if (draft === undefined || !(await this.resume(draft))) this.begin(at(SHIPPED, 0).open());
    return draft !== undefined;
  }

  /** It is stored at once, so that a reload comes back to it. False if the author stays. */
  async openNew(project: Project): Promise<boolean> {
    if (!(await this.mayLeave())) return false;
    this.begin(project);
    this.drafts.keep();
    return true;
  }

  async openFiles(incoming: readonly Incoming[]): Promise<void> {
    const name = incoming[0]?.path.split("/")[0] ?? "That folder";
    try {
      if (await this.joinsThisGame(incoming)) return;
      const project = await readProject(incoming);
      if (project !== null) await this.openNew(project);
    } catch (error) {
      this.bench.notify(
        `${name} cannot be opened. ${error instanceof ProjectError ? error.message : "A file could not be read."}`,
      );
    }
  }

  async openDialog(): Promise<void> {
    const closing = (label: string, action: () => unknown): HTMLButtonElement =>
      button(label, "", () => {
        dialog.close();
        action();
      });
    const choose = (attributes: Record<string, string>) => (): void =>
      chooseFiles(attributes, (files) => void this.openFiles(fromChooser(files)));
    const row = (draft: Draft): HTMLElement => {
      const open = closing(
        String(draft.title),
        async () => (await this.mayLeave()) && this.resume(draft),
      );
      const item = element(
        "li",
        {},
        open,
        element("span", {}, `${draft.summary ?? ""} ${new Date(draft.time).toLocaleString()}`),
      );
      item.append(button("Delete", "", () => void this.discard(draft, item)));
      return item;
    };
    const others = (await this.drafts.list()).filter(({ id }) => id !== this.drafts.currentId);
    const dialog = openDialog(
      "Open a game",
      "opener",
      element("h3", {}, "From your files"),
      element(
        "div",
        { class: "row" },
        closing("A folder…", choose({ webkitdirectory: "" })),
        closing("A zip or a room…", choose({ multiple: "" })),
      ),
      ...(others.length > 0
        ? [element("h3", {}, "Your other drafts"), element("ul", {}, ...others.map(row))]
        : []),
    );
  }

  /** Rooms that come with nothing else may be meant for the game that is open. */
  private async joinsThisGame(incoming: readonly Incoming[]): Promise<boolean> {
    const isLoose = ({ path, file }: Incoming): boolean =>
      isRoomFile(path) && !path.includes("/") && file.size <= LIMITS.roomBytes;
    if (incoming.length === 0 || !incoming.every(isLoose)) return false;
    const answer = await ask(
      "Rooms without pictures",
      incoming.map(({ path }) => path).join(", "),
      ["Add to this game", "Open as a new game"],
    );
    if (answer !== "Add to this game") return answer === null;
    const { project } = this.bench;
    const contents = await Promise.all(incoming.map(({ file }) => bytesOf(file)));
    project.act(() =>
      incoming.forEach(({ path }, index) => {
        const name = freeName(usableName(path), (each) => isRoomNameTaken(project, each));
        project.put(project.pathForRoom(name), at(contents, index));
        this.bench.showRoom(project.pathForRoom(name));
      }),
    );
    return true;
  }

  private begin(project: Project): void {
    this.drafts.begin(project);
    this.show(project);
  }

  private async resume(draft: Draft): Promise<boolean> {
    const result = await this.drafts.resume(draft);
    if (typeof result === "string") {
      this.bench.notify(`The draft "${draft.title}" ${result}. It is left as it was.`);
      return false;
    }
    this.show(result.project, draft);
    if (result.isCopy)
      this.bench.notify(`"${draft.title}" is open in another tab, so this is a copy.`);
    return true;
  }

  private show(project: Project, original?: Draft): void {
    this.rememberDraft(original);
    this.bench.open(project);
  }

  private rememberDraft(original?: Draft): void {
    history.replaceState({ [LAST_DRAFT]: this.drafts.currentId, [ORIGINAL]: original?.id }, "");
  }

  private async mayLeave(): Promise<boolean> {
    const { title } = this.drafts;
    if (!(await this.drafts.isAtRisk())) {
      this.bench.notify(
        this.drafts.isStored ? `"${title}" is kept among your drafts, under Open.` : "",
      );
      return true;
    }
    const answer = await ask(
      "Your work is not stored",
      `This browser could not store "${title}".`,
      ["Save it as a zip", "Discard it"],
    );
    if (answer === "Save it as a zip") saveZip(this.bench);
    return answer !== null;
  }

  private async discard({ id, title }: Draft, item: HTMLElement): Promise<void> {
    const answer = await ask("Delete a draft", `"${title}" will be gone for good.`, [
      "Delete it",
      "Keep it",
    ]);
    if (answer !== "Delete it") return;
    const isGone = await this.drafts.remove(id).catch(() => false);
    if (!isGone)
      return item.append(
        element("span", { class: "fault", role: "alert" }, "It is in use in another tab."),
      );
    item.closest("dialog")?.querySelector("button")?.focus();
    item.remove();
  }
}
