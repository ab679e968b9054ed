import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const read = (file) => readFileSync(file, "utf8");

/** Fluent's packages name the Apache licence but leave out its text, which TypeScript's has. */
function licenceIn(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file !== undefined) return read(`${folder}/${file}`);
  const { license, author } = JSON.parse(read(`${folder}/package.json`));
  if (license !== "Apache-2.0") throw new Error(`${folder} has no licence file.`);
  return `Copyright ${author}\n\n${read("node_modules/typescript/LICENSE.txt")}`;
}

/** The licence of each package that one of a bundle's `inputs` belongs to. */
function noticesFor(inputs) {
  const folders = inputs.flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  const notices = [...new Set(folders)]
    .sort()
    .map((folder) => `${folder.split("node_modules/").at(-1)}\n\n${licenceIn(folder)}`);
  return notices.join("\n\n");
}

/** Our licence and the libraries', to end a script with. */
export function noticesComment({ inputs }) {
  const notices = `${read("LICENSE")}\n${noticesFor(Object.keys(inputs))}`;
  return `/*!\n${notices.replaceAll("*/", "* /")}*/\n`;
}

/** `inputs` are the files that went into the pages' scripts. */
export function writeLicences(inputs) {
  const forGames = ["NOTICE.md", "LICENSE", "node_modules/p5/license.txt"];
  writeFileSync(
    "dist/licences.txt",
    [
      ...forGames.map(read),
      noticesFor(["node_modules/@fluent/bundle", "node_modules/@fontsource-variable/figtree"]),
    ].join("\n\n"),
  );
  // The chart's layout library is inside a worker, which is bundled apart.
  writeFileSync("dist/editor-licences.txt", noticesFor([...inputs, "node_modules/@dagrejs/dagre"]));
}
