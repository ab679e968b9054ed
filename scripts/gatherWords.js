// Turns assets/languages/<language>/<part>.ftl into modules, which esbuild and jest read alike.
const { existsSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { basename, join } = require("node:path");

const root = join(__dirname, "..");
const languages = join(root, "assets", "languages");

function partsOf(language) {
  const files = readdirSync(join(languages, language)).filter((name) => name.endsWith(".ftl"));
  const read = (name) => readFileSync(join(languages, language, name), "utf8");
  return Object.fromEntries(files.sort().map((name) => [basename(name, ".ftl"), read(name)]));
}

function write(name, value) {
  const path = join(root, "src", "words", "built", `${name}.js`);
  const text = `module.exports = ${JSON.stringify(value)};\n`;
  // `npm run dev` builds again whenever a file is written.
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

const withoutComments = (text) => text.replace(/^(#.*)?\r?\n/gm, "");

module.exports = function gatherWords() {
  const folders = readdirSync(languages).filter((name) => !name.startsWith("."));
  const shipped = Object.fromEntries(folders.map((name) => [name, partsOf(name)]));
  const { mazes, "cap-man": capMan, theseus, ...others } = shipped.en;
  write("shipped", shipped);
  write("english", withoutComments(Object.values(others).join("\n")));
  write("englishCapMan", withoutComments(mazes + capMan));
  write("englishTheseus", withoutComments(mazes + theseus));
};
