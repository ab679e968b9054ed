import { t } from "../../words/words";
import { openDialog } from "../dialog";
import { element } from "../dom";

const MOST_ENTRIES = 1000;

/** All that has been said since the game began, each thing once. Undo takes nothing out of it. */
export class Journal {
  /** Each message with its class, the latest last. */
  private readonly entries = new Map<string, string>();

  /** Forgets all else. */
  begin(messages: readonly string[]): void {
    this.entries.clear();
    for (const message of messages) this.add(message, "");
  }

  add(message: string, tone: string): void {
    const { entries } = this;
    entries.delete(message);
    if (message !== "") entries.set(message, tone);
    if (entries.size > MOST_ENTRIES) entries.delete(entries.keys().next().value ?? "");
  }

  open(): void {
    const items = [...this.entries].map(([message, tone]) =>
      element("li", { class: tone, dir: "auto" }, message),
    );
    const list = element("ol", { tabindex: "0", "aria-label": t("messages") }, ...items);
    openDialog(t("journal"), "journal", list);
    list.scrollTop = list.scrollHeight;
    list.focus();
  }
}
