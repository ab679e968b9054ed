import { fingerprintOf } from "../../adventure/session/fingerprint";
import { type Edition, readSave, type Save } from "../../adventure/session/saveFile";
import { LONG_SAVE, SaveWriter } from "../../adventure/session/SaveWriter";
import type { Game } from "../../room/game/game";
import { identityOf, isSameGame } from "../../room/game/identity";
import { dateAndTime, t } from "../../words/words";
import { ask, openDialog } from "../dialog";
import { button, element } from "../dom";
import { chooseFiles, download } from "../files";
import type { Classroom } from "./classParts";
import type { GamePage } from "./GamePage";
import type { Tone } from "./MessageLog";
import type { Player } from "./Player";
import { type KeptSave, SaveStore } from "./SaveStore";
import { tool } from "./tool";

const LARGEST_FILE = 20 * 2 ** 20;

type Progress = Pick<Save, "moves" | "beforeRestarts">;

/** Saves after every move, resumes on load, and moves saves to and from files. */
export class Saves {
  private readonly store: SaveStore;
  private readonly edition: Edition;
  private readonly writer: SaveWriter;
  private isOff: boolean = false;

  constructor(
    private readonly page: GamePage,
    private readonly player: Player,
    private readonly game: Game,
    private readonly classroom?: Classroom,
  ) {
    let fingerprint: string | undefined;
    this.edition = {
      title: game.title,
      // A first visit shows the room without it.
      get fingerprint(): string {
        return (fingerprint ??= fingerprintOf(game));
      },
      identity: identityOf(game),
    };
    this.store = new SaveStore(this.edition);
    this.writer = new SaveWriter(this.store, this.edition, () => classroom?.tally());
    page.addRare(tool(t("saves"), "saves", () => this.openDialog()));
    player.onChange = () => this.save();
    player.onMisfits = () => {
      const stored = this.store.read();
      if (typeof stored === "string") this.store.keep(stored);
      this.explainMisfits(typeof stored === "string" ? t("save-kept") : "");
    };
    this.store.onOtherTab(() => this.catchUp());
  }

  /** Resumes when the page loads. */
  start(): void {
    // Written whole now, a long save needs only a postscript at the first move.
    if (this.resume("") >= LONG_SAVE) this.save();
  }

  private catchUp(): void {
    const { player, classroom } = this;
    const save = classroom && readSave(this.store.read() ?? "");
    const isOnlyTally =
      typeof save === "object" &&
      JSON.stringify([save.moves, save.beforeRestarts]) ===
        JSON.stringify([player.session.moves, player.beforeRestarts]);
    if (isOnlyTally) classroom?.resume(save.tally);
    else this.resume(t("save-other-tab"));
  }

  /** Returns the length of the save if all of it fits, and otherwise 0. */
  private resume(note: string): number {
    const text = this.store.find();
    if (typeof text !== "string") {
      this.startAfresh();
      if (text === undefined) this.turnOff();
      return 0;
    }
    const save = readSave(text);
    if (typeof save === "string") {
      this.store.keep(text);
      this.startAfresh();
      this.say(`${t("save-unreadable", { reason: save })} ${t("save-kept")}`, "warning");
    } else if (save.title !== this.game.title && !this.isOfThisGame(save)) {
      this.startAfresh();
      if (runsOf(save).length === 0) return 0;
      this.store.keep(text);
      this.say(`${t("save-of-other-game", { title: save.title })} ${t("save-kept")}`, "note");
    } else {
      // Another game under the same title must not begin with this one's clock.
      const tally = save.tally && this.isOfThisGame(save) ? save.tally : undefined;
      this.open(save);
      const hasMisfits = this.explainMisfits(t("save-kept"));
      if (hasMisfits) this.store.keep(text);
      else if (save.moves.length > 0) this.say(note, "note");
      this.classroom?.resume(tally);
      if (!hasMisfits) return text.length;
    }
    return 0;
  }

  private startAfresh(): void {
    this.open({ moves: [], beforeRestarts: [] });
    this.classroom?.resume(undefined);
  }

  private open({ moves, beforeRestarts }: Progress): void {
    this.player.beforeRestarts = beforeRestarts;
    this.player.open(this.game, moves);
  }

  /** Where the identities cannot tell, because games are edited, its moves are tried on the player. */
  private isOfThisGame(save: Save): boolean {
    if (save.fingerprint === this.edition.fingerprint) return true;
    const isSame = save.identity ? isSameGame(save.identity, this.edition.identity) : null;
    if (isSame !== null) return isSame;
    const moves = runsOf(save).at(-1);
    if (moves === undefined) return false;
    this.player.open(this.game, moves);
    const misfits = this.player.session.misfits.length;
    return save.title === this.game.title ? misfits < moves.length : misfits === 0;
  }

  private text(): string {
    return this.writer.textOf(this.player.session.latest, this.player.beforeRestarts);
  }

  private save(): void {
    const { session, beforeRestarts } = this.player;
    if (!this.writer.store(session.latest, beforeRestarts)) return this.turnOff();
    if (this.isOff) this.say(t("saving-works"), "note");
    this.isOff = false;
  }

  private turnOff(): void {
    if (!this.isOff) this.say(t("saving-stopped"), "warning");
    this.isOff = true;
  }

  private explainMisfits(fate: string): boolean {
    const { misfits } = this.player.session;
    if (misfits.length === 0) return false;
    const names = [...new Set(misfits.map(({ thing }) => thing.name))];
    const shown = names.slice(0, 4).join(", ") + (names.length > 4 ? ", …" : "");
    this.say(`${t("save-misfits", { count: misfits.length, names: shown })} ${fate}`, "warning");
    return true;
  }

  /** The game in progress is set aside first. */
  private load(text: string, name: string): void {
    const save = readSave(text);
    if (typeof save === "string")
      return this.say(t("load-unreadable", { name, reason: save }), "warning");
    const { player, game } = this;
    const currentText = this.text();
    const current = { moves: player.session.moves, beforeRestarts: player.beforeRestarts };
    if (!this.isOfThisGame(save)) {
      this.open(current);
      const why =
        save.title === game.title
          ? t("load-no-fit", { name })
          : t("load-other-game", { name, title: save.title });
      return this.say(why, "warning");
    }

    this.open(save);
    const runs = runsOf(current);
    const isOther =
      JSON.stringify(runs) !== JSON.stringify(runsOf({ ...save, moves: player.session.moves }));
    // With no room to keep it, the game that was replaced can still be had by undoing to the start.
    if (runs.length > 0 && isOther && !this.store.keep(currentText))
      player.beforeRestarts = [...runs, ...save.beforeRestarts];
    if (!this.explainMisfits("")) this.say(t("load-done", { name }), "note");
    this.classroom?.resume(save.tally);
    this.save();
  }

  private openDialog(): void {
    const saveFile = (text: string): void =>
      download(`${this.game.title}.save.json`, "application/json", text);
    const loadFile = async ([file]: File[]): Promise<void> => {
      if (file === undefined) return;
      dialog.close();
      this.load(file.size > LARGEST_FILE ? "" : await file.text(), file.name);
    };
    const row = (kept: KeptSave): HTMLElement => {
      const load = (): void => {
        dialog.close();
        this.load(kept.text, t("load-that-save"));
      };
      const progress = progressOf(kept.text, this.game.title);
      const discard = async (): Promise<void> => {
        const question = `${progress} ${t("kept-delete-warning")}`;
        const [yes, no] = [t("kept-delete-yes"), t("kept-delete-no")];
        if ((await ask(t("kept-delete-title"), question, [yes, no])) !== yes) return;
        if (this.store.read() === kept.text) this.save();
        this.store.discard(kept);
        item.remove();
        dialog.querySelector("button")?.focus();
      };
      const controls = [
        button(t("kept-load"), "", load),
        button(t("kept-to-file"), "", () => saveFile(kept.text)),
        button(t("kept-delete"), "", () => void discard()),
      ];
      const item = element(
        "li",
        {},
        element("p", {}, progress),
        element("p", { class: "when" }, dateAndTime(kept.time)),
        element("div", { class: "row" }, ...controls),
      );
      return item;
    };
    const kept = this.store.kept().map(row);
    const dialog = openDialog(
      t("saves"),
      "saves",
      element("p", {}, this.isOff ? t("saves-off") : t("saves-on")),
      element(
        "div",
        { class: "row" },
        button(t("saves-to-file"), "", () => saveFile(this.text())),
        button(t("saves-from-file"), "", () =>
          chooseFiles({ accept: ".json,application/json" }, (files) => void loadFile(files)),
        ),
      ),
      ...(kept.length > 0
        ? [element("h3", {}, t("saves-earlier")), element("ul", {}, ...kept)]
        : []),
    );
  }

  private say(message: string, tone: Tone): void {
    this.page.log.add(message.trim(), tone);
  }
}

/** Each run in which something was played, the latest last. */
function runsOf({ moves, beforeRestarts }: Progress): Save["beforeRestarts"] {
  return moves.length > 0 ? [...beforeRestarts, moves] : beforeRestarts;
}

function progressOf(text: string, title: string): string {
  const save = readSave(text);
  if (typeof save === "string") return t("kept-unreadable", { reason: save });
  const name = save.moves.at(-1)?.thing.name ?? "";
  const earlier = save.beforeRestarts.flat().length;
  const progress = [
    t("kept-moves", { count: save.moves.length, name }),
    ...(earlier === 0 ? [] : [t("kept-before-restart", { count: earlier })]),
  ].join(" ");
  return save.title === title ? progress : t("kept-titled", { title: save.title, progress });
}
