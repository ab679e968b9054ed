import { element } from "../dom";

const MOST_MESSAGES = 200;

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

  /** A new element takes over, so that a screen reader does not read the whole story again. */
  replace(messages: readonly string[]): void {
    const hadFocus = this.root.contains(document.activeElement);
    const root = createRoot(messages.filter((message) => message !== "").slice(-MOST_MESSAGES));
    this.observer.disconnect();
    this.root.replaceWith(root);
    this.observer.observe((this.root = root));
    if (hadFocus) root.focus();
  }

  /** A message too long to fit is shown from its start. */
  private showLatest(): void {
    const latest = this.root.querySelector(".latest") ?? this.root.lastElementChild;
    if (latest instanceof HTMLElement) this.root.scrollTop = latest.offsetTop;
  }
}

function createRoot(messages: readonly string[]): HTMLElement {
  const attributes = { class: "log", role: "log", "aria-label": "Messages", tabindex: "0" };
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
