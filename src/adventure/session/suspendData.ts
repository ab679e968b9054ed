// A pupil's place as an LMS keeps it: a version, a dot, and JSON deflated into base64url.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Identity } from "../../room/game/identity";
import { type Fields, optional, parsed } from "./fields";
import { entriesTo } from "./history";
import type { SavedMove } from "./SavedMove";
import { areMoves, isIdentity, type Unreadable } from "./saveFile";
import type { Session } from "./Session";
import { isSnapshot, type Snapshot, snapshotOf } from "./snapshot";
import { isTally, type Tally } from "./tally";

const VERSION = 1;
/** By SCORM 1.2. */
export const LONGEST_SUSPEND_DATA = 4096;
/** More are not worth deflating after every move. */
const MOST_MOVES = 500;

export interface Suspended {
  readonly identity: Identity;
  readonly tally: Tally;
  /** None, if there is a snapshot. */
  readonly moves: readonly SavedMove[];
  readonly snapshot?: Snapshot;
}

/** The fullest account that fits, or null if none does. Restarts and the pupil's name are left out. */
export function writeSuspendData(
  session: Session,
  identity: Identity,
  whole: Tally,
): string | null {
  const tally = { ...whole, earlier: [], pupil: "" };
  for (const account of accountsOf(session)) {
    const bytes = deflateSync(strToU8(JSON.stringify({ identity, tally, ...account })));
    const base64 = btoa(strFromU8(bytes, true));
    // Some LMSs mangle the signs of plain base64.
    const text = `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
    if (text.length <= LONGEST_SUSPEND_DATA) return text;
  }
  return null;
}

/** Moves come first, as they bring back the messages and Undo, and outlast an edit to the game. */
function* accountsOf(session: Session): Generator<Pick<Suspended, "moves" | "snapshot">> {
  const [first, ...entries] = entriesTo(session.latest);
  if (first === session.start) {
    for (const kept of [entries, entries.filter(({ isProgress }) => isProgress)])
      if (kept.length <= MOST_MOVES) yield { moves: kept.flatMap(({ move }) => move ?? []) };
  }
  const snapshot = snapshotOf(session.book, session.latest.scene);
  yield { moves: [], snapshot };
  yield { moves: [], snapshot: { ...snapshot, looks: undefined } };
}

export function readSuspendData(text: string): Suspended | Unreadable {
  const [, version, base64url = ""] = /^(\d+)\.(.*)$/s.exec(text.trim()) ?? [];
  if (version === undefined || text.length > 2 * LONGEST_SUSPEND_DATA) return "foreign";
  if (Number(version) > VERSION) return "newer";
  const { identity, tally, moves, snapshot } = inflated(base64url) ?? {};
  if (!isIdentity(identity) || !isTally(tally) || !areMoves(moves)) return "damaged";
  if (!optional(isSnapshot, snapshot)) return "damaged";
  return { identity, tally, moves, snapshot: snapshot as Snapshot | undefined };
}

function inflated(base64url: string): Fields {
  try {
    const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
    return parsed(strFromU8(inflateSync(strToU8(binary, true))));
  } catch {
    return null;
  }
}
