import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describeInBrowser, PHONE, shiftClocks, violationsOf } from "../support/browser";
import { openEditor, TABLET } from "../support/editor";
import { scratch, svg } from "../support/files";

const SMALL = `computerCenter
Hi.
C: chest: 590: 310: Locked.
D: key: 250: 170: chest: Open.: winner
c: winner: 75: 210: You escaped.
`;
const CANVAS = ".play-pane canvas";
const lineOf = async (editor, name) =>
  (await editor.lines()).find((line) => line.includes(`: ${name}: `) && !line.startsWith("#"));
const messages = (editor) => editor.page.getByRole("log").locator("p").allTextContents();

describeInBrowser("the editor", () => {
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
    await mouse.move(...(await editor.onScreen(".board", [600, 320])));
    await mouse.down();
    await mouse.move(...(await editor.onScreen(".board", [500, 220])));
    await keyboard.press("ControlOrMeta+z");
    await mouse.move(...(await editor.onScreen(".board", [400, 120])));
    await mouse.up();
    expect(await editor.lines()).toEqual(lines);
  });

  test("a thing selects its line, and a line its thing; hidden ones are ghosts", async () => {
    const editor = await openEditor();
    await editor.write(SMALL);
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
    await editor.write(SMALL);
    await editor.typeAtEnd("C: mug");
    await page.getByRole("listbox").getByRole("option", { name: "mugs" }).click();
    await page.keyboard.type(": 10: 10: Hello.: -chesst");
    await page.locator(".proof").getByText('Did you mean "chest"?').waitFor();
    expect([
      await page.locator(".cm-line:has(.cm-lintRange-error)").allTextContents(),
      await page.locator(".piece.missing").count(),
    ]).toEqual([["C: mugs: 10: 10: Hello.: -chesst"], 0]);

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
    await editor.typeAtEnd(": mugs\non: key: power=off: Click.: ~chime, power=next");
    await editor.button("Use the built-in picture");
    await editor.button("Use the built-in sound");
    expect([
      (await editor.lines())[4],
      await page.locator(".is-variable").allTextContents(),
      await page.locator(".is-value").allTextContents(),
    ]).toEqual(["view: key: power=humming: mugs", Array(3).fill("power"), ["humming", "off"]]);

    const zip = unzipSync(readFileSync(await editor.download("Save as zip")));
    expect(Object.keys(zip)).toEqual(
      expect.arrayContaining(["images/mugs.svg", "sounds/chime.wav"]),
    );
    await editor.button("Export game");
    const exported = readFileSync(await editor.download("One web page"), "utf8");
    expect(exported).toMatch(/\{"name":"mugs","url":"[^"]{100}/);
    expect(exported).toContain('{"name":"chime","url":"data:');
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

  test("on a phone, picking a thing does not scroll the room away", async () => {
    const editor = await openEditor({ device: PHONE });
    await editor.write(SMALL);
    await editor.page.evaluate(() => (document.activeElement.blur(), window.scrollTo(0, 0)));
    await editor.drag([600, 320], [500, 420]);
    const [, , , y] = (await lineOf(editor, "chest")).split(": ");
    expect([Math.abs(y - 410) < 5, await editor.page.evaluate(() => window.scrollY)]).toEqual([
      true,
      0,
    ]);
  });

  test("at 1024×768, a notice covers no button", async () => {
    const editor = await openEditor({ device: TABLET });
    await editor.fill("Room's name", "?");
    await editor.page.getByText("Start with a letter").waitFor();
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
    await editor.write(SMALL);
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
    const editor = await openEditor({ game: "The Last Light" });
    await editor.page.getByRole("combobox", { name: "Room" }).selectOption("kitchen");
    await editor.fill("Room's name", "galley");
    expect([await editor.verdict(), await editor.page.locator(".proof li").count()]).toEqual([
      "Can be won in 29 moves, no dead ends.",
      0,
    ]);
    await editor.button("Watch it won");
    await editor.page.waitForSelector('html[data-state="won"]');
    await editor.button("Remove");
    expect(await editor.verdict()).toBe("Cannot be won.");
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
    await editor.write(SMALL);
    await editor.typeAtEnd("C: chest: 10: 400: Oops.: -key");
    await editor.tab("Chart");
    await editor.page.locator("[data-dead-end]").click();
    await editor.page.getByText("This is the dead end. It uses up key.").waitFor();
    expect(await messages(editor)).toContain("Oops.");
  });

  test("on a phone, axe-core finds nothing in any tab or dialog", async () => {
    const device = PHONE;
    const editor = await openEditor({ device });
    await editor.write(SMALL);
    await editor.typeAtEnd("C: chest: 10: 400: Oops.: -key");
    for (const [tab, sign] of [
      ["Play", ".log p"],
      ["Chart", "[data-line]"],
      ["Room", ".piece"],
      ["Details", ".form"],
      ["Game", "#panel-Game .form"],
    ]) {
      await editor.tab(tab);
      await editor.page.waitForSelector(sign);
      await editor.verdict();
      expect(await violationsOf(editor.page)).toEqual([]);
    }
    await editor.tab("Text");
    for (const name of ["Add a room", "Help"]) {
      await editor.button(name);
      await editor.page.getByRole("dialog").waitFor();
      expect(await violationsOf(editor.page)).toEqual([]);
      await editor.button("Close");
    }
    expect(await editor.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      device.viewport.width,
    );
  });
});
