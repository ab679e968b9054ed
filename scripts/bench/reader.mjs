import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { importSource } from "../importSource.mjs";
import { alternate, ratioRow } from "./measure.mjs";

const { readGameFrom, Adventure, Session, createMockP5 } = importSource(
  "src/cli/readGame",
  "src/adventure/Adventure",
  "src/grader/mockP5",
  "src/adventure/session/Session",
);

/** Each thing has a picture file of its own, and names things on later lines. */
function writeGame(count, folder) {
  mkdirSync(folder);
  writeFileSync(
    join(folder, "wall.svg"),
    '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600"/>',
  );
  const lines = ["wall", "A crowd."];
  for (let n = 0; n < count; n++) {
    const [next, after] = [1, 2].map((step) => `t${(n + step) % count}`);
    lines.push(
      n % 2 === 0
        ? `C: t${n}: 1: 1: Note: a thing.: ${next}, -${after}`
        : `d: t${n}: 1: 1: ${next}: Done.: ${after}`,
    );
    writeFileSync(
      join(folder, `t${n}.svg`),
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    );
  }
  writeFileSync(join(folder, "start.room"), lines.join("\n"));
  return folder;
}

function timeLoading(folder) {
  const start = performance.now();
  const { game, problems } = readGameFrom(folder);
  if (problems.length > 0) throw new Error(problems[0].message);
  new Adventure(createMockP5().processing, new Session(game, null), {}).setup();
  return performance.now() - start;
}

export default async function* measure(scratch) {
  const folders = [10_000, 1000].map((count) => writeGame(count, join(scratch, `things-${count}`)));
  const times = await alternate(11, ...folders.map((folder) => () => timeLoading(folder)));
  yield ratioRow("loading 10,000 things", ...times, "1,000", 12);
}
