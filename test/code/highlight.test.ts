import { highlight } from "../../src/code/highlight";
import { LANGUAGES, reference } from "./solutions";

const coloured = (text, language) =>
  Object.fromEntries(
    highlight(text, language).map((it) => [text.slice(it.from, it.to), it.classes]),
  );

test("colours Java", () => {
  expect(coloured('/** é😀 */ class A { String s = "<b>"; int n = 12; }', "java")).toMatchObject({
    "/** é😀 */": "tok-comment",
    class: "tok-keyword",
    '"<b>"': "tok-string",
    12: "tok-number",
  });
});

test("knows TypeScript's types", () => {
  expect(coloured("class A { private n: Thing; }", "typescript")).toMatchObject({
    private: "tok-keyword",
    Thing: "tok-typeName",
  });
});

describe.each(LANGUAGES)("in %s", (language) => {
  test("stretches are in order and inside the text, even if it is cut short", () => {
    const text = reference(language).files.at(-1)!.text.slice(0, 2500);
    const edges = highlight(text, language).flatMap(({ from, to }) => [from, to]);
    expect(edges.length).toBeGreaterThan(100);
    expect([...edges, text.length]).toEqual([...edges, text.length].sort((a, b) => a - b));
  });

  test.each(["(", "a + "])("survives %j 20,000 times over", (piece) => {
    const text = `class A { f() { x = ${piece.repeat(20_000)}`;
    expect(highlight(text, language)[0]).toEqual({ from: 0, to: 5, classes: "tok-keyword" });
  });
});
