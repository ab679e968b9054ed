import { appearingBy, at, type Game, type ThingData } from "../room/game/game";
import { overlaps, type Point } from "../room/game/geometry";
import { kindOf, roleOf } from "../room/game/kinds";
import { sizeOf } from "./moves";
import type { Step } from "./replay";

/** A move as `check --json` prints it. */
export interface ReportedMove {
  readonly do: string;
  readonly thing: string;
  readonly on?: string;
  /** The code, angle, size or goal of a control. */
  readonly value?: string;
  /** Where the player is, in a game of several rooms. */
  readonly room?: string;
  /** Where to press, if other things lie there too. */
  readonly at?: Point;
  readonly message: string;
}

/** The thing that a step is about. Of several under one press, the first that is there. */
export function subjectOf({ things }: Game, { rule, actors }: Step): ThingData {
  return at(
    things,
    rule.kind === "click" ? (actors[0] ?? rule.spot?.stuck[0] ?? rule.thing) : rule.thing,
  );
}

/** The thing whose move ends a dead end. */
export function culpritOf(game: Game, deadEnd: readonly Step[]): ThingData {
  return subjectOf(game, at(deadEnd, deadEnd.length - 1));
}

export function reportMove(game: Game, step: Step): ReportedMove {
  const { kind, target, spot } = step.rule;
  const thing = subjectOf(game, step);
  const isAside = kind === "click" && step.actors.length === 0;
  return {
    do: kind === "use" ? (kindOf(thing.kind).move?.verb ?? kind) : isAside ? "move" : kind,
    thing: thing.name,
    ...(target === null ? {} : { on: at(game.things, target).name }),
    ...(kind === "use" ? { value: thing.setting } : {}),
    ...(game.rooms.length > 1 ? { room: at(game.rooms, step.room).name } : {}),
    ...(spot !== null && sizeOf(spot) > 1 ? { at: spot.point } : {}),
    message: step.actors.map((id) => at(game.things, id).message).join("\n"),
  };
}

/** A step as a sentence, with each thing called what `nameOf` calls it. */
export function instruct(game: Game, step: Step, nameOf: (thing: ThingData) => string): string {
  const thing = subjectOf(game, step);
  const { kind, target } = step.rule;
  const name = nameOf(thing);
  if (target !== null) return `Use ${name} on ${nameOf(at(game.things, target))}.`;
  if (kind === "take") return `Take ${name}.`;
  if (kind === "use")
    return kindOf(thing.kind).move?.instruct(name, thing.setting) ?? `Use ${name}.`;
  if (step.actors.length === 0) return `Move ${name} aside, to a free spot.`;
  const others = step.actors.slice(1, 4).map((id) => nameOf(at(game.things, id)));
  return others.length === 0
    ? `Click ${name}.`
    : `Click ${name} where it overlaps ${listed(others)}.`;
}

export function listed(words: readonly string[]): string {
  const shown = words.length > 6 ? [...words.slice(0, 5), `${words.length - 5} more`] : words;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** What a dead end's last move took from the player. */
export function describeLoss(game: Game, steps: readonly Step[]): string {
  const { gone, actors, destination } = at(steps, steps.length - 1);
  const names = (ids: readonly number[]): string =>
    listed(ids.map((id) => at(game.things, id).name));
  const losses = [
    ...(gone.length > 0 ? [`uses up ${names(gone)}`] : []),
    ...(destination === null
      ? []
      : [`leads to ${at(game.rooms, destination).name}, with no way back for what is needed`]),
  ];
  const shown = actors.flatMap((id) => appearingBy(at(game.things, id).effects));
  const covered = game.things.filter(
    (thing) =>
      roleOf(thing) !== "scenery" &&
      !actors.includes(thing.id) &&
      !shown.includes(thing.id) &&
      shown.some((id) => liesOver(at(game.things, id), thing)),
  );
  const over = covered.length > 0 ? `, over ${names(covered.map(({ id }) => id))}` : "";
  const last =
    losses.join(", and ") ||
    (shown.length > 0
      ? `uses up its one chance to show ${names(shown)}${over}`
      : "puts something in the way");
  const earlier = steps.slice(0, -1).flatMap((step) => step.gone);
  return `It ${last}.${earlier.length > 0 ? ` Used up before it: ${names(earlier)}.` : ""}`;
}

function liesOver(thing: ThingData, other: ThingData): boolean {
  return roleOf(thing) !== "scenery" && thing.room === other.room && overlaps(thing, other);
}

export function countMoves({ length }: readonly unknown[]): string {
  return `${length} move${length === 1 ? "" : "s"}`;
}
