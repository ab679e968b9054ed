/** A key that was down before a screen came up does nothing on it, until it is pressed afresh. */
export function ignoreHeldKeys(screen: HTMLElement): void {
  const pressedHere = new Set<string>();
  screen.addEventListener("keydown", (event) => {
    if (!event.repeat && !event.defaultPrevented) pressedHere.add(event.code);
    if (pressedHere.has(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
  });
  // It is on its release that Space presses a button.
  screen.addEventListener("keyup", (event) => {
    if (!pressedHere.delete(event.code)) event.preventDefault();
  });
}
