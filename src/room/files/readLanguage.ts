// Finds the words that a game's page will speak: the shipped ones, and the author's own <tag>.ftl.
import { isShipped, lineageOf, SHIPPED_LANGUAGES, shippedLanguage } from "../../words/catalogue";
import { ENGLISH, type Language } from "../../words/Language";
import { mazesIn } from "../game/cabinet";
import type { Game } from "../game/game";
import { extensionOf, fold, WORDS_EXTENSION } from "../names";
import { type Place, type Problems, say } from "../problems/problem";
import type { Suggester } from "../problems/Suggester";
import { decodeText } from "../text/decodeText";
import { type GameFolder, LANGUAGE_FOLDERS } from "./folder";
import { LIMITS, MB } from "./limits";
import { vetWords } from "./vetWords";

export interface GameLanguage {
  readonly language: Language;
  /** The author's files that went into it. */
  readonly languagePaths: readonly string[];
}

/** `place` is the language: line, or else the start of the game. */
export function readLanguage(
  source: GameFolder,
  game: Game,
  place: Place,
  problems: Problems,
  suggester: Suggester,
): GameLanguage {
  const tag = game.language ?? ENGLISH.tag;
  const mazes = mazesIn(game);
  const shipped = shippedLanguage(tag, mazes);
  const listed = LANGUAGE_FOLDERS.flatMap((folder) =>
    source.list(folder).map((name) => ({ folder, name, key: fold(name).replaceAll("_", "-") })),
  );
  const keys = lineageOf(tag).map((each) => `${fold(each)}.${WORDS_EXTENSION}`);
  const found = keys.flatMap((key) => {
    const [file, rival] = listed.filter((each) => each.key === key);
    if (file !== undefined && rival !== undefined) {
      const [used, unused] = [file, rival].map(
        ({ folder, name }) => source.describe(folder) + name,
      );
      problems.add(place, say("secondWords", { used: used ?? "", unused: unused ?? "" }));
    }
    return file ?? [];
  });

  const sources = [...shipped.sources];
  const languagePaths: string[] = [];
  for (const { folder, name } of found) {
    const file = source.open(folder, name);
    if (typeof file === "string" || file.size > LIMITS.wordsBytes) {
      const cause =
        typeof file === "string"
          ? say("unopened", { reason: file })
          : say("largeFile", { most: LIMITS.wordsBytes / MB });
      problems.add(place, say("unusableFile", { path: source.describe(folder) + name, cause }));
      continue;
    }
    languagePaths.push(file.path);
    sources.push(
      vetWords(decodeText(file.bytes()), {
        earlier: sources,
        mazes,
        suggester,
        report: (line, saying) => problems.add({ file: file.path, line }, saying),
      }),
    );
  }

  const misnamed = listed.find(({ key }) => keys.some((each) => key.startsWith(`${each}.`)));
  const other = listed.find(({ name }) => extensionOf(name) === WORDS_EXTENSION);
  if (found.length === 0 && misnamed !== undefined)
    problems.add(place, say("misnamedWords", { name: misnamed.name, tag }));
  else if (found.length === 0 && other !== undefined && game.language === null)
    problems.add(place, say("unusedWords", { name: other.name }));
  else if (!isShipped(tag) && sources.join("") === "")
    problems.add(place, say("noWords", { tag, shipped: SHIPPED_LANGUAGES.join(", ") }));
  return { language: { ...shipped, sources }, languagePaths };
}
