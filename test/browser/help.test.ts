import { join } from "node:path";
import { describeInBrowser, openGame } from "../support/browser";
import { AT } from "../support/computerCenter";
import { exported, root, scratch, svg } from "../support/files";
import { picturesFor } from "../support/games";

async function hint(game) {
  const count = (await game.messages()).length;
  await game.button("Hint");
  await game.page.getByRole("log").locator("p").nth(count).waitFor();
  return (await game.messages()).at(-1);
}

const TRAP = `wall
Hi.
C: door: 400: 100: Shut.
D: key: 100: 100: door: Out.: !win
D: acid: 100: 300: key: Fizz.
C: bell: 600: 100: Ring.: lamp
s: lamp: 600: 300
hint: key: What opens doors?`;
const trap = () =>
  openGame(
    exported(scratch({ "a.room": TRAP, ...picturesFor(TRAP), "images/key.svg": svg(50, 50) })),
  );

describeInBrowser("help for the player", () => {
  test("hints come in three stages, the author's first, and point at things", async () => {
    const game = await trap();
    expect([await hint(game), await hint(game), await hint(game)]).toEqual([
      "Hint 1 of 3: What opens doors?",
      "Hint 2 of 3: Look at “key”.",
      "Hint 3 of 3: Use “key” on “door”.",
    ]);
    expect(await game.page.locator(".things .pointed").count()).toBe(2);
  });

  test("hints are from where the player stands", async () => {
    const game = await openGame(join(root, "index.html"));
    await game.drag(AT.key, AT.chest);
    await game.click(AT.robot);
    await game.drag(AT.batteries, AT.phone);
    await game.click(AT.manual);
    await hint(game);
    expect(await hint(game)).toBe("Hint 2 of 3: Look at “phone”.");
  });

  test("in a dead end it says so, and goes back to the last winnable state", async () => {
    const game = await trap();
    await game.drag([110, 110], [210, 110]);
    await game.drag([110, 310], [210, 110]);
    await game.click([610, 110]);
    expect(await hint(game)).toContain("dead end");
    await game.button("Go back to where it could be won");
    expect(await game.messages()).not.toContain("Ring.");
    await game.drag([210, 110], [410, 110]);
    expect([await game.state(), game.faults]).toEqual(["won", []]);
  });

  test("and to that very state, though old idle clicks are forgotten meanwhile", async () => {
    const game = await trap();
    const knock = (times) =>
      game.page.getByRole("button", { name: "door", exact: true }).evaluate((door, times) => {
        for (let count = 0; count < times; count++) door.click();
      }, times);
    await knock(205);
    await game.drag([110, 310], [110, 110]);
    await game.button("Hint");
    await game.page.getByText("dead end").waitFor();
    await knock(196);
    await game.button("Hint");
    await game.button("Go back to where it could be won");
    await game.drag([110, 110], [410, 110]);
    expect([await game.state(), (await game.messages()).includes("Fizz.")]).toEqual(["won", false]);
  });

  test("a nudge does not free a thing, and the last hint makes a move that keys cannot", async () => {
    const room = `wall\nHi.
D: key: 150: 150: chest: Open.: !win
c: pit_160x160: 100: 100: Fall.: -chest
C: lever: 500: 100: Pull.: pit_160x160, chest
c: chest: 600: 400: Locked.`;
    const game = await openGame(exported(scratch({ "a.room": room, ...picturesFor(room) })));
    await game.drag([160, 160], [163, 160]);
    await hint(game);
    await hint(game);
    expect(await hint(game)).toContain("Move “key” aside");
    await game.button("Do it for me");
    for (const name of ["lever", "key", "Use key on chest"]) {
      await game.page.getByRole("button", { name, exact: true }).press("Enter");
      await game.settle();
    }
    expect(await game.state()).toBe("won");
  });

  test("undo takes back a win, a move and a restart", async () => {
    const game = await trap();
    await game.drag([110, 110], [410, 110]);
    await game.button("Play again");
    await game.button("Undo");
    expect(await game.state()).toBe("won");
    await game.page.keyboard.press("ControlOrMeta+z");
    await game.settle();
    expect([await game.state(), await game.pixel([110, 110])]).toEqual([
      "playing",
      [0, 128, 128, 255],
    ]);
  });

  test("outlines mark what can be used, and no scenery", async () => {
    const game = await trap();
    await game.click([610, 110]);
    const shadows = () =>
      game.page
        .locator(".things > *")
        .evaluateAll(
          (all) => all.filter((each) => getComputedStyle(each).boxShadow !== "none").length,
        );
    expect(await shadows()).toBe(0);
    await game.button("Outline");
    expect([await shadows(), await game.things()]).toEqual([4, ["door", "key", "acid", "bell"]]);
  });
});
