import { scoreOf } from "../../src/web/classroom/score";
import { Scorekeeper } from "../../src/web/classroom/Scorekeeper";

const MINUTE = 60_000;

function world() {
  const time = { wall: 1e12, steady: 0 };
  return {
    time,
    open: () => new Scorekeeper({ wall: () => time.wall, steady: () => time.steady }),
    pass(minutes) {
      time.wall += minutes * MINUTE;
      time.steady += minutes * MINUTE;
    },
  };
}

const spent = ({ costs }) => [costs.milliseconds / MINUTE, costs.hints, costs.breaks];
const win = (keeper) =>
  keeper.finish({ isWon: true, ending: "win", costs: keeper.costs, solved: 0, questions: 0 });

test.each([
  [4, [7, 0, 0]],
  [5, [3, 0, 1]],
  [24 * 60, [3, 0, 1]],
  [-1, [3, 0, 0]],
  [-60, [3, 0, 1]],
])("after 3 minutes' play and %d away, hidden or closed, the costs are %j", (minutes, costs) => {
  const { time, open, pass } = world();
  const hidden = open();
  pass(3);
  hidden.leave();
  const stored = hidden.tally;
  time.wall += minutes * MINUTE;
  const reopened = open();
  reopened.adopt(stored);
  hidden.comeBack();
  expect([spent(hidden), spent(reopened)]).toEqual([costs, costs]);
});

test("setting the system's clock during play changes nothing", () => {
  const { time, open, pass } = world();
  const keeper = open();
  for (const hours of [-3, 9]) {
    pass(1);
    time.wall += hours * 60 * MINUTE;
    expect(spent(keeper)).toEqual([hours < 0 ? 1 : 2, 0, 0]);
  }
});

test("two open tabs count the time once, and an old save gives nothing back", () => {
  const { open, pass } = world();
  const [one, two] = [open(), open()];
  const old = one.tally;
  for (const [from, to] of [
    [one, two],
    [two, one],
  ]) {
    pass(4);
    from.count("hints");
    to.adopt(from.tally);
  }
  one.adopt({ ...old, time: one.tally.time });
  expect([spent(one), spent(two)]).toEqual([
    [8, 2, 0],
    [8, 2, 0],
  ]);
});

test("undoing a restart charges the earlier attempt with all that was spent since", () => {
  const { open, pass } = world();
  const keeper = open();
  pass(1);
  keeper.restart(true);
  pass(2);
  keeper.count("hints");
  keeper.restart(false);
  pass(4);
  expect([keeper.attempt.number, spent(keeper)]).toEqual([3, [4, 0, 0]]);
  keeper.undoRestart();
  expect([keeper.attempt.number, spent(keeper)]).toEqual([1, [7, 1, 0]]);
  keeper.restart(true);
  expect(keeper.attempt.number).toBe(4);
});

test("a result stands, through a restart and its undoing", () => {
  const { open, pass } = world();
  const keeper = open();
  pass(1);
  win(keeper);
  pass(9);
  keeper.restart(true);
  pass(2);
  keeper.count("hints");
  expect(spent(keeper)).toEqual([2, 1, 0]);
  keeper.undoRestart();
  expect(spent(keeper)).toEqual([1, 0, 0]);
});

test.each([
  [true, 2, 0, 0, 100],
  [true, 4, 3, 2, 90],
  [true, 4, 30, 30, 50],
  [false, 3, 1, 0, 58],
  [false, 4, 0, 0, 80],
  [false, 0, 5, 5, 0],
])(
  "won: %s, %d of 4 solved, %d hints and %d wrong score %d",
  (isWon, solved, hints, wrong, score) =>
    expect(scoreOf({ isWon, solved, questions: 4, costs: { hints, wrong } })).toBe(score),
);
