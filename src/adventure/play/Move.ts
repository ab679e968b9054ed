import { CARRIED, GONE } from "../../room/game/effects";
import { at, type ThingData } from "../../room/game/game";
import { contains, type Point } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import type { Command, Event, Held } from "../../rules/Command";
import { isReply, type Rule } from "../../rules/Rule";
import type { Rulebook } from "../../rules/Rulebook";
import { step } from "../../rules/step";
import { t } from "../../words/words";
import { ADJUSTMENTS, isSameValue, valueOf } from "./adjustments";
import type { Layout } from "./Layout";
import { roomOf, type Scene, sceneAfter } from "./Scene";

/** A command for the rules, or a change that only the page knows of. */
export type Order =
  | Command
  /** Leaves a draggable thing with its top left corner there. */
  | { readonly do: "put"; readonly thing: number; readonly x: number; readonly y: number }
  /** Lets go of a thing at an angle or a size. */
  | { readonly do: "adjust"; readonly thing: number; readonly value: number };

export interface Drop extends Held {
  readonly place: Point;
  /** False for a click. */
  readonly isDrag: boolean;
}

/** A press that strays no further than this is a click, not a drag. */
export const CLICK_SLACK = 6;

/** One move, from the press to the release, as it is made. It shows and tells nothing by itself. */
export class Move {
  scene: Scene;
  /** The things that have the press. */
  held: readonly number[] = [];
  /** The orders that came to something, and the thing that the first was about. */
  readonly orders: Order[] = [];
  subject: number | null = null;
  readonly messages: string[] = [];
  readonly sounds: string[] = [];
  readonly events: Event[] = [];
  /** The thing whose close-up the page is to show. Those that hold things are rooms instead. */
  lookedAt: ThingData | null = null;

  constructor(
    readonly book: Rulebook,
    readonly layout: Layout,
    readonly before: Scene,
  ) {
    this.scene = before;
  }

  thing(id: number): ThingData {
    return at(this.book.game.things, id);
  }

  pressAt(point: Point): void {
    const { layout, scene } = this;
    if (layout.isInTray(point))
      this.held = scene.carried.filter((id) =>
        contains(layout.boxOf(scene, this.thing(id)), point),
      );
    else this.issue({ do: "press", under: layout.under(scene, point).map(({ id }) => id) });
  }

  /** Lets go of draggable things, or of an item. Returns whether a line acted. */
  letGo(drops: readonly Drop[]): boolean {
    const isLoose = (thing: number): boolean => roleOf(this.thing(thing)) === "drag";
    const held = drops
      .filter(({ thing, isDrag }) => isDrag || isLoose(thing))
      .map(({ thing, over }) => ({ thing, over }));
    const drop: Command = { do: "drop", held };
    // A click drops a thing that lies on its target, as in the assignment, but draws no reply.
    const isMereClick = !drops.some(({ isDrag }) => isDrag) && this.getsOnlyReply(drop);
    let rule = isMereClick ? undefined : this.issue(drop);
    for (const { thing, isDrag } of drops.toReversed()) {
      // The click that takes an item is not also a click on it in the inventory.
      if (!isDrag && (isLoose(thing) || this.before.carried.includes(thing)))
        rule ??= this.issue({ do: "tap", thing });
    }
    const tool = rule?.usesUp.length === 0 ? (rule.thing ?? drops.at(-1)?.thing) : null;
    for (const { thing, place } of drops) {
      const slidesBack = thing === tool && this.book.placeOf(this.scene.state, thing) !== GONE;
      if (!slidesBack) this.issue({ do: "put", thing, x: place.x, y: place.y });
    }
    return rule !== undefined;
  }

  /** Leaves the close-up that the player is in. Returns false if there is none. */
  goBack(): boolean {
    const { closeUp } = at(this.book.game.rooms, roomOf(this.scene));
    return closeUp !== null && this.issue({ do: "back", thing: closeUp.of }) !== undefined;
  }

  /** Lets go of a thing that turns or zooms. */
  adjust(thing: number, value: number, isDrag: boolean): void {
    if (this.issue({ do: "adjust", thing, value }) === undefined && !isDrag)
      this.issue({ do: "tap", thing });
  }

  /** Returns the first rule that acted. */
  issue(order: Order): Rule | undefined {
    const [scene, said] = [this.scene, this.messages.length];
    const rule = this.obey(order);
    if (this.scene !== scene || this.messages.length > said || rule !== undefined) {
      this.orders.push(order);
      const named = order.do === "drop" ? order.held.at(-1) : order.do === "press" ? null : order;
      this.subject ??= rule?.thing ?? named?.thing ?? null;
    }
    return rule;
  }

  /** Whether a line with * would answer. */
  private getsOnlyReply(drop: Command): boolean {
    const [first] = step(this.book, this.scene.state, drop).events;
    return first?.is === "act" && isReply(first.rule);
  }

  private obey(order: Order): Rule | undefined {
    if (order.do === "put") return void this.put(this.thing(order.thing), order);
    if (order.do === "adjust") return this.setValue(this.thing(order.thing), order.value);
    const outcome = step(this.book, this.scene.state, order);
    if (order.do === "press") this.held = [];
    for (const event of outcome.events) this.follow(event);
    this.scene = sceneAfter(this.book.game, this.scene, outcome);
    const rule = outcome.events.find((event) => event.is === "act")?.rule;
    if (rule !== undefined) return rule;
    if (order.do !== "tap" || !this.lookAt(order.thing))
      this.messages.push(...this.excuseFor(order));
    return undefined;
  }

  /** Returns whether the thing has a close-up for the page to show. */
  private lookAt(id: number): boolean {
    const thing = this.thing(id);
    if (thing.closeUp?.room === null) this.lookedAt = thing;
    return this.lookedAt === thing;
  }

  private follow(event: Event): void {
    this.events.push(event);
    if (event.is === "act") this.hear(event.rule);
    if (event.is === "sound") this.sounds.push(event.name);
    if (event.is === "grab") this.held = [...this.held, event.thing];
    if (event.is === "place" && event.place === CARRIED)
      this.messages.push(t("taken", { label: this.thing(event.thing).label }));
    if (event.is === "place" && event.place === GONE)
      this.held = this.held.filter((id) => id !== event.thing);
    if (event.is !== "enter") return;
    this.held = [];
    const { introduction, closeUp } = at(this.book.game.rooms, event.room);
    if (closeUp !== null || !this.scene.visited.includes(event.room))
      this.messages.push(introduction);
  }

  private hear({ id, trigger, thing, message }: Rule): void {
    if (trigger === "take" || trigger === "back") return;
    this.messages.push(message);
    const isOwnLine = id >= this.book.game.rules.length;
    if (isOwnLine && trigger !== "drop" && thing !== null) this.lookAt(thing);
  }

  /** What the page says when no line answers. */
  private excuseFor(command: Command): string[] {
    const wasCarried = ({ thing }: { thing: number }): boolean =>
      this.before.carried.includes(thing);
    if (command.do === "drop" && command.held.some(wasCarried)) return [t("nothing-comes")];
    if (command.do !== "tap") return [];
    const { kind, label } = this.thing(command.thing);
    if (wasCarried(command)) return [t("carried", { label })];
    return ADJUSTMENTS[kind] === undefined ? [] : [ADJUSTMENTS[kind].instruction()];
  }

  private put(thing: ThingData, { x, y }: Point): void {
    const now = this.layout.boxOf(this.scene, thing);
    if (roleOf(thing) !== "drag" || (x === now.x && y === now.y)) return;
    const places = new Map(this.scene.places).set(thing.id, { x, y });
    if (x === thing.x && y === thing.y) places.delete(thing.id);
    this.scene = { ...this.scene, places };
  }

  private setValue(thing: ThingData, value: number): Rule | undefined {
    const { scene } = this;
    const adjustment = ADJUSTMENTS[thing.kind];
    if (adjustment === undefined) return undefined;
    if (scene.solved.includes(thing.id) || Math.abs(value - +thing.setting) <= adjustment.tolerance)
      return this.obey({ do: "solve", thing: thing.id });
    if (!isSameValue(value, valueOf(scene, thing)))
      this.scene = { ...scene, values: new Map(scene.values).set(thing.id, value) };
    return undefined;
  }
}
