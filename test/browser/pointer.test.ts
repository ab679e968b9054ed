import { join } from "node:path";
import { describeInBrowser, LAPTOP, openGame, PHONE } from "../support/browser";
import { AT } from "../support/computerCenter";
import { root } from "../support/files";

const open = (device = LAPTOP) => openGame(join(root, "index.html"), { device });
const said = async (game) => (await game.messages()).slice(1);
const KOALA = "What a cute stuffed koala!";
const OPENED = expect.stringContaining("Open sesame!");

describeInBrowser("the pointer", () => {
  test.each([
    ["clicks", LAPTOP, (page) => page.mouse.click.bind(page.mouse)],
    ["taps", PHONE, (page) => page.touchscreen.tap.bind(page.touchscreen)],
  ])("50 instant %s give 50 messages", async (_, device, hitter) => {
    const game = await open(device);
    const { x, y } = await game.onScreen(AT.koala);
    for (let count = 0; count < 50; count++) await hitter(game.page)(x, y);
    await game.settle();
    expect(await said(game)).toEqual(Array(50).fill(KOALA));
  });

  test("other buttons, and presses that start outside the canvas, do nothing", async () => {
    const game = await open();
    const { x, y } = await game.onScreen(AT.koala);
    await game.page.mouse.click(x, y, { button: "middle" });
    await game.page.mouse.click(x, y, { button: "right" });
    await game.drag([900, 500], AT.koala);
    expect(await said(game)).toEqual([]);
  });

  test("a thing dragged off the canvas stays within reach", async () => {
    const game = await open();
    await game.drag(AT.key, [950, 180]);
    await game.drag([795, 180], AT.chest);
    expect(await said(game)).toEqual([OPENED]);
  });

  test("losing the focus ends a drag", async () => {
    const game = await open();
    await game.press(AT.key);
    await game.move([400, 400]);
    await game.page.evaluate(() => window.dispatchEvent(new Event("blur")));
    await game.move(AT.chest);
    await game.release();
    expect(await said(game)).toEqual([]);
    await game.drag([400, 400], AT.chest);
    expect(await said(game)).toEqual([OPENED]);
  });

  test("a cancelled touch does not stick", async () => {
    const game = await open(PHONE);
    await game.press(AT.key);
    await game.touch("touchCancel");
    await game.click(AT.koala);
    await game.drag(AT.key, AT.chest);
    expect(await said(game)).toEqual([expect.stringContaining("Drag it"), KOALA, OPENED]);
  });

  test("a second finger neither presses nor ends a drag", async () => {
    const game = await open(PHONE);
    await game.press(AT.key);
    await game.touch("touchStart", AT.key, AT.koala);
    const second = { ...(await game.onScreen(AT.koala)), id: 1 };
    await game.session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [second],
    });
    await game.move(AT.chest);
    await game.release();
    expect(await said(game)).toEqual([OPENED]);
  });

  test("a finger may miss a small thing a little; a mouse may not", async () => {
    const results = [];
    for (const device of [PHONE, LAPTOP]) {
      const game = await open(device);
      await game.drag([275, 205], AT.chest);
      results.push(await said(game));
    }
    expect(results).toEqual([[OPENED], []]);
  });

  test("is exact to the pixel under a CSS transform", async () => {
    const game = await open();
    await game.page.addStyleTag({ content: ".game { transform: translate(40px) scale(0.9) }" });
    await game.click([349, 100]);
    expect(await said(game)).toEqual([]);
    await game.click([350, 100]);
    expect(await said(game)).toEqual([KOALA]);
  });

  test("a thing that is gone does not answer", async () => {
    const game = await open();
    await game.drag(AT.key, AT.chest);
    await game.click(AT.chest);
    await game.click(AT.key);
    expect(await said(game)).toEqual([OPENED]);
  });
});
