import { roomOf } from "../../adventure/play/Scene";
import { at } from "../../room/game/game";
import { overlaps } from "../../room/game/geometry";
import { t } from "../../words/words";
import { button } from "../dom";
import type { GamePage } from "../game/GamePage";
import type { ThingActions } from "../game/ThingActions";
import type { ThingButtons } from "../game/ThingButtons";

/** In CSS pixels, from the room's edges. */
const MARGIN = 6;

/** The button that leaves a close-up that is a room, and where the focus goes on the way in and out. */
export class WayBack {
  private readonly button: HTMLButtonElement = button(t("panel-back"), "back", () => this.go());
  /** The thing whose close-up is on show. */
  private inside: number | null = null;

  constructor(
    private readonly page: GamePage,
    private readonly actions: ThingActions,
    private readonly things: ThingButtons,
  ) {
    this.button.hidden = true;
    page.lens.after(this.button);
    new ResizeObserver(() => this.inside !== null && this.findCorner()).observe(page.lens);
  }

  go(): void {
    this.actions.adventure().session.attempt((move) => move.goBack());
  }

  refresh(): void {
    const { game, scene } = this.actions.adventure().session;
    const left = this.inside;
    const hadFocus =
      [this.page.room, this.button].some((part) => part.contains(document.activeElement)) ||
      this.things.hasDroppedFocus;
    this.inside = at(game.rooms, roomOf(scene)).closeUp?.of ?? null;
    this.button.hidden = this.inside === null;
    if (this.inside !== null) this.findCorner();
    if (!hadFocus) return;
    if (left !== null && left !== this.inside) this.things.focus(left);
    if (this.things.hasDroppedFocus) this.button.focus();
  }

  /** The first with no thing under it. An upright page has a better place, above the room. */
  private findCorner(): void {
    const { game, layout, scene } = this.actions.adventure().session;
    const { room, lens } = this.page;
    const scale = game.size.width / (lens.clientWidth || 1);
    const drop = Math.max(room.getBoundingClientRect().y - lens.getBoundingClientRect().y, 0);
    const [width, height] = [this.button.offsetWidth * scale, this.button.offsetHeight * scale];
    const margin = MARGIN * scale;
    const xs = [margin, game.size.width - width - margin];
    if (getComputedStyle(room).direction === "rtl") xs.reverse();
    const corners = [margin, game.size.height - height - margin].flatMap((y) =>
      xs.map((x) => ({ x, y, width, height })),
    );
    const boxes = layout.atHand(scene).map((thing) => layout.boxOf(scene, thing));
    const { x, y } =
      corners.find((corner) => !boxes.some((box) => overlaps(box, corner))) ?? at(corners, 0);
    this.button.style.cssText = `--x:${x / scale}px;--y:${y / scale + drop}px`;
  }
}
