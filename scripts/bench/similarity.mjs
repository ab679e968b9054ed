import { importSource } from "../importSource.mjs";
import { ms } from "./measure.mjs";

const { Comparer, REFERENCE, DISGUISES, LANGUAGES, PUBLISHED, edited, honest, reference } =
  importSource("src/code/similarity", "test/code/disguises", "test/code/solutions");

function pairsOf(submissions) {
  const comparer = new Comparer(PUBLISHED);
  for (const [name, code] of submissions) comparer.add(name, code);
  return comparer.pairs();
}

/** Each solution in turn, and the reference, is copied into the class. */
function disguiseRow(language, effort) {
  const solutions = Object.entries(honest(language));
  const [copies, others] = [[], []];
  for (const [name, code] of [...solutions, [REFERENCE, reference(language)]]) {
    const pairs = pairsOf([...solutions, ["copy", DISGUISES[effort](code)]]);
    const found = pairs.find(({ first, second }) => first === "copy" && second === name);
    copies.push(found.similarity);
    others.push(pairs.find((pair) => pair !== found).similarity);
  }
  const [least, most, next] = [Math.min(...copies), Math.max(...copies), Math.max(...others)];
  return {
    name: `${effort} copies in ${language}`,
    result: `${least.toFixed(2)} to ${most.toFixed(2)}, other pairs up to ${next.toFixed(2)}`,
    target: "above every other pair",
    met: least > next,
  };
}

function timeRow(name, codeOf) {
  const start = process.cpuUsage();
  const pairs = pairsOf(Array.from({ length: 500 }, (_, n) => [`student${n}`, codeOf(n)]));
  const { user, system } = process.cpuUsage(start);
  const time = (user + system) / 1000;
  const result = `${ms(time)} of processor time, ${pairs.length} pairs`;
  return { name, result, target: "at most 10 s", met: time <= 10_000 };
}

export default async function* measure() {
  for (const language of LANGUAGES) {
    for (const effort of Object.keys(DISGUISES)) yield disguiseRow(language, effort);
  }
  const solutions = Object.values(honest("java"));
  yield timeRow("500 identical submissions", () => solutions[0]);
  // The digits of a student's number say which solution each of their files comes from.
  yield timeRow("500 different submissions", (n) =>
    edited(solutions.at(-1), (_, path) => {
      const place = solutions.at(-1).files.findIndex((file) => file.path === path) % 4;
      const from = solutions[Math.floor(n / solutions.length ** place) % solutions.length];
      return from.files.find((file) => file.path === path).text;
    }),
  );
}
