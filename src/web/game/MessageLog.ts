import { t } from "../../words/words";
import { element } from "../dom";
import { Journal } from "./Journal";

export const MOST_MESSAGES = 200;
/** When going back leaves fewer than these in the log, it is filled again. */
const FEWEST_MESSAGES = 50;

/** "warning" is for something wrong, "note" for what the page says, rather than the game. */
export type Tone = "" | "warning" | "hint" | "note";

/** The game's messages, newest last. Those that came last are seen; a screen reader has them all. */
export class MessageLog {
  root: HTMLElement = createRoot([]);
  readonly journal: Journal = new Journal();
  /** Is called once for messages that come together. */
  onChange: () => void = () => {};

  private isSameMoment: boolean = false;

  add(message: string, tone: Tone = "", ...controls: HTMLElement[]): void {
    if (message === "") return;
    const added = paragraph(message, tone, controls);
    // A warning must not take a clue away before it is read.
    if (!this.isSameMoment && tone !== "warning") this.retire();
    added.classList.add("latest");
    this.root.append(added);
    if (this.root.childElementCount > MOST_MESSAGES) this.root.firstElementChild?.remove();
    if (tone !== "note") this.journal.add(message, tone);
    this.changed();
  }

  /** Holds the game's own messages as they once stood, and nothing else. */
  replace(all: readonly string[]): void {
    const messages = all.filter((message) => message !== "").slice(-MOST_MESSAGES);
    this.retire();
    if (!this.trimTo(messages)) {
      const hadFocus = this.root === document.activeElement;
      // A new element takes over, so that a screen reader does not read the whole story again.
      const root = createRoot(messages);
      this.root.replaceWith(root);
      this.root = root;
      if (hadFocus) root.focus();
    }
    this.root.lastElementChild?.classList.add("latest");
    this.changed();
  }

  /** Taking away the end of a long log is quicker than laying it all out again. */
  private trimTo(messages: readonly string[]): boolean {
    const shown = [...this.root.querySelectorAll(":scope > :not(.note, .hint, .warning)")];
    const texts = shown.map(({ textContent }) => textContent);
    const isEnding = (count: number): boolean =>
      messages.slice(-count).every((message, index) => message === texts[index]);
    let count = Math.min(shown.length, messages.length);
    while (count >= FEWEST_MESSAGES && !isEnding(count)) count--;
    if (count < FEWEST_MESSAGES) return false;
    const others = this.root.querySelectorAll(".note, .hint, .warning");
    for (const old of [...shown.slice(count), ...others]) old.remove();
    return true;
  }

  private retire(): void {
    if (this.root.contains(document.activeElement)) this.root.focus();
    for (const old of this.root.querySelectorAll(".latest")) old.classList.remove("latest");
  }

  private changed(): void {
    if (this.isSameMoment) return;
    this.isSameMoment = true;
    queueMicrotask(() => {
      this.isSameMoment = false;
      this.onChange();
    });
  }
}

function createRoot(messages: readonly string[]): HTMLElement {
  const attributes = { class: "log", role: "log", "aria-label": t("messages"), tabindex: "0" };
  return element("div", attributes, ...messages.map((message) => paragraph(message, "", [])));
}

function paragraph(message: string, tone: Tone, controls: readonly HTMLElement[]): HTMLElement {
  return element(
    "p",
    { class: message.startsWith("WARNING:") ? "warning" : tone, dir: "auto" },
    message,
    ...controls,
  );
}
