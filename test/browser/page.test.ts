import { describeInBrowser, newContext, openGame, PHONE, violationsOf } from "../support/browser";
import { classGame } from "../support/classGame";
import { exported, scratch, svg } from "../support/files";
import { picturesFor } from "../support/games";

const LONG = "Nobody has rung this bell for many years. ".repeat(22) + "The code is 7.";
const ROOM = `wall
Hi.
shape: 16:9
palette: #f4ecd8: #2b2118: #8a3b12
opening: wall: Once upon a time.
ending: home: wall: You are home.
C: bell: 380: 530: ${LONG}
C: gong: 380: 20: ${LONG} Again.: lamp
c: lamp: 300: 540: Lit.
I: key: 100: 200: door: Out.: !home
S: door: 600: 200`;

let path;
beforeAll(() => {
  const pictures = { ...picturesFor(ROOM), "images/wall.svg": svg(800, 450) };
  path = exported(scratch({ "a.room": ROOM, ...pictures }));
});

const open = (options = {}) => openGame(path, { roomWidth: 1067, ...options });
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const boxOf = ({ page }, selector) => page.locator(selector).boundingBox();

describeInBrowser("the game's page", () => {
  test("is filled by the room at every size, with the controls in view and off it", async () => {
    const game = await open();
    const faults = [];
    for (const width of [390, 600, 844, 1440])
      for (const height of [390, 600, 900]) {
        await game.page.setViewportSize({ width, height });
        await game.settle();
        const [room, ...parts] = await game.page
          .locator("canvas, .tool:visible, .latest")
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
        const isOutside = (box) =>
          Math.min(box.x, box.y) < -0.5 || box.right > width + 0.5 || box.bottom > height + 0.5;
        if (
          room.width < 0.9 * Math.min(width, (height * 1067) / 672) ||
          [room, ...parts].some(isOutside) ||
          parts.some((part) => overlap(part, room) || part.height < 14)
        )
          faults.push([width, height]);
      }
    expect(faults).toEqual([]);
  });

  test("shows a long message whole and clear of its things, and keeps it after Undo", async () => {
    const game = await open();
    const { page } = game;
    await game.click([400, 550]);
    const [caption, bell] = [await boxOf(game, ".latest"), await boxOf(game, "[aria-label=bell]")];
    const hidden = await page
      .getByRole("log")
      .evaluate((log) => log.scrollHeight - log.clientHeight);
    expect([overlap(caption, bell), hidden]).toEqual([false, 0]);

    // The press goes through the caption. What it reveals leaves no free place in the scene.
    expect(overlap(caption, await boxOf(game, "[aria-label=gong]"))).toBe(true);
    await game.click([400, 50]);
    expect((await game.messages()).at(-1)).toMatch(/Again\.$/);
    expect(overlap(await boxOf(game, ".log"), await boxOf(game, "canvas"))).toBe(false);

    await game.button("Undo");
    await game.button("Journal");
    const journal = () => page.getByRole("dialog").getByRole("listitem").allTextContents();
    expect(await journal()).toEqual(["Hi.", LONG, `${LONG} Again.`]);
    expect(await violationsOf(page)).toEqual([]);
    await game.reload();
    await game.button("Journal");
    expect(await journal()).toEqual(["Hi.", LONG]);
  });

  test("on a phone zooms, pans and uses a tapped item, from title card to ending", async () => {
    const game = await open({ device: PHONE, staysOnTitle: true });
    const { page } = game;
    expect(await violationsOf(page)).toEqual([]);
    await game.button("Begin");
    await page.getByText("drag one onto another").waitFor();
    await game.click([120, 220]);
    const key = page.locator(".inventory").getByRole("button", { name: "key" });
    expect((await key.boundingBox()).height).toBeGreaterThan(70);

    await game.touch("touchStart", [483, 300], [583, 300]);
    await game.touch("touchMove", [433, 300], [633, 300]);
    await game.release();
    expect((await boxOf(game, "canvas")).width).toBeCloseTo(720, -1);
    await key.tap();
    await game.drag([750, 120], [400, 120]);
    expect((await boxOf(game, "canvas")).x).toBeCloseTo(-360, -1);
    expect(await violationsOf(page)).toEqual([]);
    await game.click([620, 220]);
    await page.getByRole("alert").getByText("You are home.").waitFor();
    expect(await page.locator("dialog, input, .confetti").count()).toBe(0);

    await game.button("Undo");
    const [slot, door] = [await key.boundingBox(), await game.onScreen([620, 220])];
    await page.mouse.move(slot.x + 20, slot.y + 20);
    await page.mouse.down();
    await page.mouse.move(door.x, door.y, { steps: 2 });
    await page.mouse.up();
    await game.button("Play again");
    expect([await game.state(), game.faults]).toEqual(["playing", []]);
  });

  test("starts the clock after the title card, which a resumed game skips", async () => {
    const context = await newContext();
    await context.clock.install();
    const lesson = exported(classGame("time: 10", "opening: : Ready?"));
    const game = await openGame(lesson, { context, staysOnTitle: true });
    await context.clock.fastForward("02:00");
    await game.reload();
    await context.clock.fastForward("02:00");
    await game.button("Begin");
    await context.clock.fastForward("01:10");
    await game.reload();
    expect(await game.page.getByRole("timer").innerText()).toMatch(/^8:[345]/);
    expect(await game.page.getByText("Ready?").count()).toBe(0);
  });
});
