import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Junk, parse } from "@fluent/syntax";
import { messagesIn, variablesIn } from "../../src/words/catalogue";
import { ENGLISH } from "../../src/words/Language";
import { dateAndTime, listOf, speak, t } from "../../src/words/words";
import { root } from "../support/files";

const folder = join(root, "assets/languages");
const read = (...path) => readFileSync(join(...path), "utf8");
const parts = readdirSync(join(folder, "en"));
const ids = parts.flatMap((part) => messagesIn(read(folder, "en", part)).map(({ id }) => id.name));
const source = readdirSync(join(root, "src"), { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => read(root, "src", path))
  .join("\n");

afterEach(() => speak(ENGLISH));

test("every id that the source asks for is in the catalogue, once", () => {
  const calls = source.matchAll(/\b(?:t|phrase|chained|partnered)\(\s*([^,()]*)/g);
  const asked = [...calls].flatMap(([, id]) => id.match(/(?<=(?:^|[?:]\s+)")[^"]+/g) ?? []);
  expect(asked).toEqual(expect.arrayContaining(["taken", "keypad-letters", "step-say"]));
  expect(asked.filter((id) => !ids.includes(id))).toEqual([]);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test("the source names every id", () => {
  expect(ids.filter((id) => !source.includes(`"${id}"`))).toEqual([]);
});

test.each(["es", "fr", "de"])("%s has the messages and variables that English has", (language) => {
  const outline = (tag, part) =>
    Object.fromEntries(
      messagesIn(read(folder, tag, part)).map((each) => [each.id.name, variablesIn(each)]),
    );
  expect(readdirSync(join(folder, language))).toEqual(parts);
  for (const part of parts) {
    const text = read(folder, language, part);
    expect(outline(language, part)).toEqual(outline("en", part));
    expect(parse(text, {}).body.filter((entry) => entry instanceof Junk)).toEqual([]);
    expect(text).toMatch(/^### Model-translated/);
  }
});

test("only a right-to-left page has isolation marks, round its values and any English", () => {
  expect(t("taken", { label: "key" })).toBe("Taken: key.");
  speak({ tag: "he", direction: "rtl", sources: ["taken = נלקח: { $label }."] });
  expect(t("taken", { label: "key" })).toBe("נלקח: \u2068key\u2069.");
  expect(t("keypad-digits", { count: 2 })).toBe("\u2066Type or tap 2 digits.\u2069");
});

test("plurals, lists and dates are the language's own", () => {
  expect(listOf(["a", "b", "c"])).toBe("a, b and c");
  const sources = ["keypad-digits = { $count ->\n [few] cyfry\n *[many] cyfr\n}"];
  speak({ tag: "pl", direction: "ltr", sources });
  expect([22, 25].map((count) => t("keypad-digits", { count }))).toEqual(["cyfry", "cyfr"]);
  expect(listOf(["a", "b", "c"])).toBe("a, b i c");
  expect(dateAndTime(new Date(2030, 10, 23, 15, 4, 5).getTime())).toBe("23.11.2030, 15:04:05");
});
