import { join } from "node:path";
import { readGameFrom } from "../../src/cli/readGame";
import { subjectOf } from "../../src/solver/describe";
import { solve } from "../../src/solver/solve";
import {
  describeInBrowser,
  LAPTOP,
  openGame,
  PHONE,
  shiftClocks,
  tabTo,
  violationsOf,
} from "../support/browser";
import { root } from "../support/files";

const GAMES = [
  ["index.html", "rooms/computerCenter.room"],
  ["dist/lighthouse.html", "rooms/lighthouse"],
];

async function makeByKeyboard({ page, settle }, game, step) {
  const { keyboard } = page;
  const { kind, label, setting, puzzle } = subjectOf(game, step);
  const choose = async (name) => (await tabTo(page, name), await keyboard.press("Enter"), settle());
  if (step.kind === "drop") {
    await choose(kind === "item" ? `${label}, in the inventory` : label);
    await choose(`Use ${label} on ${game.things[step.parts[0].target].label}`);
  } else if (kind === "rotate" || kind === "zoom") {
    await tabTo(page, label);
    const presses = kind === "rotate" ? setting / 15 : (setting - 100) / 5;
    for (let press = 0; press < presses; press++) await keyboard.press("ArrowRight");
    await keyboard.press("Enter");
  } else {
    await choose(label);
    if (kind === "keypad") await keyboard.type(setting);
    if (kind === "lock")
      await keyboard.type(`${puzzle.parts.map(({ piece }) => piece.text).join("")}\n`);
    if (kind === "order") {
      for (const [to, { piece }] of puzzle.parts.entries()) {
        const cards = await page
          .locator(".step")
          .evaluateAll((all) => all.map((one) => one.ariaLabel));
        const from = cards.findIndex((card) => card.startsWith(piece.text));
        await choose(cards[from]);
        for (const key of [...Array(from - to).fill("ArrowUp"), "Enter"]) await keyboard.press(key);
      }
      await choose("Check");
    }
    if (kind === "arcade") await choose("Skip the game, and take the prize");
  }
  await settle();
}

describeInBrowser("without a mouse", () => {
  test.each(GAMES)("%s is won by keyboard, and axe-core finds nothing", async (path, room) => {
    const { game } = readGameFrom(join(root, room));
    const opened = await openGame(join(root, path));
    expect(await violationsOf(opened.page)).toEqual([]);
    for (const step of solve(game).walkthrough) {
      expect(await opened.state()).toBe("playing");
      await makeByKeyboard(opened, game, step);
      // The focus is never lost, even when its thing is used up. A result card may take it at the end.
      const home = (await opened.state()) === "won" ? ".things, dialog[open]" : ".things";
      expect(
        await opened.page.evaluate((home) => document.activeElement.closest(home) !== null, home),
      ).toBe(true);
    }
    expect([await opened.state(), opened.faults, await violationsOf(opened.page)]).toEqual([
      "won",
      [],
      [],
    ]);
  });

  test.each([LAPTOP, PHONE])("nor in hints, outlines and dialogs", async (device) => {
    const game = await openGame(join(root, "dist/lighthouse.html"), { device });
    await game.button("Outline");
    await game.button("Hint");
    await game.page.getByText("Hint 1 of 3").waitFor();
    expect(await violationsOf(game.page)).toEqual([]);
    await game.button("Saves");
    expect(await violationsOf(game.page)).toEqual([]);
  });

  test("a wrong pairing is announced, and Escape puts a thing down", async () => {
    const { page, messages, settle } = await openGame(join(root, "index.html"));
    for (const [name, key] of [
      ["key", "Enter"],
      ["Use key on koala", "Space"],
      ["key", "Enter"],
      ["key", "Escape"],
    ]) {
      await tabTo(page, name);
      await page.keyboard.press(key);
      await settle();
    }
    expect((await messages()).slice(2)).toEqual([
      "Nothing comes of using key on koala.",
      expect.stringContaining("Holding key"),
      "No longer holding key.",
    ]);
  });

  test.each([
    ["reduce", false],
    ["no-preference", true],
  ])("with reduced motion at %s, things move: %s", async (reducedMotion, isMoving) => {
    const { page, move, settle } = await openGame(join(root, "dist/lighthouse.html"), {
      device: { ...LAPTOP, reducedMotion },
    });
    const pictures = new Set();
    for (let sample = 0; sample < 4; sample++) {
      await shiftClocks(page, 400);
      await move([10 + sample, 10]);
      await settle();
      pictures.add(await page.locator("canvas").evaluate((canvas) => canvas.toDataURL()));
    }
    expect(pictures.size > 1).toBe(isMoving);
  });
});
