import type { Code } from "../../src/code/Code";
import { Comparer, REFERENCE } from "../../src/code/similarity";
import { DISGUISES, renamed, reordered, reworded } from "./disguises";
import { edited, honest, LANGUAGES, PUBLISHED, reference, skeleton } from "./solutions";

function comparerOf(submissions: Record<string, Code>): Comparer {
  const comparer = new Comparer(PUBLISHED);
  for (const [name, code] of Object.entries(submissions)) comparer.add(name, code);
  return comparer;
}

const pairsOf = (submissions) => comparerOf(submissions).pairs();
const namesOf = ({ first, second }) => `${first} ${second}`;
const many = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`copy${n}`, make(n)]));
const textAt = (code, { file, from, to }) => code.files[file].text.slice(from, to);
const onlyFiles = (code, pattern) => ({
  ...code,
  files: code.files.filter(({ path }) => pattern.test(path)),
});

describe.each(LANGUAGES)("in %s", (language) => {
  const solutions = honest(language);
  const plain = solutions[`plain-${language}`]!;
  const library = solutions[`library-${language}`]!;
  const originals = Object.entries({ ...solutions, [REFERENCE]: reference(language) });

  test("independent solutions are less than half alike, even two alone with one loader", () => {
    const entries = Object.entries(solutions);
    const twos = entries.flatMap((one, at) => entries.slice(0, at).map((other) => [one, other]));
    for (const group of [entries, ...twos]) {
      expect(pairsOf(Object.fromEntries(group))[0]!.similarity).toBeLessThan(0.5);
    }
  });

  test.each(Object.entries(DISGUISES))("a %s copy of any solution comes first", (_, disguise) => {
    for (const [name, code] of originals) {
      const [first] = pairsOf({ ...solutions, copy: disguise(code) });
      expect(first).toMatchObject({ first: "copy", second: name });
    }
  });

  test.each([
    ["renamed", 1],
    ["reordered", 0.98],
    ["reworded", 0.9],
  ])("a %s copy has a similarity of at least %d", (effort, least) => {
    const disguise = DISGUISES[effort];
    for (const code of Object.values(solutions)) {
      expect(pairsOf({ code, copy: disguise(code) })[0]!.similarity).toBeGreaterThanOrEqual(least);
    }
  });

  test.each([0, 1, 2])("twins are found among %i others", (count) => {
    const others = Object.entries(solutions).filter(([, code]) => code !== plain);
    const [first] = pairsOf({ a: plain, b: plain, ...Object.fromEntries(others.slice(0, count)) });
    expect(first).toEqual({ first: "a", second: "b", similarity: 1 });
  });

  test("a ring that is most of the class is found", () => {
    const copies = [renamed, reordered, reworded].map((disguise) => disguise(plain));
    const pairs = pairsOf({ library, ...many(6, (n) => copies[n % 3]) });
    const alike = pairs.filter(({ similarity }) => similarity > 0.8).map(namesOf);
    expect(alike).toEqual(Array(15).fill(expect.stringMatching(/^copy\d copy\d$/)));
  });

  test("copies of the reference are found though most of the class made them", () => {
    const copies = Object.values(DISGUISES).map((disguise) => disguise(reference(language)));
    const pairs = pairsOf({ ...solutions, ...many(30, (n) => copies[n % 3]) });
    const found = pairs.filter((pair) => pair.second === REFERENCE && pair.similarity > 0.8);
    expect(found.map(({ first }) => first)).toEqual(Array(30).fill(expect.stringMatching(/^copy/)));
  });

  test("skeletons and empty submissions are like nothing", () => {
    const [given, empty] = [skeleton(language), { language, files: [] }];
    expect(pairsOf({ a: given, b: given, c: empty, d: empty })).toEqual([]);
  });

  test("two equal first steps do not come before a copy", () => {
    const begun = onlyFiles(library, /^(Thing|Action)\./);
    const pairs = pairsOf({ a: begun, b: begun, copy: reworded(plain), plain });
    expect(namesOf(pairs[0]!)).toBe("copy plain");
  });

  test("code that does not parse is still compared", () => {
    const broken = edited(plain, (text) => text.replace(";\n  }", "\n").replace("if (", "if "));
    const [first] = pairsOf({ ...solutions, broken });
    expect(first).toMatchObject({ first: "broken", second: `plain-${language}` });
    expect(first!.similarity).toBeGreaterThan(0.7);
  });

  test("matches join each stretch of a copy to its original, and leave out the loader", () => {
    const copy = reordered(plain);
    const comparer = comparerOf({ ...solutions, copy });
    const matches = comparer.matches(comparer.pairs()[0]!);
    for (const { first, second } of matches) {
      expect(copy.files[first.file]!.path).toBe(plain.files[second.file]!.path);
    }
    expect(matches.map(({ first }) => textAt(copy, first)).join()).toContain("oldMouseXMine");
    const marked = matches.map(({ second }) => textAt(plain, second)).join();
    expect(marked).toContain("isDragging = true;");
    expect(marked).not.toContain("WARNING");
  });

  test("no two matches overlap", () => {
    const comparer = comparerOf(solutions);
    expect(comparer.matches(comparer.pairs()[0]!).length).toBeGreaterThan(5);
    for (const pair of comparer.pairs()) {
      for (const side of ["first", "second"] as const) {
        const edges = comparer
          .matches(pair)
          .map((match) => match[side])
          .sort((a, b) => a.file - b.file || a.from - b.from)
          .flatMap(({ file, from, to }) => [file * 1e6 + from, file * 1e6 + to]);
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      }
    }
  });

  test.each(["x = x * 2 + y; ", "a = ("])("256 KB of %j do not hide a copy", (piece) => {
    const text = `class Pad { ${language === "java" ? "void" : ""} f() { ${piece.repeat(2 ** 18 / piece.length)} } }`;
    const padded = { ...plain, files: [...plain.files, { path: "Pad", text }] };
    const comparer = comparerOf({ padded, plain });
    const [first] = comparer.pairs();
    expect(first).toEqual({ first: "padded", second: "plain", similarity: 1 });
    expect(comparer.matches(first!).length).toBeGreaterThan(5);
  });
});

test("what most of the class shares counts for nothing, though the starter lacks it", () => {
  const text = `class Hint { int f(int a) { while (a % 3 != 9) a ^= a << 5 | 77; return ~a; } }`;
  const solutions = Object.entries(honest("java"));
  const hinted = solutions.map(([name, code]) => [
    name,
    { ...code, files: [...code.files, { path: "Hint", text }] },
  ]);
  expect(pairsOf(Object.fromEntries(hinted))).toEqual(pairsOf(Object.fromEntries(solutions)));
});

test("a small class lists every pair within a language, in any order of adding", () => {
  const entries = Object.entries({ ...honest("java"), ...honest("typescript") });
  const pairs = pairsOf(Object.fromEntries(entries));
  // Five and three solutions, each with the reference.
  expect(pairs).toHaveLength((6 * 5) / 2 + (4 * 3) / 2);
  const figures = pairs.map(({ similarity }) => similarity);
  expect(figures).toEqual(figures.toSorted((a, b) => b - a));
  expect(pairsOf(Object.fromEntries(entries.toReversed()))).toEqual(pairs);
});

test("a large class lists everyone, with a bounded number of pairs each", () => {
  const code = onlyFiles(honest("java")["plain-java"], /Thing/);
  const pairs = pairsOf(many(100, () => code));
  expect(pairs.length).toBeLessThanOrEqual(100 * 11);
  const twins = pairs.filter(({ similarity }) => similarity === 1);
  expect(new Set(twins.flatMap(({ first, second }) => [first, second])).size).toBe(100);
});

test("a submission may be added after pairs have been asked for", () => {
  const solutions = honest("java");
  const comparer = comparerOf(solutions);
  comparer.pairs();
  const copy = reworded(solutions["flags-java"]!);
  comparer.add("copy", copy);
  expect(comparer.pairs()).toEqual(pairsOf({ ...solutions, copy }));
});
