import { roomOf } from "../../adventure/play/Scene";
import { KeypadThing } from "../../adventure/things/KeypadThing";
import type { PanelThing } from "../../adventure/things/PanelThing";
import type { BundledPicture } from "../../export/gameBundle";
import { challengeOf } from "../../room/game/cabinet";
import { at, type ThingData } from "../../room/game/game";
import { destinationOf } from "../../rules/Rule";
import { spokenLanguage, t } from "../../words/words";
import { cabinetOpeners } from "../cabinets";
import { capitalised, openDialog } from "../dialog";
import { button, element } from "../dom";
import type { GamePage } from "../game/GamePage";
import { keysOf, openKeypad, typedKey } from "../game/keypadPanel";
import type { ThingActions } from "../game/ThingActions";
import type { ThingButtons } from "../game/ThingButtons";

/** Opens the panels of a game's things, one at a time, and keeps the way out of a close-up. */
export class Panels {
  pictures: readonly BundledPicture[] = [];
  /** Is called once for each wrong answer. */
  onWrong: () => void = () => {};

  private readonly back: HTMLButtonElement = button(t("panel-back"), "back", () => this.goBack());
  private dialog: HTMLDialogElement | null = null;
  private firstKey: string | null = null;

  constructor(
    private readonly page: GamePage,
    private readonly actions: ThingActions,
    private readonly buttons: ThingButtons,
  ) {
    this.back.hidden = true;
    this.page.room.append(this.back);
  }

  /** The room's animations rest while a maze is played. */
  get isMazeOpen(): boolean {
    return this.dialog?.matches(".cabinet[open]") ?? false;
  }

  open(thing: PanelThing): void {
    this.dialog =
      thing instanceof KeypadThing
        ? openKeypad(thing, this.firstKey, () => this.onWrong())
        : this.openCabinet(thing);
  }

  /** Shows a close-up that holds no things. */
  look({ label, closeUp }: ThingData): void {
    const paragraphs = (closeUp?.paragraphs ?? []).map((text) => element("p", {}, text));
    this.dialog = openDialog(capitalised(label), "", ...paragraphs);
  }

  closeAll(): void {
    this.dialog?.close();
  }

  /** Follows the scene. */
  refresh(): void {
    const { game, scene } = this.actions.adventure().session;
    this.back.hidden = at(game.rooms, roomOf(scene)).closeUp === null;
  }

  /** Escape leaves a close-up. Typing opens the keypad that has that key, if just one does. */
  onKey(event: KeyboardEvent): void {
    if (event.key === "Escape")
      return this.buttons.isHolding ? this.buttons.putDown() : this.goBack();
    const adventure = this.actions.adventure();
    const { layout, scene } = adventure.session;
    const key = typedKey(event);
    const keypads = layout
      .atHand(scene)
      .map(({ id }) => adventure.thing(id))
      .filter(
        (thing) => thing instanceof KeypadThing && key !== null && keysOf(thing).includes(key),
      );
    if (keypads.length !== 1) return;
    this.firstKey = key;
    for (const { data } of keypads) this.actions.perform({ thing: data.id });
    this.firstKey = null;
  }

  private goBack(): void {
    this.actions.adventure().session.attempt((move) => move.goBack());
  }

  private openCabinet(thing: PanelThing): HTMLDialogElement | null {
    const { book, scene } = this.actions.adventure().session;
    const { id, kind, setting } = thing.data;
    if (kind !== "arcade") return null;
    const { maze, score } = challengeOf(setting);
    const isDoor = book
      .rulesOf(id)
      .some((rule) => rule.trigger === "solve" && destinationOf(rule) !== undefined);
    const cabinet = cabinetOpeners()[maze]?.({
      score,
      isWon: scene.solved.includes(id) && !isDoor,
      language: spokenLanguage(),
      onReached: () => thing.finish(),
    });
    cabinet?.addEventListener("close", () => this.actions.wake());
    return cabinet ?? null;
  }
}
