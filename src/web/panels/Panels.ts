import type { Move } from "../../adventure/play/Move";
import { KeypadThing } from "../../adventure/things/KeypadThing";
import type { PanelThing } from "../../adventure/things/PanelThing";
import { TalkThing } from "../../adventure/things/TalkThing";
import type { BundledPicture } from "../../export/gameBundle";
import { challengeOf } from "../../room/game/cabinet";
import type { ThingData } from "../../room/game/game";
import { destinationOf } from "../../rules/Rule";
import { spokenLanguage, t } from "../../words/words";
import { cabinetOpeners } from "../cabinets";
import { capitalised } from "../dialog";
import type { GamePage } from "../game/GamePage";
import type { ThingActions } from "../game/ThingActions";
import type { ThingButtons } from "../game/ThingButtons";
import { pictureUrl } from "../loadPictures";
import { cluesOn } from "./clues";
import { type Contents, type Frame, type Kit, type Panel, panelMakers } from "./makers";
import { typedKey } from "./typedKey";
import { WayBack } from "./WayBack";

/** Opens the panels of a game's things, one at a time, and keeps the way out of a close-up. */
export class Panels {
  pictures: readonly BundledPicture[] = [];
  /** Is called once for each wrong answer. */
  onWrong: () => void = () => {};

  private readonly kit: Kit = {
    t,
    pictureUrl: (name) => pictureUrl(this.pictures, name),
    pictureSize: (name) => this.pictures.find((each) => each.name === name),
  };
  private readonly wayBack: WayBack;
  /** A puzzle is found as it was left, so that the player can go and look for a clue. */
  private readonly begun = new Map<ThingData, Panel>();
  private panel: Panel | null = null;
  private dialog: HTMLDialogElement | null = null;

  constructor(
    private readonly page: GamePage,
    private readonly actions: ThingActions,
    private readonly buttons: ThingButtons,
  ) {
    this.wayBack = new WayBack(page, actions, buttons);
  }

  /** The room's animations rest while a maze is played. */
  get isMazeOpen(): boolean {
    return this.dialog?.matches(".cabinet[open]") ?? false;
  }

  /** `spoken` is the move that made the game's latest message, if that is known. */
  open(thing: PanelThing, spoken: Move | null): void {
    const { data } = thing;
    if (data.kind === "arcade") return this.openCabinet(thing);
    const panel = (this.panel = this.begun.get(data) ?? this.panelFor(thing));
    if (panel === null) return;
    if (data.puzzle !== null) this.begun.set(data, panel);
    const adventure = this.actions.adventure();
    // The words that open a game have no subject.
    const words =
      spoken !== null && (spoken === adventure.move || (spoken.subject ?? data.id) === data.id);
    const bears = { words, hint: this.buttons.isPointedAt(data) };
    const clues = cluesOn(this.page, adventure.session.game, adventure.boxOf(data), bears);
    // A conversation shows its own latest words, and so repeats none.
    const unrepeated = clues.message && { ...clues.message, text: "" };
    panel.open(thing instanceof TalkThing ? { ...clues, message: unrepeated } : clues);
    this.dialog = panel.dialog;
  }

  /** Shows a close-up that holds no things. */
  look({ label, closeUp, panel }: ThingData): void {
    this.dialog?.close();
    this.dialog =
      (closeUp && panelMakers().look?.(closeUp, { title: capitalised(label), panel }, this.kit)) ??
      null;
  }

  /** Also forgets how the puzzles were left. */
  closeAll(): void {
    this.dialog?.close();
    this.begun.clear();
  }

  /** Follows the scene. */
  refresh(): void {
    this.wayBack.refresh();
  }

  /** Escape puts down or goes back. Typing opens the keypad that has that key, if just one does. */
  onKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && !event.repeat)
      return this.buttons.isHolding ? this.buttons.putDown() : this.wayBack.go();
    const adventure = this.actions.adventure();
    const { layout, scene } = adventure.session;
    const key = typedKey(event);
    const [keypad, rival] = layout
      .atHand(scene)
      .map(({ id }) => adventure.thing(id))
      .filter((thing) => thing instanceof KeypadThing && key !== null && thing.keys.includes(key));
    if (keypad === undefined || rival !== undefined) return;
    this.actions.perform({ thing: keypad.data.id });
    if (this.panel?.dialog.open) this.panel.contents.onKey?.(event);
  }

  private panelFor(thing: PanelThing): Panel | null {
    const { frame: inFrame, keypad, talk, puzzles } = panelMakers();
    const { kind, puzzle, label } = thing.data;
    const subject = {
      ...thing.data,
      title: capitalised(label),
      onRight: () => thing.finish(),
      onWrong: () => this.onWrong(),
    };
    const framed = (fill: (frame: Frame) => Contents): Panel | null =>
      inFrame?.(subject, this.kit, fill) ?? null;
    if (thing instanceof KeypadThing && keypad) return framed((frame) => keypad(thing, frame));
    if (thing instanceof TalkThing && talk) return framed((frame) => talk(thing, frame));
    const make = puzzles[kind];
    return make && puzzle ? framed((frame) => make(puzzle, frame)) : null;
  }

  private openCabinet(thing: PanelThing): void {
    const { book, scene } = this.actions.adventure().session;
    const { id, setting } = thing.data;
    const { maze, score } = challengeOf(setting);
    const isDoor = book
      .rulesOf(id)
      .some((rule) => rule.trigger === "solve" && destinationOf(rule) !== undefined);
    this.dialog =
      cabinetOpeners()[maze]?.({
        score,
        isWon: scene.solved.includes(id) && !isDoor,
        language: spokenLanguage(),
        onReached: () => thing.finish(),
      }) ?? null;
    this.dialog?.addEventListener("close", () => this.actions.wake());
  }
}
