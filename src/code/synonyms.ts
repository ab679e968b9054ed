/** A word or an operator of the code. */
export interface Word {
  readonly text: string;
  /** Whether the student chose this name, so that it says nothing but where it recurs. */
  readonly isChosen: boolean;
}

const word = (text: string): Word => ({ text, isChosen: false });

const SIGNS = new Map([
  ["===", "=="],
  ["!==", "!="],
]);

export const plainSign = (text: string): string => SIGNS.get(text) ?? text;

/**
 * Spells one way what can be spelt in several, in no more words than before:
 * `b > a` as `a < b`, `a == false` as `! a`, `a = a + b` as `a += b`, and `a += 1` as `a ++`.
 */
export function plainSpelling(left: Word[], operator: Word, right: Word[]): Word[] {
  const sign = operator.text;
  const only = right.length === 1 ? right[0]?.text : undefined;
  if (sign === ">" || sign === ">=") return [...right, word(sign.replace(">", "<")), ...left];
  if ((sign === "==" || sign === "!=") && (only === "true" || only === "false")) {
    return (sign === "==") === (only === "true") ? left : [word("!"), ...left];
  }
  if ((sign === "+=" || sign === "-=") && only === "1") {
    return [...left, word(sign === "+=" ? "++" : "--")];
  }
  const [next, ...rest] = right.slice(left.length);
  const repeatsLeft = left.every(({ text }, at) => text === right[at]?.text);
  if (sign === "=" && repeatsLeft && (next?.text === "+" || next?.text === "-")) {
    return plainSpelling(left, word(`${next.text}=`), rest);
  }
  return [...left, operator, ...right];
}
