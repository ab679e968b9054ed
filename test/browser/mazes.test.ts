import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  describeInBrowser,
  openGame,
  openPage,
  PHONE,
  shiftClocks,
  violationsOf,
} from "../support/browser";
import { exported, root, scratch } from "../support/files";
import { picturesFor } from "../support/games";
import { handDrivenFrames, rehearsal } from "../support/mazePages";
import { boardText, CAP_MAN, THESEUS } from "../support/mazes";

const SEED = 1;
const score = async (page) => Number(await page.locator("[data-score]").textContent());
const state = (page) => page.locator(".arcade").getAttribute("data-state");
const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).dispatchEvent("click");
const playFor = (page, keys) => page.evaluate((keys) => window.playFor(keys), keys);
const idleTicks = (count) => Array(count).fill("");

async function openMaze(name, { before = "", ...options } = {}) {
  const script = `Math.random = () => ${SEED} / 2 ** 31; (${handDrivenFrames})(); ${before}`;
  const opened = await openPage(join(root, "dist", `${name}.html`), { ...options, before: script });
  await opened.page.waitForSelector(name === "theseus" ? ".cell" : "canvas");
  return opened;
}

async function start(page) {
  await page.evaluate((seed) => window.byHand(seed), SEED);
  await page.keyboard.press("Enter");
}

async function lose(page, rules) {
  await start(page);
  const { maze, keysUntil } = rehearsal(rules, SEED);
  await playFor(
    page,
    keysUntil(() => false, { idle: true }),
  );
  await page.evaluate(() => window.byClock());
  return maze;
}

function scoreAfterSteering(rules, direction) {
  const { maze, keysUntil } = rehearsal(rules, SEED);
  maze.steer(direction);
  keysUntil((_, { ticks }) => ticks === 330, { idle: true });
  return maze.score;
}

async function swipeUp(page, x, y) {
  const session = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [
    ["touchStart", { x, y }],
    ["touchMove", { x: x + 2, y: y - 60 }],
    ["touchEnd"],
  ])
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

describeInBrowser("Theseus", () => {
  test("is a grid of 28 columns with no canvas, and tells its myth", async () => {
    const { page } = await openMaze("theseus");
    const tops = await page
      .locator(".cell")
      .evaluateAll((cells) => cells.map(({ offsetTop }) => offsetTop));
    expect([
      tops.length,
      tops.lastIndexOf(tops[0]) + 1,
      await page.locator("canvas").count(),
    ]).toEqual([28 * 31, 28, 0]);
    await press(page, "Read the myth");
    expect([await page.getByRole("dialog").textContent(), await violationsOf(page)]).toEqual([
      expect.stringContaining("ball of thread"),
      [],
    ]);
  });

  test("all three myths are won by the bot's keys", async () => {
    const { page, faults } = await openMaze("theseus");
    const { maze, keysUntil } = rehearsal(THESEUS, SEED);
    const headings = [];
    await start(page);
    for (let level = 1; level <= 3; level++) {
      await playFor(
        page,
        keysUntil((events) => events.includes("level")),
      );
      headings.push(await page.locator(".screen h2").textContent());
      expect([await score(page), await page.locator(".cell.dot").count()]).toEqual([
        maze.score,
        maze.dotsLeft,
      ]);
      await press(page, level < 3 ? "Play" : "Play again");
    }
    expect([headings, faults]).toEqual([
      ["Hercules and the Hydra", "Jason and the Golden Fleece", "You win!"],
      [],
    ]);
    expect([await state(page), await score(page)]).toEqual(["playing", 0]);
  });
});

describeInBrowser("Cap-Man", () => {
  test("the bot's keys reach level 2, in new colours", async () => {
    const { page, faults } = await openMaze("cap-man");
    const wall = () =>
      page
        .locator("canvas")
        .evaluate(
          (canvas) =>
            `${canvas.getContext("2d").getImageData(canvas.width * 0.1, canvas.height * 0.37, 1, 1).data}`,
        );
    const { maze, keysUntil } = rehearsal(CAP_MAN, SEED);
    await start(page);
    await playFor(
      page,
      keysUntil((_, { ticks }) => ticks === 10),
    );
    const first = await wall();
    await playFor(
      page,
      keysUntil((events) => events.includes("level")),
    );
    expect([await score(page), await page.locator(".figures").innerText(), faults]).toEqual([
      maze.score,
      expect.stringMatching(/Level\s+2/),
      [],
    ]);
    expect([first, await wall()]).toEqual(["20,82,76,255", "67,48,122,255"]);
  });
});

describeInBrowser("both mazes", () => {
  describe.each([
    ["theseus", THESEUS],
    ["cap-man", CAP_MAN],
  ])("%s", (name, rules) => {
    test("nothing moves before Play; Enter twice is no faster; pause and a lost focus stop it", async () => {
      const { page } = await openMaze(name);
      await page.evaluate((seed) => window.byHand(seed), SEED);
      await page.keyboard.press("ArrowLeft");
      await playFor(page, idleTicks(240));
      expect([await state(page), await score(page), await violationsOf(page)]).toEqual([
        "title",
        0,
        [],
      ]);
      await start(page);
      await page.keyboard.press("Enter");
      const { maze, keysUntil } = rehearsal(rules, SEED);
      await playFor(
        page,
        keysUntil((_, { score }) => score >= 200),
      );
      for (const stop of [
        () => page.keyboard.press("p"),
        () => page.evaluate(() => window.dispatchEvent(new Event("blur"))),
      ]) {
        await stop();
        await playFor(page, idleTicks(120));
        expect([await state(page), await score(page)]).toEqual(["paused", maze.score]);
        await page.keyboard.press("Enter");
      }
      expect(await state(page)).toBe("playing");
    });

    test("a high score takes a name, as text, and is there after a reload", async () => {
      const { page, faults } = await openMaze(name);
      // The game ends in the past, so that the name's keys do not count as late steering.
      await shiftClocks(page, -1000);
      const maze = await lose(page, rules);
      expect([
        await state(page),
        await page.locator(".total").textContent(),
        await violationsOf(page),
      ]).toEqual(["over", `Score: ${maze.score}`, []]);
      await page.keyboard.type("<b>wasp M</b>\n");
      expect(await state(page)).toBe("over");
      await page.reload();
      expect([await page.locator(".best li").allInnerTexts(), faults]).toEqual([
        [`<b>wasp M</b>\n${maze.score}`],
        [],
      ]);
    });

    test("it fits a phone, and a swipe steers", async () => {
      const { page } = await openMaze(name, { device: PHONE });
      const board = await page.locator(".board").boundingBox();
      expect([
        board.width > 330,
        await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]),
      ]).toEqual([true, [360, 740]]);
      await start(page);
      await swipeUp(page, 180, 400);
      await playFor(page, idleTicks(330));
      const [steered, plain] = ["up", "left"].map((way) => scoreAfterSteering(rules, way));
      expect([await score(page), steered === plain]).toEqual([steered, false]);
    });
  });

  test("sounds are synthesised, and Mute stops them", async () => {
    const before =
      "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++";
    const { page } = await openMaze("theseus", { before });
    await start(page);
    await page.waitForFunction(() => window.notes > 0, null, { polling: 50 });
    await page.keyboard.press("m");
    const notes = await page.evaluate(() => window.notes);
    await playFor(page, idleTicks(60));
    expect([await score(page), await page.evaluate(() => window.notes)]).toEqual([60, notes]);
  });

  test("Play is in view on a small phone on its side", async () => {
    const { page } = await openMaze("theseus", {
      device: { viewport: { width: 568, height: 320 } },
    });
    const { y, height } = await page.getByText("Read the myth").boundingBox();
    expect(y + height).toBeLessThan(320);
  });

  test("on a phone on its side the myth is in view, and a swipe on the right steers", async () => {
    const { page } = await openMaze("theseus", {
      device: { ...PHONE, viewport: { width: 844, height: 390 } },
    });
    await press(page, "Read the myth");
    const { y, height } = await page.getByRole("dialog").locator("p").first().boundingBox();
    expect(y + height).toBeLessThan(390);
    await press(page, "Close");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await start(page);
    await swipeUp(page, 700, 220);
    await playFor(page, idleTicks(330));
    expect(await score(page)).toBe(scoreAfterSteering(THESEUS, "up"));
  });

  test("Space that is held pauses once, and a fresh press goes on", async () => {
    const { page } = await openMaze("theseus");
    await start(page);
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Space");
    await page.keyboard.up("Space");
    expect(await state(page)).toBe("paused");
    await page.keyboard.press("Space");
    expect(await state(page)).toBe("playing");
  });

  const KEY = "p5-escape-room:scores:cap-man";
  const storing = (text) =>
    `localStorage.getItem("${KEY}") || localStorage.setItem("${KEY}", ${JSON.stringify(text)})`;

  const ANN = '{"version":1,"scores":[{"name":"Ann","score":9000,"level":1,"time":1}]}';

  test("a game that is given up has no name, and keys held at Game over do not garble the next", async () => {
    const { page } = await openMaze("cap-man", { before: storing(ANN) });
    const names = () => page.locator(".best li span").allInnerTexts();
    await start(page);
    await playFor(page, idleTicks(330));
    await press(page, "Pause");
    await press(page, "New game");
    expect(await names()).toEqual(["Ann", "Anonymous"]);

    await page.keyboard.press("Enter");
    const held = ["ArrowLeft", "d", "x", "Enter"];
    for (const key of held) await page.keyboard.down(key);
    const { maze, keysUntil } = rehearsal(CAP_MAN, SEED);
    maze.steer("right");
    await playFor(
      page,
      keysUntil(() => false, { idle: true }),
    );
    for (const key of [...held, ...held]) await page.keyboard.down(key);
    for (const key of held) await page.keyboard.up(key);
    expect([await state(page), await page.locator(".name input").inputValue()]).toEqual([
      "over",
      "Ann",
    ]);
    await page.keyboard.type("Bob");
    expect((await names()).sort()).toEqual(["Ann", "Anonymous", "Bob"]);
  });

  test("version 1 scores are shown", async () => {
    const { page } = await openMaze("cap-man", {
      before: storing(readFileSync(join(root, "test/fixtures/stored/scores.v1.json"), "utf8")),
    });
    expect(await page.locator(".best li").allInnerTexts()).toEqual([
      "AAA\n12,340",
      "Anonymous\n80",
    ]);
  });

  test.each([
    ['{"version":1,"scores":[{"name":"A","score":9,"level":1,"time":1},7]}', "damaged", 2],
    ["{", "damaged", 1],
    ['{"version":2}', "newer version", 1],
  ])("the stored scores %s are explained and kept", async (text, why, count) => {
    const { page } = await openMaze("cap-man", { before: storing(text) });
    await lose(page, CAP_MAN);
    expect([
      await page.locator(".best").innerText(),
      await page.locator(".best li").count(),
      await page.evaluate(() => Object.values(localStorage)),
    ]).toEqual([expect.stringContaining(why), count, expect.arrayContaining([text])]);
  });

  test("with storage blocked it plays, and says that scores will not last", async () => {
    const { page, faults } = await openMaze("cap-man", {
      before: 'Object.defineProperty(window, "localStorage", { get() { throw new Error(); } })',
    });
    await lose(page, CAP_MAN);
    expect([await page.locator(".best").innerText(), faults]).toEqual([
      expect.stringMatching(/80[^]*blocked/),
      [],
    ]);
  });

  test("a board from a file is played, and a bad one is refused with its place", async () => {
    const { page } = await openMaze("theseus");
    const folder = scratch({
      "good.maze": boardText("cap-man"),
      "bad.maze": boardText("cap-man").replace("0203301", "0201301"),
    });
    async function open(file) {
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        page.getByText("Open a board").click(),
      ]);
      await chooser.setFiles(join(folder, file));
    }
    await open("bad.maze");
    expect(await page.getByRole("dialog").locator("p").innerText()).toBe(
      "bad.maze:12: Row 3, column 3: This dot cannot be reached from the start.",
    );
    await press(page, "Close");
    await open("good.maze");
    await page.getByText("242", { exact: true }).waitFor();
    await press(page, "The usual game");
    await page.getByText("286", { exact: true }).waitFor();
  });
});

describeInBrowser("a cabinet", () => {
  const pageWith = (setting) => {
    const text = `wall\nHi.\nA: cabinet: 100: 100: ${setting}: A prize!: !win`;
    return exported(scratch({ "a.room": text, ...picturesFor(text) }));
  };
  async function openCabinet(setting) {
    const game = await openGame(pageWith(setting), {
      before: `Math.random = () => ${SEED} / 2 ** 31; (${handDrivenFrames})()`,
    });
    await game.click([110, 110]);
    return game;
  }

  test.each([
    ["Cap-Man 500", CAP_MAN, (_, { score }) => score >= 500],
    ["theseus", THESEUS, (events) => events.includes("cleared")],
  ])("%s acts at its goal and no sooner, and the save knows", async (setting, rules, isGoal) => {
    const game = await openCabinet(setting);
    const keys = rehearsal(rules, SEED).keysUntil(isGoal);
    await start(game.page);
    await playFor(game.page, keys.slice(0, -1));
    expect(await game.messages()).toEqual(["Hi."]);
    await playFor(game.page, keys.slice(-1));
    await game.page.evaluate(() => window.byClock());
    await game.button("Back to the room");
    expect([await game.state(), game.faults]).toEqual(["won", []]);
    await game.reload();
    expect([await game.state(), await game.messages()]).toEqual(["won", ["Hi.", "A prize!"]]);
  });

  test("Escape pauses and then leaves with nothing; skipping takes the prize", async () => {
    const game = await openCabinet("cap-man clear");
    expect(await violationsOf(game.page)).toEqual([]);
    await game.page.getByRole("dialog").getByText("Mute").click();
    await game.page.keyboard.press("Enter");
    for (let repeats = 0; repeats < 3; repeats++) await game.page.keyboard.down("Escape");
    await game.page.keyboard.up("Escape");
    expect(await state(game.page)).toBe("paused");
    await game.page.keyboard.press("Escape");
    await game.page.locator(".arcade").waitFor({ state: "detached" });
    expect(await game.state()).toBe("playing");
    await game.click([110, 110]);
    await game.button("Skip the game, and take the prize");
    expect([await game.state(), game.faults]).toEqual(["won", []]);
  });

  test("an export carries only the maze that it plays", () => {
    const mazesIn = (page) =>
      ["Minotaur", "hedge garden", "extra life"].filter((mark) =>
        readFileSync(page, "utf8").includes(mark),
      );
    const plain = exported(scratch({ "a.room": "wall\nHi.", ...picturesFor("") }));
    expect([plain, pageWith("theseus 10"), pageWith("capman 10")].map(mazesIn)).toEqual([
      [],
      ["Minotaur", "extra life"],
      ["hedge garden", "extra life"],
    ]);
  });
});
