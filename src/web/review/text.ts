/** Characters that would hide, or turn round, the text beside them. */
const UNSEEN = /(?![\t\n\r])[\p{Cc}\p{Bidi_Control}\u200b\u2028\u2029]/gu;

/** A student's text, with each character that cannot be seen spelt out. */
export function visible(text: string): string {
  return text.replace(
    UNSEEN,
    (one) => `‹U+${one.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}›`,
  );
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(part: number): string {
  return `${Math.round(part * 100)}%`;
}
