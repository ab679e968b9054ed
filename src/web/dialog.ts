import { spokenLanguage, t } from "../words/words";
import { button, element } from "./dom";
import { showModal } from "./modal";

/** Opens a modal dialog, which removes itself when it is closed. */
export function openDialog(
  title: string,
  className: string,
  ...content: (Node | string)[]
): HTMLDialogElement {
  // The editor stays English while it plays a game in another language.
  const isSpoken = document.documentElement.lang === spokenLanguage().tag;
  const close = button(isSpoken ? t("close") : "Close", "close", () => dialog.close());
  const header = element("div", { class: "heading" }, element("h2", {}, title), close);
  const dialog = element("dialog", { class: className, "aria-label": title }, header, ...content);
  showModal(dialog);
  return dialog;
}

/** Asks a question. The answer is the label that was pressed, or null if the dialog was closed. */
export function ask<Label extends string>(
  title: string,
  question: string,
  labels: readonly Label[],
): Promise<Label | null> {
  return new Promise((resolve) => {
    const choices = labels.map((label) =>
      button(label, "", () => {
        resolve(label);
        dialog.close();
      }),
    );
    const dialog = openDialog(
      title,
      "question",
      element("p", {}, question),
      element("div", { class: "row" }, ...choices),
    );
    dialog.addEventListener("close", () => resolve(null));
  });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
