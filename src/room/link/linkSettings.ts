// The lines that are about the whole game.
import { ALL_HINTS, type Game } from "../game/game";
import type { Size } from "../game/geometry";
import { readWholeNumber } from "../game/numbers";
import { plainKey } from "../names";
import { isSaying, say, type Saying } from "../problems/problem";
import type { Word } from "../text/lines";
import { firstLineOf, linesOf, type Linking } from "./Site";

export interface Settings extends Pick<Game, "id" | "language" | "time" | "hints"> {
  /** Null if the game has no shape: line. */
  readonly shape: Size | null;
}

const SHORT_SIDE = 600;
const SIDES = { least: 300, most: 2000 };
const MOST_MINUTES = 600;
const WELL_KNOWN_LANGUAGES = "en es fr de it pt nl pl ca sv el tr ru uk ar he ja zh".split(" ");

export function linkSettings(linking: Linking): Settings {
  function setting<T>(word: Word, read: (...texts: string[]) => T | Saying): T | null {
    const first = firstLineOf(linking, word);
    const value = first ? read(...first.fields.map((field) => field.cutComment()[0].text)) : null;
    if (!isSaying(value)) return value;
    first?.site.report(value);
    return null;
  }
  return {
    id: setting("id", (text) => plainKey(text) || null),
    language: setting("language", readLanguage),
    time: setting("time", readTime),
    hints: setting("hints", readHints) ?? ALL_HINTS,
    shape: setting("shape", readShape),
  };
}

export function titleOf(linking: Linking): string | undefined {
  const titles = new Map<number, string>();
  for (const { site, fields } of linesOf(linking, "title")) {
    if (titles.has(site.room)) site.report(say("secondTitle"));
    else if (fields[0].text !== "") titles.set(site.room, fields[0].text);
  }
  return [...titles.values()][0];
}

function readLanguage(text: string): string | Saying {
  const tag = /^([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?$/i.exec(text)?.[0];
  if (tag !== undefined) return new Intl.Locale(tag.replaceAll("_", "-")).toString();
  const isNamed = (code: string, speaker: string): boolean => {
    const name = new Intl.DisplayNames(speaker, { type: "language" }).of(code) ?? "";
    return name.localeCompare(text, "en", { sensitivity: "base" }) === 0;
  };
  const name = WELL_KNOWN_LANGUAGES.find((code) => isNamed(code, "en") || isNamed(code, code));
  return say("badLanguage", { text, guess: name ? say("guess", { name }) : null });
}

function readTime(text: string, outcome: string = ""): Game["time"] | Saying {
  const [, before, stop] = /^(.*?)[ ,]+(stop)$/i.exec(text.slice(0, 40)) ?? [];
  if (before && stop && outcome === "") return readTime(before, stop);
  const number = /^(\d{1,4}(?:[.,]\d\d?)?) ?(?:min\p{L}*\.?|m|')?$/iu.exec(plainKey(text))?.[1];
  const minutes = Number(number?.replace(",", "."));
  if (!(minutes > 0 && minutes <= MOST_MINUTES) || /^\d/.test(outcome))
    return say("badTime", {
      most: MOST_MINUTES,
      text: /^\d/.test(outcome) ? `${text}:${outcome}` : text,
    });
  const stops = plainKey(outcome) === "stop";
  if (!stops && outcome !== "")
    return say("badTimeOut", { text: outcome, line: `time: ${text}: stop` });
  return { seconds: Math.max(Math.round(minutes * 60), 1), stops };
}

function readHints(text: string): number | Saying {
  const count = readWholeNumber(text, "") ?? -1;
  return count >= 0 && count <= ALL_HINTS ? count : say("badHints", { text, most: ALL_HINTS });
}

function readShape(text: string): Size | Saying {
  const [, across = 0, down = 0] =
    /^(\d{1,5}) ?[:x×*/] ?(\d{1,5})(?: ?px)?$/.exec(plainKey(text))?.map(Number) ?? [];
  // A photo's own size gives its shape.
  const isRatio = Math.max(across, down) < 100 || Math.max(across, down) > SIDES.most;
  const scale = isRatio ? SHORT_SIDE / Math.min(across, down) : 1;
  const size = { width: Math.round(across * scale), height: Math.round(down * scale) };
  const isAllowed = Object.values(size).every((side) => side >= SIDES.least && side <= SIDES.most);
  return isAllowed ? size : say("badShape", { text, ...SIDES });
}
