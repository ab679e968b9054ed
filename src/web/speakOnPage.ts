import type { Language } from "../words/Language";
import { speak } from "../words/words";

/** Makes a whole page speak a language. It must come before anything is put on the page. */
export function speakOnPage(language: Language): void {
  speak(language);
  document.documentElement.lang = language.tag;
  document.documentElement.dir = language.direction;
}
