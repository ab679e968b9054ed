import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeInBrowser, newContext, openGame } from "../support/browser";
import { AT, playSixMoves } from "../support/computerCenter";
import { cli, exported, root, scratch } from "../support/files";
import { picturesFor } from "../support/games";
import { at } from "../support/lighthouse";

const index = join(root, "index.html");
const stored = (page) => page.evaluate(() => Object.values(localStorage));
const overwriteSave = (page, text) =>
  page.evaluate(
    (text) => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, text)),
    text,
  );

async function loadFile(game, path) {
  await game.button("Saves");
  const [chooser] = await Promise.all([
    game.page.waitForEvent("filechooser"),
    game.button("Load from a file"),
  ]);
  await chooser.setFiles(path);
  await game.page.getByRole("log").getByText("save.json").waitFor();
  await game.settle();
}

const saveOf = (title) =>
  JSON.stringify({
    format: "p5-escape-room save",
    version: 1,
    title,
    fingerprint: "another",
    moves: [],
    beforeRestart: [],
  });

describeInBrowser("saves", () => {
  test("Undo goes back through every restart, after a reload too", async () => {
    const game = await openGame(index);
    const start = await game.things();
    await playSixMoves(game);
    await game.button("Play again");
    for (const point of [AT.robot, AT.manual]) {
      await game.click(point);
      await game.button("Restart");
    }
    await game.button("Restart");
    await game.reload();
    const seen = [];
    for (let presses = 0; presses < 5; presses++) {
      await game.button("Undo");
      seen.push((await game.things()).filter((thing) => !start.includes(thing)));
    }
    expect([seen.slice(0, 4), await game.state()]).toEqual([
      [["tape target"], [], ["batteries"], []],
      "won",
    ]);
  });

  test("a loaded save brings its restarts; the game that it replaces is listed, and Delete asks", async () => {
    const game = await openGame(index);
    await game.click(AT.manual);
    await game.button("Restart");
    await game.click(AT.robot);
    const text = readFileSync(join(root, "test/fixtures/stored/restarted.save.v1.json"), "utf8");
    await loadFile(game, join(scratch({ "save.json": text }), "save.json"));
    await game.button("Undo");
    expect(await game.things()).toEqual(expect.arrayContaining(["batteries", "tape target"]));

    await game.button("Saves");
    const rows = game.page.locator(".saves li");
    await game.button("Delete");
    await game.button("Keep it");
    expect(await rows.innerText()).toContain(
      "1 move, ending with robot. Before restarting: 1 move.",
    );
    await game.button("Delete");
    await game.button("Delete it");
    expect([await rows.count(), (await stored(game.page)).length]).toEqual([0, 1]);
  });

  test("undoing a restart after an edit says what no longer fits, and keeps the save", async () => {
    const text = (name) => `wall\nHi.\nC: ${name}: 0: 0: Ring.: lamp\nc: lamp: 100: 0: Lit.`;
    const pictures = { ...picturesFor(text("bell")), ...picturesFor(text("horn")) };
    const folder = scratch({ "a.room": text("bell"), ...pictures });
    const page = exported(folder);
    const game = await openGame(page);
    await game.click([10, 10]);
    await game.button("Restart");
    const [original] = await stored(game.page);
    writeFileSync(join(folder, "a.room"), text("horn"));
    cli(["export", folder, "--out", page, "--force"]);
    await game.reload();
    await game.button("Undo");
    expect([(await game.messages()).join(), await stored(game.page)]).toEqual([
      expect.stringContaining("1 move no longer fits (bell)"),
      expect.arrayContaining([original]),
    ]);
  });

  test("a reload keeps the room, the inventory and the messages", async () => {
    const game = await openGame(join(root, "dist/lighthouse.html"));
    await game.drag(at("winch", 0, -30), at("winch", 0, 30));
    await game.drag(at("herring"), at("gull"));
    await game.click(at("boathook"));
    await game.drag(at("key"), at("door"));
    await game.click(at("doorOpen"));
    const before = [await game.things(), await game.messages()];
    expect(before[0]).toEqual(expect.arrayContaining(["stove", "boathook, in the inventory"]));
    await game.reload();
    expect([await game.things(), await game.messages()]).toEqual(before);
  });

  test("and positions; a file takes them to another browser", async () => {
    const game = await openGame(index);
    await game.drag(AT.key, [400, 500]);
    await game.reload();
    await game.button("Saves");
    const [download] = await Promise.all([
      game.page.waitForEvent("download"),
      game.button("Save to a file"),
    ]);
    const file = join(scratch(), "my.save.json");
    await download.saveAs(file);

    const other = await openGame(index);
    await loadFile(other, file);
    await other.drag([400, 500], AT.chest);
    expect((await other.messages()).at(-1)).toContain("Open sesame!");
  });

  test.each([
    ["nonsense", "is damaged"],
    [saveOf("Another"), 'is a save of "Another"'],
    [saveOf("Computer Center"), "has no move that fits"],
    [
      readFileSync(join(root, "test/fixtures/stored/lighthouse.save.v1.json"), "utf8"),
      'is a save of "The Last Light"',
    ],
  ])("a file that does not belong leaves the game as it was: %#", async (text, why) => {
    const game = await openGame(index);
    await game.click(AT.robot);
    await loadFile(game, join(scratch({ "save.json": text }), "save.json"));
    expect([(await game.messages()).at(-1), await game.things()]).toEqual([
      expect.stringContaining(why),
      expect.arrayContaining(["batteries"]),
    ]);
  });

  test.each([
    ['{"format":"p5-esc', "damaged"],
    ['{"format":"p5-escape-room save","version":99}', "newer version"],
  ])("the stored save %s is explained and kept", async (text, why) => {
    const game = await openGame(index);
    await game.click(AT.robot);
    await overwriteSave(game.page, text);
    await game.reload();
    expect((await game.messages()).at(-1)).toContain(why);
    await playSixMoves(game);
    expect([await game.state(), await stored(game.page)]).toEqual([
      "won",
      expect.arrayContaining([text]),
    ]);
  });

  test("an edited game keeps what fits, explains the rest, and keeps the save", async () => {
    const text =
      "wall\nHi.\nC: bell: 0: 0: Ring.: lamp\nc: lamp: 100: 0: Lit.\nC: horn: 200: 0: Honk.";
    const folder = scratch({ "a.room": text, ...picturesFor(text) });
    const page = exported(folder);
    const game = await openGame(page);
    await game.click([210, 10]);
    await game.click([10, 10]);
    const [original] = await stored(game.page);

    writeFileSync(
      join(folder, "a.room"),
      "wall\nHi.\n\nc: lamp: 100: 0: Lit.\nC: bell: 300: 300: Ding.: lamp",
    );
    cli(["export", folder, "--out", page, "--force"]);
    await game.reload();
    expect(await game.messages()).toEqual([
      "Hi.",
      "Ding.",
      expect.stringContaining("1 move no longer fits (horn)"),
    ]);
    await game.click([110, 10]);
    expect(await stored(game.page)).toContain(original);
  });

  test("games do not share a save, but a page that is moved finds its own", async () => {
    const context = await newContext();
    const pageOf = (message) => {
      const text = `wall\nHi.\nC: bell: 0: 0: ${message}`;
      return exported(scratch({ "a.room": text, ...picturesFor(text) }));
    };
    const first = pageOf("Ring.");
    await (await openGame(first, { context })).click([10, 10]);
    expect(await (await openGame(pageOf("Ding."), { context })).messages()).toEqual(["Hi."]);
    const moved = join(scratch(), "moved.html");
    copyFileSync(first, moved);
    expect(await (await openGame(moved, { context })).messages()).toEqual(["Hi.", "Ring."]);
  });

  test("a new title keeps the progress", async () => {
    const text = (title) => `title: ${title}\nwall\nHi.\nC: bell: 0: 0: Ring.`;
    const folder = scratch({ "a.room": text("Old"), ...picturesFor(text("")) });
    const page = exported(folder);
    const game = await openGame(page);
    await game.click([10, 10]);
    writeFileSync(join(folder, "a.room"), text("New"));
    cli(["export", folder, "--out", page, "--force"]);
    await game.reload();
    expect([await game.page.title(), await game.messages()]).toEqual(["New", ["Hi.", "Ring."]]);
  });

  test("two tabs play one game", async () => {
    const context = await newContext();
    const [one, two] = [await openGame(index, { context }), await openGame(index, { context })];
    await one.click(AT.robot);
    await two.page.getByText("another tab").waitFor();
    await two.click(AT.manual);
    await one.page.getByText("another tab").waitFor();
    await one.reload();
    expect(await one.things()).toEqual(expect.arrayContaining(["batteries", "tape target"]));
  });

  test.each([
    [
      "blocked",
      () =>
        Object.defineProperty(window, "localStorage", {
          get: () => {
            throw new DOMException("", "SecurityError");
          },
        }),
    ],
    [
      "full",
      () =>
        (Storage.prototype.setItem = () => {
          throw new DOMException("", "QuotaExceededError");
        }),
    ],
  ])("with storage %s the game is won, and says once that saving is off", async (_, before) => {
    const game = await openGame(index, { before });
    await playSixMoves(game);
    const notices = (await game.messages()).filter((message) => message.includes("Saving is off"));
    expect([await game.state(), notices.length, game.faults]).toEqual(["won", 1, []]);
  });
});
