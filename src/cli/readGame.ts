import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import type { BundledPicture, GameBundle } from "../export/gameBundle";
import { outlineRoom } from "../room/outline";
import { readPictureInfo } from "../room/pictureInfo";
import type { Problem } from "../room/problem";
import { tryFile } from "./InputError";

const PICTURE_FOLDERS = ["../images", "../assets/images", "images", "."];

export function readGame(file: string): { bundle: GameBundle; problems: Problem[] } {
  const roomText = tryFile("read", file, () => readFileSync(file, "utf8"));
  const folders = PICTURE_FOLDERS.map((folder) => join(dirname(file), folder));
  const pictures = new Map<string, BundledPicture>();
  const problems: Problem[] = [];
  for (const { name, line } of outlineRoom(roomText)) {
    const picture = /[\\/]/.test(name) ? null : findPicture(name, folders);
    const message = `The picture ${name}.png is missing or damaged. Looked in: ${folders.join(", ")}`;
    if (picture === null) problems.push({ file, line, severity: "error", message });
    else pictures.set(name, picture);
  }
  const words = basename(file, extname(file)).replace(/([a-z])([A-Z])/g, "$1 $2");
  const title = words.charAt(0).toUpperCase() + words.slice(1);
  const bundle = { title, roomFile: basename(file), roomText, pictures: [...pictures.values()] };
  return { bundle, problems };
}

export function findPicture(name: string, folders: readonly string[]): BundledPicture | null {
  const folder = folders.find((candidate) => existsSync(join(candidate, `${name}.png`)));
  if (folder === undefined) return null;
  const png = join(folder, `${name}.png`);
  const svg = readPictureInfo(readFileSync(png))?.isRendering
    ? readPicture(name, join(folder, `${name}.svg`))
    : null;
  return svg ?? readPicture(name, png);
}

function readPicture(name: string, path: string): BundledPicture | null {
  if (!existsSync(path)) return null;
  const bytes = tryFile("read", path, () => readFileSync(path));
  const info = readPictureInfo(bytes);
  if (info === null) return null;
  const url = `data:${info.type};base64,${bytes.toString("base64")}`;
  return { name, url, width: info.width, height: info.height };
}
