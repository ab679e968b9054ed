import { readFileSync } from "node:fs";
import { join } from "node:path";
import { check, summarise } from "../../src/solver/check";
import { root } from "../support/files";
import { readRooms } from "../support/games";

test("games get the verdicts that the release gave them", () => {
  const recorded = readFileSync(join(root, "test/fixtures/released/verdicts.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(recorded.map(({ rooms }) => summarise(check(readRooms(rooms))))).toEqual(
    recorded.map(({ verdict }) => verdict),
  );
});
