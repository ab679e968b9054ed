import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeInBrowser, openGame } from "../support/browser";
import { cli, headless, root, scratch } from "../support/files";

describeInBrowser("new and play --watch", () => {
  test("the new game can be won, reloads on save, shows problems, and outlasts its folder", async () => {
    const folder = scratch();
    expect(cli(["new", folder]).status).toBe(0);
    const room = join(folder, "rooms/start.room");
    const original = readFileSync(room, "utf8");
    const save = (text) => (writeFileSync(`${room}~`, text), renameSync(`${room}~`, room));

    const server = spawn(process.execPath, [join(root, "dist/cli.js"), "play", "--watch", folder], {
      env: headless(),
    });
    try {
      const [address] = /http:\/\/127\.0\.0\.1:\S+/.exec(String(await once(server.stdout, "data")));
      expect((await fetch(new URL("/", address))).status).toBe(404);
      const game = await openGame(address);
      await game.drag([275, 180], [650, 370]);
      expect(await game.state()).toBe("won");

      save(original.replace("590", "5q0"));
      await game.page
        .getByRole("alert")
        .getByText(/start\.room:11: x must be a whole number/)
        .waitFor();
      save(original.replace("My Escape Room", "Mended"));
      await game.page.getByRole("heading", { name: "Mended" }).waitFor();

      renameSync(folder, join(scratch(), "old"));
      expect(cli(["new", folder]).status).toBe(0);
      await game.page.getByRole("heading", { name: "My Escape Room" }).waitFor();
      save(original.replace("My Escape Room", "Replaced"));
      await game.page.getByRole("heading", { name: "Replaced" }).waitFor();
    } finally {
      server.kill();
    }
  });
});
