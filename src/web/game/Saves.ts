import { fingerprintOf, readSave, writeSave } from "../../adventure/session/saveFile";
import type { Game } from "../../room/game";
import { openDialog } from "../dialog";
import { button, element } from "../dom";
import { chooseFiles, download } from "../files";
import type { GamePage } from "./GamePage";
import type { Tone } from "./MessageLog";
import type { Player } from "./Player";
import { type KeptSave, SaveStore } from "./SaveStore";

const SAVING_IS_OFF =
  "Saving is off, because this browser's storage is blocked or full. You can still save to a file, under Saves.";
const KEPT = "It is kept as it was, under Saves.";
const LARGEST_FILE = 20 * 2 ** 20;

/** Saves after every move, resumes on load, and moves saves to and from files. */
export class Saves {
  private readonly store: SaveStore;
  private readonly fingerprint: string;
  private isOff: boolean = false;

  constructor(
    private readonly page: GamePage,
    private readonly player: Player,
    private readonly game: Game,
  ) {
    this.store = new SaveStore(game.title);
    this.fingerprint = fingerprintOf(game);
    page.settings.append(button("Saves", "", () => this.openDialog()));
    player.onChange = () => this.save();
    this.store.onOtherTab(() =>
      this.resume("This game is open in another tab too. This one has caught up with it."),
    );
  }

  resume(note: string): void {
    const stored = this.store.read();
    const text = stored === null ? this.store.findElsewhere(this.fingerprint) : stored;
    const save = typeof text === "string" ? readSave(text) : null;
    if (save === null || typeof save === "string") this.player.open(this.game, []);
    if (text === undefined) this.turnOff();
    if (typeof text !== "string" || save === null) return;

    if (typeof save === "string") {
      this.store.keep(text);
      return this.say(`Your save ${save}, so the game starts afresh. ${KEPT}`, "warning");
    }
    this.player.beforeRestart = save.beforeRestart;
    this.player.open(this.game, save.moves);
    if (save.title !== this.game.title && this.player.session.misfits.length > 0) {
      this.player.beforeRestart = [];
      this.player.open(this.game, []);
      this.store.keep(text);
      this.say(`This page had a save of "${save.title}", which does not fit. ${KEPT}`, "note");
    } else if (this.explainMisfits(KEPT)) this.store.keep(text);
    else if (save.moves.length > 0) this.say(note, "note");
  }

  private text(): string {
    const { session, beforeRestart } = this.player;
    return writeSave({
      title: this.game.title,
      fingerprint: this.fingerprint,
      time: Date.now(),
      moves: session.moves,
      beforeRestart,
    });
  }

  private save(): void {
    if (!this.store.write(this.text())) return this.turnOff();
    if (this.isOff) this.say("Saving works again.", "note");
    this.isOff = false;
  }

  private turnOff(): void {
    if (!this.isOff) this.say(SAVING_IS_OFF, "warning");
    this.isOff = true;
  }

  private explainMisfits(fate: string): boolean {
    const { misfits } = this.player.session;
    if (misfits.length === 0) return false;
    const names = [...new Set(misfits.map(({ thing }) => thing.name))];
    const shown = names.slice(0, 4).join(", ") + (names.length > 4 ? ", …" : "");
    const count =
      misfits.length === 1 ? "1 move no longer fits" : `${misfits.length} moves no longer fit`;
    this.say(`The game has changed since this save: ${count} (${shown}). ${fate}`, "warning");
    return true;
  }

  /** The game in progress is set aside first. */
  private load(text: string, name: string): void {
    const save = readSave(text);
    if (typeof save === "string")
      return this.say(`${name} ${save}. Your game is as it was.`, "warning");
    const { player, game } = this;
    const [current, moves] = [this.text(), player.session.moves];
    const goBack = (why: string): void => {
      player.open(game, moves);
      this.say(`${name} ${why}. Your game is as it was.`, "warning");
    };

    player.open(game, save.moves);
    if (player.session.misfits.length > 0 && save.title !== game.title)
      return goBack(`is a save of "${save.title}", not of this game`);
    // With no room to keep it, the game that was replaced can still be had by undoing to the start.
    const isOther = JSON.stringify(moves) !== JSON.stringify(save.moves);
    if (moves.length > 0 && isOther && !this.store.keep(current)) player.beforeRestart = moves;
    if (!this.explainMisfits("")) this.say(`${name} is loaded.`, "note");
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
        this.load(kept.text, "That save");
      };
      const discard = (): void => {
        if (this.store.read() === kept.text) this.save();
        this.store.discard(kept);
        item.remove();
        dialog.querySelector("button")?.focus();
      };
      const controls = [
        button("Load", "", load),
        button("To a file", "", () => saveFile(kept.text)),
        button("Delete", "", discard),
      ];
      const item = element(
        "li",
        {},
        new Date(kept.time).toLocaleString(),
        element("div", { class: "row" }, ...controls),
      );
      return item;
    };
    const kept = this.store.kept().map(row);
    const dialog = openDialog(
      "Saves",
      "saves",
      element(
        "p",
        {},
        this.isOff
          ? "Saving in this browser is off."
          : "Your progress is saved in this browser after every move.",
      ),
      element(
        "div",
        { class: "row" },
        button("Save to a file", "", () => saveFile(this.text())),
        button("Load from a file", "", () =>
          chooseFiles({ accept: ".json,application/json" }, (files) => void loadFile(files)),
        ),
      ),
      ...(kept.length > 0 ? [element("h3", {}, "Earlier saves"), element("ul", {}, ...kept)] : []),
    );
  }

  private say(message: string, tone: Tone): void {
    this.page.log.add(message.trim(), tone);
  }
}
