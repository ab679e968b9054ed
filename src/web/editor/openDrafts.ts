// Tells tabs which drafts the others have open. It is a courtesy: DraftStore keeps their writes apart.

/** Long enough for the page that was here before a reload to let go. */
const PATIENCE_MS = 600;

const lockOf = (id: string): string => `p5-escape-room:${id}`;

/** Returns the way to take the mark off. A page served over plain http has no locks. */
export function markOpen(id: string): () => void {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  navigator.locks?.request(lockOf(id), { mode: "shared" }, () => released).catch(() => {});
  return release;
}

export async function isOpenElsewhere(id: string): Promise<boolean> {
  const isFree = (options: LockOptions): Promise<boolean> =>
    navigator.locks.request(lockOf(id), options, (lock) => lock !== null);
  try {
    return !(
      (await isFree({ ifAvailable: true })) ||
      (await isFree({ signal: AbortSignal.timeout(PATIENCE_MS) }))
    );
  } catch (error) {
    return (error as Error).name === "TimeoutError";
  }
}
