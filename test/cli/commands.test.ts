import { existsSync, linkSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { art, cli, root, scratch } from "../support/files";
import { testOnPosix } from "../support/system";

const game = (files = {}) =>
  scratch({ "a.room": "key\nHi.\n\nC: chest: 1: 1: Shut.", "key.png": art("key.png"), ...files });
const complete = (files = {}) => game({ "chest.png": art("chest.png"), ...files });

test("--help and --version go to stdout", () => {
  expect(cli(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(cli(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("export") });
});

test.each([[[]], [["exprot"]], [["export"]], [["play", "--loud"]]])("%j is wrong usage", (args) => {
  expect(cli(args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/usage/i),
  });
});

test("play prints an address that exists", () => {
  for (const args of [[], ["a.room"]]) {
    const { status, stdout } = cli(["play", ...args], complete());
    expect(status).toBe(0);
    expect(existsSync(fileURLToPath(/file:\S+/.exec(stdout)[0]))).toBe(true);
  }
});

describe("export", () => {
  test("carries p5 unmodified, with its licence", () => {
    const folder = complete();
    cli(["export", "a.room"], folder);
    const page = readFileSync(join(folder, "game.html"), "utf8");
    const p5 = readFileSync(join(root, "node_modules/p5/lib/p5.min.js"), "utf8");
    expect(page.includes(`<script type="text/plain" id="p5-script">${p5}</script>`)).toBe(true);
    expect(page.includes("GNU LESSER GENERAL PUBLIC LICENSE")).toBe(true);
  });

  test.each([
    ["missing", {}],
    ["cut short", { "chest.png": art("chest.png").subarray(0, 200) }],
  ])("a picture that is %s is an error that names the file and line", (_, files) => {
    const folder = game(files);
    const { status, stderr } = cli(["export", "a.room"], folder);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^a\.room:4: .*chest/m)]);
    expect(existsSync(join(folder, "game.html"))).toBe(false);
  });

  test("a room that is not there is an error with no stack trace", () => {
    const { status, stderr } = cli(["export", "nope.room"], game());
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^nope\.room: .*no such file.*\n$/),
    ]);
  });

  test("replaces a file only by force, and the room never", () => {
    const folder = complete({ "game.html": "mine" });
    expect(cli(["export", "a.room"], folder).stderr).toContain("--force");
    expect(readFileSync(join(folder, "game.html"), "utf8")).toBe("mine");
    expect(cli(["export", "a.room", "--force"], folder).status).toBe(0);
    expect(cli(["export", "a.room"], folder).status).toBe(0);
    expect(cli(["export", "a.room", "--out", "./a.room", "--force"], folder).status).toBe(1);
  });

  test("knows the room by any of its names", () => {
    const folder = complete();
    linkSync(join(folder, "a.room"), join(folder, "other.html"));
    const { stderr } = cli(["export", "a.room", "--out", "other.html", "--force"], folder);
    expect(stderr).toContain("one of the game's own files");
  });

  // Windows lets only an administrator link to a file.
  testOnPosix("writes through a link, which stays", () => {
    const folder = complete({ "site/old.html": "old" });
    for (const page of ["old.html", "new.html"]) {
      symlinkSync(`site/${page}`, join(folder, page));
      expect(cli(["export", "a.room", "--out", page, "--force"], folder).status).toBe(0);
      expect(readlinkSync(join(folder, page))).toBe(`site/${page}`);
      expect(readFileSync(join(folder, "site", page), "utf8")).toMatch(/^<!doctype/);
    }
  });
});
