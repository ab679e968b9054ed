import { join } from "node:path";
import { readGameFrom } from "../../src/cli/readGame";
import { root } from "./files";

export const LIGHTHOUSE = join(root, "rooms/lighthouse");
const { game } = readGameFrom(LIGHTHOUSE);

/** A thing's centre, or a point that far from it. */
export function at(name, dx = 0, dy = 0) {
  const { x, y, width, height } = game.things.find((thing) => thing.name === name);
  return [Math.round(x + width / 2 + dx), Math.round(y + height / 2 + dy)];
}

export const slot = (index) => [44 + 88 * index, 636];

/** Runs in the page. */
const labelsInPanel = () =>
  [...document.querySelectorAll("dialog[open] :is(.step, .dial button)")].map(
    (one) => one.ariaLabel,
  );

async function putInOrder(page, run, steps) {
  for (const [index, step] of steps.entries()) {
    const cards = await run(labelsInPanel);
    if (cards[index].startsWith(step)) continue;
    await page.button(cards[index]);
    await page.button(cards.find((card) => card.startsWith(step)));
  }
  await page.button("Check");
}

async function dial(page, run, word) {
  const labels = await run(labelsInPanel);
  for (const [index, letter] of [...word].entries()) {
    // A dial's upper button names the letter after the one that it shows.
    const shown = labels[2 * index].at(-1).charCodeAt(0) - 66;
    const ahead = (letter.charCodeAt(0) - 65 - shown + 26) % 26;
    const [turns, by] = ahead <= 13 ? [ahead, 1] : [26 - ahead, -1];
    for (let turn = 1; turn <= turns; turn++) {
      const next = String.fromCharCode(65 + ((shown + turn * by + 26) % 26));
      await page.button(`Turn dial ${index + 1} to: ${next}`);
    }
  }
  await page.button("Open");
}

/**
 * Plays the whole game by the pointer. `enter` gives a code to the keypad that is open, and `run`
 * calls a function in the page.
 */
export async function playLighthouse(page, enter, run) {
  const click = async (...names) => {
    for (const name of names) await page.click(at(name));
  };
  await page.drag(at("winch", 0, -30), at("winch", 30, 0), at("winch", 0, 30));
  await page.drag(at("herring"), at("gull"));
  await click("boathook", "driftwood", "key");
  await page.drag(slot(2), at("door"));
  await click("doorOpen");
  await page.drag(slot(0), at("tin"));
  await page.drag(slot(0), at("stove"));
  await page.drag(at("matches"), at("stoveLaid"));
  await click("rug", "strongbox");
  await enter("2463");
  await click("fuse", "trapdoor");
  await page.drag(slot(0), at("fuseBox"));
  await page.drag(at("fuel"), at("tank"));
  await click("starter");
  await putInOrder(page, run, ["air", "water", "fuel", "spark"]);
  await click("locker");
  await dial(page, run, "HELM");
  await click("bulb", "cabinet");
  await page.button("Skip the game, and take the prize");
  await click("ladder", "radioOn", "stairs");
  await page.drag(slot(0), at("lampDead"));
  await page.drag(slot(0), at("wheelRusty"));
  await page.drag(at("iris", 27, 0), at("iris", 62, 0));
  await page.drag(
    at("wheel", 0, -40),
    at("wheel", 40, 0),
    at("wheel", 0, 40),
    at("wheel", -30, 30),
  );
  expect(await page.state()).toBe("playing");
  await page.drag(at("plug"), at("socket"));
}
