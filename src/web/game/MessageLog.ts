import { element } from "../dom";

const MOST_MESSAGES = 200;

/** The game's messages, newest last and always in view. */
export class MessageLog {
  readonly root: HTMLElement = element("div", {
    class: "log",
    role: "log",
    "aria-label": "Messages",
    tabindex: "0",
  });

  constructor() {
    new ResizeObserver(() => this.showLatest()).observe(this.root);
  }

  add(message: string): void {
    if (message === "") return;
    const attributes = { class: message.startsWith("WARNING:") ? "warning" : "", dir: "auto" };
    this.root.append(element("p", attributes, message));
    if (this.root.childElementCount > MOST_MESSAGES) this.root.firstElementChild?.remove();
    this.showLatest();
  }

  clear(): void {
    this.root.replaceChildren();
  }

  /** A message too long to fit is shown from its start. */
  private showLatest(): void {
    const latest = this.root.lastElementChild;
    if (latest instanceof HTMLElement) this.root.scrollTop = latest.offsetTop;
  }
}
