/** A name's words, without the accents, capitals and punctuation that file names lose. */
export function wordsOf(name: string): string[] {
  const bare = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return bare.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

export function squashed(name: string): string {
  return wordsOf(name).join("");
}

export function shareAWord(one: string, other: string): boolean {
  const words = new Set(wordsOf(one));
  return wordsOf(other).some((word) => words.has(word));
}

/** The name squashed, starting at each of its words: the surname may come first or last. */
export function spellingsOf(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
}
