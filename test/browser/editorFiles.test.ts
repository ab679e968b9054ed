import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { describeInBrowser, violationsOf } from "../support/browser";
import { openEditor, TABLET } from "../support/editor";
import { cli, scratch, svg } from "../support/files";

const blank = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: "teal" } });
const savedBy = async (editor) => unzipSync(readFileSync(await editor.download("Save as zip")));
const notice = (editor, text) => editor.page.locator(".notice p", { hasText: text }).waitFor();
const textOf = (bytes) => Buffer.from(bytes).toString();
const changedBetween = (one, other) =>
  Object.keys({ ...one, ...other })
    .filter((path) => !one[path] || !other[path] || Buffer.compare(one[path], other[path]) !== 0)
    .sort();

describeInBrowser("the editor's pictures and exports", () => {
  test("photos become rooms in one step: in order, upright, shrunk, and with no EXIF", async () => {
    const sideways = await blank(2400, 1800).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const upright = await blank(600, 800).jpeg().toBuffer();
    const photos = {
      "yard.jpg": upright,
      "IMG_10.JPG": upright,
      "IMG_9.JPG": sideways,
      "bad.png": "x",
    };
    const folder = scratch(photos);
    const editor = await openEditor({ game: null, device: TABLET });
    expect(await violationsOf(editor.page)).toEqual([]);
    await editor.choose(
      "From my photos",
      Object.keys(photos).map((name) => join(folder, name)),
    );
    await notice(editor, /bad.png is not a picture.*Added 3 rooms/);
    const files = await savedBy(editor);
    const { width, height, exif } = await sharp(files["images/photo 1.jpg"]).metadata();
    expect([width, height, exif]).toEqual([1536, 2048, undefined]);
    expect(textOf(files["rooms/room 1.room"])).toMatch(/^shape: 3:4\nid: \S{8,}\n\nphoto 1\n/m);
    expect(textOf(files["rooms/room 2.room"])).toMatch(/^photo 2\n.*>room 1\n/s);
    expect(textOf(files["rooms/yard.room"])).toMatch(/^yard\n.*>room 2\n/s);

    await editor.button("Undo");
    await editor.reload();
    expect([Object.keys(await savedBy(editor)).sort(), editor.faults]).toEqual([
      ["images/plainRoom.svg", "rooms/start.room"],
      [],
    ]);
  });

  test("it asks before pictures replace or join others, and lists and removes them", async () => {
    const editor = await openEditor({ game: "The Last Light", device: TABLET });
    const before = await savedBy(editor);
    await editor.drop({ "gull.svg": svg(60, 60), "kitchen.svg": svg(800, 600) });
    await editor.button("Replace them");
    await editor.drop({
      "IMG_0001.svg": svg(40, 40),
      "IMG_0002.svg": svg(40, 40, "red"),
      "en.ftl": "hint = Ask",
    });
    await editor.button("Things");
    await editor.tab("Files");
    await editor.named("button", "Hear horn").click();
    for (const label of ["Remove en.ftl", "Remove photo 2"]) await editor.button(label);
    const after = await savedBy(editor);
    expect(changedBetween(before, after)).toEqual([
      "images/gull.svg",
      "images/gull1.svg",
      "images/gull2.svg",
      "images/kitchen.svg",
      "images/photo 1.svg",
      "rooms/start.room",
    ]);
    expect(textOf(after["rooms/start.room"]).replace(/^C: photo \d:.*\n/gm, "")).toBe(
      textOf(before["rooms/start.room"]).replace(/^speed: gull.*\n/m, ""),
    );
    for (let step = 0; step < 4; step++) await editor.page.keyboard.press("Control+z");
    expect([changedBetween(before, await savedBy(editor)), editor.faults]).toEqual([[], []]);
  });

  test("a chooser is searched by plain names, and takes a large picture as a smaller thing", async () => {
    const editor = await openEditor({ game: "Empty", device: TABLET });
    await editor.button("Add a picture");
    await editor.named("searchbox", "Search").fill("diesel");
    expect([
      await editor.page.locator(".tiles li:not([hidden])").allTextContents(),
      await violationsOf(editor.page),
    ]).toEqual([["can of diesel"], []]);
    const folder = scratch({ "poster.png": await blank(700, 500).png().toBuffer() });
    await editor.choose("Upload a picture…", join(folder, "poster.png"));
    await editor.button("A thing");
    expect(await editor.lines()).toContain("size: poster: 400: 286");
  });

  test("an export is the command's, and a flawed game is warned of or refused", async () => {
    const editor = await openEditor({ game: "My Escape Room" });
    const zip = await editor.download("Save as zip");
    await editor.button("Export game");
    const out = join(scratch(), "game.zip");
    const scorm = readFileSync(await editor.download("SCORM package"));
    expect([
      cli(["export", zip, "--scorm", "--out", out]).stderr,
      scorm.equals(readFileSync(out)),
    ]).toEqual(["", true]);

    const dialog = editor.page.getByRole("dialog");
    await editor.drop({ "attic.room": "computerCenter\nUp.", "loft.room": "computerCenter\nUp." });
    await editor.button("Add to this game");
    await editor.page.getByRole("option", { name: "loft" }).first().waitFor({ state: "attached" });
    await editor.button("Export game");
    await dialog.getByText("nothing leads to are left out").waitFor();
    await editor.button("Close");
    await editor.button("Undo");
    await editor.write("computerCenter\nHi.\nC: area: 1: 2: Out.: !win\narea: area: 9: 9");
    await editor.button("Export game");
    await dialog.getByText('Players will see the name "area"').waitFor();
    await editor.button("Close");
    await editor.write("computerCenter\nHi.\nC: key: 1: 2: No.");
    await editor.button("Export game");
    await dialog.getByText("Cannot be won").waitFor();
    expect([await dialog.locator(".reason").count(), await violationsOf(editor.page)]).toEqual([
      1,
      [],
    ]);
    await editor.button("Export anyway");
    await editor.download("One web page");
    await notice(editor, /^Exported as it is. Cannot be won.$/);

    await editor.typeAtEnd("\nC: zzz: 1: 2: No.");
    await editor.button("Export game");
    await dialog.getByText("Mend this to export").waitFor();
    await dialog.locator(".reason").click();
    await editor.tab("Details");
    expect([await editor.named("textbox", "Name").inputValue(), editor.faults]).toEqual([
      "zzz",
      [],
    ]);
  });
});
