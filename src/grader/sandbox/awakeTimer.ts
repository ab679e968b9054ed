const TICK_MS = 250;

/**
 * Calls `expire` once this process has been awake for about `ms`, and returns a way to cancel.
 * It counts ticks and not the clock, so a suspension of any length costs one tick.
 */
export function awakeTimer(ms: number, expire: () => void): () => void {
  let left = ms;
  const timer = setInterval(() => {
    left -= TICK_MS;
    if (left > 0) return;
    clearInterval(timer);
    expire();
  }, TICK_MS);
  return () => clearInterval(timer);
}
