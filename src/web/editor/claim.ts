/** Long enough for the page that was here before a reload to let go. */
const PATIENCE_MS = 600;

/** Takes a draft for this tab alone. Resolves to the way to let it go, or null if another tab has it. */
export function claim(id: string): Promise<(() => void) | null> {
  return new Promise((resolve) => {
    const hold = (): Promise<void> => new Promise((release) => resolve(() => release()));
    const request = navigator.locks?.request(
      `p5-escape-room:${id}`,
      { signal: AbortSignal.timeout(PATIENCE_MS) },
      hold,
    );
    // Where there are no locks, the draft is simply taken.
    (request ?? Promise.reject(new Error())).catch((error: Error) =>
      resolve(error.name === "TimeoutError" ? null : () => {}),
    );
  });
}
