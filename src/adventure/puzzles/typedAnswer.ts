// When two typed texts are the same answer. docs/playing.md has the rules in words.
import type { Puzzle } from "../../room/game/puzzle";

/** Letters that Unicode does not take apart, though a keyboard without them has a usual spelling. */
const SPELT: Readonly<Record<string, string>> = {
  œ: "oe",
  æ: "ae",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ħ: "h",
  ς: "σ",
};

/** Each script has its digits in a row, from zero. */
function digitOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

function plainFormOf(text: string): string {
  return (
    text
      .replace(/[‘’‚ʼ`´′]/g, "'")
      .replace(/[“”„«»″]/g, '"')
      // NFKD alone would make 102 of 10², and 11/2 of 1½.
      .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, "^$&")
      .replace(/[¼-¾⅐-⅞]/g, " $&")
      .normalize("NFKD")
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      // Greek capitals are written without accents, so case cannot be ignored unless those are.
      .replace(/([\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu, "$1")
      // By way of capitals, ß becomes ss and ı becomes i.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replace(/\p{L}/gu, (letter) => SPELT[letter] ?? letter)
      .replace(/\p{Nd}/gu, digitOf)
      // A Japanese keyboard's minus key types the mark of a long vowel.
      .replace(/[\p{Pd}−]|(?<![\p{L}\p{M}])ー(?=\d)/gu, "-")
      .replace(/[⁄∕]/g, "/")
      .replace(/(?<=\d)\s+(?=\d+\/\d)/g, "&")
      .replace(/\s/g, "")
      .replace(/[,٫](?=\d)/g, ".")
      .replace(/(?<=\p{L})\^(?=\d)/gu, "")
      // A phone ends a sentence by itself.
      .replace(/(?<=[\p{L}\p{M}])[.。]$/u, "")
  );
}

export function isBlank(typed: string): boolean {
  return plainFormOf(typed) === "";
}

export function isSameAnswer(a: string, b: string): boolean {
  return plainFormOf(a) === plainFormOf(b);
}

export function isAccepted({ parts }: Puzzle, typed: string): boolean {
  return parts.some(({ piece }) => isSameAnswer(piece.text, typed));
}
