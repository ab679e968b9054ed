import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describeInBrowser, newContext } from "../support/browser";
import { openEditor as open } from "../support/editor";
import { root, scratch, svg } from "../support/files";

/** On a first visit it closes the choice, which leaves the example, not yet stored. */
const openEditor = (options = {}) => open({ game: "Close", ...options });

async function hasLine(editor, text) {
  await editor.lines();
  await editor.page.locator(".cm-line", { hasText: text }).waitFor();
}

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
const fixture = (file) =>
  JSON.parse(readFileSync(join(root, "test/fixtures/stored", file), "utf8"));

const draftSays = (editor, state) => editor.page.locator(`[data-draft="${state}"]`).waitFor();

/** The last line of each stored draft's first room. */
const storedEndings = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("p5-escape-room-drafts", 1));
    const store = (name) => database.transaction(name).objectStore(name);
    const drafts = await result(store("drafts").getAll());
    const rooms = await Promise.all(
      drafts.map(({ id, start }) => result(store("files").get([id, start]))),
    );
    return rooms.map((bytes) => new TextDecoder().decode(bytes).split("\n").at(-1)).sort();
  });

/** The worst that timing can do: a tab that has a draft, while no other can tell. */
function neverLocks() {
  navigator.locks.request = () => new Promise(() => {});
  // Firefox would let a write that is committed early through, though the draft has been taken.
  IDBTransaction.prototype.commit = () => console.error("committed without the lock");
}

async function unseenTab(context) {
  const editor = await openEditor({ context, before: neverLocks });
  await editor.typeAtEnd("# a");
  await draftSays(editor, "stored");
  return editor;
}

describeInBrowser("the editor's files", () => {
  test("two tabs on one draft both keep their text", async () => {
    const context = await newContext();
    const tabs = [await unseenTab(context), await openEditor({ context })];
    for (const index of [1, 0, 1, 0]) await tabs[index].typeAtEnd(String(index));
    await draftSays(tabs[0], "copied");
    expect(await storedEndings(tabs[0].page)).toEqual(["# a00", "# a11"]);
    expect(await tabs[0].page.title()).toBe("My Escape Room (copy) – Room editor");
    await tabs[0].page.addInitScript(() => delete navigator.locks.request);
    await tabs[0].reload();
    expect([(await tabs[0].lines()).at(-1), tabs[0].faults]).toEqual(["# a00", []]);
  });

  test("a draft that is deleted under a tab is stored again, with its pictures", async () => {
    const context = await newContext();
    const two = await openEditor({ context });
    const one = await unseenTab(context);
    for (const label of ["Open", "Delete", "Delete it"]) await two.button(label);
    await two.page.locator(".opener li").waitFor({ state: "detached" });
    await one.typeAtEnd("b");
    await draftSays(one, "copied");
    await two.reload();
    expect([(await two.lines()).at(-1), await two.page.locator(".piece.missing").count()]).toEqual([
      "# ab",
      0,
    ]);
  });

  test("a draft is stored unasked once a full disk is freed, and survives a reload straight after a keystroke", async () => {
    const editor = await openEditor();
    await editor.drop({ "gem.svg": svg(30, 30) });
    await editor.piece("gem").waitFor();
    await editor.typeAtEnd("# a");
    await draftSays(editor, "stored");
    await editor.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.freeDisk = () => (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = function () {
        this.transaction.db.close();
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await editor.typeAtEnd("b");
    await draftSays(editor, "failed");
    await editor.page.evaluate(() => void window.freeDisk());
    await draftSays(editor, "stored");
    expect([await storedEndings(editor.page), editor.faults]).toEqual([["# ab"], []]);

    await editor.typeAtEnd("c");
    await editor.reload();
    expect([
      (await editor.lines()).at(-1),
      await editor.page.locator(".piece:not(.missing)").count(),
      await editor.page.locator(".notice p").textContent(),
    ]).toEqual(["# abc", 3, ""]);
  });

  test("opening another game keeps this one, and two tabs do not write over each other", async () => {
    const context = await newContext();
    const one = await openEditor({ context });
    await one.typeAtEnd("# mine");
    await one.page.getByText("Draft stored").waitFor();
    const two = await openEditor({ context });
    await two.page.getByText("open in another tab").waitFor();
    await two.typeAtEnd("!");

    await one.button("New");
    await one.button("Computer Center");
    await one.page.getByText("is kept among your drafts").waitFor();
    await one.reload();
    expect([await one.page.title(), await two.page.title()]).toEqual([
      "Computer Center – Room editor",
      "My Escape Room (copy) – Room editor",
    ]);
    await one.button("Open");
    await one.named("button", "My Escape Room (copy)").waitFor();
    await one.button("My Escape Room");
    await hasLine(one, "# mine");
    await two.reload();
    expect([(await one.lines()).at(-1), (await two.lines()).at(-1)]).toEqual(["# mine", "# mine!"]);
  });

  test("each stored sort of draft opens whole; a newer one is explained and left alone", async () => {
    const editor = await openEditor();
    const titles = { v1: "Old Draft", "v1.writer": "Old Draft", "v1.copy": "Old Draft (copy 2)" };
    for (const [id, title] of Object.entries(titles)) {
      const { draft, files } = fixture(`draft.${id}.json`);
      await seed(editor.page, { files, draft: { ...draft, id, title: id } });
      await editor.button("Open");
      await editor.button(id);
      await editor.page.waitForFunction((id) => Object.values(history.state).includes(id), id);
      expect([await editor.page.title(), await editor.verdict()]).toEqual([
        `${title} – Room editor`,
        "Can be won in 2 moves, no dead ends.",
      ]);
      await editor.typeAtEnd("\n#");
    }
    expect(await storedEndings(editor.page)).toEqual(["#", "#", "#"]);
    const newer = { ...fixture("draft.v1.json").draft, id: "v1.copy", version: 2 };
    await seed(editor.page, { files: {}, draft: newer });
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
    await editor.button("New");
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

    await editor.button("New");
    await editor.button("Empty");
    await editor.button("Open");
    await editor.choose("A zip or a room…", zip);
    await hasLine(editor, "door: 11");
    await editor.drop({ "bad.zip": "nonsense" });
    await editor.page.getByText("bad.zip cannot be opened. It is not a zip").waitFor();
    expect(await editor.lines()).toContain("  # odd   spacing");
  });
});
