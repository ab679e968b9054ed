import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { findJdk } from "../../src/grader/java/jdk";
import { AT } from "../support/computerCenter";
import { root } from "../support/files";
import { describeJava } from "../support/java";
import { javaStarter, placeOf, typed } from "../support/starter";
import { gradePath, javaSolution } from "../support/submissions";

const hasXvfb = spawnSync("xvfb-run", ["--help"]).status === 0;
const inWindow = hasXvfb || process.env.REQUIRE_XVFB ? test : test.skip;
const inTrace = (...where) => `(${placeOf(...where).replace("src/", "")})`;

test("without a JDK it says what to install", () => {
  const { status, stderr } = spawnSync(process.execPath, ["tools/tasks.js", "start"], {
    cwd: javaStarter(),
    encoding: "utf8",
    env: {},
  });
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^Java code needs a JDK.*\n$/),
  });
});

describeJava("the Java starter", () => {
  test("as it stands it compiles as Java 8, with no warning", () => {
    const flags = "--release 8 -Xlint:all,-options -Werror -d dist -sourcepath src";
    const args = [...flags.split(" "), "src/EscapeRoom.java"];
    const run = spawnSync(findJdk().javac, args, { cwd: javaStarter(), encoding: "utf8" });
    expect(run).toMatchObject({ status: 0, stderr: "" });
  });

  test("as it stands it scores nothing, and installs nothing", async () => {
    const folder = javaStarter();
    expect(await gradePath(folder)).toMatchObject({ score: 0, notes: "" });
    expect(typed(folder, "npm test")).toEqual({
      status: 1,
      output: expect.stringMatching(/Online checks: 0 of 20.*TODO, step 2/s),
    });
    expect(readdirSync(folder)).not.toContain("node_modules");
  });

  test("with the solution it scores full marks, and shows what it prints", async () => {
    expect(await gradePath(javaStarter(javaSolution()))).toMatchObject({ score: 40, notes: "" });
    const logging = javaSolution([
      "VisibleThing",
      "x += dx;",
      `$& System.err.println("by " + dx);`,
    ]);
    expect(typed(javaStarter(logging), "npm test")).toEqual({
      status: 0,
      output: expect.stringMatching(/Your output: by 30.*Online checks: 20 of 20/s),
    });
  });

  test("a class that does not compile is named, and costs no class that works without it", () => {
    const sources = javaSolution(["ClickableThing", "this.action = action;", "oops;"]);
    const folder = javaStarter(sources);
    const place = placeOf(sources, "ClickableThing.java", "oops");
    const build = typed(folder, "npm run build");
    expect(build).toEqual({ status: 1, output: expect.stringContaining(place.slice(4)) });
    expect(build.output).not.toContain("Built.");
    expect(typed(folder, "npm test -- 5.2 4.7 2.1").output).toMatch(
      new RegExp(`pass 2.1.*FAIL 4.7.*${place}.*pass 5.2`, "s"),
    );
  });

  test("an exception in draw() stops the game with one trace", () => {
    const sources = javaSolution(["VisibleThing", "image(image, x, y)", "image(null, x, y)"]);
    const { status, output } = typed(javaStarter(sources), "npm start");
    expect(status).toBe(1);
    expect(output.match(/The game has stopped.*image\(\) needs a picture/g)).toHaveLength(1);
    expect(output).toContain(inTrace(sources, "VisibleThing.java", "image(null"));
  });

  test("a missing picture is named, and so is a missing screen", () => {
    const folder = javaStarter(javaSolution());
    rmSync(join(folder, "images/koala.png"));
    expect(typed(folder, "npm start")).toEqual({
      status: 1,
      output: expect.stringMatching(/There is no picture .*koala\.png.*cannot open a window/s),
    });
  });

  inWindow("is won in its window, by presses shorter than a frame", () => {
    const player = readFileSync(join(root, "test/fixtures/window/Player.java"), "utf8");
    const cwd = javaStarter({ ...javaSolution(), "Player.java": player });
    const { java, javac } = findJdk();
    spawnSync(javac, ["-d", "dist", "-sourcepath", "src", "src/Player.java"], { cwd });
    const moves = [
      [AT.key, AT.chest],
      [AT.robot],
      [AT.batteries, AT.phone],
      [AT.phone],
      [AT.manual],
      [AT.tape, AT.tapeTarget],
      [[400, 300]],
    ];
    const args = ["-a", "-s", "-screen 0 1280x800x24", java, "-cp", "dist", "Player"];
    const run = spawnSync("xvfb-run", [...args, ...moves.map(String)], { cwd, encoding: "utf8" });
    expect(run).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/You escaped!\nYou are free\. Go home!\n$/),
    });
  });
});
