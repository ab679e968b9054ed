import { describeInBrowser, newContext, openGame, tabTo, violationsOf } from "../support/browser";
import { exported, scratch, svg } from "../support/files";
import { picturesFor } from "../support/games";

const ROOM = `wall
Hi.
var: n: 0..249
var: power: off, on
C: dial: 100: 100: Stuck.
S: lamp: 300: 100
C: door: 500: 100: Shut.
I: remote: 100: 300: dial: No.
on: dial: always: Tick.: n=next
on: remote: has remote: Beep.: power=next
on: remote on door: n=3, power=on: Out.: !win
view: dial: n=3: teal: at three
view: lamp: power=on: teal: lit`;
const TEAL = [0, 128, 128, 255];

describeInBrowser("a game with variables", () => {
  let path;
  beforeAll(() => {
    path = exported(scratch({ "a.room": ROOM, ...picturesFor(ROOM), "teal.svg": svg(50, 50) }));
  });
  const turn = ({ page }, times) =>
    page.getByRole("button", { name: /^dial/ }).evaluate((dial, times) => {
      for (let count = 0; count < times; count++) dial.click();
    }, times);

  test("is won by keyboard, and what its views show is said", async () => {
    const game = await openGame(path);
    const { page } = game;
    const enter = () => page.keyboard.press("Enter").then(game.settle);
    const choose = (name) => tabTo(page, name).then(enter);
    const announced = () => page.locator("[aria-live] p").allTextContents();
    await choose("dial");
    await enter();
    await enter();
    expect([await page.locator(":focus").getAttribute("aria-label"), await announced()]).toEqual([
      "dial, at three",
      ["dial, at three"],
    ]);
    for (const name of ["remote", "remote, in the inventory", "Use remote by itself"])
      await choose(name);
    expect([await announced(), await page.getByRole("img", { name: "lamp, lit" }).count()]).toEqual(
      [["lamp, lit"], 1],
    );
    expect([(await game.messages()).join().includes("lit"), await violationsOf(page)]).toEqual([
      false,
      [],
    ]);
    await page.keyboard.press("ControlOrMeta+z").then(game.settle);
    expect(await announced()).toEqual(["lamp, no longer lit"]);
    for (const name of [
      "remote, in the inventory",
      "Use remote by itself",
      "remote, in the inventory",
      "Use remote on door",
    ])
      await choose(name);
    expect([await game.state(), game.faults]).toEqual(["won", []]);
  });

  test("clicks between two frames each count once, and last over a reload", async () => {
    const game = await openGame(path);
    const { x, y } = await game.onScreen([110, 110]);
    await game.page.mouse.click(x, y, { clickCount: 3 });
    await game.settle();
    await game.reload();
    expect([await game.messages(), await game.pixel([110, 110])]).toEqual([
      ["Hi.", "Tick.", "Tick.", "Tick."],
      TEAL,
    ]);
  });

  test("hints follow the variables, also after 500 moves that go round", async () => {
    const game = await openGame(path);
    async function hint() {
      for (const stage of [1, 2, 3]) {
        await game.button("Hint");
        await game.page.locator(".log > :last-child", { hasText: `Hint ${stage} of 3` }).waitFor();
      }
      return (await game.messages()).at(-1);
    }
    await game.click([110, 310]);
    await game.click([40, 630]);
    await turn(game, 502);
    expect(await hint()).toMatch(/Click “dial”/);
    await turn(game, 1);
    expect(await hint()).toMatch(/“remote” on “door”/);
  });

  test("a long game loses no move or Undo when its tab is closed, and another tab follows", async () => {
    const context = await newContext();
    const one = await openGame(path, { context });
    await turn(one, 252);
    const two = await openGame(path, { context });
    await one.page.getByText("another tab").waitFor();
    await turn(two, 2);
    await two.button("Undo");
    await two.page.close();
    await one.page.getByRole("button", { name: "dial, at three" }).waitFor();
    await one.page.waitForFunction(() => Object.keys(localStorage).join().includes(":after:"));
    await one.reload();
    expect([await one.things(), one.faults]).toEqual([
      expect.arrayContaining(["dial, at three"]),
      [],
    ]);
  });
});
