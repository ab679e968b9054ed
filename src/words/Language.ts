/** What a page needs to speak a language. It is plain data, and travels in the game's bundle. */
export interface Language {
  /** A BCP 47 tag. */
  readonly tag: string;
  readonly direction: "ltr" | "rtl";
  /** Fluent text. A later one overrides an earlier one, and English fills the gaps. */
  readonly sources: readonly string[];
}

export const ENGLISH: Language = { tag: "en", direction: "ltr", sources: [] };
