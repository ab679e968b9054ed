// What a page makes of a gesture that the game leaves unanswered. None of it is a part of the game.
import { at, type ThingData } from "../../room/game/game";
import { type Box, clamp, contains, type Point } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import { t } from "../../words/words";
import { ADJUSTMENTS } from "./adjustments";
import type { Layout } from "./Layout";
import { type Drop, Move } from "./Move";
import { roomOf, type Scene } from "./Scene";

/** How much of a thing that is left over the room's edge stays in view. */
const GRIP = 40;

/** The things on show that a press at a point would find, from back to front. */
export function thingsAt(layout: Layout, scene: Scene, point: Point): ThingData[] {
  if (layout.isInTray(point))
    return layout
      .atHand(scene)
      .filter((thing) => scene.carried.includes(thing.id))
      .filter((thing) => contains(layout.boxOf(scene, thing), point));
  const there = at(scene.lists, roomOf(scene));
  return layout.under(scene, point).filter(({ id }) => there.includes(id));
}

/** Whether a move that is about to end has left nothing to see, hear or read. */
export function cameToNothing(move: Move): boolean {
  return (
    move.scene === move.before &&
    move.held.length === 0 &&
    move.lookedAt === null &&
    move.messages.every((message) => message === "") &&
    !move.events.some(({ is }) => is === "sound")
  );
}

/** For draggable things that were let go and set nothing off. Null if no words are needed. */
export function answerToDrops(move: Move, drops: readonly Drop[]): string | null {
  const drop = drops.findLast(({ thing }) => roleOf(move.thing(thing)) === "drag");
  if (drop === undefined || move.lookedAt !== null) return null;
  const { label } = move.thing(drop.thing);
  if (!drop.isDrag) return move.messages.some(Boolean) ? null : t("move-drag-it", { label });
  const shown = new Set(move.layout.atHand(move.scene).map(({ id }) => id));
  const target = drop.over.find((id) => shown.has(id) && !move.held.includes(id));
  if (target === undefined) return null;
  return t("nothing-comes-on", { held: label, label: move.thing(target).label });
}

/** For a solved wheel or iris that would only repeat its own line. Null if it does more. */
export function answerToSolved({ book, layout, scene }: Move, thing: ThingData): string | null {
  if (!scene.solved.includes(thing.id)) return null;
  const trial = new Move(book, layout, scene);
  trial.adjust(thing.id, Number(thing.setting), false);
  const doesMore =
    trial.scene.state !== scene.state ||
    trial.lookedAt !== null ||
    trial.events.some(
      (event) =>
        event.is === "enter" || (event.is === "act" && event.rule.id < book.game.rules.length),
    );
  return doesMore ? null : t("move-already-set", { label: thing.label });
}

/** The value that a finger meant: the goal, if it has come as near as a finger can. */
export function meantByFinger({ kind, setting }: ThingData, value: number): number {
  const goal = Number(setting);
  return Math.abs(value - goal) <= (ADJUSTMENTS[kind]?.fingerTolerance(goal) ?? 0) ? goal : value;
}

/** Slides a box back until enough of it shows. It still covers all of the room that it did. */
export function keptInView(box: Box, room: Box): Box {
  const kept = (start: number, size: number, limit: number): number =>
    clamp(start, Math.min(GRIP, size) - size, limit + 1 - Math.min(GRIP, size));
  return { ...box, x: kept(box.x, box.width, room.width), y: kept(box.y, box.height, room.height) };
}
