import { append } from "../game/append";
import type { GameFolder } from "./folder";
import { extensionOf, fold, FURTHER_PICTURE_EXTENSIONS, lastPart, stemOf } from "../names";

export interface Listed {
  readonly folder: string;
  readonly file: string;
  readonly stem: string;
  readonly extension: string;
}

const isFurther = ({ extension }: Listed): boolean =>
  FURTHER_PICTURE_EXTENSIONS.includes(extension);

/** Those in the first folder that has any. */
function inOrder(frames: readonly [number, Listed][]): [number, string][] {
  const first = frames.filter(([, listed]) => listed.folder === frames[0]?.[1].folder);
  return [...new Map(first.map(([number, listed]) => [number, listed.stem]))].sort(
    ([a], [b]) => a - b,
  );
}

/**
 * The files of one sort in a game's folders. A name is only ever matched against this list, and never
 * made into a path: so it cannot reach outside, and letter case counts the same on every system.
 */
export class FileIndex {
  private readonly byStem = new Map<string, Listed[]>();
  private readonly byBase = new Map<string, [number, Listed][]>();
  /** All files, even those with other extensions, for suggestions. */
  private readonly everything: Listed[] = [];

  constructor(
    source: GameFolder,
    private readonly folders: readonly string[],
    private readonly extensions: readonly string[],
  ) {
    for (const folder of folders) {
      for (const file of source.list(folder).toSorted()) {
        const dot = file.lastIndexOf(".");
        if (dot <= 0) continue;
        const listed = {
          folder,
          file,
          stem: file.slice(0, dot),
          extension: extensionOf(file),
        };
        this.everything.push(listed);
        if (!extensions.includes(listed.extension)) continue;
        append(this.byStem, fold(listed.stem), listed);
        const [, base, number] = /^(.*?[^\d _-])[ _-]?(\d{1,4})$/.exec(listed.stem) ?? [];
        if (base !== undefined) append(this.byBase, fold(base), [Number(number), listed]);
      }
    }
  }

  /** The best matches for a name: more than one means that only letter case tells them apart. */
  find(written: string): Listed[] {
    const full = lastPart(written);
    const stem = this.byStem.has(fold(full)) ? full : stemOf(written);
    const extension = full.slice(stem.length + 1).toLowerCase();
    const rank = (listed: Listed): number =>
      (isFurther(listed) && listed.extension !== extension ? 1000 : 0) +
      this.folders.indexOf(listed.folder) * 100 +
      (listed.extension === extension ? 0 : 2 + 2 * this.extensions.indexOf(listed.extension)) +
      (listed.stem === stem ? 0 : 1);
    const matches = this.byStem.get(fold(stem)) ?? [];
    if (matches.length < 2) return matches;
    const best = Math.min(...matches.map(rank));
    return matches.filter((listed) => rank(listed) === best);
  }

  allNamed(stem: string): readonly Listed[] {
    return this.byStem.get(fold(stem)) ?? [];
  }

  /** The numbers and stems of the animation that a name means. None if it means one file, or nothing. */
  frames(written: string): [number, string][] {
    const [still] = this.find(written);
    if (
      still !== undefined &&
      (!isFurther(still) || still.extension === extensionOf(lastPart(written)))
    )
      return [];
    const all = this.byBase.get(fold(stemOf(written))) ?? [];
    const choices = [all.filter(([, listed]) => !isFurther(listed)), ...(still ? [] : [all])];
    return choices.map(inOrder).find(([first]) => first !== undefined && first[0] <= 1) ?? [];
  }

  /** A file such as key.png.txt or key.heic that was probably meant, unless it is of another sort. */
  misnamed(written: string, otherExtensions: readonly string[]): string | null {
    const prefix = `${fold(stemOf(written))}.`;
    const meant = this.everything.find(
      ({ file, extension }) =>
        fold(file).startsWith(prefix) && !otherExtensions.includes(extension),
    );
    return meant?.file ?? null;
  }

  *stems(): Iterable<string> {
    for (const [first] of this.byStem.values()) if (first !== undefined) yield first.stem;
  }
}
