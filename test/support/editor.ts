import { join } from "node:path";
import { openPage } from "./browser";
import { root, scratch } from "./files";

export async function openEditor(options = {}) {
  const opened = await openPage(join(root, "dist/editor.html"), options);
  const { page } = opened;
  const content = page.getByRole("textbox", { name: "The room's text" });
  await content.waitFor();
  const button = (name) => page.getByRole("button", { name, exact: true }).click();
  const piece = (name) => page.locator(".arrange-board").getByRole("button", { name, exact: true });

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
    lines: () => page.locator(".cm-line").allTextContents(),
    tab: (name) => page.getByRole("tab", { name }).click(),
    /** Waits for the verdict on the latest text. */
    verdict: () => page.locator('.proof[aria-busy="false"] .verdict-line').textContent(),
    async write(text) {
      await content.focus();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },
    async typeAtEnd(text) {
      await content.focus();
      await page.keyboard.press("ControlOrMeta+End");
      await page.keyboard.type(text);
    },
    /** Drags on the Arrange board, or in `selector`. */
    async drag(from, to, selector = ".arrange-board") {
      await page.mouse.move(...(await onScreen(selector, from)));
      await page.mouse.down();
      await page.mouse.move(...(await onScreen(selector, to)), { steps: 3 });
      await page.mouse.up();
    },
    /** Drops files, given as { name: bytes }, at a point of the room. */
    async drop(files, point = [400, 300]) {
      const [clientX, clientY] = await onScreen(".arrange-board", point);
      const dataTransfer = await page.evaluateHandle(
        (files) => {
          const transfer = new DataTransfer();
          for (const [name, bytes] of files)
            transfer.items.add(new File([Uint8Array.from(bytes)], name));
          return transfer;
        },
        Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]),
      );
      await page
        .locator(".arrange-board")
        .dispatchEvent("drop", { dataTransfer, clientX, clientY });
    },
    /** Drops files or folders from disk, as a file manager does. */
    async dropFromDisk(...files) {
      const session = await page.context().newCDPSession(page);
      const [x, y] = await onScreen(".arrange-board", [400, 300]);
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
    async nameRoom(action, name) {
      await button(action);
      await page.getByRole("textbox", { name: "Name" }).fill(name);
      await button("OK");
    },
    async reload() {
      await page.reload();
      await content.waitFor();
    },
  };
}
