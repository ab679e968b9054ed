import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { STUDENT_BUILD_GLOBAL, STUDENT_SCRIPT, type StudentBuild } from "../../export/studentBuild";
import { bundlePicture } from "../../export/gameBundle";
import { Assets } from "../../room/files/Assets";
import { decodeText } from "../../room/text/decodeText";
import { Problems } from "../../room/problems/problem";
import { Suggester } from "../../room/problems/Suggester";
import { diskFolder } from "../diskFolder";
import { bundleClasses } from "./bundleClasses";

/** Writes the page's script, and returns the errors that the page will show. */
export function buildStudentPage(): readonly string[] {
  const { code, mapComment, places, errors } = bundleClasses();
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
    places,
  };
  const data = `window.${STUDENT_BUILD_GLOBAL} = ${JSON.stringify(build)};`;
  mkdirSync(dirname(STUDENT_SCRIPT), { recursive: true });
  writeFileSync(STUDENT_SCRIPT, [code, data, mapComment].join("\n"));
  return errors;
}
