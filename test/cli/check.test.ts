import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cli, scratch } from "../support/files";
import { picturesFor } from "../support/games";

function check(lines, ...flags) {
  const text = ["wall", "Hi.", ...lines].join("\n");
  const folder = scratch({ "a.room": text, ...picturesFor(text.replaceAll("nopicture", "wall")) });
  const result = cli(["check", "a.room", ...flags], folder);
  return { ...result, folder, json: flags.includes("--json") ? JSON.parse(result.stdout) : null };
}

const WINNABLE = ["C: door: 400: 100: Shut.", "D: key: 100: 100: door: Out.: !win"];

test.each([
  ["rooms/computerCenter.room", /Can be won in 6 moves, no dead ends\.\n$/],
  ["rooms/lighthouse", /Can be won in \d\d moves, no dead ends\.\n$/],
])("%s is sound", (room, verdict) => {
  expect(cli(["check", room])).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(verdict),
  });
});

test.each([
  [
    "comes back where it was dropped",
    [
      "D: key: 100: 100: lock: On.: bell",
      "S: lock: 400: 300",
      "c: bell: 600: 100: Ring.: key, lock, pit_160x160",
      "c: pit_160x160: 345: 245: Fall.: !win",
    ],
  ],
  [
    "both may drop at once",
    ["D: a: 100: 100: lock: A.: !win", "D: b: 100: 100: lock: B.", "S: lock: 400: 100"],
  ],
  [
    "depends on which appeared first",
    [
      "C: one: 0: 0: One.: moth",
      "C: two: 100: 0: Two.: key",
      "d: moth: 100: 200: key: Munch.: -exit",
      "d: key: 300: 200: chest: Open.: -door",
      "S: chest: 500: 400",
      "C: exit: 600: 0: Out.: !win",
      "C: door: 700: 0: Out.: !win",
    ],
  ],
])("there is no verdict where a thing's place is beyond the rules: %s", (why, lines) => {
  expect(check(lines, "--json").json).toMatchObject({
    decided: false,
    winnable: null,
    problems: expect.arrayContaining([
      expect.objectContaining({ message: expect.stringContaining(why) }),
    ]),
  });
});

test("a picture is not taken for a room", () => {
  expect(cli(["check", "assets/images/key.svg"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is not a room"),
  });
});

test("a dead end is told once, with the thing that it covers", () => {
  const { stderr } = check([
    "D: key: 150: 150: chest: Open.: !win",
    "c: pit_160x160: 100: 100: Fall.: -chest",
    "C: lever: 500: 100: Pull.: pit_160x160, chest",
    "c: chest: 600: 400: Locked.",
  ]);
  expect(stderr.match(/Click lever.*/g)).toEqual([expect.stringContaining("over key")]);
});

test("a dead end is reported with its moves and what was used up", () => {
  const lines = [
    ...WINNABLE,
    "C: shelf: 600: 100: A bottle.: acid",
    "d: acid: 100: 300: key: Fizz.",
  ];
  const { status, json } = check(lines, "--json");
  expect([status, json]).toEqual([
    1,
    {
      winnable: true,
      decided: true,
      walkthrough: [{ do: "drop", thing: "key", on: "door", message: "Out." }],
      deadEnd: [
        { do: "click", thing: "shelf", message: "A bottle." },
        { do: "drop", thing: "acid", on: "key", message: "Fizz." },
      ],
      problems: [
        {
          file: "a.room",
          line: 6,
          severity: "error",
          message: expect.stringContaining("uses up acid and key"),
        },
      ],
    },
  ]);
  expect(check(lines).stderr).toMatch(/^a\.room:6: Dead end/);
});

test("an action that is spent too early is a dead end, though everything is reachable", () => {
  const { json } = check(
    [
      "C: box: 400: 100: Box.",
      "D: a: 100: 100: box: A.: b",
      "d: b: 100: 200: box: B.: !win",
      "C: lever: 600: 100: Pull.: box",
    ],
    "--json",
  );
  expect(json.walkthrough.map(({ thing }) => thing)).toEqual(["a", "lever", "b"]);
  expect(json.deadEnd).toMatchObject([{ thing: "lever" }]);
});

test("a game that only looks winnable", () => {
  const { status, json } = check(
    [
      "C: box: 400: 100: Box.",
      "D: a: 100: 100: box: A.: b",
      "d: b: 100: 200: box: B.: winner",
      "c: winner: 0: 0: Won.",
    ],
    "--json",
  );
  expect([status, json.winnable, json.walkthrough, json.deadEnd]).toEqual([1, false, null, null]);
  expect(json.problems.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('"winner" never appears'),
  );
});

test.each([
  [["c: ghost: 0: 0: Boo."], 0, /:5: warning: "ghost" never appears/],
  [["C: far: 900: 0: Far."], 0, /:5: warning: "far" is off the canvas/],
  [
    ["C: big_90x90: 0: 0: Big.", "C: small: 5: 5: Small."],
    0,
    /:6: warning: "small" cannot be pressed without pressing "big_90x90"/,
  ],
  [["C: nopicture: 0: 400: Hm."], 1, /:5: There is no picture/],
  [["C: door: x: 0: Hm."], 1, /:5: x must be a whole number/],
  [["D: twin: 100: 100: door: Also."], 1, /dragged together/],
])("%j is reported", (lines, status, problem) => {
  expect(check([...WINNABLE, ...lines])).toMatchObject({
    status,
    stderr: expect.stringMatching(problem),
  });
});

test("things that take turns in one place are not crowded", () => {
  expect(
    check([...WINNABLE, "C: shut: 0: 0: Open.: -shut, open", "c: open: 0: 0: Open."]).stderr,
  ).toBe("");
});

test("the walkthrough counts clicks on one thing, and not on two in one place", () => {
  const lines = [
    "C: rug: 0: 0: Aside.: -rug, dial",
    "c: dial: 0: 0: Hm.",
    "var: n: 0..9",
    "on: dial: always: Tick.: n=next",
    "when: n=3: Open.: !win",
  ];
  expect(check(lines).stdout).toContain(
    "1. Click rug.\n   2. Click dial 3 times.\nCan be won in 4 moves",
  );
  const click = (thing, message) => expect.objectContaining({ do: "click", thing, message });
  expect(check(lines, "--json").json.walkthrough.slice(2)).toEqual([
    click("dial", "Tick."),
    click("dial", "Tick.\nOpen."),
  ]);
});

test("a game with no ending", () => {
  expect(check(["C: bell: 0: 0: Ring."])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("a.room:1: The game has no ending"),
  });
});

test("out of budget it does not guess", () => {
  const { status, json } = check(WINNABLE, "--json", "--budget", "0.00001");
  expect([status, json.winnable, json.decided]).toEqual([1, null, false]);
});

test("--json answers even for a file that is not there", () => {
  const { status, stdout } = cli(["check", "nope.room", "--json"], scratch());
  expect([status, JSON.parse(stdout).problems.length]).toEqual([1, 1]);
});

test("--graph draws the moves, marks the dead end, and keeps names as text", () => {
  const { folder } = check(
    [...WINNABLE, "D: acid: 100: 300: key: Fizz.", "title: <b>&"],
    "--graph",
    "chart.svg",
  );
  const chart = readFileSync(join(folder, "chart.svg"), "utf8");
  expect(chart).toMatch(/class="fatal".*acid on key.*DEAD END/);
  expect(chart).toMatch(/class="winning".*key on door/);
  expect(chart).not.toContain("<b>");
});
