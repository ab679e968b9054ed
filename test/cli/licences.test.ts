import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/files";

const read = (path) => readFileSync(join(root, path), "utf8");

test("NOTICE.md names each library that is in the editor", () => {
  const packages = read("dist/editor-licences.txt").match(
    /^(@[\w.-]+\/)?[a-z][\w.-]*\w$(?=\n\n)/gm,
  );
  expect(packages).toEqual(expect.arrayContaining(["idb", "@codemirror/view", "@dagrejs/dagre"]));
  const notice = read("NOTICE.md").toLowerCase();
  const nameOf = (name) => /^@(codemirror|lezer)\//.exec(name)?.[1] ?? name.split("/").at(-1);
  expect(packages.filter((name) => !notice.includes(nameOf(name)))).toEqual([]);
});

test("the command ends with the licence of each library that is built into it", () => {
  const script = read("dist/cli.js");
  const libraries = new Set(script.match(/(?<=^\/\/ node_modules\/)(@[^/]+\/)?[^/]+/gm));
  expect(libraries).toContain("commander");
  expect([...libraries].filter((name) => !script.includes(`\n${name}\n\n`))).toEqual([]);
});
