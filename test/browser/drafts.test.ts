import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describeInBrowser, newContext } from "../support/browser";
import { openEditor } from "../support/editor";
import { root, scratch, svg } from "../support/files";

const hasLine = (editor, text) => editor.page.locator(".cm-line", { hasText: text }).waitFor();

/** Writes a draft as version 1 of the editor did. */
const seed = (page, { draft, files }) =>
  page.evaluate(
    ([draft, files]) =>
      new Promise((done) => {
        indexedDB.open("p5-escape-room-drafts", 1).onsuccess = ({ target }) => {
          const transaction = target.result.transaction(["drafts", "files"], "readwrite");
          transaction.objectStore("drafts").put(draft);
          for (const [path, text] of Object.entries(files))
            transaction.objectStore("files").put(new TextEncoder().encode(text), [draft.id, path]);
          transaction.oncomplete = () => done();
        };
      }),
    [draft, files],
  );
const STORED = JSON.parse(readFileSync(join(root, "test/fixtures/stored/draft.v1.json"), "utf8"));

describeInBrowser("the editor's files", () => {
  test("a draft, with its pictures, survives a reload straight after a keystroke", async () => {
    const editor = await openEditor();
    await editor.drop({ "gem.svg": svg(30, 30) });
    await editor.piece("gem").waitFor();
    await editor.typeAtEnd("# the last word");
    await editor.reload();
    expect([
      (await editor.lines()).at(-1),
      await editor.page.locator(".piece:not(.missing)").count(),
      await editor.page.locator(".notice p").textContent(),
    ]).toEqual(["# the last word", 4, ""]);
  });

  test("opening another game keeps this one, and two tabs do not write over each other", async () => {
    const context = await newContext();
    const one = await openEditor({ context });
    await one.typeAtEnd("# mine");
    await one.page.getByText("Draft stored").waitFor();
    const two = await openEditor({ context });
    await two.page.getByText("open in another tab").waitFor();
    await two.typeAtEnd(" and theirs");

    await one.button("Open");
    await one.button("Computer Center");
    await one.page.getByText("is kept among your drafts").waitFor();
    await one.button("Open");
    await one.page.getByRole("button", { name: "My Escape Room" }).last().click();
    await hasLine(one, "# mine");
    await two.reload();
    expect([(await one.lines()).at(-1), (await two.lines()).at(-1)]).toEqual([
      "# mine",
      "# mine and theirs",
    ]);
  });

  test("a version 1 draft opens whole; a newer one is explained and left alone", async () => {
    const editor = await openEditor();
    await seed(editor.page, STORED);
    await editor.reload();
    expect([await editor.page.title(), await editor.verdict()]).toEqual([
      "Old Draft – Room editor",
      "Can be won in 2 moves, no dead ends.",
    ]);
    await seed(editor.page, { files: {}, draft: { ...STORED.draft, version: 2 } });
    await editor.reload();
    expect(await editor.page.locator(".notice p").textContent()).toContain("newer version");
  });

  test.each([
    [
      "blocked",
      () =>
        Object.defineProperty(window, "indexedDB", {
          get: () => {
            throw new DOMException("", "SecurityError");
          },
        }),
    ],
    [
      "full",
      () =>
        (IDBObjectStore.prototype.put = () => {
          throw new DOMException("", "QuotaExceededError");
        }),
    ],
  ])("with storage %s it says so at once, and asks before work is lost", async (_, before) => {
    const editor = await openEditor({ before });
    await editor.typeAtEnd("#");
    await editor.page.getByText("Not stored!").waitFor();
    await editor.button("Open");
    await editor.button("Computer Center");
    const files = unzipSync(readFileSync(await editor.download("Save it as a zip")));
    expect([Buffer.from(files["rooms/start.room"]).toString().at(-1), editor.faults]).toEqual([
      "#",
      [],
    ]);
  });

  test("a folder in the course's layout opens, and its text comes back as it was", async () => {
    const text = "wall\r\nHi.\r\n\r\n  # odd   spacing\r\nC :door: 10 :20: Out.: !win\r\n";
    const folder = scratch({
      "rooms/hall.room": text,
      "rooms/hunt.clues": "wall\nHm.",
      "images/wall.svg": svg(800, 600),
      "images/door.svg": svg(50, 50),
      "src/Thing.java": "",
    });
    const editor = await openEditor();
    await editor.button("Open");
    await editor.choose("A folder…", folder);
    await editor.button("rooms/hall.room");
    await editor.piece("door").press("ArrowRight");
    const zip = await editor.download("Save as zip");
    expect(Buffer.from(unzipSync(readFileSync(zip))["rooms/hall.room"]).toString()).toBe(
      text.replace("10", "11"),
    );

    const other = await openEditor();
    await other.button("Open");
    await other.choose("A zip or a room…", zip);
    await hasLine(other, "door: 11");
    await other.drop({ "bad.zip": "nonsense" });
    await other.page.getByText("bad.zip cannot be opened. It is not a zip").waitFor();
    expect(await other.lines()).toContain("  # odd   spacing");
  });
});
