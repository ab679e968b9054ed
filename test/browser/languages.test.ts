import { readFileSync } from "node:fs";
import { parse, serialize, Visitor } from "@fluent/syntax";
import { unzipSync } from "fflate";
import { wholeCatalogue } from "../../src/words/catalogue";
import { describeInBrowser, openGame, PHONE } from "../support/browser";
import { openEditor } from "../support/editor";
import { exported, scratch, svg } from "../support/files";

/** Every Latin letter becomes a Cyrillic one, so that any which is left did not come from the file. */
const disguised = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(0x430 + (parseInt(letter, 36) - 10)));

function pseudoCatalogue() {
  const resource = parse(wholeCatalogue("en", ""), {});
  new (class extends Visitor {
    visitTextElement(node) {
      node.value = disguised(node.value);
    }
  })().visit(resource);
  return serialize(resource, {});
}

function gameFolder(lines, files = {}) {
  const names = lines.flatMap((line) => /^\w: ([^:]+):/.exec(line)?.[1] ?? []);
  return scratch({
    "игра.room": ["стена", "Привет.", ...lines].join("\n"),
    "стена.svg": svg(800, 600),
    ...Object.fromEntries(names.map((name) => [`${name}.svg`, svg(50, 50, "gold")])),
    ...files,
  });
}

/** Notes each Latin word that is ever in the page's text or spoken attributes, or on a canvas. */
function watchForLatin() {
  const seen = (window.latin = new Set());
  const note = (text) => text?.match(/[a-z][a-z-]+/gi)?.forEach((word) => seen.add(word));
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    note(text);
    window.hasDrawnText = true;
    fillText.call(this, text, ...rest);
  };
  const spoken = "aria-label aria-description aria-valuetext title alt placeholder".split(" ");
  new MutationObserver(() => {
    for (const element of document.querySelectorAll("title, body :not(script, style, noscript)")) {
      for (const name of spoken) note(element.getAttribute(name));
      for (const node of element.childNodes) if (node instanceof Text) note(node.data);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

describeInBrowser("a game in another language", () => {
  test("shows and speaks no English: page, hints, keypad, saves and cabinets", async () => {
    const lines = [
      "language: ru",
      "I: ключ: 0: 0: дверь: Открыто.: !win",
      "c: дверь: 100: 0: Закрыто.",
      "K: замок: 200: 0: 12: Щёлк.: дверь",
      "R: колесо: 300: 0: 90: Так.",
      "A: тесей: 400: 0: theseus 500: Да.",
      "A: сад: 500: 0: cap-man clear: Да.",
    ];
    const folder = gameFolder(lines, { "ru.ftl": pseudoCatalogue() });
    const game = await openGame(exported(folder), { before: watchForLatin });
    const { page } = game;
    const press = (english) => game.button(disguised(english));
    const inDialog = (english) =>
      page
        .locator("dialog[open]")
        .last()
        .getByRole("button", { name: disguised(english), exact: true })
        .click();
    const choose = async (name) => (
      await page.getByLabel(name).last().press("Enter"),
      game.settle()
    );
    expect(await page.locator("html[lang=ru][dir=ltr]").count()).toBe(1);

    for (const stage of [1, 2, 3]) {
      await press("Hint");
      await page.getByText(disguised(`Hint ${stage} of 3`)).waitFor();
    }
    await choose("замок");
    await page.keyboard.type("9912");
    await page.getByRole("slider").press("ArrowRight");
    await page.keyboard.press("Enter");

    await choose("тесей");
    await inDialog("Read the myth");
    await inDialog("Close");
    await inDialog("Close");
    await choose("сад");
    await inDialog("Play");
    await page.waitForFunction(() => window.hasDrawnText);
    await inDialog("Pause");
    await inDialog("Skip the game, and take the prize");

    await choose("ключ");
    await choose("ключ");
    await choose("дверь");
    expect(await game.state()).toBe("won");
    await press("Undo");

    await page.evaluate(() => {
      const slot = Object.keys(localStorage).find(
        (key) => /save:/.test(key) && !/after:/.test(key),
      );
      localStorage.setItem(slot, "?");
    });
    const latin = await page.evaluate(() => [...window.latin]);
    await game.reload();
    await game.button(disguised("Saves"), true);
    await inDialog("Delete");
    await inDialog("Keep it");
    latin.push(...(await page.evaluate(() => [...window.latin])));
    expect([latin, game.faults]).toEqual([["Cap-Man"], []]);
  });

  test("shows and speaks no English: panels, close-ups, clock and result card", async () => {
    const lines = [
      "language: ru",
      "time: 20",
      "P: выбор: 0: 0: да | нет: Да.",
      "M: пары: 100: 0: а = б | в = г: Да.",
      "G: группы: 200: 0: А = а, б | В = в: Да.",
      "O: ряд: 300: 0: а | б | в | г | д | е | ж | з: Да.",
      "L: диски: 400: 0: 4747: Да.",
      "T: страж: 500: 0: Да.",
      "option: страж: always: Привет: Ну.",
      "C: письмо: 600: 0",
      "note: письмо: Слова.",
      "Q: карта: 700: 0: да: Да.: !win",
    ];
    const folder = gameFolder(lines, { "ru.ftl": pseudoCatalogue() });
    const game = await openGame(exported(folder), { before: watchForLatin, device: PHONE });
    const { page } = game;
    const panel = page.locator("dialog[open]");
    const open = (name) => page.locator(`.things > [aria-label="${name}"]`).press("Enter");
    const press = (english) => panel.getByRole("button", { name: disguised(english) }).click();
    for (const name of ["пары", "группы", "ряд", "диски", "страж", "письмо"]) {
      await open(name);
      await panel.waitFor();
      if (name !== "письмо")
        for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
      for (const submit of await panel.locator(".submit").all()) await submit.click();
      await page.keyboard.press("Escape");
      await panel.waitFor({ state: "detached" });
    }
    await open("выбор");
    await panel.getByText("нет").click();
    await page.keyboard.press("Escape");
    await open("карта");
    for (const answer of ["", "нет", "да"]) {
      await panel.getByRole("textbox").fill(answer);
      await page.keyboard.press("Enter");
    }
    await press("Save picture");
    await page.waitForFunction(() => window.hasDrawnText);
    await press("Copy text");
    await panel.locator(".status:not(:empty)").waitFor();
    expect([await page.evaluate(() => [...window.latin]), game.faults]).toEqual([[], []]);
  });

  test("gives as many steps of a hint as its author allows, and still warns of a dead end", async () => {
    const lines = [
      "language: es",
      "C: puerta: 400: 0: No.",
      "D: llave: 0: 0: puerta: Sí.: !win",
      "D: ácido: 0: 200: llave: Adiós.",
    ];
    const game = await openGame(exported(gameFolder([...lines, "hints: 2"])));
    for (const text of [/^Pista 1 de 2/, "Pista 2 de 2: Fíjate en «llave».", "no da más pistas"]) {
      await game.button("Pista");
      await game.page.getByText(text).waitFor();
    }
    expect(await game.page.locator(".things .pointed").count()).toBe(1);
    await game.drag([10, 210], [10, 10]);
    await game.button("Pista");
    await game.page.getByText("callejón sin salida").waitFor();

    const { page } = await openGame(exported(gameFolder([...lines, "hints: 0"])));
    const buttons = await page.locator(".toolbar").getByRole("button").allTextContents();
    expect([buttons.includes("Deshacer"), buttons.includes("Pista")]).toEqual([true, false]);
  });

  test("keeps its author's file through the editor, whose export speaks it", async () => {
    const words = "undo = בטל\r\n";
    const folder = gameFolder(["language: he", "C: דלת: 0: 0: כן.: !win"], {
      "languages/he.ftl": words,
    });
    const editor = await openEditor();
    await editor.dropFromDisk(folder);
    await editor.page.getByRole("tab", { name: "Text" }).click();
    await editor.page.locator(".cm-line", { hasText: "language: he" }).waitFor();
    const zip = unzipSync(readFileSync(await editor.download("Save as zip")));
    const path = Object.keys(zip).find((name) => name.endsWith("languages/he.ftl"));
    expect(Buffer.from(zip[path]).toString()).toBe(words);
    await editor.button("Export game");
    const { page } = await openGame(await editor.download("One web page"));
    expect(await page.locator("html[lang=he][dir=rtl]").getByText("בטל").count()).toBe(1);
  });
});
