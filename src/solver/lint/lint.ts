// What an author would want to know about single lines, whatever the verdict.
import { GONE, IN_ROOM } from "../../room/game/effects";
import { at, type Game, pressableIn, type ThingData } from "../../room/game/game";
import { intersection, isCovered, overlaps } from "../../room/game/geometry";
import { isSoloist, kindOf, roleOf } from "../../room/game/kinds";
import { responders } from "../../rules/responders";
import type { Rulebook } from "../../rules/Rulebook";
import { Budget, within } from "../Budget";
import { type Finding, finding } from "../findings";
import { findNeighbours } from "../moves/neighbours";
import type { Solution } from "../solve";
import type { Step } from "../Step";
import { idleLines } from "./idleLines";
import { jams } from "./jams";
import { Oracle } from "./Oracle";

const LINT_BUDGET = 20_000_000;
const MOST_NEIGHBOURS = 30;

export function lint(game: Game, { model, walkthrough, reach = null }: Solution): Finding[] {
  const oracle = model === null ? null : new Oracle(model, reach);
  const steps = walkthrough ?? [];
  return [
    ...game.things.flatMap((thing) => offCanvas(game, thing)),
    ...game.things
      .filter(({ isWinner, hidden }) => isWinner && !hidden)
      .map((thing) => finding(thing, "wonAtOnce", { name: thing.name })),
    ...game.things
      .filter(({ kind, question }) => kindOf(kind).puzzle?.isFirstEnough && question === null)
      .map((thing) => finding(thing, "noQuestion", { name: thing.name })),
    ...steps
      .filter(({ kind, parts }) => kind === "drop" && parts.length > 1)
      .map(({ source, parts }) =>
        finding(source, "needsPile", {
          names: parts.map(({ thing }) => at(game.things, thing).name),
        }),
      ),
    ...(oracle === null
      ? []
      : [
          ...neverAppearing(oracle, steps),
          ...idleLines(oracle, steps),
          ...jams(oracle.model.book),
          ...askedAtOnce(oracle.model.book),
        ]),
    ...within(() => crowded(game, oracle), []),
  ];
}

function offCanvas(game: Game, thing: ThingData): Finding[] {
  const { name, x, y, width, height } = thing;
  const args = { name, box: { x, y, width, height }, size: game.size };
  if (!overlaps(thing, pressableIn(game))) return [finding(thing, "offCanvas", args)];
  const isWhole =
    x >= 0 && y >= 0 && x + width <= game.size.width && y + height <= game.size.height;
  const { closeUp } = at(game.rooms, thing.room);
  if (closeUp !== null && !overlaps(thing, closeUp.box))
    return [finding(thing, "besideCloseUp", { name, box: closeUp.box })];
  return isWhole || roleOf(thing) === "scenery" ? [] : [finding(thing, "partlyOffCanvas", args)];
}

/** Questions that were meant to wait for another, and so let a player skip that. */
function askedAtOnce({ game, rules, variables }: Rulebook): Finding[] {
  const removed = new Set(
    rules.flatMap(({ changes }) =>
      changes.filter(({ to }) => to(IN_ROOM) === GONE).map(({ variable }) => variable),
    ),
  );
  return game.things
    .filter(
      ({ id, puzzle, hidden }) => puzzle !== null && !hidden && at(variables.appearances, id) > 1,
    )
    .filter(({ id }) => !removed.has(variables.place(id)))
    .map((thing) => finding(thing, "askedAtOnce", { name: thing.name }));
}

function neverAppearing(oracle: Oracle, walkthrough: readonly Step[]): Finding[] {
  const { game, variables } = oracle.model.book;
  const seen = new Set(walkthrough.flatMap(({ shown }) => shown));
  const visited = new Set([0, ...walkthrough.map(({ destination }) => destination)]);
  const closed = game.rooms.map(
    (_, room) => !visited.has(room) && oracle.admits([], room) === false,
  );
  const told = new Set<number>();

  return game.things.flatMap((thing): Finding[] => {
    const { id, name, room } = thing;
    if (closed[room])
      return told.size < told.add(room).size ? [finding(thing, "roomOutOfReach", { name })] : [];
    if (!thing.hidden || seen.has(id)) return [];
    if (variables.appearances[id] === 0) return [finding(thing, "neverShown", { name })];
    const isThere = { variable: variables.place(id), accepts: (place: number) => place !== GONE };
    return oracle.canHold([isThere]) === false ? [finding(thing, "neverAppears", { name })] : [];
  });
}

function crowded(game: Game, oracle: Oracle | null): Finding[] {
  const canMeet = (a: ThingData, b: ThingData): boolean =>
    (!a.hidden && !b.hidden) || oracle?.canMeet(a.id, b.id) === true;
  const findings: Finding[] = [];

  for (const [thing, neighbours] of findNeighbours(game, new Budget(LINT_BUDGET))) {
    const box = intersection(thing, pressableIn(game));
    if (box === null || thing.isWinner || findings.length >= 200) continue;
    // A draggable thing that takes a control's press can be carried off it.
    const interferes = (other: ThingData): boolean =>
      responders([thing, other], () => true).includes(other) &&
      !(isSoloist(thing) && roleOf(other) === "drag");
    const candidates = neighbours
      .filter((other) => !other.isWinner && interferes(other))
      .slice(0, MOST_NEIGHBOURS);
    const covering =
      candidates.length > 0 && isCovered(box, candidates)
        ? candidates.filter((other) => canMeet(thing, other))
        : [];
    if (covering.length === 0 || !isCovered(box, covering)) continue;
    findings.push(
      finding(thing, "crowded", {
        name: thing.name,
        by: covering.map(({ name }) => name),
        isBlocked: covering.some(isSoloist),
        isRevealed: covering.some(({ id }) =>
          oracle?.model.book.rulesOf(id).some(({ reveals }) => reveals === thing.id),
        ),
      }),
    );
  }
  return findings;
}
