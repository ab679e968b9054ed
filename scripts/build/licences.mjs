import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const read = (file) => readFileSync(file, "utf8");

/** The licence of each package that one of a bundle's `inputs` belongs to. */
function noticesFor(inputs) {
  const folders = inputs.flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split("node_modules/").at(-1)}\n\n${read(`${folder}/${licence}`)}`;
  });
  return notices.join("\n\n");
}

/** Our licence and the libraries', to end a script with. */
export function noticesComment({ inputs }) {
  const notices = `${read("LICENSE")}\n${noticesFor(Object.keys(inputs))}`;
  return `/*!\n${notices.replaceAll("*/", "* /")}*/\n`;
}

/** `inputs` are the files that went into the pages' scripts. Only the editor's has libraries in it. */
export function writeLicences(inputs) {
  const forGames = ["NOTICE.md", "LICENSE", "node_modules/p5/license.txt"];
  writeFileSync("dist/licences.txt", forGames.map(read).join("\n\n"));
  // The chart's layout library is inside a worker, which is bundled apart.
  writeFileSync("dist/editor-licences.txt", noticesFor([...inputs, "node_modules/@dagrejs/dagre"]));
}
