import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { diskFolder } from "../../src/cli/diskFolder";
import { root, scratch, svg } from "../support/files";
import { testOnPosix } from "../support/system";

test("files of every size are read whole, and one does not spoil another", () => {
  const sizes = [0, 1, 2 ** 16 - 1, 2 ** 16, 2 ** 16 + 1, 300];
  const contents = sizes.map((size) => Buffer.alloc(size, `${size},`));
  const folder = diskFolder(scratch({ ...contents }));
  const files = contents.map((_, name) => folder.open(".", String(name)));
  expect(files.map((file) => file.size)).toEqual(sizes);
  expect(files.filter((file, index) => !contents[index].equals(file.bytes()))).toEqual([]);
});

testOnPosix("a pipe, a folder and a file that is not there are refused", () => {
  const base = scratch({ "folder.svg/a": "" });
  execFileSync("mkfifo", [join(base, "pipe.svg")]);
  const folder = diskFolder(base);
  expect(["pipe.svg", "folder.svg", "gone.svg"].map((name) => folder.open(".", name))).toEqual([
    "it is not an ordinary file",
    "it is not an ordinary file",
    "there is no such file or folder",
  ]);
});

test("a check of a game of SVGs loads no package, and says nothing beside its verdict", () => {
  const folder = scratch({
    "start.room": "wall\nHi.\nC: door: 10: 10: Out.: !win",
    "wall.svg": svg(800, 600),
    "door.svg": svg(9, 9),
    "spy.js": `process.on("exit", () => console.error(Object.keys(require.cache).length));`,
  });
  const args = ["--require", "./spy.js", join(root, "dist/cli.js"), "check", "."];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  // The spy and the command.
  expect([status, stderr]).toEqual([0, "2\n"]);
});
