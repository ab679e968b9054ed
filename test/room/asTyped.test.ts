import { readFileSync } from "node:fs";
import { join } from "node:path";
import { picture, readFiles } from "../support/games";

const fixture = (name) =>
  readFileSync(join(__dirname, "../fixtures/rooms-as-typed", `${name}.room`));
const PICTURES = Object.fromEntries(
  ["wall", "winner", "chest", "key", "lamp"].map((name) => [
    `images/${name}.svg`,
    name === "wall" ? picture(800, 600) : picture(),
  ]),
);
const read = (content, pictures = PICTURES) => readFiles({ "a.room": content, ...pictures });
const CLEAN = String(fixture("clean"));

/** What a player would meet, whatever the order and spelling of the lines. */
function essence({ game, said }) {
  const nameOf = (id) => game.things[id]?.name.toLowerCase();
  const things = game.things.map(
    ({ id, kind, hidden, x, y, pictures, message, target, effects, isWinner }) => ({
      name: nameOf(id),
      kind,
      hidden,
      x,
      y,
      message,
      isWinner,
      pictures: pictures.map((name) => name.toLowerCase()),
      target: nameOf(target),
      show: effects.map(({ operands }) => nameOf(operands[0])),
    }),
  );
  return {
    said,
    introduction: game.rooms[0].introduction,
    things: things.sort((a, b) => a.name.localeCompare(b.name)),
  };
}

test("the clean room", () => {
  expect(essence(read(CLEAN)).things[1]).toMatchObject({
    name: "key",
    target: "chest",
    message: "It opens.",
    show: ["winner"],
  });
});

const utf32 = (text) =>
  Buffer.from(Uint32Array.from(text, (character) => character.codePointAt(0)).buffer);
const ENCODINGS = {
  "UTF-8 with a mark": (text) => `\uFEFF${text}`,
  "UTF-16 LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "UTF-16 with no mark": (text) => Buffer.from(text, "utf16le"),
  "UTF-32": (text) => utf32(`\uFEFF${text}`),
  "Windows-1252": (text) => Buffer.from(text.replace("’", "\x92"), "latin1"),
};

test.each(Object.entries(ENCODINGS))("%s", (_, encode) => {
  const text = CLEAN.replace("Locked.", "The café’s chest. Größe, ação, «créée», ¿Él?");
  expect(essence(read(encode(text)))).toEqual(essence(read(text)));
});

test.each([
  ...["notepad", "older-header", "blank-lines", "forward-reference"].map((name) => [
    name,
    fixture(name),
  ]),
  ...["\r", "\r\r\n", "\u0085", "\u2028", "\n\n"].map((end) => [
    JSON.stringify(end),
    CLEAN.replaceAll("\n", end),
  ]),
  ...["\t", "\u00a0", "\u3000", " \u200b", ""].map((gap) => [
    `the gap ${escape(gap)}`,
    CLEAN.replaceAll(": ", `:${gap}`),
  ]),
  ["indented lines", CLEAN.replace(/^/gm, "  ")],
  ["wide colons and digits", CLEAN.replaceAll(": ", "：").replace("300", "３００")],
  ["an old end-of-file mark", `${CLEAN}\x1a`],
  [
    "other letter case",
    CLEAN.replace("wall", "WALL")
      .replace("100: chest", "100: Chest")
      .replace(".: winner", ".: WINNER"),
  ],
  [
    "paths and extensions",
    CLEAN.replace("key", "..\\images\\key.PNG").replace("100: chest", '100: "images/chest.png"'),
  ],
  ["a labelled background", CLEAN.replace("wall", "background: wall # grey")],
  ["units", CLEAN.replace("300: 300", "300px: 300.0")],
  [
    "comments",
    `# Mine\n${CLEAN.replace("\nC:", "\n  # the chest: locked\nC:").replace(".: winner", ".: winner # the end")}`,
  ],
  [
    "trailing colons and commas",
    CLEAN.replace("Locked.", "Locked.: :").replace(".: winner", ".: winner,"),
  ],
])("as clean: %s", (_, content) => {
  expect(essence(read(content))).toEqual(essence(read(CLEAN)));
});

test("as clean: files in other letter case", () => {
  const shouting = Object.fromEntries(
    Object.entries(PICTURES).map(([path, content]) => [path.toUpperCase(), content]),
  );
  expect(essence(read(CLEAN, shouting))).toEqual(essence(read(CLEAN)));
});

test.each([
  [fixture("colon-in-message"), "Note: it opens at 10:30, see https://example.org/hours"],
  ...["Open at 10:30", "Smile :-)", "Locker #3: it is shut", "The label says:"].map((text) => [
    `${CLEAN.replace("Locked.", text)}# end`,
    text.replace(/:$/, ""),
  ]),
  [CLEAN.replace("Locked.", "Say\\: hello"), "Say: hello"],
  [`${CLEAN.replace("Locked.", "You need\\: winner")}# not classic`, "You need: winner"],
])("a colon stays in the message: %#", (content, message) => {
  const { said, game } = read(content);
  expect([said, game.things[1].message, game.things[1].effects]).toEqual([[], message, []]);
});

test("a colon in a message before an effect", () => {
  expect(essence(read(fixture("colon-then-activation"))).things[1]).toMatchObject({
    message: "Click: it opens.",
    show: ["winner"],
  });
});

const ending = (text) => CLEAN.replace("It opens.: winner", text);

test.each([
  [fixture("misspelt-name"), /^a\.room:5: "winer" is not a thing.*Did you mean "winner"\?.*\\:/],
  [fixture("bad-number"), /^a\.room:6: x .*"3OO"\. Did you mean 300\?/],
  [fixture("unknown-letter"), /^a\.room:6: "X" .*C \(click\), D \(drag\), I \(item\)/],
  [
    fixture("no-introduction"),
    /^a\.room:2: This looks like a thing, where the introduction belongs/,
  ],
  [fixture("same-name-twice"), /^a\.room:6: warning: There is already a "chest" on line 4/],
  [fixture("empty"), /^a\.room:1: The file is empty\. A room starts with/],
  ["wall\n", /^a\.room:1: The introduction is missing/],
  ["wall\nC: key: 1: 1: Hi.", /^a\.room:2: warning: This looks like a thing/],
  ["{\\rtf1\\ansi wall}", /not plain text/],
  [Buffer.from([...Buffer.from("wall\né\n#"), 0xff]), /^a\.room:3: warning: A character here/],
  [Buffer.from("wall\n\xca\xeb\xfe\xf7", "latin1"), /^a\.room:2: warning: .*garbled.*UTF-8/],
  [Buffer.from("wall\nHas\xb3o", "latin1"), /^a\.room:2: warning: .*garbled.*UTF-8/],
  ["wall\nHi.\nK: key: 1: 1: -5: Yes.", /:3: warning: The code "-5" is read as 5, because/],
  ["wall\nHi.\nK: key: 1: 1: 3,14: Yes.", /:3: warning: The code "3,14" is read as 314,/],
  ["wall\nHi.\nK: key: 1: 1: Maß: Yes.", /:3: warning: The code "Maß" is read as MASS,/],
  [ending("It opens.: secret door"), /:5: "secret door" is not a thing/],
  [ending("It opens: winner chest"), /:5: .*Put commas between effects/],
  [ending("It opens.: -chest: winner"), /:5: Is "-chest" an effect/],
  [ending("It opens.: win"), /:5: .*write "!win"/],
  [ending("It opens.: >celar"), /:5: There is no room "celar"/],
  [ending("It opens.: ~bang"), /:5: There is no sound "bang"/],
  [ending("It opens.: +winner"), /:5: Only an item can be given/],
  ...[
    "!win",
    "It opens. winner",
    "It opens!, winner, -chest",
    "Down. >a",
    "winner",
    "It opens. # at last",
  ].map((text) => [ending(text), /:5: warning: .* is printed as/]),
  ...["Open: winner; -chest", "Open: winner and chest"].map((text) => [
    ending(text),
    /:5: .*Put commas between effects/,
  ]),
  [ending("It opens.: !win: winner"), /:5: Is "!win" an effect/],
  [ending("It opens.: a"), /:5: .*To go to that room, write ">a"/],
  [`${CLEAN}C: lamp: 1: 1: chest: It opens at last.`, /:6: warning: .*start the line with D/],
  [`${CLEAN}Code: lamp: 1: 1: 1234: Open.: winner`, /:6: warning: "Code" is read as C/],
  [`${CLEAN}lamp: 1: 1: Hello.`, /:6: The letter is missing/],
  [`${CLEAN}C: lamp: 1, 1: Hello.`, /:6: Put a colon between x and y/],
  [
    CLEAN.replace("C: chest: 300: 300: Locked.", "C; chest; 300; 300; Locked."),
    /:4: Put a colon between the fields/,
  ],
  [
    CLEAN.replace(": Locked.", ""),
    /:4: The message is missing\. Write this as "C: name: x: y: message/,
  ],
  [CLEAN.replace("Locked.", "Locked, and\nvery heavy."), /:5: "very heavy\." is not a thing/],
  [`${CLEAN}R: lamp: 1: 1: north: Hi.`, /:6: The angle must be .* not "north"/],
  [`${CLEAN}hint: kye: Try it.`, /:6: .*Did you mean "key"/],
])("one problem, with its line and cause: %#", (content, problem) => {
  expect(read(content).said).toEqual([expect.stringMatching(problem)]);
});

test("all problems are reported at once, in order", () => {
  const { problems } = read(
    "wal\nHi.\nC: chest: x: 1: A\nD: key: 1: 1: chets: B\nQ: lamp: 1: 1: C",
  );
  expect(problems.map(({ line }) => line)).toEqual([1, 3, 4, 5]);
});
