import { t } from "../../words/words";
import { openDialog } from "../dialog";
import { button, element } from "../dom";
import { download } from "../files";
import type { Plate } from "../game/storyCard";
import { type Card, cardText } from "./card";
import { cardPicture } from "./cardPicture";

const LONGEST_NAME = 80;

export interface End {
  readonly isWon: boolean;
  readonly ending: Plate;
  readonly card: Card;
  readonly pupil: string;
  /** Null if the name comes from an LMS. */
  readonly onPupil: ((pupil: string) => void) | null;
  onAgain(): void;
}

/** The ending, the result card, and the ways to hand that in. */
export function openEndScreen({
  isWon,
  ending,
  card,
  pupil,
  onPupil,
  onAgain,
}: End): HTMLDialogElement {
  const name = element("input", { dir: "auto", autocomplete: "off", maxlength: `${LONGEST_NAME}` });
  name.value = pupil;
  name.readOnly = onPupil === null;
  name.placeholder = t("card-name-prompt");
  const paper = cardView(card, name);
  const status = element("p", { class: "status", role: "status" });
  const text = element("textarea", { readonly: "", hidden: "", "aria-label": t("card-as-text") });
  name.addEventListener("input", () => {
    onPupil?.(name.value);
    text.value = cardText(card, name.value);
  });

  function offerText(why: string): void {
    status.textContent = why;
    text.value = cardText(card, name.value);
    text.hidden = false;
    text.focus();
    text.setSelectionRange(0, text.value.length, "backward");
    text.scrollTop = 0;
  }

  function savePicture(): void {
    const file = `${[card.title, name.value.trim()].filter(Boolean).join(" - ")}.png`;
    download(file, "image/png", cardPicture(card, name.value, getComputedStyle(paper)));
    // A frame is not told whether it may download.
    if (window.top !== window) offerText(t("card-maybe-no-download"));
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(cardText(card, name.value));
      status.textContent = t("card-copied");
    } catch {
      offerText(t("card-no-clipboard"));
    }
  }

  const controls = element(
    "div",
    { class: "row" },
    button(t("card-save"), "primary", savePicture),
    button(t("card-copy"), "", () => void copy()),
    button(isWon ? t("play-again") : t("card-try-again"), "", onAgain),
  );
  return openDialog(
    isWon ? t("end-won") : t("end-out-of-time"),
    `end ${isWon ? "won" : "lost"}${ending.picture === null ? "" : " pictured"}`,
    endingView(ending),
    paper,
    element("div", { class: "handing-in" }, controls, status, text),
  );
}

function endingView({ picture, words }: Plate): HTMLElement {
  return element(
    "div",
    { class: "ending" },
    ...(picture === null ? [] : [element("img", { src: picture, alt: "" })]),
    ...(words === "" ? [] : [element("p", { dir: "auto", tabindex: "0" }, words)]),
  );
}

function cardView({ title, outcome, date, facts }: Card, name: HTMLInputElement): HTMLElement {
  const figures = facts.map(({ label, value }) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, element("bdi", {}, value))),
  );
  return element(
    "section",
    { class: "card", "aria-label": t("card") },
    element("h3", { dir: "auto" }, title),
    element("p", {}, `${outcome} · `, element("bdi", {}, date)),
    element("label", {}, t("card-name"), name),
    element("dl", {}, ...figures),
  );
}
