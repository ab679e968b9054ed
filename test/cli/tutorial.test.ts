import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readGameFrom } from "../../src/cli/readGame";
import { start } from "../support/adventure";
import { cli, root, scratch } from "../support/files";

const steps = readFileSync(join(root, "docs/writing-rooms.md"), "utf8").split(/^## /m).slice(1);

/** The new game after the reader has typed in the first `count` steps. */
function afterStep(count) {
  const folder = scratch();
  cli(["new", folder]);
  for (const [, name, text] of steps
    .slice(0, count)
    .join("")
    .matchAll(/```room (\w+)\n([^]*?)```/g)) {
    writeFileSync(join(folder, "rooms", `${name}.room`), text);
  }
  const reading = readGameFrom(folder);
  expect(reading.problems).toEqual([]);
  return start(reading);
}

test("step 1 answers a click", () => {
  expect(afterStep(1).click(400, 130)).toEqual(["The koala is keeping a secret."]);
});

test("step 2 is won as it says", () => {
  const game = afterStep(2);
  game.click(400, 130);
  game.drag([275, 180], [650, 370]);
  expect(game.session.isWon).toBe(true);
});

test.each([3, 4])("step %i is won with the key from the cellar", (step) => {
  const game = afterStep(step);
  game.click(450, 520);
  game.click(450, 520);
  if (step === 4) {
    game.click(330, 430);
    for (const key of "1968") game.host.panels[0].pressKey(key);
    game.frame();
  }
  game.click(...(step === 4 ? [330, 430] : [420, 510]));
  game.click(70, 200);
  game.drag([40, 630], [650, 370]);
  expect(game.session.isWon).toBe(true);
});
