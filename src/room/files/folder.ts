export interface FolderFile {
  /** How to name it to the author. */
  readonly path: string;
  readonly size: number;
  readonly bytes: () => Uint8Array;
}

/** Where a game's files come from. Folders are named from the room file's own, which is ".". */
export interface GameFolder {
  /** The names of the files in a folder; none if there is no such folder. */
  list(folder: string): readonly string[];
  /** A listed file, or the reason why it cannot be used. */
  open(folder: string, name: string): FolderFile | string;
  describe(folder: string): string;
}

export const PICTURE_FOLDERS = ["../images", "../assets/images", "images", "."];
export const SOUND_FOLDERS = ["../sounds", "../assets/sounds", "sounds", "."];
export const LANGUAGE_FOLDERS = ["../languages", "languages", "."];
export const GAME_FOLDERS = [
  ...new Set([...PICTURE_FOLDERS, ...SOUND_FOLDERS, ...LANGUAGE_FOLDERS]),
];

/** A game held in memory, by paths with forward slashes. `base` is the folder of its rooms. */
export function memoryFolder(
  files: ReadonlyMap<string, Uint8Array>,
  base: string = "",
): GameFolder {
  function prefixOf(folder: string): string | null {
    const parts = base.split("/").filter((part) => part !== "");
    for (const part of folder.split("/")) {
      if (part === "..") {
        if (parts.pop() === undefined) return null;
      } else if (part !== ".") parts.push(part);
    }
    return parts.map((part) => `${part}/`).join("");
  }

  function pathsIn(folder: string): Map<string, string> {
    const prefix = prefixOf(folder);
    const paths = new Map<string, string>();
    for (const path of prefix === null ? [] : files.keys()) {
      const cut = path.lastIndexOf("/") + 1;
      if (path.slice(0, cut).toLowerCase() === prefix?.toLowerCase())
        paths.set(path.slice(cut), path);
    }
    return paths;
  }

  const listed = new Map<string, Map<string, string>>();
  function listing(folder: string): Map<string, string> {
    const paths = listed.get(folder) ?? pathsIn(folder);
    listed.set(folder, paths);
    return paths;
  }

  return {
    list: (folder) => [...listing(folder).keys()],
    open(folder, name) {
      const path = listing(folder).get(name) ?? name;
      const bytes = files.get(path);
      return bytes === undefined
        ? "there is no such file"
        : { path, size: bytes.length, bytes: () => bytes };
    },
    describe: (folder) => prefixOf(folder) ?? "",
  };
}
