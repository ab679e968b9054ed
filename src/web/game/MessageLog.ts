import { t } from "../../words/words";
import { element } from "../dom";

export const MOST_MESSAGES = 200;
/** When going back leaves fewer than these in the log, it is filled again. */
const FEWEST_MESSAGES = 50;

/** "warning" is for something wrong, "note" for what the page says, rather than the game. */
export type Tone = "" | "warning" | "hint" | "note";

/** The game's messages, newest last and always in view. */
export class MessageLog {
  root: HTMLElement = createRoot([]);
  private readonly observer: ResizeObserver = new ResizeObserver(() => this.showLatest());

  private isSameMoment: boolean = false;

  constructor() {
    this.observer.observe(this.root);
  }

  add(message: string, tone: Tone = "", ...controls: HTMLElement[]): void {
    if (message === "") return;
    const added = paragraph(message, tone, controls);
    // Messages that come together are marked, and brought into view, together.
    if (!this.isSameMoment)
      for (const old of this.root.querySelectorAll(".latest")) old.classList.remove("latest");
    this.isSameMoment = true;
    queueMicrotask(() => (this.isSameMoment = false));
    added.classList.add("latest");
    this.root.append(added);
    if (this.root.childElementCount > MOST_MESSAGES) this.root.firstElementChild?.remove();
    this.showLatest();
  }

  /** Shows the game's own messages as they once stood, and nothing else. */
  replace(all: readonly string[]): void {
    const messages = all.filter((message) => message !== "").slice(-MOST_MESSAGES);
    if (this.trimTo(messages)) return;
    const hadFocus = this.root.contains(document.activeElement);
    // A new element takes over, so that a screen reader does not read the whole story again.
    const root = createRoot(messages);
    this.observer.disconnect();
    this.root.replaceWith(root);
    this.observer.observe((this.root = root));
    if (hadFocus) root.focus();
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
    if (this.root.contains(document.activeElement)) this.root.focus();
    const others = this.root.querySelectorAll(".note, .hint, .warning");
    for (const old of [...shown.slice(count), ...others]) old.remove();
    this.showLatest();
    return true;
  }

  /** A message too long to fit is shown from its start. */
  private showLatest(): void {
    const latest = this.root.querySelector(".latest") ?? this.root.lastElementChild;
    if (latest instanceof HTMLElement) this.root.scrollTop = latest.offsetTop;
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
