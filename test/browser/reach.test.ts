// Nothing that the page adds may stand between a player and a thing, or give a puzzle away.
import { describeInBrowser, openGame, PHONE, tabTo } from "../support/browser";
import { exported, scratch, svg } from "../support/files";
import { picturesFor } from "../support/games";

const ROOM = `wall
Hi.
C: tap: 300: 300: Drip.
view: tap: always: tap: it waters the first pot
C: box: 500: 300
look: box: wall: Inside.
${["10: 10", "740: 10", "10: 540", "740: 540", "500: 300"]
  .map((place, index) => `C: pin${index}: ${place}: Pin ${index}.\ninside: pin${index}: box`)
  .join("\n")}
C: hatch: 300: 100: Out.: !out
inside: hatch: box
ending: out: : Free.
C: crumb: 100: 588: A crumb.
area: crumb: 40: 12
D: key: 200: 100: tap: Open.`;

let path;
beforeAll(() => {
  const pictures = { ...picturesFor(ROOM), "images/wall.svg": svg(800, 600) };
  path = exported(scratch({ "a.room": ROOM, ...pictures }));
});
const latest = async (game) => (await game.messages()).at(-1);

describeInBrowser("what a player can reach", () => {
  test("on an upright phone, Back is off the room, and the caption takes none of its touches", async () => {
    const game = await openGame(path, { device: PHONE });
    const { page } = game;
    const { x, y } = await game.onScreen([120, 595]);
    const touchPoints = [{ x, y, radiusX: 12, radiusY: 12 }];
    await game.session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await game.release();
    expect(await latest(game)).toBe("A crumb.");

    await game.click([510, 310]);
    const back = await page.getByRole("button", { name: "Back" }).boundingBox();
    expect(back.y).toBeGreaterThanOrEqual(0);
    expect(back.y + back.height).toBeLessThanOrEqual((await game.onScreen([0, 0])).y);
    await game.button("Back");
    expect(await game.things()).toContain("box");

    const opacityOfTitle = () => page.locator("h1").evaluate((h1) => getComputedStyle(h1).opacity);
    await game.click([510, 310]);
    expect(await opacityOfTitle()).toBe("0");
    await game.click([310, 110]);
    await page.getByRole("alert").getByText("Free.").waitFor();
    expect(await opacityOfTitle()).toBe("1");
  });

  test("in a zoomed room, a swipe from a thing moves the view, and a tap uses the thing", async () => {
    const game = await openGame(path, { device: PHONE });
    await game.button("Zoom");
    const before = await game.onScreen([0, 0]);
    await game.drag([310, 310], [380, 310]);
    expect((await game.onScreen([0, 0])).x).toBeGreaterThan(before.x + 50);
    expect(await game.messages()).toEqual(["Hi."]);
    await game.click([310, 310]);
    expect([await game.messages(), game.faults]).toEqual([["Hi.", "Drip."], []]);
  });

  test("a view's words are heard but not seen, and Tab stays on the things while one is held", async () => {
    const { page } = await openGame(path);
    await tabTo(page, "key");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    const [heard, seen] = await page.evaluate(() => [
      document.activeElement.ariaLabel,
      getComputedStyle(document.activeElement, "::after").content,
    ]);
    expect(heard).toMatch(/key.*tap.*first pot/);
    expect(seen).toMatch(/key.*tap"$/);
  });

  test("a close-up shows no name until the mouse moves", async () => {
    const game = await openGame(path);
    const tag = game.page.locator(".name-tag");
    await game.click([510, 310]);
    await game.settle();
    expect(await tag.isVisible()).toBe(false);
    await game.move([512, 312]);
    await tag.getByText("pin").waitFor();
  });
});
