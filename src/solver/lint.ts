// What an author would want to know about single things, whatever the verdict.
import {
  appearingBy,
  at,
  type Game,
  passesPressOn,
  PRESSABLE,
  ROOM_HEIGHT,
  ROOM_WIDTH,
  type ThingData,
} from "../room/game/game";
import { intersection, isCovered, overlaps } from "../room/game/geometry";
import { isSoloist, roleOf } from "../room/game/kinds";
import { quoted } from "../room/problems/problem";
import { Budget, within } from "./Budget";
import { listed } from "./describe";
import type { Finding } from "./doubts";
import { Model } from "./Model";
import { ANYWHERE } from "./moves";
import { findNeighbours } from "./neighbours";
import { prospectOf } from "./outlook";
import { canBeWon } from "./Search";
import type { Solution } from "./solve";
import { ACTIVE, fact, holds, initialState } from "../room/state";

const LINT_BUDGET = 20_000_000;
/** For questions that each take a search of their own. */
const QUESTION_BUDGET = 1_000_000;
const MOST_NEIGHBOURS = 30;

export function lint(game: Game, solution: Solution): Finding[] {
  const oracle = solution.model === null ? null : new Oracle(solution.model);
  return [
    ...game.things.flatMap(offCanvas),
    ...game.things
      .filter(({ isWinner, hidden }) => isWinner && !hidden)
      .map((thing) => ({
        thing,
        message: `${quoted(thing.name)} is there from the start, so the game is won at once. Start its line with a small letter.`,
      })),
    ...(oracle === null ? [] : neverAppearing(oracle, solution)),
    ...within(() => crowded(game, oracle), []),
  ];
}

/** Answers whether two things can be active at once, by solving a game with that as its only goal. */
class Oracle {
  private readonly budget: Budget = new Budget(QUESTION_BUDGET);

  constructor(readonly model: Model) {}

  /** Null if it is not known. */
  canMeet(a: ThingData, b: ThingData): boolean | null {
    if (!a.hidden && !b.hidden) return true;
    const { game, rules } = this.model;
    return within(() => {
      this.budget.spend(100 * game.things.length);
      const plain = game.things.map((thing) => ({
        ...thing,
        isWinner: false,
        effects: { ...thing.effects, wins: false },
      }));
      // The goal is to drop an extra thing on one of them while the other is there.
      const goal = {
        ...a,
        id: plain.length,
        hidden: false,
        isWinner: false,
        effects: { ...a.effects, wins: true },
      };
      const move = {
        kind: "drop",
        room: ANYWHERE,
        thing: goal.id,
        target: b.id,
        spot: null,
        alsoNeeds: a.id,
      } as const;
      const question = new Model({ ...game, things: [...plain, { ...goal, kind: "drag" }] }, [
        ...rules,
        move,
      ]);
      return canBeWon(question, initialState(question.game), this.budget);
    }, null);
  }
}

function offCanvas(thing: ThingData): Finding[] {
  const { name, x, y, width, height } = thing;
  const place = `at ${x}, ${y} and is ${width}×${height}, and the room is ${ROOM_WIDTH}×${ROOM_HEIGHT}`;
  if (!overlaps(thing, PRESSABLE))
    return [{ thing, message: `${quoted(name)} is off the canvas. It is ${place}.` }];
  const isWhole = x >= 0 && y >= 0 && x + width <= ROOM_WIDTH && y + height <= ROOM_HEIGHT;
  return isWhole || roleOf(thing) === "scenery"
    ? []
    : [{ thing, message: `${quoted(name)} is partly off the canvas. It is ${place}.` }];
}

function neverAppearing(oracle: Oracle, { walkthrough }: Solution): Finding[] {
  const { game, rules } = oracle.model;
  const { possible, rooms } = prospectOf(
    oracle.model,
    initialState(game),
    rules,
    new Budget(Infinity),
  );
  const shownBy = (things: readonly ThingData[]): Set<number> =>
    new Set(things.flatMap(({ effects }) => appearingBy(effects)));
  const named = shownBy(game.things);
  const seen = shownBy(
    (walkthrough ?? []).flatMap(({ actors }) => actors.map((id) => at(game.things, id))),
  );
  const reportedRooms = new Set<number>();

  return game.things.flatMap((thing): Finding[] => {
    if (!rooms.has(thing.room)) {
      if (reportedRooms.has(thing.room)) return [];
      reportedRooms.add(thing.room);
      return [
        {
          thing,
          message: `${quoted(thing.name)} never appears, nor does anything else here: the player cannot get into this room.`,
        },
      ];
    }
    if (!thing.hidden || seen.has(thing.id)) return [];
    if (holds(possible, fact(thing.id, ACTIVE)) && oracle.canMeet(thing, thing) !== false)
      return [];
    const cause = named.has(thing.id)
      ? "no action that shows it can ever happen"
      : "it starts hidden, and no action shows it";
    return [{ thing, message: `${quoted(thing.name)} never appears: ${cause}.` }];
  });
}

function crowded(game: Game, oracle: Oracle | null): Finding[] {
  const budget = new Budget(LINT_BUDGET);
  const canMeet = (a: ThingData, b: ThingData): boolean =>
    (!a.hidden && !b.hidden) || oracle?.canMeet(a, b) === true;
  const findings: Finding[] = [];

  for (const [thing, neighbours] of findNeighbours(game, budget)) {
    const box = intersection(thing, PRESSABLE);
    if (box === null || thing.isWinner || findings.length >= 200) continue;
    const interferes = (other: ThingData): boolean =>
      isSoloist(other)
        ? roleOf(thing) === "click" || (isSoloist(thing) && other.id > thing.id)
        : !isSoloist(thing);
    const candidates = neighbours
      .filter((other) => !other.isWinner && interferes(other))
      .slice(0, MOST_NEIGHBOURS);
    const covering =
      candidates.length > 0 && isCovered(box, candidates)
        ? candidates.filter((other) => canMeet(thing, other))
        : [];
    if (covering.length === 0 || !isCovered(box, covering)) continue;
    const names = listed(covering.map(({ name }) => quoted(name)));
    const isRevealed = covering.some(
      ({ effects }) => passesPressOn(effects) && effects.show[0] === thing.id,
    );
    const how = covering.some(isSoloist)
      ? `while ${names} is over it`
      : `without pressing ${names}`;
    findings.push({
      thing,
      message: `${quoted(thing.name)} cannot be pressed ${how}.${isRevealed ? " It can also take the press that reveals it." : ""}`,
    });
  }
  return findings;
}
