import { explainError } from "../../src/web/student/explainError";

const PLACES = [
  [],
  [
    [4, "src/Thing.ts:7"],
    [20, "src/Thing.ts:8"],
  ],
  [[2, "src/EscapeRoom.ts:40"]],
];
const AT = "file:///C:/my%20work%20(2)";

test.each(
  Object.entries({
    Chromium: `Error: Oops\n    at Thing.update (${AT}/dist/game.js:2:21)\n    at ${AT}/dist/game.js:3:9\n    at step (${AT}/tools/page.js:2:5)`,
    Firefox: `update@${AT}/dist/game.js:2:21\ndraw/<@${AT}/dist/game.js:3:9\nstep@${AT}/tools/page.js:2:5\n`,
    Safari: `update@${AT}/dist/game.js:2:27\nforEach@[native code]\n@${AT}/dist/game.js:3:9\nstep@${AT}/tools/page.js:2:5`,
  }),
)("finds the student's lines in a stack worded as in %s", (_, stack) => {
  expect(explainError(Object.assign(new Error("Oops"), { stack }), PLACES)).toEqual([
    "Error: Oops",
    "at src/Thing.ts:8",
    "called from src/EscapeRoom.ts:40",
  ]);
});

test.each(["text", null])("a thrown %s has no place", (thrown) => {
  expect(explainError(thrown, PLACES)).toEqual([String(thrown)]);
});
