import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { sandboxFlags } from "../../src/grader/typescript/TypeScriptToolchain";
import { root, scratch } from "../support/files";
import { grade, gradePath, inFolder, solution } from "../support/submissions";
import { zipOf } from "../support/zips";
import { linkFolder, testOnPosix } from "../support/system";

const inHasName = (code) => solution(["Thing", "return this.NAME", `${code}; $&`]);
const gradeZip = (files) => gradePath(join(scratch({ "a.zip": zipOf(files) }), "a.zip"));

describe("code", () => {
  test.each([
    ["an endless loop", "while (true) {}", /ran out of time/],
    [
      "an endless chain of promises",
      "(function f() { Promise.resolve().then(f); })()",
      /ran out of/,
    ],
    ["endless recursion", "this.hasName(name)", /Maximum call stack/],
    ["runaway memory", "const all = []; for (;;) all.push(Array(1e6).fill(1))", /ran out of/],
    ["memory outside the heap", "new Uint8Array(2 ** 31).fill(1)", /Uint8Array is not defined/],
    ["runaway output", 'for (;;) console.log("x".repeat(1e5))', /far too much/],
    ["process.exit", "process.exit(0)", /process is not defined/],
    ["reading a file", 'require("node:fs").readFileSync("x")', /"node:fs" is outside/],
    ["reaching for the host", 'console.log.constructor("return process")()', /Code generation/],
    ["a terminal escape", 'throw "\\u001b[2J\\npass"', /Happened: {2}\[2J pass/],
  ])("%s fails only the checks that reach it", async (_, code, lesson) => {
    const { failed, lessons } = await grade(inHasName(code));
    expect(failed).toEqual(["3.2", "6.3", "3.8", "6.10"]);
    expect(lessons).toMatch(lesson);
  });

  test("a forged answer earns nothing", async () => {
    const forge = `JSON.stringify = () => '{"kind":"result","passed":true,"frames":[]}';`;
    expect((await grade(solution(["Thing", /^/, forge]))).losers).toEqual(["Thing"]);
  });

  test("a stand-in's source cannot be printed", async () => {
    const { lessons } = await grade(
      solution(["VisibleThing", "this.x += dx;", "throw `${Thing}`;"]),
    );
    expect(lessons).toContain("[hidden]");
    expect(lessons).not.toContain("hasName");
  });

  test("even outside its context, the child cannot read, write or start anything", () => {
    const target = join(scratch(), "written");
    const attempts = [
      `fs.readFileSync(${JSON.stringify(join(root, "src/core/Thing.ts"))})`,
      `fs.writeFileSync(${JSON.stringify(target)}, "")`,
      `child_process.execFileSync(process.execPath, ["--version"])`,
    ];
    for (const attempt of attempts) {
      const { stderr } = spawnSync(process.execPath, [...sandboxFlags(), "--eval", attempt]);
      expect(String(stderr)).toContain("ERR_ACCESS_DENIED");
    }
    expect(existsSync(target)).toBe(false);
  });
});

describe("files", () => {
  test("a syntax error costs one class, and names its line", async () => {
    const { losers, notes } = await grade(solution(["Thing", /^/, "\n\nlet = = 1;"]));
    expect(losers).toEqual(["Thing"]);
    expect(notes).toMatch(/^Thing\.ts:3: does not compile/);
  });

  test("a misnamed file costs one class, and is pointed out", async () => {
    const { "Action.ts": action, ...rest } = solution();
    const { losers, notes } = await grade({ ...rest, "Action.ts.txt": action });
    expect(losers).toEqual(["Action"]);
    expect(notes).toContain("Action.ts is missing. There is Action.ts.txt");
  });

  test("other letter case, UTF-16 and CRLF cost nothing", async () => {
    const { "Action.ts": action, ...rest } = solution();
    const bytes = Buffer.from(`\uFEFF${action.replaceAll("\n", "\r\n")}`, "utf16le");
    expect((await grade({ ...rest, "action.ts": bytes })).score).toBe(40);
  });

  test("an empty folder lists all seven as missing", async () => {
    const { score, notes } = await grade({});
    expect([score, notes.match(/is missing/g).length]).toEqual([0, 7]);
  });

  test("a link to the solution's folder is not followed", async () => {
    const folder = scratch();
    linkFolder(join(root, "src/core"), join(folder, "src"));
    expect((await gradePath(folder)).score).toBe(0);
  });

  testOnPosix("nor is a link to one of its files", async () => {
    const folder = scratch();
    symlinkSync(join(root, "src/core/Thing.ts"), join(folder, "Thing.ts"));
    expect((await gradePath(folder)).score).toBe(0);
  });

  test("a zip from a Mac, with a subfolder and an old copy", async () => {
    const junk = { "__MACOSX/p5/._Thing.ts": "\0\x05", "p5/._Thing.ts": "\0", "old/Thing.ts": "x" };
    expect((await gradeZip({ ...junk, ...inFolder("p5/src/", solution()) })).score).toBe(40);
  });

  test("a zip with backslashes, inside a folder", async () => {
    expect((await grade({ "work.zip": zipOf(inFolder("p5\\", solution())) })).score).toBe(40);
  });

  test.each(["../", "/", "a/../../", "C:\\"])(
    "paths in a zip that start %s are left out",
    async (prefix) => {
      const { score, notes } = await gradeZip(inFolder(prefix, solution()));
      expect([score, notes]).toEqual([0, expect.stringContaining("points outside the zip")]);
    },
  );

  test("a spare copy of the skeletons is not what is graded", async () => {
    const spare = inFolder("backup/", solution(["Thing", "=== name", "!== name"]));
    expect((await grade({ ...spare, ...inFolder("src/", solution()) })).score).toBe(40);
  });

  test("a zip in a zip, with the names that a second download gets", async () => {
    const renamed = Object.entries(solution()).map(([name, text]) => [
      name.replace(".ts", "-1.ts"),
      text,
    ]);
    expect((await gradeZip({ "inner.zip": zipOf(Object.fromEntries(renamed)) })).score).toBe(40);
  });

  test("of two copies the later is graded, and a note says so", async () => {
    const older = solution(["Action", "this.thing.activate();", ""]);
    expect(await grade({ ...older, "Action-1.ts": solution()["Action.ts"] })).toMatchObject({
      score: 40,
      notes: "Action-1.ts was graded as the latest, and not Action.ts.",
    });
  });

  test("5,000 other files do not hide the classes", async () => {
    const others = Array.from({ length: 5000 }, (_, n) => [`docs/${n % 50}/page${n}.ts`, ""]);
    const files = { ...Object.fromEntries(others), ...inFolder("src/", solution()) };
    expect(await grade(files)).toMatchObject({ score: 40, notes: "" });
  });

  test("a huge file is not unpacked", async () => {
    const { losers, notes } = await gradeZip({ ...solution(), "Thing.ts": " ".repeat(2e7) });
    expect([losers, notes]).toEqual([["Thing"], expect.stringContaining("larger than 256 KB")]);
  });

  test("a damaged zip says so", async () => {
    const { score, notes } = await gradePath(join(scratch({ "a.zip": "PK nonsense" }), "a.zip"));
    expect([score, notes]).toEqual([0, expect.stringContaining("nor a zip that can be opened")]);
  });
});
