import { readFileSync } from "node:fs";
import { describeInBrowser, newContext, openGame, violationsOf } from "../support/browser";
import { BELL, classGame, DOOR, SAFE } from "../support/classGame";
import { cli, exported, scratch } from "../support/files";
import { picturesFor } from "../support/games";

async function timed(...lines) {
  const context = await newContext();
  await context.clock.install();
  const path = exported(classGame(...lines));
  const game = await openGame(path, { context });
  return { game, path, context, pass: (time) => context.clock.fastForward(time) };
}

const minutesLeft = async ({ page }) => (await page.getByRole("timer").innerText()).split(":")[0];
const card = async ({ page }) => (await page.locator(".card dl").innerText()).replace(/\s+/g, " ");

async function enter(game, ...codes) {
  await game.click(SAFE);
  for (const code of codes) await game.page.keyboard.press(code);
  await game.settle();
}

function setHidden({ page }, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Silence, at 8,000 samples a second. */
function wav(seconds) {
  const head = "RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data....";
  const bytes = Buffer.concat([Buffer.from(head, "latin1"), Buffer.alloc(seconds * 8000, 128)]);
  bytes.writeUInt32LE(bytes.length - 8, 4);
  bytes.writeUInt32LE(bytes.length - 44, 40);
  return bytes;
}

describeInBrowser("a game for a class", () => {
  test("the clock outlasts a reload, Undo and a break, runs into overtime, and ends on a card", async () => {
    const { game, context, pass } = await timed(
      "time: 10",
      "title: Sea",
      "ending: win: sea: You sail <away>.",
    );
    const { page } = game;
    await game.click(BELL);
    await pass("02:10");
    await game.button("Undo");
    await game.reload();
    expect(await minutesLeft(game)).toBe("7");
    for (const [away, left] of [
      ["24:00:00", "7"],
      ["04:00", "3"],
    ]) {
      await setHidden(game, true);
      await pass(away);
      await setHidden(game, false);
      expect(await minutesLeft(game)).toBe(left);
    }
    await pass("05:00");
    expect([await minutesLeft(game), await game.messages()]).toEqual([
      "+1",
      ["Hi.", "5 minutes left.", "Time is up."],
    ]);

    await game.button("Hint");
    await page.getByText("Hint 1").waitFor();
    await enter(game, "3", "7");
    await game.click(DOOR);
    await page.getByLabel("Name").fill("Ana");
    const facts = await card(game);
    expect(facts).toMatch(
      /^Time 11:\d\d \/ 10:00 Questions solved 1 \/ 1 Hints 1 Wrong answers 1 Attempt 1 Breaks 1$/,
    );
    expect(await violationsOf(page)).toEqual([]);

    await pass("03:00");
    await game.reload();
    await game.button("Close");
    expect([
      await page.getByRole("alert").locator("p").innerText(),
      await page.locator(".stage .ending img").evaluate((img) => img.naturalWidth),
    ]).toEqual(["You sail <away>.", 800]);
    await page.locator(".result:focus").press("Enter");
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await game.button("Copy text");
    await page.getByText("Copied.").waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      game.button("Save picture"),
    ]);
    expect([
      await card(game),
      await game.state(),
      download.suggestedFilename(),
      game.faults,
    ]).toEqual([facts, "won", "Sea - Ana.png", []]);
    expect(readFileSync(await download.path()).toString("latin1", 1, 4)).toBe("PNG");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Sea\nFinished in overtime\nName: Ana\nDate: .+\nTime: 11:/,
    );
  });

  test("with stop, running out ends the attempt in every tab, and Undo is no way back", async () => {
    const { game, path, context, pass } = await timed("time: 3: stop");
    const { page } = game;
    await game.click(BELL);
    await pass("01:10");
    const other = await openGame(path, { context });
    expect(await minutesLeft(other)).toBe("1");
    await game.click(SAFE);
    await pass("02:00");
    await other.page.locator("dialog.end").waitFor();
    await other.page.close();
    expect([await page.locator("dialog[open] h2").allInnerTexts(), await card(game)]).toEqual([
      ["Time is up"],
      "Time 3:00 / 3:00 Questions solved 0 / 1 Hints 0 Wrong answers 0 Attempt 1",
    ]);

    await game.button("Try again");
    expect([await minutesLeft(game), await game.things()]).toEqual([
      expect.stringMatching(/^[23]$/),
      ["safe", "bell"],
    ]);
    await game.button("Undo");
    await game.button("Close");
    await enter(game, "7", "Control+z");
    expect([
      await game.things(),
      await game.state(),
      await page.getAttribute("html", "data-attempt"),
    ]).toEqual([["safe", "bell", "lamp"], "playing", "out-of-time"]);
  });

  test("a save follows a translation or an id, and never goes to another game at its path", async () => {
    const path = exported(classGame("title: Sea"));
    const game = await openGame(path);
    async function logOf(...lines) {
      cli(["export", classGame(...lines), "--out", path, "--force"]);
      await game.reload();
      return game.messages();
    }
    await game.click(BELL);
    expect(await logOf("title: Land", "C: wall: 900: 0: Another game.")).toEqual(["Hi."]);
    expect(await logOf("title: Mar", "language: es", "id: a")).toEqual(["Hi.", "Ring."]);
    await enter(game, "7");
    expect(await logOf("title: Mer", "id: a", "C: wall: 900: 0: New.")).toEqual([
      "Hi.",
      "Ring.",
      "Open.",
    ]);
    expect(await logOf("title: Sea", "id: b")).toEqual(["Hi."]);
  });

  test("music waits for a gesture, goes on over a door and Undo, fades into another, and rests", async () => {
    const rooms = {
      "start.room": "wall\nHi.\nmusic: short\nC: door: 100: 100: On.: >hall",
      "hall.room": "wall\nHall.\nC: gate: 100: 100: On.: >yard",
      "yard.room": "wall\nYard.\nmusic: long\nC: well: 100: 100: Deep.",
    };
    const folder = scratch({
      ...rooms,
      ...picturesFor(...Object.values(rooms)),
      "short.wav": wav(1),
      "long.wav": wav(100),
    });
    function listen() {
      const { connect } = AudioNode.prototype;
      const { linearRampToValueAtTime: fade } = AudioParam.prototype;
      AudioParam.prototype.linearRampToValueAtTime = function (goal, time) {
        return fade.call(Object.assign(this, { goal }), goal, time);
      };
      window.heard = [];
      AudioNode.prototype.connect = function (volume) {
        if (volume instanceof GainNode) window.heard.push({ source: this, gain: volume.gain });
        return connect.call(this, volume);
      };
    }
    const game = await openGame(exported(folder), { before: listen });
    const until = (test) => game.page.waitForFunction(test);
    await game.settle();
    expect(await game.page.evaluate(() => window.heard.length)).toBe(0);
    await game.click(SAFE);
    await until(() => window.heard[0]?.source.loop && window.heard[0].gain.value > 0.1);
    await game.button("Undo");
    await game.click(SAFE);
    await game.click(SAFE);
    await until(() => window.heard[0].gain.goal === 0 && window.heard[1]?.gain.value > 0.1);
    expect(
      await game.page.evaluate(() => window.heard.map(({ source }) => source.mediaElement?.loop)),
    ).toEqual([undefined, true]);
    for (const toggle of [() => game.button("Mute"), (isOn) => setHidden(game, isOn)]) {
      await toggle(true);
      await until(
        () =>
          window.heard[1].source.mediaElement.paused &&
          window.heard[1].source.context.state === "suspended",
      );
      await toggle(false);
      await until(
        () =>
          !window.heard[1].source.mediaElement.paused &&
          window.heard[1].source.context.state === "running",
      );
    }
    expect(game.faults).toEqual([]);
  });
});
