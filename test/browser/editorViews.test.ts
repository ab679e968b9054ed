import { join } from "node:path";
import { describeInBrowser, PHONE, violationsOf } from "../support/browser";
import { openEditor } from "../support/editor";
import { root } from "../support/files";

const room = (...lines) => ["computerCenter", "Hello.", ...lines].join("\n");
const texts = (page, selector) => page.locator(selector).allTextContents();
const labels = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

describeInBrowser("the editor's views", () => {
  test("the map names each door, sets a stray room apart, and adds a door in one Undo", async () => {
    const editor = await openEditor();
    const { page } = editor;
    await editor.write(
      room("K: phone: 10: 10: 12: Open.: >attic", "C: key: 300: 300: Down.: >hall"),
    );
    for (let added = 0; added < 2; added++) await page.locator(".proof .cure").first().click();
    await editor.pick("Room", "attic");
    await editor.write(room("C: chest: 10: 10: Out.: !win"));
    await editor.tab("Details");
    await editor.tab("Map");
    expect(await labels(page, ".plan button")).toEqual([
      "computerCenter, Start",
      "phone: door to attic, one way, must be opened",
      "key: door to hall",
      "attic, Ending",
      "hall",
      "back: door to computerCenter",
    ]);
    await editor.button("key: door to hall");
    expect(await editor.named("textbox", "Name").inputValue()).toBe("key");
    await editor.button("Delete");
    await editor.tab("Map");
    expect(await labels(page, ".strays .card")).toEqual(["hall"]);
    expect(await violationsOf(page)).toEqual([]);

    await page.locator(".strays").getByText("Add a door to it").click();
    await editor.pick("From", "attic");
    await editor.button("Add the door");
    expect(await labels(page, ".plan .door")).toEqual([
      "phone: door to attic, one way, must be opened",
      "door: door to hall",
      "back: door to computerCenter, one way",
      "door-2: door to attic",
    ]);
    await editor.button("Undo");
    expect(await labels(page, ".strays .card")).toEqual(["hall"]);
    expect(editor.faults).toEqual([]);
  });

  test("Play shows values, jumps with one Undo back, and speaks the game's language", async () => {
    const editor = await openEditor();
    const { page } = editor;
    await editor.write(
      room(
        "var: turns: 0..3",
        "C: key: 100: 100: A key.",
        "on: key: always: Turned.: turns+=1",
        "when: turns=3: Out.: !win",
      ),
    );
    const shows = (value) => page.locator(".inspector").getByText(`turns: ${value}`).waitFor();
    const jump = (label) => editor.pick("Jump to a step of the walkthrough", label);
    await editor.tab("Play");
    await page.locator(".things").getByRole("button", { name: "key" }).press("Enter");
    await shows(1);
    await jump("After 2. Click key.");
    await shows(2);
    await jump("After 3. Click key.");
    await page.waitForSelector('html[data-state="won"]');
    await page.locator(".toolbar").getByText("Undo").click();
    await shows(1);

    await editor.typeAtEnd("\nlanguage: es");
    await page.locator('.game[lang="es"] .toolbar').getByText("Deshacer").waitFor();
    expect(await page.locator(".game").count()).toBe(1);
    await shows(1);
    expect(await violationsOf(page)).toEqual([]);
    await editor.button("Help");
    expect(await texts(page, "dialog .close")).toEqual(["Close"]);
    expect(editor.faults).toEqual([]);
  });

  test("Play wears the title card and the colours that the forms set, and the editor does not", async () => {
    const editor = await openEditor();
    const { page } = editor;
    const card = page.locator(".story.opening");
    const colourOf = (selector) =>
      page.locator(selector).evaluate((part) => getComputedStyle(part).color);
    await editor.write(room("K: phone: 100: 100: 12: Open.: !win", "language: es"));
    await editor.tab("Play");
    await editor.tab("Game");
    await editor.named("textbox", "Words").pressSequentially("At dusk");
    await card.getByText("At dusk").waitFor();
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Words");
    await card.getByRole("button").click();

    const own = await colourOf(".editor h1");
    await page.locator('[type="color"][aria-label="Text"]').fill("#ffeecc");
    await page.locator('.game[style*="#ffeecc"]').waitFor();
    expect(await card.count()).toBe(0);
    await page.locator(".things").getByRole("button", { name: "phone" }).press("Enter");
    expect(await colourOf('dialog.sheet[lang="es"]')).toBe("rgb(255, 238, 204)");
    await page.keyboard.press("Escape");
    await editor.button("Export game");
    expect([await colourOf("dialog.exporter"), await colourOf(".editor h1")]).toEqual([own, own]);
    await editor.button("Close");

    await editor.button("Title card");
    await card.waitFor();
    await editor.pick("Jump to a step of the walkthrough", "The start");
    await card.waitFor({ state: "detached" });
    expect(editor.faults).toEqual([]);
  });

  test("the largest game is loaded only when it is chosen, and fits a phone either way up", async () => {
    const editor = await openEditor({ device: PHONE, game: null });
    const { page } = editor;
    const loaded = await page.evaluate(() => JSON.stringify(window.escapeRoomEditor));
    expect(loaded).not.toContain("orangery");
    const [request] = await Promise.all([
      page.waitForRequest(/\.js$/),
      editor.button("Only the Sunny Hours"),
    ]);
    expect(request.url()).toMatch(/editor-sundial\.js$/);
    await editor.piece("pool").waitFor();

    await editor.tab("Chart");
    await page.locator("[data-line]").first().waitFor();
    const [boxes, inChart] = [".drawing [data-line]", ".drawing"];
    const wholeIn = (parts, frame) =>
      page.locator(parts).evaluateAll((all, frame) => {
        const { left, right, top, bottom } = document.querySelector(frame).getBoundingClientRect();
        return all
          .map((part) => part.getBoundingClientRect())
          .filter((box) => box.left >= left && box.right <= right + 1)
          .filter((box) => box.top >= top && box.bottom <= bottom + 1).length;
      }, frame);
    expect(await wholeIn(boxes, inChart)).toBeGreaterThan(0);
    await editor.button("Whole chart");
    expect(await wholeIn(boxes, inChart)).toBe(await page.locator(boxes).count());

    await editor.tab("Play");
    await editor.button("Begin");
    const values = page.locator(".inspector ul");
    expect(await values.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    const few = await wholeIn(".inspector li", ".inspector ul");
    await editor.button(/^All \d+$/);
    expect(await wholeIn(".inspector li", ".inspector ul")).toBeGreaterThan(few);

    await page.setViewportSize({ width: 844, height: 390 });
    await editor.tab("Room");
    expect((await page.locator(".board").boundingBox()).width).toBeGreaterThan(400);
    await editor.button("More pages");
    const link = page.getByRole("dialog").getByRole("link", { name: "Theseus" });
    expect([await link.getAttribute("href"), editor.faults]).toEqual(["theseus.html", []]);
  });

  test("each problem is placed by room and thing, and its button mends it", async () => {
    const editor = await openEditor();
    const { page } = editor;
    await editor.write(room("var: v: a, b", "C: xylophone: 90: 90: Click.: v=next # a switch"));
    await editor.tab("Details");
    const board = await page.locator(".board").boundingBox();
    await editor.verdict();
    expect(await texts(page, ".proof .problem")).toEqual([
      'computerCenter › xylophone: There is no picture "xylophone".',
      'Next Game: There is no way to win yet. Select a thing, and add the effect "Win the game".',
      expect.stringContaining('"xylophone" changes "v" only once'),
    ]);
    expect(await violationsOf(page)).toEqual([]);
    for (const cure of ["Make it an area", "Turn it into a rule", "Add a way out"])
      await page.locator(".proof").getByRole("button", { name: cure, exact: true }).click();
    expect(await editor.verdict()).toBe("Can be won in 1 move, no dead ends.");
    expect(await texts(page, ".proof li")).toEqual([]);
    expect(await page.locator(".board").boundingBox()).toEqual(board);
    expect(await editor.lines()).toContain("on: xylophone: always: Click.: v=next # a switch");
  });

  test("another game's verdict and chart never show", async () => {
    const editor = await openEditor();
    const { page } = editor;
    await editor.tab("Chart");
    await page.locator(".chart-pane svg").waitFor();
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await editor.tab("Room");
    await editor.dropFromDisk(join(root, "rooms/lighthouse"));
    await page.waitForFunction(() => document.title.startsWith("The Last Light"));
    await editor.tab("Chart");
    expect(await texts(page, ".verdict-line")).toEqual(["Checking…"]);
    expect(await page.getByText("Watch it won").isVisible()).toBe(false);
    expect(await page.locator(".chart-pane svg").count()).toBe(0);
  });

  test("in a crowd the pointer still takes the smallest thing", async () => {
    const editor = await openEditor();
    const crowd = Array.from({ length: 410 }, (_, n) => `S: s${n}: 0: 0\narea: s${n}: 400: 400`);
    await editor.write(room("C: key: 100: 100: A key."));
    await editor.content.evaluate(
      (content, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
      },
      `\n${crowd.join("\n")}\n`,
    );
    await editor.page.locator(".board.crowded").waitFor();
    await editor.tab("Details");
    await editor.drag([110, 110], [210, 110]);
    expect(await editor.named("textbox", "Name").inputValue()).toBe("key");
    expect(Number(await editor.named("textbox", "From the left").inputValue())).toBeCloseTo(
      200,
      -1,
    );
  });
});
