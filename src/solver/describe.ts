import { at, type Game, type ThingData } from "../room/game/game";
import { overlaps, type Point } from "../room/game/geometry";
import { kindOf, roleOf } from "../room/game/kinds";
import type { Step } from "./Step";

/** A move as `check --json` prints it. */
export interface ReportedMove {
  readonly do: string;
  readonly thing: string;
  readonly on?: string;
  /** Other things that the same release drops. */
  readonly with?: readonly { readonly thing: string; readonly on: string }[];
  /** The code, angle, size, goal or solution of a control, or an option's words. */
  readonly value?: string;
  /** Where the player is, in a game of several rooms. */
  readonly room?: string;
  /** Where to press, if other things lie there too. */
  readonly at?: Point;
  readonly message: string;
}

type Namer = (thing: ThingData) => string;

/** The thing that a step is about. */
export function subjectOf({ things }: Game, { parts }: Step): ThingData {
  return at(things, at(parts, 0).thing);
}

/** What the player says in a step that picks an option. */
export function wordsOf(game: Game, { rules }: Step): string {
  return rules.map((id) => game.rules[id]?.words).find(Boolean) ?? "";
}

function dropsOf(
  { things }: Game,
  { parts }: Step,
  nameOf: Namer,
): { thing: string; on: string }[] {
  return parts.flatMap(({ thing, target }) =>
    target === null ? [] : { thing: nameOf(at(things, thing)), on: nameOf(at(things, target)) },
  );
}

export function reportMove(game: Game, step: Step): ReportedMove {
  const { kind, point } = step;
  const thing = subjectOf(game, step);
  const [drop, ...others] = dropsOf(game, step, ({ name }) => name);
  return {
    do: kind === "use" ? (kindOf(thing.kind).move?.verb ?? kind) : kind,
    thing: thing.name,
    ...drop,
    ...(others.length > 0 ? { with: others } : {}),
    ...(kind === "use" ? { value: thing.setting } : {}),
    ...(kind === "say" ? { value: wordsOf(game, step) } : {}),
    ...(game.rooms.length > 1 ? { room: at(game.rooms, step.room).name } : {}),
    ...(point === null ? {} : { at: point }),
    message: step.messages.join("\n"),
  };
}

/** A step as a sentence, with each thing called what `nameOf` calls it. */
export function instruct(game: Game, step: Step, nameOf: Namer, times: number = 1): string {
  const thing = subjectOf(game, step);
  const name = nameOf(thing);
  const names = (ids: readonly number[]): string =>
    listed(ids.map((id) => nameOf(at(game.things, id))));
  const again = times > 1 ? ` ${times} times` : "";
  const drops = dropsOf(game, step, nameOf).map((drop) => `${drop.thing} on ${drop.on}`);
  const parts = step.parts.map((part) => part.thing);
  if (drops.length > 1)
    return `Pile up ${names(parts)}, and drag them together to drop ${listed(drops)} at once.`;
  if (step.kind === "drop") return `Use ${listed(drops)}${again}.`;
  if (step.kind === "say") return `Say "${wordsOf(game, step)}" to ${name}${again}.`;
  if (step.kind === "back") return `Leave the close-up of ${name}.`;
  if (step.kind === "take") return `Take ${name}.`;
  if (step.kind === "use")
    return kindOf(thing.kind).move?.instruct(name, thing.setting) ?? `Use ${name}.`;
  if (step.kind === "move") return `Move ${name} aside, to a free spot.`;
  const where = parts.length > 1 ? ` where it overlaps ${names(parts.slice(1, 4))}` : "";
  const aside =
    step.aside.length > 0 ? `, and with the same press drag ${names(step.aside)} aside` : "";
  return `Click ${name}${again}${where}${aside}.`;
}

/** Steps, with each run of the same one counted. */
export function runsOf(steps: readonly Step[]): { step: Step; first: number; times: number }[] {
  const runs: ReturnType<typeof runsOf> = [];
  const gestureOf = ({ kind, parts, aside, source }: Step): string =>
    JSON.stringify([kind, parts, aside, kind === "say" && source]);
  for (const [first, step] of steps.entries()) {
    const last = runs.at(-1);
    if (last !== undefined && step.kind !== "use" && gestureOf(last.step) === gestureOf(step))
      last.times++;
    else runs.push({ step, first, times: 1 });
  }
  return runs;
}

export function listed(words: readonly string[]): string {
  const shown = words.length > 6 ? [...words.slice(0, 5), `${words.length - 5} more`] : words;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** What a dead end's last move took from the player. */
export function describeLoss(game: Game, steps: readonly Step[]): string {
  const { gone, shown, set, parts, destination } = at(steps, steps.length - 1);
  const names = (ids: readonly number[]): string =>
    listed(ids.map((id) => at(game.things, id).name));
  const losses = [
    ...(gone.length > 0 ? [`uses up ${names(gone)}`] : []),
    ...(set.length > 0
      ? [`sets ${listed(set.map(({ name, value }) => `${name} to ${value}`))}`]
      : []),
    ...(destination === null
      ? []
      : [`leads to ${at(game.rooms, destination).name}, with no way back for what is needed`]),
  ];
  const covered = game.things.filter(
    (thing) =>
      roleOf(thing) !== "scenery" &&
      !parts.some((part) => part.thing === thing.id) &&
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
