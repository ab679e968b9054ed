import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findJdk } from "../../src/grader/java/jdk";
import { readSubmission } from "../../src/grader/submission/readSubmission";
import { root, scratch } from "../support/files";
import { describeJava } from "../support/java";
import { grader } from "../support/submissions";

const traces = join(root, "test/fixtures/traces");
const javaIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .map((path) => join(root, folder, String(path)))
    .filter((path) => path.endsWith(".java"));

describeJava("our Java", () => {
  test("compiles without a warning", () => {
    const sources = [...javaIn("src/java/grader"), ...javaIn("src/java/reference")];
    const args = ["-Xlint:all", "-Werror", "-d", scratch(), ...sources];
    const { status, stderr } = spawnSync(findJdk().javac, args, { encoding: "utf8" });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  });

  describe("the reference matches the traces", () => {
    let program;
    beforeAll(async () => {
      program = await grader.build(await readSubmission(join(root, "src/java/reference")));
    });
    afterAll(() => program.close());

    test.each(readdirSync(traces).filter((name) => name.endsWith(".json")))("%s", async (file) => {
      const trace = JSON.parse(readFileSync(join(traces, file), "utf8"));
      const sizes = [...trace.room.matchAll(/\w+_(\d+)x(\d+)/g)];
      const events = await program.run({
        replaced: [],
        instructions: [
          ...sizes.map(([name, width, height]) => ["picture", name, +width, +height]),
          ["room", trace.room],
          ["create", "room", "EscapeRoom"],
          ["call", "room", "setup"],
          ...trace.frames.flatMap(({ mouse: [x, y, pressed] }) => [
            ["mouse", x, y, pressed === 1],
            ["call", "room", "draw"],
          ]),
        ],
      });

      const calls = [[]];
      for (const [kind, text, x, y] of events) {
        if (kind === "print") calls.at(-1).push(`P ${text.slice(0, -1).replaceAll("\\", "/")}`);
        if (kind === "image") calls.at(-1).push(`I ${text.slice(7, -4)} ${x} ${y}`);
        if (kind === "done" && text === "void") calls.push([]);
      }
      expect(calls).toEqual([trace.setup, ...trace.frames.map(({ out }) => out), []]);
    });
  });
});
