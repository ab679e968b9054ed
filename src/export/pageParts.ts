// The scripts and styles that only some games need. The build, the export and the editor follow this table.
import { type MazeName, mazesIn } from "../room/game/cabinet";
import { ALL_HINTS, type Game } from "../room/game/game";
import { KIND_NAMES, type KindName, kindOf } from "../room/game/kinds";

export interface PageOptions {
  /** The page is to report to an LMS. */
  readonly scorm?: boolean;
}

interface PagePart {
  /** It is built as dist/<name>.js, with dist/<name>.css if it imports a style. */
  readonly entry: string;
  isNeeded(game: Game, options: PageOptions): boolean;
}

function maze(name: MazeName, entry: string): PagePart {
  return { entry, isNeeded: (game) => mazesIn(game).includes(name) };
}

function panels(family: string, ...kinds: KindName[]): PagePart {
  return {
    entry: `src/web/panels/${family}/main.ts`,
    isNeeded: ({ things }) => things.some(({ kind }) => kinds.includes(kind)),
  };
}

/** A game with a title card is a story, and its locks alone do not make it a lesson. */
function isForClass({ time, opening, hints, id, things }: Game): boolean {
  const isQuiz = opening === null && things.some(({ puzzle }) => puzzle !== null);
  return time !== null || hints < ALL_HINTS || id !== null || isQuiz;
}

/** A page loads them in this order, and before the player. */
export const PAGE_PARTS = {
  "cap-man": maze("cap-man", "src/web/maze/capMan/main.ts"),
  theseus: maze("theseus", "src/web/maze/theseus/main.ts"),
  "panel-frame": panels(
    "frame",
    ...KIND_NAMES.filter((name) => kindOf(name).notes?.includes("ask")),
  ),
  "panel-keypad": panels("keypad", "keypad"),
  "panel-typed": panels("typed", "question"),
  "panel-choices": panels("choices", "pick", "talk"),
  "panel-sorting": panels("sorting", "match", "groups"),
  "panel-order": panels("order", "order"),
  "panel-lock": panels("lock", "lock"),
  "panel-look": {
    entry: "src/web/panels/look/main.ts",
    isNeeded: ({ things }) => things.some(({ closeUp }) => closeUp?.room === null),
  },
  classroom: {
    entry: "src/web/classroom/main.ts",
    isNeeded: (game, { scorm }) => scorm === true || isForClass(game),
  },
  scorm: { entry: "src/web/scorm/main.ts", isNeeded: (_, { scorm }) => scorm === true },
} satisfies Record<string, PagePart>;

export type PartName = keyof typeof PAGE_PARTS;
export const PART_NAMES = Object.keys(PAGE_PARTS) as PartName[];

/** The editor may be asked to play any game, but never in an LMS. */
export const EDITOR_PARTS: readonly PartName[] = PART_NAMES.filter((name) => name !== "scorm");

export function partsFor(game: Game, options: PageOptions = {}): PartName[] {
  return PART_NAMES.filter((name) => PAGE_PARTS[name].isNeeded(game, options));
}
