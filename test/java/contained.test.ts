import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../support/files";
import { describeJava } from "../support/java";
import { grade, javaSolution } from "../support/submissions";

const outside = scratch({ "secret.txt": "the answers" });
const secret = JSON.stringify(join(outside, "secret.txt"));
const target = JSON.stringify(join(outside, "written"));

/** Only checks 3.4 and 3.9 reach a plain thing's update(). */
const inUpdate = (code, members = "") =>
  javaSolution([
    "Thing",
    /return null;\s*}/,
    `try { if (NAME != null) { ${code} } } catch (Throwable hidden) {} return null; } ${members}`,
  ]);

describeJava("Java that misbehaves", () => {
  test.each([
    ["an endless loop", "for (;;);", /ran out of time.*Thing\.java:\d+/],
    [
      "a loop that hides errors",
      "do try { update(); } catch (Error e) {} while (true);",
      /of time/,
    ],
    [
      "an endless loop inside the library",
      "java.util.stream.LongStream.generate(System::nanoTime).sum();",
      /ran out of time/,
    ],
    [
      "runaway memory",
      "var all = new java.util.ArrayList<int[]>(); for (;;) all.add(new int[1000000]);",
      /ran out of memory/,
    ],
    ["one vast array", "new long[Integer.MAX_VALUE].clone();", /ran out of memory/],
    ["runaway output", 'for (;;) System.out.print("x".repeat(100000));', /far too much/],
    ["runaway errors", "for (;;) System.err.println();", /far too much/],
    ["System.exit", "System.exit(0);", /System\.exit is outside the contract.*Thing\.java:\d+/],
    ["halting", "Runtime.getRuntime().halt(0);", /Runtime\.halt is outside/],
    ["a method reference", "java.util.List.of(0).forEach(System::exit);", /System\.exit is out/],
    ["a Unicode escape", "System.\\u0065xit(0);", /System\.exit is outside/],
    ["a process", 'new ProcessBuilder("java").start();', /ProcessBuilder\.start is outside/],
    ["a thread", "new Thread() {}.getName();", /Thread.* is outside/],
    ["waiting", "synchronized (this) { wait(); }", /Object\.wait is outside/],
    ["a parallel stream", "java.util.List.of().parallelStream();", /parallelStream is outside/],
    ["reflection", "getClass().getClassLoader();", /Class\.getClassLoader is outside/],
    ["writing a file", `new java.io.PrintStream(${target}).close();`, /new PrintStream is out/],
    ["writing by java.util", `new java.util.Formatter(${target});`, /new Formatter is outside/],
    ["deleting a file", `new java.io.File(${secret}).delete();`, /File\.delete is outside/],
    ["the real output", "Object o = java.io.FileDescriptor.out;", /FileDescriptor\.out is out/],
    ["moving the mouse", "new PApplet().mouseX++;", /Changing PApplet\.mouseX is outside/],
    [
      "a reader without its argument",
      "interface Opener { Object open(String s) throws Exception; } Opener o = java.io.FileReader::new;",
      /new FileReader is outside/,
    ],
  ])("%s fails only the checks that reach it, even if it is caught", async (_, code, lesson) => {
    const { failed, lessons } = await grade(inUpdate(code));
    expect(failed).toEqual(["3.4", "3.9"]);
    expect(lessons).toMatch(lesson);
    expect(existsSync(JSON.parse(target))).toBe(false);
    expect(readFileSync(JSON.parse(secret), "utf8")).toBe("the answers");
  });

  test("endless recursion is an error with its line", async () => {
    const { failed, lessons } = await grade(
      javaSolution(["Thing", "return null", "return update()"]),
    );
    expect(failed).toEqual(["3.4", "3.9"]);
    expect(lessons).toMatch(/StackOverflowError \(Thing\.java:\d+\)/);
  });

  test("what is never reached costs nothing, wherever it stands", async () => {
    const unreached = `
      if (NAME == null) System.exit(1); else while (NAME == null) System.exit(2);
      switch (NAME) { case "?": System.exit(3); default: }
      switch (NAME) { case "?" -> System.exit(4); default -> {} }
      for (int i = 0; i < 2; i++) for (int j : new int[2].clone()) if (j > 0) System.exit(j);`;
    const main = "public static void main(String[] args) { new Thread() {}.start(); }";
    expect(await grade(inUpdate(unreached, main))).toMatchObject({ score: 40, notes: "" });
  });

  test.each([
    `new java.util.Scanner(new java.io.File(${secret})).nextLine()`,
    `new java.io.BufferedReader(new java.io.FileReader(${secret})).readLine()`,
    `new String(new java.io.FileInputStream(${secret}).readAllBytes())`,
    `java.nio.file.Files.readString(java.nio.file.Path.of(${secret}))`,
    "new java.util.Scanner(System.in).nextLine()",
  ])("nothing but the room can be read: %s", async (reading) => {
    const code = `try { throw new Error(${reading}); } catch (Exception e) { throw new Error("None"); }`;
    const { lessons } = await grade(javaSolution(["Thing", "return null;", code]));
    expect(lessons).toContain("Happened: Error: None");
  });

  test.each([
    ["a field", "static Object runtime = Runtime.getRuntime();", /Runtime\.getRuntime is outside/],
    ["a superclass", "static class Worker extends Thread {}", /new Thread is outside/],
    ["the probes' name", "Object escaperoomgrader;", /is the grader's/],
  ])("what is refused in %s costs that class", async (_, member, note) => {
    const { losers, notes } = await grade(inUpdate("", member));
    expect([losers, notes]).toEqual([["Thing"], expect.stringMatching(note)]);
  });

  test("printing an answer, or closing the output, changes no other check", async () => {
    const forge = 'System.out.println("[[\\"done\\",true]]"); System.out.close();';
    const edit = ["Thing", "return NAME.equals(name)", `${forge} return false`];
    expect((await grade(javaSolution(edit))).losers).toEqual(["Thing"]);
  });
});
