import { readFileSync } from "node:fs";
import { describeInBrowser, openGame, tabTo, violationsOf } from "../support/browser";
import { exported, scratch, svg } from "../support/files";
import { picturesFor } from "../support/games";

const ROOM = `wall
The first message, which may be a clue.
Q: map: 20: 100: España | Spain: Typed.
ask: map: Which <b>country</b>?
wrong: map: Look again.
area: map: 200: 150
P: quiz: 300: 100: Madrid | [sun] | Paris: Picked.
M: board: 500: 100: one = uno | [sun] = sol | a = uno: Matched.
extra: board: dos
G: bins: 700: 100: Mammals = whale, bat | Fish = eel: Sorted.
O: shelf: 20: 300: egg | larva | pupa | adult: Ordered.
ask: shelf: Put them in order.
L: box: 300: 300: [sun] | moon | [sun]: Unlocked.
extra: box: star
K: safe: 500: 300: 42: Keyed.
wrong: safe: Beep.
var: met: no, yes
T: guard: 700: 300: Talked.
ask: guard: Halt!
option: guard: met=no: Hello: Who are you?: met=yes
option: guard: met=yes: A friend: Pass.: -guard
C: desk: 375: 500
look: desk: drawer: A drawer.
I: letter: 375: 275
inside: letter: desk
look: letter: sun: A stamp.
note: letter: Dear <i>Ana</i>,`;
const AT = {
  map: [120, 175],
  quiz: [325, 125],
  board: [525, 125],
  bins: [725, 125],
  shelf: [45, 325],
  box: [325, 325],
  safe: [525, 325],
  guard: [725, 325],
  desk: [400, 525],
  letter: [400, 300],
};
const SHEETS = Object.keys(AT).slice(0, 8);
const STEPS = ["egg", "larva", "pupa", "adult"];
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function exportOf(room) {
  const art = { "images/sun.svg": svg(40, 40, "orange"), "images/drawer.svg": svg(400, 300) };
  return exported(scratch({ "a.room": room, ...picturesFor(room), ...art }));
}

describeInBrowser("the panels", () => {
  let path;
  beforeAll(() => (path = exportOf(ROOM)));

  /** The same few acts by each means. The mouse and the finger drag where they can. */
  async function start(
    means,
    device = means === "touch" ? phone(390, 844) : { viewport: { width: 900, height: 600 } },
    file = path,
  ) {
    const game = await openGame(file, { device: { ...device, reducedMotion: "reduce" } });
    const { page, session } = game;
    const { keyboard, mouse } = page;
    const panel = page.locator("dialog[open]");
    const named = (name) => panel.getByRole("button", { name, exact: true });
    const centre = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });

    async function press(locator) {
      if (means === "keyboard") return locator.press("Enter");
      const { x, y } = await centre(locator);
      await (means === "touch" ? page.touchscreen.tap(x, y) : mouse.click(x, y));
    }
    async function drag(from, to) {
      const [a, b] = [await centre(from), await centre(to)];
      if (means === "mouse") {
        await mouse.move(a.x, a.y);
        await mouse.down();
        await mouse.move(b.x, b.y, { steps: 2 });
        return mouse.up();
      }
      await touch("touchStart", a);
      await touch("touchMove", b);
      await game.settle();
      await touch("touchEnd");
    }
    async function use(name) {
      if (means !== "keyboard") return game.click(AT[name]);
      await page.getByRole("button", { name, exact: true }).press("Enter");
      await game.settle();
    }
    const verdict = () => panel.getByRole("status").last().textContent();
    const latest = async () => (await game.messages()).at(-1);
    return { ...game, keyboard, panel, named, press, drag, use, verdict, latest };
  }

  test.each(["mouse", "touch", "keyboard"])("are each solved by %s", async (means) => {
    const game = await start(means);
    const { page, keyboard, panel, named, press, drag, use, verdict } = game;
    const byKeys = means === "keyboard";
    const wrong = "That is not right. Try again.";
    const solved = async (message) => {
      await panel.waitFor({ state: "detached" });
      expect(await game.latest()).toBe(message);
    };
    const choose = async (...names) => {
      for (const name of names) await press(named(name).first());
    };
    const carry = (card, place) =>
      byKeys ? choose(card, place) : drag(named(card).first(), named(place));

    if (byKeys) await tabTo(page, "map");
    await use("map");
    await keyboard.type("France");
    await (byKeys ? keyboard.press("Enter") : choose("Answer"));
    expect(await verdict()).toBe("Look again.");
    await keyboard.type("ESPANA\n");
    await solved("Typed.");

    await use("quiz");
    await choose("sun");
    expect(await verdict()).toBe(wrong);
    await choose("Madrid");
    await solved("Picked.");

    await use("board");
    await choose("uno", "one", "a", "uno", "Check");
    expect(await verdict()).toBe("Complete every pair first.");
    await carry("dos", "sun");
    await choose("Check");
    expect(await verdict()).toBe(wrong);
    await carry("sol", "sun");
    await choose("Check");
    await solved("Matched.");

    await use("bins");
    await carry("whale", "Mammals");
    await choose("eel", "Fish", "Close");
    await use("bins");
    await choose("bat", "Mammals", "Check");
    await solved("Sorted.");

    await use("shelf");
    const steps = panel.locator("li button");
    const before = await steps.allTextContents();
    await choose("Check");
    expect([await verdict(), await steps.allTextContents()]).toEqual([wrong, before]);
    await press(steps.nth(0));
    await press(steps.nth(3));
    expect(await steps.allTextContents()).toEqual([3, 1, 2, 0].map((index) => before[index]));
    for (const [to, step] of STEPS.entries()) {
      const from = (await steps.allTextContents()).indexOf(step);
      if (from === to) continue;
      await (byKeys ? press(steps.nth(from)) : drag(steps.nth(from), steps.nth(to)));
      if (byKeys)
        for (const key of [...Array(from - to).fill("ArrowUp"), "Enter"]) await keyboard.press(key);
    }
    await choose("Check");
    await solved("Ordered.");

    await use("box");
    await (byKeys ? keyboard.press("Enter") : choose("Open"));
    expect(await verdict()).toBe(wrong);
    for (const [index, face] of ["sun", "moon", "sun"].entries()) {
      const dial = panel.getByRole("spinbutton").nth(index);
      const next = panel.getByRole("button", { name: `Turn dial ${index + 1}` }).first();
      for (
        let turns = 0;
        turns < 3 && (await dial.getAttribute("aria-valuetext")) !== face;
        turns++
      )
        await (byKeys ? keyboard.press("ArrowUp") : index === 0 ? press(next) : drag(next, dial));
      if (byKeys) await keyboard.press("ArrowRight");
    }
    await choose("Open");
    await solved("Unlocked.");

    await use("safe");
    await choose("1", "1");
    expect(await verdict()).toBe("Beep.");
    await choose("4", "2");
    await solved("Keyed.");

    await use("guard");
    await choose("Hello");
    expect(await panel.locator(".asked, .options > *").allTextContents()).toEqual([
      "Who are you?",
      "A friend",
    ]);
    await choose("A friend");
    await solved("Pass.");

    await use("desk");
    await use("letter");
    await press(page.getByRole("button", { name: "Back" }));
    await page.getByRole("button", { name: "Back" }).waitFor({ state: "hidden" });
    if (byKeys) {
      expect(await page.locator(":focus").getAttribute("aria-label")).toBe("desk");
      await use("letter, in the inventory");
      await use("Look at letter");
    } else if (await page.locator(".inventory").isVisible()) {
      for (let taps = 0; taps < 2; taps++) await press(page.locator(".inventory button").first());
    } else await game.click([44, 636]);
    expect(await panel.locator("p").textContent()).toBe("Dear <i>Ana</i>,");
    expect(await panel.getByAltText("A stamp.").evaluate((image) => image.naturalWidth)).toBe(40);
    await (byKeys
      ? keyboard.press("Escape")
      : means === "touch"
        ? choose("Back")
        : page.mouse.click(895, 5));
    await panel.waitFor({ state: "detached" });

    const story = (await game.messages()).filter((message) => !message.startsWith("Holding"));
    await game.reload();
    expect(await game.messages()).toEqual(story);
    await use("map");
    expect([await panel.count(), await game.latest()]).toEqual([0, "Typed."]);
    expect(game.faults).toEqual([]);
  });

  test("Undo asks again, and Restart closes a panel and clears it", async () => {
    const { page, keyboard, panel, use, button, settle } = await start("mouse");
    await use("map");
    await keyboard.type("spain\n");
    await button("Undo");
    await use("map");
    expect(await panel.getByRole("textbox").inputValue()).toBe("");
    await keyboard.type("half");
    for (const icon of ["menu", "restart"])
      await page.locator(`[data-icon=${icon}]`).dispatchEvent("click");
    await settle();
    expect(await panel.count()).toBe(0);
    await use("map");
    expect(await panel.getByRole("textbox").inputValue()).toBe("");
    await page.mouse.click(5, 595);
    expect(await panel.count()).toBe(0);
  });

  test("pictures are put in order side by side, and the panel follows a window that turns", async () => {
    const names = ["a", "b", "c", "d"];
    const room = `wall\nHi.\nO: rail: 20: 300: [a] | [b] | [c] | [d]: Ordered.`;
    const art = Object.fromEntries(names.map((name) => [`images/${name}.svg`, svg(40, 40)]));
    const page = exported(scratch({ "a.room": room, ...picturesFor(room), ...art }));
    const game = await start("mouse", { viewport: { width: 1200, height: 800 } }, page);
    await game.use("shelf");
    await game.page.setViewportSize({ width: 390, height: 844 });
    await game.settle();
    const boxOf = (selector) => game.page.locator(selector).boundingBox();
    expect(overlap(await boxOf("dialog"), await boxOf("canvas"))).toBe(false);
    const steps = game.panel.locator("li button");
    expect((await steps.first().boundingBox()).y).toBe((await steps.last().boundingBox()).y);
    for (const [to, name] of names.entries())
      if (!(await steps.nth(to).getAttribute("aria-label")).startsWith(name))
        await game.drag(game.panel.locator(`li [aria-label^="${name}"]`), steps.nth(to));
    await game.press(game.named("Check"));
    await game.page.getByRole("log").getByText("Ordered.").waitFor();
  });

  test("neither an empty answer nor the Enter that ends a composition is judged", async () => {
    const { keyboard, panel, use, verdict, latest } = await start("mouse");
    await use("map");
    expect(await panel.locator(".asked").textContent()).toBe("Which <b>country</b>?");
    await keyboard.type(" \n");
    expect(await verdict()).toBe("Type an answer first.");
    await keyboard.insertText("España");
    for (const marks of [{ isComposing: true }, { keyCode: 229 }])
      await panel.getByRole("textbox").dispatchEvent("keydown", { key: "Enter", ...marks });
    expect(await verdict()).toBe("");
    await keyboard.press("Enter");
    expect(await latest()).toBe("Typed.");
  });

  test("on every screen they leave the thing, the question and the latest message in sight", async () => {
    const { page, keyboard, panel, use, settle } = await start("mouse");
    for (const [width, height] of [
      [390, 844],
      [844, 390],
      [1280, 800],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await settle();
      for (const name of SHEETS) {
        await use(name);
        const seen = await panel.evaluate((dialog, name) => {
          const boxOf = (element) => element.getBoundingClientRect().toJSON();
          const controls = [...dialog.querySelectorAll("button, input, [role=spinbutton]")];
          return {
            sheet: boxOf(dialog),
            thing: boxOf(document.querySelector(`.things [aria-label=${name}]`)),
            message: boxOf(document.querySelector(".log p")),
            text: dialog.innerText,
            isClipped: [dialog, dialog.querySelector(".asked")].some(
              (part) =>
                part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth,
            ),
            smallest: Math.min(
              ...controls
                .map(boxOf)
                .flatMap((box) => [box.width, box.height])
                .filter(Boolean),
            ),
          };
        }, name);
        const { sheet } = seen;
        const faults = {
          outside: sheet.x < 0 || sheet.y < 0 || sheet.right > width || sheet.bottom > height,
          clipped: seen.isClipped,
          onThing: overlap(sheet, seen.thing),
          onMessage: overlap(sheet, seen.message) && !seen.text.includes("may be a clue"),
          small: seen.smallest < 43.9,
        };
        expect([width, name, ...Object.keys(faults).filter((key) => faults[key])]).toEqual([
          width,
          name,
        ]);
        await keyboard.press("Escape");
      }
    }
  });

  test("a reply to a wrong answer is never cut off, and the clock stays in sight", async () => {
    const reply = "Try again. It is so wide that it lies on both sides of this map. ".repeat(3);
    const lines = [230, 250, 290].flatMap((y, n) => [
      `Q: map${n}: ${n * 250}: ${y}: Pacific: Yes.: !win`,
      `area: map${n}: 200: 150`,
      `ask: map${n}: Which ocean?`,
      `wrong: map${n}: ${reply}`,
    ]);
    const tall = ["O: shelf: 0: 0: a | b | c | d | e | f | g | h | i | j | k | l: Yes."];
    const file = exportOf(
      ["wall", "Hi.", "time: 20", ...lines, ...tall, "C: bell: 700: 520: Ding."].join("\n"),
    );
    const { page, settle, faults } = await openGame(file);
    const panel = page.locator("dialog[open]");
    const open = async (name) => (await page.getByLabel(name).press("Enter"), settle());
    for (const [width, height] of [
      [1280, 500],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      for (const name of ["map0", "map1", "map2"]) {
        await open(name);
        if (width === 390) expect(await panel.getAttribute("class")).not.toContain("covers");
        await page.keyboard.type("x\n");
        await page.waitForFunction(() =>
          [...document.querySelectorAll("dialog, dialog .verdict, dialog .scroller")].every(
            (part) => part.scrollHeight <= part.clientHeight + 1,
          ),
        );
        await page.keyboard.press("Escape");
      }
    }
    await open("shelf");
    const clock = await page.locator(".countdown").boundingBox();
    expect(overlap(await panel.boundingBox(), clock)).toBe(false);
    expect(await panel.locator(".repeated").textContent()).toBe("Latest message: Hi.");
    await page.keyboard.press("Escape");
    for (const name of ["bell", "shelf"]) await open(name);
    expect(overlap(await panel.boundingBox(), await page.locator(".latest").boundingBox())).toBe(
      true,
    );
    expect(await panel.locator(".repeated").textContent()).toBe("");
    expect(faults).toEqual([]);
  });

  test("text can be read on any picture, and no key is clipped under a long message", async () => {
    const room = [
      "wall",
      "A long message, which may be a clue. ".repeat(6),
      "K: safe: 380: 250: 42: Open.: !win",
      "panel: safe: white: #102030: #ffffff: #ffcc00",
      "C: letter: 20: 20",
      "note: letter: Dear Ana,",
      "panel: letter: black: #fff6de: #000000: #800000",
    ].join("\n");
    const art = {
      "images/white.svg": svg(80, 80, "white"),
      "images/black.svg": svg(80, 80, "black"),
    };
    const file = exported(scratch({ "a.room": room, ...picturesFor(room), ...art }));
    const { page } = await openGame(file, {
      device: { ...phone(844, 390), reducedMotion: "reduce" },
    });
    /** The green that is painted in the frame and just within it, and that of the text. */
    async function greensOf(part) {
      const png = (await page.locator(part).screenshot()).toString("base64");
      return page.locator(part).evaluate(async (part, png) => {
        const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
        const context = new OffscreenCanvas(99, 99).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
        const [frame, ground] = [4, part.clientLeft + 3].map(
          (at) => context.getImageData(at, at, 1, 1).data[1],
        );
        return { frame, ground, text: Number(getComputedStyle(part).color.match(/\d+/g)[1]) };
      }, png);
    }

    await page.getByRole("button", { name: "safe" }).press("Enter");
    const sheet = await greensOf(".sheet");
    expect([sheet.frame, sheet.text, sheet.ground < 80]).toEqual([255, 255, true]);
    const hidden = (part) => part.scrollHeight - part.clientHeight;
    expect(await page.locator(".sheet .scroller").evaluate(hidden)).toBeLessThanOrEqual(1);
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "letter" }).press("Enter");
    const note = await greensOf(".paper");
    expect([note.frame, note.text, note.ground > 200]).toEqual([0, 0, true]);
  });

  test("a field stays in sight in what a keyboard leaves, and the room can be peeked at", async () => {
    const { page, panel, use, named, press, settle } = await start("touch", phone(667, 375));
    await use("map");
    await page.evaluate(() => {
      Object.defineProperty(visualViewport, "height", { value: 140 });
      visualViewport.dispatchEvent(new Event("resize"));
    });
    await settle();
    const { y, height } = await panel.getByRole("textbox").boundingBox();
    expect([y > 0, y + height < 140]).toEqual([true, true]);
    await press(named("Peek at the room"));
    expect(await panel.locator(".asked").isVisible()).toBe(false);
    await press(named("Peek at the room"));
    expect(await panel.locator(".asked").isVisible()).toBe(true);
  });

  test("axe-core finds nothing, an area is outlined, and Escape leaves a close-up", async () => {
    const game = await start("mouse");
    const { page, keyboard, use } = game;
    await game.button("Outline");
    const area = page.getByRole("button", { name: "map" });
    expect(await area.evaluate((each) => getComputedStyle(each).boxShadow)).not.toBe("none");
    await use("desk");
    expect(await violationsOf(page)).toEqual([]);
    await game.button("Back");
    // That has loaded axe-core, which takes longer than running it.
    const inPanel = async () => (await window.axe.run("dialog", { preload: false })).violations;
    for (const name of SHEETS) {
      await use(name);
      expect(await page.evaluate(inPanel)).toEqual([]);
      await keyboard.press("Escape");
    }
    await use("desk");
    await use("letter");
    await game.click([44, 636]);
    expect(await page.evaluate(inPanel)).toEqual([]);
    await keyboard.press("Escape");
    await game.settle();
    expect(await game.things()).not.toContain("desk");
    await keyboard.press("Escape");
    await game.settle();
    expect(await game.things()).toContain("desk");
  });

  test("an export has only the panels that its game uses", () => {
    const marks = [
      ".sheet .scroller",
      ".sheet .typed",
      ".sheet .dial",
      ".sheet .tray",
      ".sheet .keys",
      ".look .paper",
    ];
    const marksIn = (file) => marks.filter((mark) => readFileSync(file, "utf8").includes(mark));
    expect(marksIn(path)).toEqual(marks);
    expect(marksIn(exportOf("wall\nHi.\nL: box: 0: 0: 12: Open.: !win"))).toEqual([
      ".sheet .scroller",
      ".sheet .dial",
    ]);
    expect(marksIn(exportOf("wall\nHi.\nC: box: 0: 0: Open.: !win"))).toEqual([]);
  });
});
