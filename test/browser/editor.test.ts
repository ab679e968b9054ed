import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import {
  describeInBrowser,
  LAPTOP,
  openGame,
  PHONE,
  shiftClocks,
  tabTo,
  violationsOf,
} from "../support/browser";
import { openEditor } from "../support/editor";
import { cli, root, scratch, svg } from "../support/files";

const KOALA = join(root, "assets/images/koala.png");
const CANVAS = ".play-pane canvas";
const lineOf = async (editor, name) =>
  (await editor.lines()).find((line) => line.includes(`: ${name}: `) && !line.startsWith("#"));
const messages = (editor) => editor.page.getByRole("log").locator("p").allTextContents();

describeInBrowser("the editor", () => {
  test("a two-room game with an uploaded picture: a dead end, mended, exported and won", async () => {
    const editor = await openEditor();
    const { page } = editor;
    expect(await editor.verdict()).toBe("Can be won in 1 move, no dead ends.");
    await editor.nameRoom("Add room", "vault");
    await page.locator(".proof").getByText("Nothing leads here").waitFor();
    await editor.write("cellar\nIt is cold.\nI: key: 400: 400: chest: It opens.: winner");

    await page.getByRole("combobox", { name: "Room" }).selectOption("start");
    await editor.write(
      "title: Two Rooms\ncomputerCenter\nLocked in.\nC: chest: 590: 310: Locked.\nc: winner: 75: 210: Out!",
    );
    await editor.button("Add a picture");
    await editor.choose(
      "From a file…",
      join(scratch({ "My Bear.png": readFileSync(KOALA) }), "My Bear.png"),
    );
    await editor.piece("My Bear").waitFor();
    await page.keyboard.insertText("It shows you down.: >vault");
    const [x, y] = (await lineOf(editor, "My Bear")).split(": ").slice(2, 4).map(Number);
    await editor.drag([x + 50, y + 50], [100, 100]);
    expect(await editor.verdict()).toBe("Cannot be won.");

    await page.getByRole("combobox", { name: "Room" }).selectOption("vault");
    await editor.typeAtEnd("\nC: ladder: 40: 12: Up you go.: -My Bear, >start");
    expect(await editor.verdict()).toBe(
      "Can be won in 4 moves, but a player can reach a dead end.",
    );
    await page.getByText("Play these moves").click();
    await page.getByText("This is the dead end").waitFor();
    expect((await messages(editor)).slice(0, 4)).toEqual([
      "Locked in.",
      "It shows you down.",
      "It is cold.",
      "Up you go.",
    ]);

    await editor.write((await editor.lines()).join("\n").replace("-My Bear, ", ""));
    expect(await editor.verdict()).toBe("Can be won in 4 moves, no dead ends.");
    const [exported, zip] = [
      await editor.download("Export game"),
      await editor.download("Save as zip"),
    ];
    const fromCommand = join(scratch(), "game.html");
    cli(["export", zip, "--out", fromCommand]);
    expect(readFileSync(exported).equals(readFileSync(fromCommand))).toBe(true);

    const game = await openGame(exported);
    for (const point of [
      [100, 100],
      [420, 410],
      [60, 100],
    ])
      await game.click(point);
    await game.drag([44, 636], [640, 360]);
    expect([await game.state(), game.faults, editor.faults]).toEqual(["won", [], []]);
  });

  test("a drag or a held arrow rewrites two numbers, and is one undo step", async () => {
    const editor = await openEditor();
    const { keyboard } = editor.page;
    // As on a busy machine, each input comes before the frame that follows the last edit.
    await editor.page.evaluate(() => (window.requestAnimationFrame = () => 0));
    await editor.write(
      "computerCenter\nHi.\n  C :chest:  590 : 310: It is 5: 30. \nc: winner: 75: 210: Out!",
    );
    const chest = async () => (await editor.lines())[2];
    for (let drags = 0; drags < 2; drags++) {
      await editor.drag([600, 320], [400, 120]);
      expect(await chest()).toMatch(/^ {2}C :chest: {2}3(89|90|91) : 1(09|10|11): It is 5: 30\. $/);
      await keyboard.press("ControlOrMeta+z");
    }
    for (let repeats = 0; repeats < 3; repeats++) await keyboard.down("ArrowLeft");
    await keyboard.up("ArrowLeft");
    await keyboard.press("Shift+ArrowDown");
    expect(await chest()).toContain("587 : 320");
    for (const numbers of ["587 : 310", "590 : 310"]) {
      await keyboard.press("ControlOrMeta+z");
      expect(await chest()).toContain(numbers);
    }
  });

  test("an edit in the middle of a drag ends it, and no other thing moves in its place", async () => {
    const editor = await openEditor();
    const { keyboard, mouse } = editor.page;
    const lines = ["computerCenter", "Hi.", "C: key: 10: 10: One.", "C: chest: 590: 310: Two."];
    await editor.write(lines.join("\n"));
    await editor.piece("key").press("Delete");
    await mouse.move(...(await editor.onScreen(".arrange-board", [600, 320])));
    await mouse.down();
    await mouse.move(...(await editor.onScreen(".arrange-board", [500, 220])));
    await keyboard.press("ControlOrMeta+z");
    await mouse.move(...(await editor.onScreen(".arrange-board", [400, 120])));
    await mouse.up();
    expect(await editor.lines()).toEqual(lines);
  });

  test("a thing selects its line, and a line its thing; hidden ones are ghosts", async () => {
    const editor = await openEditor();
    await editor.drag([270, 180], [270, 180]);
    expect(await editor.page.locator(".cm-activeLine").textContent()).toMatch(/^D: key: 250: 170/);
    await editor.page.locator(".cm-line", { hasText: "You escaped." }).click();
    expect(
      await editor.page.locator('.piece.ghost[aria-pressed="true"]').getAttribute("aria-label"),
    ).toBe("winner, hidden");
  });

  test("problems are marked on their lines, names complete, and built-in art comes along", async () => {
    const editor = await openEditor();
    const { page } = editor;
    await editor.typeAtEnd("C: koa");
    await page.getByRole("option", { name: "koala" }).click();
    await page.keyboard.type(": 10: 10: Hello.: -chesst");
    await page.locator(".proof").getByText('Did you mean "chest"?').waitFor();
    expect([
      await page.locator(".cm-line:has(.cm-lintRange-error)").allTextContents(),
      await page.locator(".piece.missing").count(),
    ]).toEqual([["C: koala: 10: 10: Hello.: -chesst"], 0]);
    await editor.button("Export game");
    await page.getByRole("dialog", { name: "Mend this to export" }).getByText("Close").click();

    await editor.write("kitchen\nHi.\nC: key: 1: 1: Out.: ~chime, !win");
    await editor.button("Use the built-in picture");
    await editor.button("Use the built-in sound");
    expect([
      await editor.verdict(),
      await page.locator(".proof li").count(),
      await page.locator(".is-sound").textContent(),
    ]).toEqual(["Can be won in 1 move, no dead ends.", 0, "chime"]);
  });

  test("variables complete and have colours, and a view's picture goes into the zip and the export", async () => {
    const editor = await openEditor();
    const { page } = editor;
    await editor.write("computerCenter\nHi.\nvar: power: off, humming\nC: key: 1: 1: Out.: !win\n");
    for (const start of ["view: k", ": pow", "=hum"]) {
      await editor.typeAtEnd(start);
      await page.getByRole("listbox").getByRole("option").first().click();
    }
    await editor.typeAtEnd(": koala\non: key: power=off: Click.: ~chime, power=next");
    await editor.button("Use the built-in picture");
    await editor.button("Use the built-in sound");
    expect([
      (await editor.lines())[4],
      await page.locator(".is-variable").allTextContents(),
      await page.locator(".is-value").allTextContents(),
    ]).toEqual(["view: key: power=humming: koala", Array(3).fill("power"), ["humming", "off"]]);

    const zip = unzipSync(readFileSync(await editor.download("Save as zip")));
    expect(Object.keys(zip)).toEqual(
      expect.arrayContaining(["images/koala.svg", "sounds/chime.wav"]),
    );
    const exported = readFileSync(await editor.download("Export game"), "utf8");
    for (const name of ["koala", "chime"])
      expect(exported).toContain(`{"name":"${name}","url":"data:`);
  });

  test("dropped pictures get a line where they land; none replaces another unasked", async () => {
    const editor = await openEditor();
    await editor.drop({ "fan1.svg": svg(40, 40), "fan2.svg": svg(40, 40) }, [200, 500]);
    await editor.piece("fan").waitFor();
    expect(await lineOf(editor, "fan")).toMatch(/^C: fan: 1(79|80|81): 4(79|80|81): /);
    await editor.drop({ "key.svg": svg(30, 30) });
    await editor.button("Keep both");
    await editor.drop({ "hall.svg": svg(1600, 900) });
    await editor.button("Make it the background");
    await editor.page.locator(".is-picture", { hasText: "hall" }).waitFor();
    await editor.drop({ "notes.png": "no picture" });
    await editor.page.getByText("notes.png is not a picture").waitFor();
    const files = unzipSync(readFileSync(await editor.download("Save as zip")));
    const hall = Buffer.from(files["images/hall.png"]);
    expect([
      hall.readUInt32BE(16),
      hall.readUInt32BE(20),
      files["images/key.svg"].length > 500,
      "images/key-2.svg" in files,
    ]).toEqual([800, 600, true, true]);
  });

  test("a folder from disk is dropped whole: a game opens, and pictures join it", async () => {
    const editor = await openEditor();
    const folder = scratch({
      "game/rooms/start.room": "hall\nHi.\nC: gem: 9: 9: Out.: !win",
      "game/images/hall.svg": svg(800, 600),
      "game/images/gem.svg": svg(30, 30),
      "game/node_modules/other/start.room": "Not this one.",
      "art/.git/HEAD": "No picture.",
      "art/small/coin.svg": svg(20, 20),
      "ring.svg": svg(20, 20),
    });
    await editor.dropFromDisk(join(folder, "game"));
    await editor.piece("gem").waitFor();
    expect(await editor.verdict()).toBe("Can be won in 1 move, no dead ends.");
    await editor.dropFromDisk(join(folder, "art"), join(folder, "ring.svg"));
    for (const name of ["coin", "ring"]) await editor.piece(name).waitFor();
    expect([await editor.page.locator(".notice p").textContent(), editor.faults]).toEqual(["", []]);
  });

  test("a dropped game whose room ends in .txt is told of, and leaves the open game alone", async () => {
    const editor = await openEditor();
    const before = await editor.lines();
    const folder = scratch({ "game/start.room.txt": "wall\nHi.", "game/gem.svg": svg(20, 20) });
    await editor.dropFromDisk(join(folder, "game"));
    expect(await editor.page.locator(".notice p", { hasText: "room.txt" }).textContent()).toContain(
      "game/start.room.txt ends in .txt, which your system may hide. Rename it to start.room.",
    );
    expect(await editor.lines()).toEqual(before);
  });

  test("Enter after a name is a new line; Tab completes the whole word", async () => {
    const editor = await openEditor();
    const { page } = editor;
    for (const [typed, key] of [
      ["C: key: 1: 1: Hi.: win", "Enter"],
      ["C: key: 1: 1: Ho.: che", "Tab"],
    ]) {
      await editor.typeAtEnd(typed);
      await page.locator(".cm-tooltip-autocomplete:not([class*=disabled])").waitFor();
      // CodeMirror's list takes no key in its first 75 ms.
      await shiftClocks(page, 1000);
      await page.keyboard.press(key);
    }
    expect((await editor.lines()).slice(-2)).toEqual([
      "C: key: 1: 1: Hi.: win",
      "C: key: 1: 1: Ho.: chest",
    ]);
  });

  test("from an empty text, buttons alone make a sound room, and supply what a line is missing", async () => {
    const editor = await openEditor();
    const pick = async (name) => (
      await editor.button("Add a picture"),
      editor.page.getByRole("dialog").getByRole("button", { name, exact: true }).click()
    );
    await editor.content.focus();
    for (const key of ["ControlOrMeta+a", "Delete"]) await editor.page.keyboard.press(key);
    await pick("koala");
    await editor.page.keyboard.insertText("Hi.: >attic\nC: door: 1: 1: Out.: !win\nS: gem: 9: 200");
    await pick("kitchen");
    await pick("door");
    await editor.choose("Choose a file…", KOALA);
    await editor.page.locator(".piece.missing").waitFor({ state: "detached" });
    const lines = await editor.lines();
    await editor.button("Add this room");
    expect([lines.slice(0, 2), lines.filter((line) => line.includes(": ")).length]).toEqual([
      ["kitchen", "Find a way out."],
      3,
    ]);
    expect([await editor.verdict(), await editor.page.locator(".proof li").count()]).toEqual([
      "Can be won in 1 move, no dead ends.",
      0,
    ]);
  });

  test("a picture never replaces numbered ones, and Delete takes a thing's line", async () => {
    const editor = await openEditor();
    for (const [name, thing] of [
      ["clue1", "clue1"],
      ["clue2", "clue2"],
      ["clue", "clue-2"],
    ]) {
      await editor.drop({ [`${name}.svg`]: svg(40, 40) });
      await editor.piece(thing).waitFor();
    }
    await editor.piece("clue1").press("Delete");
    await editor.piece("clue1").waitFor({ state: "detached" });
    await editor.page.keyboard.press("ControlOrMeta+z");
    await editor.piece("clue1").waitFor();
    expect(await editor.page.locator(".piece.missing").count()).toBe(0);
  });

  test("on a phone, picking a thing does not scroll the room away", async () => {
    const editor = await openEditor({ device: PHONE });
    await editor.drag([600, 320], [500, 420]);
    const [, , , y] = (await lineOf(editor, "chest")).split(": ");
    expect([Math.abs(y - 410) < 5, await editor.page.evaluate(() => window.scrollY)]).toEqual([
      true,
      0,
    ]);
  });

  test("on a phone, a notice leaves the main buttons free", async () => {
    const editor = await openEditor({ device: PHONE });
    await editor.download("Export game");
    await editor.page.getByText("Exported.").waitFor();
    await editor.button("Open");
    expect(await editor.page.getByRole("dialog").locator("h2").textContent()).toBe("Open a game");
  });

  test("on a laptop, a notice covers no button", async () => {
    const editor = await openEditor({ device: { viewport: { width: 1200, height: 760 } } });
    await editor.download("Export game");
    await editor.page.getByText("Exported.").waitFor();
    const covered = await editor.page.evaluate(() => {
      const notice = document.querySelector(".notice").getBoundingClientRect();
      return [...document.querySelectorAll("button:not(.notice *)")]
        .filter((button) => {
          const { left, right, top, bottom } = button.getBoundingClientRect();
          return (
            left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top
          );
        })
        .map(({ textContent }) => textContent);
    });
    expect(covered).toEqual([]);
  });

  test("while the text has errors, the player's buttons do nothing", async () => {
    const editor = await openEditor();
    await editor.typeAtEnd("C: x");
    await editor.tab("Play");
    await editor.page.getByText("Mend this to play").waitFor();
    for (const name of ["Hint", "Undo", "Restart"])
      await editor.page.locator(".toolbar").getByText(name).click({ force: true });
    expect(editor.faults).toEqual([]);
  });

  test("Play replays the author's moves after an edit, even across a broken one", async () => {
    const editor = await openEditor();
    const text = (message, name = "chest") =>
      `computerCenter\nHi.\nC: ${name}: 590: 310: ${message}: key\nd: key: 250: 170: chest: Open.: !win`;
    await editor.write(text("Rattle."));
    await editor.tab("Play");
    await editor.page.getByRole("log").getByText("Hi.").waitFor();
    await editor.drag([600, 320], [600, 320], CANVAS);
    await editor.page.getByRole("log").getByText("Rattle.").waitFor();
    await editor.write(text("Rattle.", "ches"));
    await editor.page.getByText("Mend this to play").waitFor();
    await editor.write(text("Clank."));
    await editor.page.getByRole("log").getByText("Clank.").waitFor();
    await editor.drag([270, 180], [640, 360], CANVAS);
    await editor.page.waitForSelector('html[data-state="won"]');
    expect([await messages(editor), editor.faults]).toEqual([["Hi.", "Clank.", "Open."], []]);
  });

  test("the lighthouse can be remixed: a renamed room is followed, and its walkthrough wins", async () => {
    const editor = await openEditor();
    await editor.button("Open");
    await editor.button("The Last Light");
    await editor.page.getByRole("combobox", { name: "Room" }).selectOption("kitchen");
    await editor.nameRoom("Rename", "galley");
    expect([await editor.verdict(), await editor.page.locator(".proof li").count()]).toEqual([
      "Can be won in 29 moves, no dead ends.",
      0,
    ]);
    await editor.button("Watch it won");
    await editor.page.waitForSelector('html[data-state="won"]');
    await editor.button("Remove");
    await editor.button("Remove it");
    await editor.page.locator(".proof").getByText('There is no room "galley"').waitFor();
    expect(editor.faults).toEqual([]);
  });

  test("a cabinet plays in the editor too", async () => {
    const editor = await openEditor();
    await editor.write("computerCenter\nHi.\nA: chest: 590: 310: cap-man 20: Won.: !win");
    await editor.tab("Play");
    await editor.page.getByRole("log").getByText("Hi.").waitFor();
    await editor.drag([600, 320], [600, 320], CANVAS);
    await editor.page
      .getByRole("dialog")
      .getByRole("button", { name: "Play", exact: true })
      .click();
    await editor.button("Back to the room");
    expect([await messages(editor), editor.faults]).toEqual([["Hi.", "Won."], []]);
  });

  test("a dead end in the chart plays its moves", async () => {
    const editor = await openEditor();
    await editor.typeAtEnd("C: chest: 10: 400: Oops.: -key");
    await editor.tab("Chart");
    await editor.page.locator("[data-dead-end]").click();
    await editor.page.getByText("This is the dead end. It uses up key.").waitFor();
    expect(await messages(editor)).toContain("Oops.");
  });

  test.each([LAPTOP, PHONE])("axe-core finds nothing in any tab or dialog", async (device) => {
    const editor = await openEditor({ device });
    await editor.typeAtEnd("C: chest: 10: 400: Oops.: -key");
    for (const [tab, sign] of [
      ["Play", ".log p"],
      ["Chart", "[data-line]"],
      ["Arrange", ".piece"],
    ]) {
      await editor.tab(tab);
      await editor.page.waitForSelector(sign);
      await editor.verdict();
      expect(await violationsOf(editor.page)).toEqual([]);
    }
    for (const name of ["Open", "Add a picture", "Add room", "Help"]) {
      await editor.button(name);
      await editor.page.getByRole("dialog").waitFor();
      expect(await violationsOf(editor.page)).toEqual([]);
      await editor.button("Close");
    }
    expect(await editor.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      device.viewport.width,
    );
  });

  test("by keyboard alone, a built-in picture is added and moved", async () => {
    const editor = await openEditor();
    const { page } = editor;
    for (const name of ["Add a picture", "koala"]) {
      await tabTo(page, name);
      await page.keyboard.press("Enter");
    }
    await editor.piece("koala").waitFor();
    const [, , x] = (await lineOf(editor, "koala")).split(": ");
    await tabTo(page, "koala");
    await page.keyboard.press("ArrowRight");
    expect(await lineOf(editor, "koala")).toContain(`koala: ${Number(x) + 1}: `);
  });
});
