import { escapeMarkup } from "../room/escapeMarkup";
import type { Language } from "../words/Language";
import { speak, spokenLanguage, t } from "../words/words";

/** For the html element of a page that is being written. */
export function languageAttributes({ tag, direction }: Language): string {
  return `lang="${escapeMarkup(tag)}" dir="${direction}"`;
}

/** The markup that such a page shows if it cannot run. */
export function noScript(language: Language): string {
  const before = spokenLanguage();
  speak(language);
  const text = t("needs-javascript");
  speak(before);
  return `<noscript>${escapeMarkup(text)}</noscript>`;
}
