import type { MarkBook } from "./MarkBook";
import type { Review } from "./Review";
import type { Selection } from "./Selection";

/** What every part of the page works from. */
export interface Desk {
  readonly review: Review;
  readonly book: MarkBook;
  readonly selection: Selection;
}

export interface View {
  readonly element: HTMLElement;
  /** Called once it is on the page, and whenever the marks or the selection change. */
  refresh(): void;
}

/** A view that fills the page. */
export interface Screen extends View {
  readonly title: string;
  /** The addresses that the keyboard leads to. */
  readonly previous?: string;
  readonly next?: string;
}
