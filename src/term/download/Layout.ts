import type { Download, Entry } from "../Download";
import type { Item } from "./Item";

/** What a system's reader made of a folder. Its labels need not be unique yet. */
export interface Layout extends Download {
  /** What is no part of that system's download. */
  readonly rest: readonly Item[];
}

export const UNDATED: Pick<Entry, "sent" | "isCalledLate"> = { sent: null, isCalledLate: false };
