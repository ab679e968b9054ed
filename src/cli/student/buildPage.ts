import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { type BuildFailure, buildSync } from "esbuild";
import {
  STUDENT_BUILD_GLOBAL,
  STUDENT_CODE_GLOBAL,
  type StudentBuild,
} from "../../export/studentBuild";
import { bundlePicture } from "../../export/gameBundle";
import { Assets } from "../../room/Assets";
import { decodeText } from "../../room/decodeText";
import { Problems } from "../../room/problem";
import { Suggester } from "../../room/Suggester";
import { diskFolder } from "../readGame";

const ENTRY = `export { EscapeRoom } from "./src/EscapeRoom";
export { setOutput } from "./src/processing";`;

/** Writes dist/game.js, and returns the errors that its page will show. */
export function buildStudentPage(): readonly string[] {
  const { code, errors } = bundleClasses();
  const namesIn = (folder: string, ending: string): string[] =>
    readdirSync(folder).filter((name) => name.endsWith(ending));
  const assets = new Assets(diskFolder("rooms"), new Problems(), new Suggester());
  for (const file of namesIn("images", ".png")) assets.look(file, { file, line: 1 });
  const build: StudentBuild = {
    errors,
    rooms: namesIn("rooms", ".room").map((name) => [
      `rooms/${name}`,
      decodeText(readFileSync(`rooms/${name}`)),
    ]),
    pictures: assets.pictures.map(bundlePicture),
  };
  mkdirSync("dist", { recursive: true });
  writeFileSync(
    "dist/game.js",
    `window.${STUDENT_CODE_GLOBAL} = () => {\n${code}\nreturn classes;\n};
window.${STUDENT_BUILD_GLOBAL} = ${JSON.stringify(build)};\n`,
  );
  return errors;
}

function bundleClasses(): { code: string; errors: string[] } {
  try {
    const { outputFiles } = buildSync({
      stdin: { contents: ENTRY, resolveDir: "." },
      bundle: true,
      globalName: "classes",
      target: "es2022",
      write: false,
      logLevel: "silent",
    });
    return { code: outputFiles[0]?.text ?? "", errors: [] };
  } catch (failure) {
    const { errors } = failure as Partial<BuildFailure>;
    if (errors === undefined) throw failure;
    const describe = ({ location, text }: (typeof errors)[number]): string =>
      location === null ? text : `${location.file}:${location.line}: ${text}`;
    return { code: "", errors: errors.map(describe) };
  }
}
