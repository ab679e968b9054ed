import fc from "fast-check";
import { AdjustableThing } from "../../src/adventure/AdjustableThing";
import { PanelThing } from "../../src/adventure/PanelThing";
import { copyState, initialState, MOVED } from "../../src/room/state";
import { commit, tryMove } from "../../src/solver/play";
import { solve } from "../../src/solver/solve";
import { makeStep, startSession } from "../support/adventure";
import { readRooms } from "../support/games";
import { randomGames } from "../support/randomGames";

/** Visits every state. `keyOf` names one, and `nextOf` lists those that one move leads to. */
function bruteForce(start, keyOf, nextOf, isWon) {
  const states = new Map([[keyOf(start), start]]);
  const sources = new Map();
  for (const [key, state] of states) {
    for (const next of isWon(state) ? [] : nextOf(state)) {
      const nextKey = keyOf(next);
      if (!states.has(nextKey)) states.set(nextKey, next);
      sources.set(nextKey, [...(sources.get(nextKey) ?? []), key]);
    }
  }
  const winnable = new Set([...states].filter(([, state]) => isWon(state)).map(([key]) => key));
  for (const key of winnable) for (const source of sources.get(key) ?? []) winnable.add(source);
  const canWin = winnable.has(keyOf(start));
  return {
    verdict: { winnable: canWin, hasDeadEnd: canWin && winnable.size < states.size },
    winnable,
  };
}

const verdictOf = ({ winnable, deadEnds }) => ({ winnable, hasDeadEnd: deadEnds.length > 0 });
const keyOfState = ({ flags, room, isWon }) => `${room} ${isWon} ${flags.join("")}`;

/** Runs a property, and makes sure that it met every kind of verdict often enough to mean something. */
function forAllGames(games, numRuns, property) {
  const seen = { clean: 0, deadEnd: 0, unwinnable: 0 };
  fc.assert(
    fc.property(games, (rooms) => {
      const reading = readRooms(rooms);
      const solution = solve(reading.game);
      fc.pre(solution.doubts.length === 0);
      expect(solution.decided).toBe(true);
      seen[
        !solution.winnable ? "unwinnable" : solution.deadEnds.length > 0 ? "deadEnd" : "clean"
      ]++;
      property(reading, solution);
    }),
    { seed: Number(process.env.SEED ?? 5), numRuns: numRuns * Number(process.env.RUNS ?? 1) },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(numRuns / 30);
}

const SHAPES = {
  "one room": { rooms: 1, things: 10, places: 99 },
  "classic things": { rooms: 1, things: 10, places: 99, letters: "CCD", effects: 1 },
  "a crowded room": { rooms: 1, things: 8, places: 6 },
  "three rooms": { rooms: 3, things: 10, places: 99 },
  "two crowded rooms": { rooms: 2, things: 9, places: 4 },
};

describe.each(Object.entries(SHAPES))("%s", (_, shape) => {
  test("the search agrees with a visit to every state, and its paths have no needless move", () => {
    forAllGames(randomGames(shape), 400, ({ game }, solution) => {
      const after = (state, rule) => {
        const outcome =
          rule.room < 0 || rule.room === state.room ? tryMove(game, state, rule) : null;
        const next = copyState(state);
        if (outcome !== null) commit(next, rule, outcome);
        return next;
      };
      const start = initialState(game);
      const end = (steps) => steps.reduce((state, { rule }) => after(state, rule), start);
      const nextOf = (state) => solution.model.rules.map((rule) => after(state, rule));
      const { verdict, winnable } = bruteForce(start, keyOfState, nextOf, (state) => state.isWon);
      expect(verdictOf(solution)).toEqual(verdict);

      const { walkthrough, deadEnds } = solution;
      expect(end(walkthrough ?? []).isWon).toBe(verdict.winnable);
      expect(
        walkthrough?.filter((_, index) => end(walkthrough.toSpliced(index, 1)).isWon) ?? [],
      ).toEqual([]);
      for (const steps of deadEnds) {
        expect(
          [steps.slice(0, -1), steps].map((part) => winnable.has(keyOfState(end(part)))),
        ).toEqual([true, false]);
      }
    });
  });

  test("its paths do the same in the real classes, as mouse frames", () => {
    forAllGames(randomGames(shape), 300, (reading, { walkthrough, deadEnds }) => {
      for (const steps of [walkthrough ?? [], ...deadEnds]) {
        const { session } = startSession(reading);
        const expected = initialState(reading.game);
        const brief = (state) =>
          keyOfState({ ...state, flags: state.flags.map((flags) => flags & ~MOVED) });
        for (const step of steps) {
          commit(expected, step.rule, tryMove(reading.game, expected, step.rule));
          expect([makeStep(session, step), brief(session.state)]).toEqual([true, brief(expected)]);
        }
      }
    });
  });
});

test.each([
  ["apart", { rooms: 2, things: 6, places: 99 }],
  ["overlapping", { rooms: 2, things: 6, places: 4, letters: "CCCCIKS" }],
])("the verdict is that of trying everything in the real classes, with things %s", (_, shape) => {
  forAllGames(randomGames(shape), 120, (reading, solution) => {
    function intentsOf(thing) {
      const { x, y, target, setting, kind } = thing.data;
      const points =
        shape.places > 20 ? [undefined] : [2, 25, 48].map((dx) => ({ x: x + dx, y: y + 5 }));
      const how =
        thing instanceof PanelThing
          ? { finish: true }
          : thing instanceof AdjustableThing
            ? { value: Number(setting) }
            : {};
      const presses = kind === "drag" ? [] : points.map((point) => () => ({ point, ...how }));
      return [
        ...presses,
        ...(target === null ? [] : [(adventure) => ({ on: adventure.thing(target) })]),
      ];
    }
    const nextOf = ({ moves, adventure }) =>
      adventure.thingsAtHand().flatMap((thing) =>
        intentsOf(thing).map((intent) => {
          const { session } = startSession(reading, moves);
          session.perform(session.adventure.thing(thing.data.id), intent(session.adventure));
          return session;
        }),
      );
    const { verdict } = bruteForce(
      startSession(reading).session,
      ({ state }) => keyOfState(state),
      nextOf,
      ({ state }) => state.isWon,
    );
    expect(verdictOf(solution)).toEqual(verdict);
  });
});
