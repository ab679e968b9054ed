import { join } from "node:path";
import { openPage } from "./browser";
import { root, scratch } from "./files";

export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };

/** `game` is the choice on a first visit. With null, whatever opens stays. */
export async function openEditor({ game = "Computer Center", ...options } = {}) {
  const opened = await openPage(join(root, "dist/editor.html"), options);
  const { page } = opened;
  const content = page.getByRole("textbox", { name: "The room's text" });
  const isReady = () => page.locator(".editor").waitFor();
  const named = (role, name) => page.getByRole(role, { name, exact: true }).last();
  const button = (name) => named("button", name).click();
  const tab = (name) => named("tab", name).click();
  async function toText() {
    if (!(await content.isVisible())) await tab("Text");
    return content;
  }
  await isReady();
  if (game !== null && (await page.getByRole("dialog").isVisible())) await button(game);
  const piece = (name) => page.locator(".board").getByRole("button", { name, exact: true });

  async function onScreen(selector, [x, y]) {
    const box = await page.locator(selector).boundingBox();
    return [box.x + (x * box.width) / 800, box.y + (y * box.width) / 800];
  }

  return {
    ...opened,
    content,
    button,
    piece,
    onScreen,
    tab,
    named,
    /** In the Text tab, which this goes to. */
    lines: async () => (await toText()).locator(".cm-line").allTextContents(),
    pick: (name, label) => named("combobox", name).selectOption({ label }),
    async fill(name, text) {
      await named("textbox", name).fill(text);
      await page.keyboard.press("Enter");
    },
    /** Waits for the verdict on the latest text. */
    verdict: () => page.locator('.proof[aria-busy="false"] .verdict-line').textContent(),
    async write(text) {
      await (await toText()).focus();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },
    async typeAtEnd(text) {
      await (await toText()).focus();
      await page.keyboard.press("ControlOrMeta+End");
      await page.keyboard.type(text);
    },
    /** Drags on the board, or in `selector`. */
    async drag(from, to, selector = ".board") {
      await page.mouse.move(...(await onScreen(selector, from)));
      await page.mouse.down();
      await page.mouse.move(...(await onScreen(selector, to)), { steps: 3 });
      await page.mouse.up();
    },
    /** Drops files, given as { name: bytes }, at a point of the room. */
    async drop(files, point = [400, 300]) {
      const [clientX, clientY] = await onScreen(".board", point);
      const dataTransfer = await page.evaluateHandle(
        (files) => {
          const transfer = new DataTransfer();
          for (const [name, bytes] of files)
            transfer.items.add(new File([Uint8Array.from(bytes)], name));
          return transfer;
        },
        Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]),
      );
      await page.locator(".board").dispatchEvent("drop", { dataTransfer, clientX, clientY });
    },
    /** Drops files or folders from disk, as a file manager does. */
    async dropFromDisk(...files) {
      const session = await page.context().newCDPSession(page);
      const [x, y] = await onScreen(".board", [400, 300]);
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"])
        await session.send("Input.dispatchDragEvent", { type, x, y, data });
    },
    async choose(label, paths) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(label)]);
      await chooser.setFiles(paths);
    },
    async download(label) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(label)]);
      const path = join(scratch(), download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
    /** Fills in the dialog that asks for a name. */
    async giveName(name) {
      await page.getByRole("dialog").getByRole("textbox").fill(name);
      await button("OK");
    },
    async reload() {
      await page.reload();
      await isReady();
    },
  };
}
