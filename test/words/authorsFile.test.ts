import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { zipSync } from "fflate";
import { bundleGame, bundleScript, readBundle } from "../../src/export/gameBundle";
import { Project } from "../../src/project/Project";
import { unzipGame } from "../../src/project/zip";
import { ENGLISH } from "../../src/words/Language";
import { speak, t } from "../../src/words/words";
import { cli, exported, scratch } from "../support/files";
import { picture, picturesFor, readRooms } from "../support/games";

const WIN = "C: door: 0: 0: Out.: !win";

function speaking(tag, files, ...lines) {
  const reading = readRooms([tag ? `language: ${tag}` : "", WIN, ...lines], files);
  speak(reading.language);
  return reading;
}
afterEach(() => speak(ENGLISH));

test("a region's file comes before the language's, that before the shipped words, and English last", () => {
  const files = { "es.ftl": "undo = Atrás\nclose = Salir", "languages/ES_mx.ftl": "close = Ya" };
  expect(speaking("es-MX", files).said).toEqual([]);
  expect([t("close"), t("undo"), t("hint")]).toEqual(["Ya", "Atrás", "Pista"]);
  expect(speaking("it", { "it.ftl": "close = Chiudi" }).said).toEqual([]);
  expect([t("close"), t("undo")]).toEqual(["Chiudi", "Undo"]);
});

test("en.ftl rewords a game that names no language, with terms and other messages", () => {
  speaking(null, {
    "en.ftl": "-bag = satchel\nhint = Clue\ntaken = { $label }: { -bag }, { hint }",
  });
  expect(t("taken", { label: "key" })).toBe("key: satchel, Clue");
});

test.each([
  ["ar", "rtl"],
  ["he-IL", "rtl"],
  ["pa-Arab", "rtl"],
  ["pa", "ltr"],
])("%s runs %s", (tag, direction) => {
  expect(speaking(tag, {}).language.direction).toBe(direction);
});

test.each([
  ["a mark and CRLF", Buffer.from("\uFEFFundo = Atrás\r\nclose =\r\n  ¡Sí’!\r\n")],
  ["CR", Buffer.from("undo = Atrás\rclose = ¡Sí’!")],
  ["UTF-16", Buffer.from("\uFEFFundo = Atrás\r\nclose = ¡Sí’!", "utf16le")],
  ["Windows-1252", Buffer.from("undo = Atrás\nclose = ¡Sí\x92!", "latin1")],
])("a file saved with %s is read", (_, bytes) => {
  expect(speaking("es", { "es.ftl": bytes }).said).toEqual([]);
  expect([t("undo"), t("close")]).toEqual(["Atrás", "¡Sí’!"]);
});

test.each([
  ["takn = Ya", 2, 'warning: There is no message "takn". Did you mean "taken"?'],
  ["taken = { $lable }", 2, 'no variable $lable. Did you mean "$label"? It has $label.'],
  ["close = { $label }", 2, "It has none."],
  ["taken = Ya: { label }", 2, "Write the variable as { $label }"],
  ["taken = Ya: $label", 2, "Write the variable as { $label }"],
  ["taken = Ya: { $label\n\n", 2, "Braces come in pairs."],
  ["taken = Ya }", 2, "Braces come in pairs."],
  ["taken: Ya", 2, 'Write a message as "close = Cerrar"'],
  ["#note", 2, 'start a comment with "# "'],
  ["taken =", 2, "Write the words after the ="],
  ["taken =\n\tYa", 3, "Indent with spaces"],
  ["taken = { $label ->\n  [a] b\n  [c] d\n  }", 5, "Put a * before exactly one"],
  ["taken = { -bag }", 2, '"-bag" is not defined.'],
  ["taken = { UPPER($label) }", 2, '"UPPER()" is not defined.'],
  ["taken = { taken }", 2, '"taken" cannot be put into words'],
  ["close = Salir\n taken = Ya", 3, '"taken" is indented'],
  ["undo = Otra vez", 2, '"undo" is written twice'],
])("%j is reported with its line, and costs no other message", (text, line, cure) => {
  const { said, isPlayable } = speaking("es", { "es.ftl": `undo = Atrás\n${text}\nhint = Ayuda` });
  expect(said).toEqual([expect.stringContaining(cure)]);
  expect(said[0]).toMatch(new RegExp(`^es.ftl:${line}: `));
  expect([isPlayable, t("hint"), t("taken", { label: "x" })]).toEqual([
    true,
    "Ayuda",
    "Has recogido: x.",
  ]);
});

test.each([
  ["it", {}, 'a.room:3: warning: There are no words in "it", so the controls are in English. Run'],
  ["it", { "it.ftl": "" }, 'There are no words in "it"'],
  ["it", { "it.ftl.txt": "" }, "Rename it to it.ftl."],
  [null, { "es.ftl": "" }, "es.ftl is not used, because the game names no language."],
  ["es", { "es.ftl": "", "languages/es.ftl": "" }, "languages/es.ftl is used, and es.ftl is not."],
  ["es", { "es.ftl": "{\\rtf1 undo = x}" }, "es.ftl:1: This is not plain text."],
  ["es", { "es.ftl": "#".repeat(2 ** 20 + 1) }, "a.room:3: es.ftl is larger than 1 MB."],
  ["es", { "es.ftl": `undo = ${"{".repeat(50_000)}` }, "es.ftl:1: This cannot be read."],
])("a file that is missing or of no use is explained (%#)", (tag, files, message) => {
  expect(speaking(tag, files).said).toEqual([expect.stringContaining(message)]);
});

test.each(["rooms/it.ftl", "rooms/languages/it.ftl", "languages/it.ftl"])(
  "%s is a part of a zipped game",
  async (path) => {
    const files = {
      "rooms/a.room": `wall\nHi.\nlanguage: it\n${WIN}`,
      [path]: "close = Chiudi",
      ...picturesFor(WIN),
    };
    const entries = Object.entries(files).map(([name, text]) => [
      `game/${name}`,
      Buffer.from(text),
    ]);
    const project = new Project(
      await unzipGame(zipSync(Object.fromEntries(entries))),
      "rooms/a.room",
    );
    speak(project.read().language);
    expect([t("close"), project.toFiles().has(path)]).toEqual(["Chiudi", true]);
  },
);

test("the words command writes a file that a game reads without a problem", () => {
  const folder = scratch();
  for (const [tag, close, title] of [
    ["fr_ca", "Fermer", "Thésée"],
    ["it", "Close", "Theseus"],
  ]) {
    const [, name] = /Wrote (\S+)\. /.exec(cli(["words", tag], folder).stdout);
    const files = { [name]: readFileSync(join(folder, name)) };
    expect(speaking(tag, files, "A: box: 99: 99: theseus: Yes.").said).toEqual([]);
    expect([t("close"), t("theseus-title")]).toEqual([close, title]);
  }
  writeFileSync(join(folder, "it.ftl"), "close = Chiudi");
  expect(cli(["words", "it"], folder).stderr).toContain("--force");
  expect(cli(["words", "Spanish"], folder).stderr).toContain("is not a language's tag");
});

describe("an export", () => {
  function pageOf(lines, files = {}) {
    const room = ["wall", "Hi.", ...lines].join("\n");
    return readFileSync(
      exported(scratch({ "a.room": room, ...picturesFor(room), ...files })),
      "utf8",
    );
  }

  test("carries its own language only, and the mazes' words only with a cabinet", () => {
    const words = ["Deshacer", "Rückgängig", "Minotauro", "Minotaur", "Alto ahí", "bellota"];
    const carried = (...lines) => {
      const page = pageOf(lines, { "es.ftl": "maze-pause = Alto ahí" });
      return words.filter((word) => page.includes(word));
    };
    expect(carried(WIN)).toEqual([]);
    expect(carried("language: es", WIN)).toEqual(["Deshacer"]);
    expect(carried("language: es", "A: box: 0: 0: theseus: Yes.: !win")).toEqual([
      "Deshacer",
      "Minotauro",
      "Minotaur",
      "Alto ahí",
    ]);
  });

  test("that withholds the last hint does not spell out its answers", () => {
    const question = "Q: map: 0: 0: Tegucigalpa | 東京: Yes.: !win";
    expect(pageOf([question])).toContain("Tegucigalpa");
    const page = pageOf([question, "hints: 2"]);
    const [, data] = /escapeRoomGame = \{"game":"([^"]*)"/.exec(page);
    for (const text of [page, Buffer.from(data, "base64").toString()])
      expect(text).not.toMatch(/Tegucigalpa|東京|\\u6771/);
  });

  test("and yet gives its page the whole game, with pictures in no telling order", () => {
    const faces = { "sun.svg": picture(), "moon.svg": picture(), "ant.svg": picture() };
    const reading = readRooms(
      ["hints: 0", "O: row: 0: 0: [sun] | [ant] | [moon]: 😀 </script>: !win"],
      faces,
    );
    const window = {};
    runInNewContext(bundleScript(bundleGame(reading)), { window });
    const { game, pictures } = readBundle(window);
    expect(game).toEqual(reading.game);
    const names = pictures.map(({ name }) => name);
    expect(names.map((name) => /sun|ant|moon/.exec(name)?.[0]).filter(Boolean)).toEqual([
      "ant",
      "moon",
      "sun",
    ]);
  });
});
