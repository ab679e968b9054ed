/** Long enough for the page that was here before a reload to let go. */
const PATIENCE_MS = 600;

/** A tab's hold on a draft. */
export interface Claim {
  /** False where there are no locks, as on a page that is served over plain http. */
  readonly isExclusive: boolean;
  readonly release: () => void;
}

/** Resolves to null if another tab has the draft. */
export async function claim(id: string): Promise<Claim | null> {
  return (
    (await lock(id, { ifAvailable: true })) ??
    lock(id, { signal: AbortSignal.timeout(PATIENCE_MS) })
  );
}

/** For a draft that this tab has made: it waits however long the browser takes. */
export function claimNew(id: string): Promise<Claim | null> {
  return lock(id, {});
}

function lock(id: string, options: LockOptions): Promise<Claim | null> {
  return new Promise((resolve) => {
    const hold = (granted: Lock | null): Promise<void> | void =>
      granted === null
        ? resolve(null)
        : new Promise((release) => resolve({ isExclusive: true, release: () => release() }));
    const request = navigator.locks?.request(`p5-escape-room:${id}`, options, hold);
    (request ?? Promise.reject(new Error())).catch((error: Error) =>
      resolve(error.name === "TimeoutError" ? null : { isExclusive: false, release: () => {} }),
    );
  });
}
