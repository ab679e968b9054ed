import { wordsOf } from "../../review/typed";
import { button, element } from "../dom";
import type { Entry } from "./EntryStore";
import type { MarkBook } from "./MarkBook";
import { linkTo, shortList } from "./parts";
import { visible } from "./text";
import type { Desk, View } from "./View";

const MOST_LISTED = 3;

const STORAGE_FAILS =
  "This browser is not keeping what you enter: its storage is blocked or full. " +
  "Download gradebook.csv before you close the page.";

export function storageNotice({ book }: Desk): View {
  const notice = element("p", { class: "notice", role: "alert", hidden: "" }, STORAGE_FAILS);
  return { element: notice, refresh: () => (notice.hidden = !book.isStorageFailing) };
}

/** The entries that do not count, and what can be done about each. `isMeant` picks among them. */
export function entryNotices(
  { book }: Desk,
  standings: readonly (keyof typeof NOTICES)[],
  isMeant: (entry: Entry) => boolean = () => true,
): View {
  const notices = element("div", { class: "notices" });
  return {
    element: notices,
    refresh(): void {
      const drawn = standings.flatMap((standing) => {
        const entries = book.entries(standing).filter(isMeant);
        if (entries.length === 0) return [];
        return element("div", { class: "notice" }, ...NOTICES[standing](book, entries));
      });
      notices.replaceChildren(...drawn);
    },
  };
}

const NOTICES = {
  disputed: (book: MarkBook, entries: readonly Entry[]): Node[] => {
    const choices = (some: readonly Entry[], ending: string): HTMLElement =>
      element(
        "div",
        { class: "row" },
        button(`Keep the gradebook’s${ending}`, "", () => book.forget(some)),
        button(`Use my entry${ending}`, "", () => book.insistOn(some)),
      );
    return [
      heading(
        "The gradebook has changed since you entered this. Its mark counts until you choose.",
      ),
      listOf(book, entries, (entry) => [
        `the gradebook has ${quoted(book.reportsWords(entry))}; you entered ${entered(entry)}.`,
        choices([entry], ""),
      ]),
      ...(entries.length > 1 ? [choices(entries, ` for all ${entries.length}`)] : []),
    ];
  },
  invalid: (book: MarkBook, entries: readonly Entry[]): Node[] => [
    heading("These entries are not valid. The downloads leave them out until you mend them."),
    listOf(book, entries, (entry) => [
      book
        .problemsOf(entry)
        .map(({ text }) => text)
        .join(" "),
    ]),
  ],
  stray: (book: MarkBook, entries: readonly Entry[]): Node[] => [
    heading("You entered these for students who are not in this report under that name."),
    listOf(book, entries, (entry) => [entered(entry)]),
    button("Forget them", "", () => book.forget(entries)),
  ],
};

function heading(text: string): HTMLElement {
  return element("p", {}, element("strong", {}, text));
}

function listOf(
  book: MarkBook,
  entries: readonly Entry[],
  describe: (entry: Entry) => (Node | string)[],
): HTMLElement {
  return shortList(entries, MOST_LISTED, (entry) => {
    const person = book.personOf(entry.person);
    const who = person ? linkTo(person) : element("bdi", {}, visible(entry.person));
    return element("div", {}, who, `, ${entry.field}: `, ...describe(entry));
  });
}

function entered(entry: Entry): string {
  return quoted(wordsOf(entry.field, entry) || entry.text);
}

function quoted(words: string): string {
  return words === "" ? "nothing" : `“${visible(words)}”`;
}
