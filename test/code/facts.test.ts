import { factsOf } from "../../src/code/facts";
import { edited, LANGUAGES, reference, skeleton } from "./solutions";

/** The facts about the reference, once `from` is `to` in one class. */
function factsAfter(language, name, from, to) {
  const code = edited(reference(language), (text, path) => {
    if (path !== name) return text;
    expect(text.replace(from, to)).not.toBe(text);
    return text.replace(from, to);
  });
  return factsOf(code, reference(language)).map(({ kind, span, text }) => {
    const marked = code.files[span.file]!.text.slice(span.from, span.to);
    return `${kind} at ${marked}: ${text}`;
  });
}

const END = /\}\n$/;

describe.each(LANGUAGES)("in %s", (language) => {
  test("there is nothing to say of the reference or the skeleton", () => {
    expect(factsOf(reference(language), reference(language))).toEqual([]);
    expect(factsOf(skeleton(language), reference(language))).toEqual([]);
  });

  test("a file that is cut off anywhere still gives the facts before the cut", () => {
    const text = reference(language).files[0]!.text.replace(/\/\*\*.*/, "");
    for (let end = text.indexOf("private"); end < text.length; end += 31) {
      const code = { language, files: [{ path: "Thing", text: text.slice(0, end) }] };
      expect(factsOf(code, reference(language))[0]?.text).toBe("Thing has no doc comment.");
    }
  });
});

// prettier-ignore
test.each([
  ["a package-private field", "Action", "private Thing thing", "Thing thing",
    ["not private at thing: Action.thing is package-private, not private."]],
  ["two fields in one declaration", "VisibleThing", /private int x;\s*private int y/, "protected int x, y",
    ["not private at x: VisibleThing.x is protected, not private.",
      "not private at y: VisibleThing.y is protected, not private."]],
  ["a public loader", "EscapeRoom", "private void loadRoom", "public void loadRoom",
    ["not private at loadRoom: EscapeRoom.loadRoom(String) is public, not private."]],
  ["a renamed field", "Thing", "boolean isActive;", "boolean on;", []],
  ["a renamed public field", "Thing", "private boolean isActive;", "public boolean on;",
    ["not private at on: Thing.on is public, not private."]],
  ["an extra field before a renamed one", "Thing", "boolean isActive;", "int n; private boolean on;",
    ["extra member at n: Thing.n is an extra private field."]],
  ["a field in place of the reference's constant", "EscapeRoom", /static final String ROOM.*/, "int n;",
    ["extra member at n: EscapeRoom.n is an extra private field."]],
  ["an overload before the assigned one", "VisibleThing", "int y;", "int y; /** A. */ public void move(int d) {}",
    ["extra member at move: VisibleThing.move(int) is an extra public method."]],
  ["an assigned method with other parameters", "Action", "ArrayList<Thing> things", "", []],
  ["a main outside EscapeRoom", "Thing", END, "public static void main(String[] a) {} }",
    ["extra member at main: Thing.main(String[]) is an extra public method.",
      "no doc comment at main: Thing.main(String[]) has no doc comment."]],
  ["an extra class", "Thing", END, "} /** A. */ class Box { int w; private void f() {} }",
    ["extra member at Box: Box is an extra package-private class."]],
  ["a nested enum", "Thing", END, "/** A. */ private enum Mode { ON } }",
    ["extra member at Mode: Thing.Mode is an extra private class."]],
  ["a line comment", "Action", "/** Creates an action that does both. */", "// Both.",
    ["no doc comment at Action: Action(String, Thing) has no doc comment."]],
  ["an empty doc comment", "DraggableThing", /\/\*\* Runs once.*/, "/**\n *\n */",
    ["no doc comment at drop: DraggableThing.drop() has no doc comment."]],
  ["a doc comment below @Override", "ClickableThing", /(\/\*\* Draws.*)\s*@Override/, "@Override $1", []],
  ["a missing semicolon", "Action", "private Thing thing;", "public Thing thing",
    ["not private at thing: Action.thing is public, not private."]],
])("Java: %s", (_, name, from, to, facts) => {
  expect(factsAfter("java", name, from, to)).toEqual(facts);
});

// prettier-ignore
test.each([
  ["a field with no modifier", "VisibleThing", "private x:", "x:",
    ["not private at x: VisibleThing.x is public, not private."]],
  ["# fields", "VisibleThing", /private x(.*\s*)private y/, "#x$1#top", []],
  ["a public field that the starter has protected", "EscapeRoom", "protected allThings", "allThings",
    ["not private at allThings: EscapeRoom.allThings is public, not private."]],
  ["a private parameter property", "ClickableThing", /private readonly action.*([^]*)action: A/, "$1private action: A", []],
  ["a readonly parameter property", "ClickableThing", /private readonly action.*([^]*)action: A/, "$1readonly action: A",
    ["not private at action: ClickableThing.action is public, not private."]],
  ["a rest parameter", "Thing", "constructor(name: string)", "constructor(...names: string[])", []],
  ["overloads that share a doc comment", "VisibleThing", /\/\*\* Tells whether another.*/, "", []],
  ["overloads with no doc comment", "Action", /\/\*\* Creates.*/g, "",
    ["no doc comment at constructor: Action.constructor() has no doc comment."]],
  ["a method written as an arrow", "Thing", "activate(): void {", "activate = (): void => {", []],
  ["a getter", "Thing", END, "get #on() { return true; } }",
    ["extra member at #on: Thing.on() is an extra private method."]],
  ["functions outside the class", "Thing", END, "} const f = () => 1; export function g() {}",
    ["extra member at f: f() is an extra private function.",
      "extra member at g: g() is an extra public function.",
      "no doc comment at g: g() has no doc comment."]],
  ["a default export", "Thing", "export class", "export default class", []],
])("TypeScript: %s", (_, name, from, to, facts) => {
  expect(factsAfter("typescript", name, from, to)).toEqual(facts);
});
