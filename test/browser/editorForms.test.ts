import { join } from "node:path";
import sharp from "sharp";
import { overlaps } from "../../src/room/game/geometry";
import { LINES } from "../../src/room/text/lines";
import { describeInBrowser, openGame, tabTo, violationsOf } from "../support/browser";
import { openEditor, TABLET } from "../support/editor";
import { scratch } from "../support/files";

const ROOM = "computerCenter\nHi.\nC: chest: 590: 310: Shut.\nI: key: 250: 170: chest: Open.: !win";

async function editing(text, options = {}) {
  const editor = await openEditor(options);
  await editor.write(text);
  await editor.tab("Details");
  return editor;
}

async function photos(...names) {
  const create = (index) => ({
    width: 1600,
    height: 1200,
    channels: 3,
    background: ["#a64", "#4a6", "#46a"][index],
  });
  const files = await Promise.all(
    names.map((_, index) =>
      sharp({ create: create(index) })
        .jpeg()
        .toBuffer(),
    ),
  );
  const folder = scratch(Object.fromEntries(names.map((name, index) => [name, files[index]])));
  return names.map((name) => join(folder, name));
}

describeInBrowser("the editor's forms", () => {
  test("three rooms from photos, with a question, a switch and a key, are made, exported and won", async () => {
    const editor = await openEditor({ device: TABLET, game: null });
    const { page, button, pick, fill } = editor;
    async function area(name, from) {
      await editor.drag(from, [from[0] + 120, from[1] + 120]);
      await fill("Name", name);
    }
    async function leadTo(room) {
      await pick("Add an effect", "Go to a room");
      await pick("Go to a room: room", room);
    }
    await editor.choose("From my photos", await photos("attic.jpg", "cellar.jpg", "garden.jpg"));
    await page.getByRole("option", { name: "garden" }).waitFor({ state: "attached" });

    await pick("Room", "attic");
    await area("map", [100, 100]);
    await pick("What it is", "A question with a typed answer");
    await fill("Question", "¿Qué país es?");
    await fill("answer 1", "España");
    await leadTo("cellar");

    await pick("Room", "cellar");
    await area("switch", [100, 100]);
    await pick("Add more", "Rule");
    await pick("Add an effect", "Switch to the next value");
    await pick("Switch to the next value: variable", "New variable…");
    await editor.giveName("light");
    await area("stairs", [400, 100]);
    await pick("Add more", "Rule");
    await pick("Add a condition", "A variable is");
    await pick("A variable is: variable", "light");
    await pick("A variable is: value", "on");
    await leadTo("garden");

    await button("Add a picture");
    await page.getByRole("dialog").getByRole("button", { name: /^key$/i }).click();
    await pick("What it is", "An item to carry");
    await fill("From the left", "600");
    await fill("From the top", "400");
    await pick("Room", "garden");
    await area("gate", [400, 200]);
    await pick("Room", "cellar");
    await editor.piece("key").tap();
    await button("Is used on: point at it in the picture");
    await pick("Room", "garden");
    await editor.piece("gate").tap();
    await pick("Add an effect", "Win the game");
    expect(await editor.verdict()).toBe("Can be won in 5 moves, no dead ends.");

    await button("Export game");
    const exported = await editor.download("One web page");

    const game = await openGame(exported);
    await game.click([150, 150]);
    await game.page.getByRole("dialog").getByRole("textbox").fill("espana");
    await game.page.keyboard.press("Enter");
    await game.page.getByRole("dialog").waitFor({ state: "hidden" });
    for (const point of [
      [150, 150],
      [620, 410],
      [450, 150],
    ])
      await game.click(point);
    await game.drag([44, 636], [450, 250]);
    expect([await game.state(), game.faults, editor.faults]).toEqual(["won", [], []]);
  });

  test("every word of the format is written by its form", async () => {
    const editor = await editing(ROOM);
    const { page, button, pick, fill } = editor;
    const group = (word) =>
      page.getByRole("group", { name: LINES[word].title, exact: true }).last();
    /** Fills in whatever is empty, with no knowledge of the word. */
    async function complete(word) {
      const form = group(word);
      await form.waitFor();
      for (const box of await form.locator("textarea, input:not([type])").all()) {
        const [label, isNumber] = [
          await box.getAttribute("aria-label"),
          await box.getAttribute("inputmode"),
        ];
        if ((await box.inputValue()) !== "" || label.startsWith("Values")) continue;
        await box.fill(isNumber ? "40" : `my${word}`);
        await box.press("Enter");
      }
      for (const file of await form.getByRole("button", { name: /: (Choose…|None)$/ }).all()) {
        await file.click();
        await page.getByRole("dialog").locator(".tiles .pick").first().click();
      }
      for (const colour of (await form.locator("[type=color]").all()).slice(0, 1))
        await colour.fill("#102030");
      if (word === "when") await pick("Add a condition", "The player has");
      for (const list of await form.locator("select:not(.phrases > *)").all())
        if ((await list.inputValue()) === "") await list.selectOption({ index: 1 });
    }
    async function add(...words) {
      for (const word of words) {
        await pick("Add more", LINES[word].title);
        await complete(word);
      }
    }
    await editor.piece("chest").click();
    await add("label", "hint", "speed", "picture", "on", "view", "size", "look", "note");
    await pick("What it is", "Pairs to match");
    await button("+ Extra pieces");
    for (const word of ["ask", "wrong", "extra"]) await complete(word);
    await add("panel");
    await editor.piece("key").dispatchEvent("click");
    await add("inside", "area");
    await pick("What it is", "Someone to talk to");
    await button("+ Option");
    await complete("option");
    await button(/^‹/);
    await complete("music");
    await editor.tab("Game");
    for (const word of ["title", "shape", "language", "time", "hints", "id", "opening", "palette"])
      await complete(word);
    await add("var", "ending");
    await editor.write([...(await editor.lines()), "I: robot: 1: 1: none: Beep."].join("\n"));
    await editor.tab("Game");
    await add("when");
    await fill("Title", "All of it");

    const written = (await editor.lines()).map((line) => line.split(":")[0]);
    expect(Object.keys(LINES).filter((word) => !written.includes(word))).toEqual([]);
    expect(editor.faults).toEqual([]);
  });

  test("a form rewrites its own span, and one Undo crosses rooms", async () => {
    const start = [
      "computerCenter",
      "Hi.",
      "# Mine.",
      "  C :chest:  590 : 310: Shut.  :key ,  !win # yes",
      "c: key: 1: 1: Ping.",
      "label: chest: box",
    ];
    const editor = await editing(start.join("\n"));
    const { page, button, fill, pick } = editor;
    await editor.piece("chest").click();
    await editor.named("textbox", "Message").press("End");
    await page.keyboard.type(" At 5: 30 ");
    expect(await editor.named("textbox", "Message").inputValue()).toBe("Shut. At 5: 30 ");
    await button(/^‹/);
    await fill("Room's name", "porch");
    await button("Add a room");
    await editor.giveName("kitchen");
    await pick("Room", "porch");
    await fill("Room's name", "hall");
    await pick("Room", "kitchen");
    expect(await editor.lines()).toContainEqual(expect.stringMatching(/>hall$/));
    await button("Undo");
    expect(await editor.lines()).toEqual(
      start.with(3, "  C :chest:  590 : 310: Shut. At 5\\: 30  :key ,  !win # yes"),
    );
    await pick("Room", "kitchen");
    expect(await editor.lines()).toContainEqual(expect.stringMatching(/>porch$/));
  });

  test("by touch a thing is resized and deleted with its lines, and hidden ones are only listed", async () => {
    const editor = await editing(`${ROOM}\nc: winner: 75: 210: Out.\nlabel: chest: box`, {
      device: TABLET,
    });
    const { page, button } = editor;
    await button(/^‹/);
    expect(await page.locator(".piece").count()).toBe(2);
    await button("winner");
    await editor.piece("winner, hidden").waitFor();
    await editor.piece("key").dispatchEvent("click");
    await editor.piece("chest").tap();
    const { x, y } = await page.locator('[data-corner="1 1"]').boundingBox();
    const finger = await page.context().newCDPSession(page);
    for (const [type, by] of [
      ["touchStart", 15],
      ["touchMove", -10],
      ["touchMove", -40],
      ["touchEnd"],
    ])
      await finger.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: by ? [{ x: x + by, y: y + by }] : [],
      });
    const size = await Promise.all(
      ["Width", "Height"].map((name) => editor.named("textbox", name).inputValue()),
    );
    expect(Math.max(...size.map(Number))).toBeLessThan(100);
    expect(await violationsOf(page)).toEqual([]);
    await editor.named("button", "Delete").tap();
    expect((await editor.lines()).slice(2)).toEqual([
      "I: key: 250: 170: none: Open.: !win",
      "c: winner: 75: 210: Out.",
    ]);
  });

  test("by keyboard alone, an area is added, moved, resized and given a message", async () => {
    const editor = await editing(ROOM);
    const { page } = editor;
    await tabTo(page, "Add an area");
    await page.keyboard.press("Enter");
    await tabTo(page, "area");
    for (const key of ["Shift+ArrowRight", "Alt+ArrowDown", "Enter"])
      await page.keyboard.press(key);
    await tabTo(page, "Message");
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("Dust.");
    expect((await editor.lines()).slice(4)).toEqual([
      "C: area: 330: 240: Dust.",
      "area: area: 160: 121",
    ]);
    const reminder = page.locator(".proof").getByText('Players will see the name "area"');
    await reminder.waitFor();
    await editor.tab("Details");
    await editor.fill("Name", "shelf");
    await reminder.waitFor({ state: "detached" });
  });

  test("what is added while a close-up is open lies in it", async () => {
    const editor = await editing(`${ROOM}\nlook: chest: computerCenter`);
    await editor.piece("chest").click();
    await editor.button("Open its close-up");
    await editor.button("Add an area");
    await editor.piece("area").waitFor();
    expect(await editor.page.locator(".piece").count()).toBe(1);
    await editor.button("Leave the close-up");
    await editor.piece("key").waitFor();
    expect((await editor.lines()).at(-1)).toBe("inside: area: chest");

    await editor.write(`${ROOM}\nlook: chest: key`);
    await editor.tab("Details");
    await editor.piece("chest").click();
    await editor.button("Open its close-up");
    await editor.button("Add a picture");
    await editor.page.getByRole("dialog").getByRole("button", { name: "batteries" }).click();
    const [thing, ground] = await Promise.all(
      [editor.piece("batteries"), editor.page.locator(".board > .close-up")].map((each) =>
        each.boundingBox(),
      ),
    );
    expect(overlaps(thing, ground)).toBe(true);
  });

  test("a tap selects a sample, a talker is told of lost effects, and an area shows its view", async () => {
    const lines = [
      "T: robot: 90: 300: Nothing happens.: -key",
      "S: wall: 0: 0",
      "area: wall: 9: 9",
    ];
    const editor = await editing([ROOM, ...lines, "view: wall: always: key"].join("\n"), {
      device: TABLET,
    });
    const { page, named } = editor;
    expect(await editor.piece("wall").locator("img").count()).toBe(1);
    await editor.piece("robot").tap();
    for (const text of ["Beep.", " Boop."]) {
      await named("textbox", "Message").tap();
      await page.keyboard.type(text);
      await page.keyboard.press("Tab");
    }
    expect(await named("textbox", "Message").inputValue()).toBe("Beep. Boop.");
    for (const [text, after] of [
      ["You look at the robot.", "!"],
      ["You look at the map.", "You look at the map.!"],
      ["Paris", "Paris!"],
    ]) {
      await editor.fill("Message", text);
      await named("textbox", "Message").blur();
      await named("textbox", "Message").click();
      await page.keyboard.type("!");
      expect(await named("textbox", "Message").inputValue()).toBe(after);
    }

    await editor.button("+ Option");
    await editor.fill("The player says", "Hello.");
    await page.getByText("The effects below never happen").waitFor();
    await editor.pick("Add a condition", "The player has");
    await editor.pick("The player has: item", "key");
    await page.getByText("used only when no option is on offer").waitFor();
    expect(editor.faults).toEqual([]);
  });

  test("changes of mind leave the text whole", async () => {
    const editor = await editing(`${ROOM}\non: key on chest: always: No.`);
    const { page, button, named } = editor;
    await editor.piece("key").click();
    await button("Is used on: point at it in the picture");
    await editor.fill("From the left", "5");
    await editor.piece("chest").click();
    expect((await named("combobox", "What is used").boundingBox()).width).toBeGreaterThan(120);
    await button("Make it a click");
    // As on an iPad, where a button takes no focus.
    await named("textbox", "Name").fill("box");
    await named("tab", "Text").dispatchEvent("click");
    expect((await editor.lines()).slice(2)).toEqual([
      "C: box: 590: 310: Shut.",
      "picture: box: chest",
      "I: key: 5: 170: box: Open.: !win",
      "on: box: always: No.",
    ]);

    await editor.write(`${ROOM}\nL: robot: 1: 1: [lost] | [lost]: Open.\nask: robot: Which?`);
    await editor.verdict();
    expect(await page.locator(".proof li", { hasText: "lost" }).count()).toBe(1);

    await editor.write(`${ROOM}\nO: robot: 1: 1: a | b | c: Open.`);
    await editor.tab("Details");
    await editor.piece("robot").click();
    await named("textbox", "step 1").fill("");
    await named("textbox", "step 2").focus();
    await page.keyboard.press("End");
    await page.keyboard.type("ee");
    expect((await editor.lines()).at(-1)).toBe("O: robot: 1: 1: bee | c: Open.");

    await button("Add a room");
    await editor.choose("From my photos…", await photos("attic.jpg"));
    await editor.piece("back").waitFor();
    expect([(await editor.lines())[0], editor.faults]).toEqual(["attic", []]);
  });
});
