import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLASS_NAMES } from "../../src/grader/assignment";
import { ALL_CHECKS } from "../../src/grader/checks/all";
import { cli, scratch } from "../support/files";
import { javaSolution, solution } from "../support/submissions";

const WRITTEN_BY_STUDENTS = /^ {2}(?:public void )?(?:settings|setup|draw)\(.*\n(?: {4}.*\n)+/gm;

/** The longer lines of the bodies that students write. A short one could be anybody's. */
function statementsOf(files, ending) {
  const bodies = CLASS_NAMES.flatMap((name) => {
    const text = files[name + ending];
    return name === "EscapeRoom" ? text.match(WRITTEN_BY_STUDENTS) : text;
  });
  const loader = files[`EscapeRoom${ending}`].replace(WRITTEN_BY_STUDENTS, "");
  return bodies
    .flatMap((text) => text.match(/(?<=^ {4,})\S.{27,}/gm) ?? [])
    .filter((line) => !line.startsWith("super(") && !loader.includes(line));
}

describe.each([
  { language: "TypeScript", options: [], own: /npm run test:mine/, foreign: /javac|System\.out/ },
  { language: "Java", options: ["--java"], own: /javac -d/, foreign: /TypeScript|Jest|\.ts\b/ },
])("the $language starter", ({ options, own, foreign }) => {
  const folder = scratch();
  beforeAll(() => expect(cli(["starter", folder, ...options]).status).toBe(0));

  test("holds the loader, but no solution in either language and no offline check", () => {
    const all = readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name !== "README.md")
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
      .join("\n");
    const statements = [
      ...statementsOf(solution(), ".ts"),
      ...statementsOf(javaSolution(), ".java"),
    ];
    const rules = ALL_CHECKS.filter(({ half }) => half === "offline").map((one) => one.sentence);
    expect(statements.length).toBeGreaterThan(40);
    expect(statements).toContain("mouseWasPressed = mousePressed;");
    expect([...statements, ...rules].filter((text) => all.includes(text))).toEqual([]);
    expect(all.includes("WARNING: Problem loading file")).toBe(true);
  });

  test("has a handout for its own language", () => {
    const handout = readFileSync(join(folder, "README.md"), "utf8");
    expect(handout).toMatch(own);
    expect(handout).not.toMatch(foreign);
    expect(handout).not.toContain("<!--");
  });

  test("is not written into a folder that has files", () => {
    const used = scratch({ "README.md": "mine" });
    expect(cli(["starter", used, ...options]).status).toBe(1);
    expect(readdirSync(used)).toEqual(["README.md"]);
  });
});
