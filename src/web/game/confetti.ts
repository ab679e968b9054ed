import { element } from "../dom";

const PIECES = 70;
const COLOURS = ["#ffc94d", "#ef6a4f", "#4fc3b5", "#6fa8ff", "#fff6df"];

/** A shower of confetti that fills its parent, and removes itself when it has fallen. */
export function confetti(): HTMLElement {
  const shower = element("div", { class: "confetti", "aria-hidden": "true" });
  for (let index = 0; index < PIECES; index++) {
    const piece = element("i");
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = COLOURS[index % COLOURS.length] ?? "";
    piece.style.animationDelay = `${Math.random() * 1.4}s`;
    piece.style.animationDuration = `${2 + Math.random() * 1.6}s`;
    piece.style.setProperty("--drift", `${Math.random() * 24 - 12}cqw`);
    piece.style.setProperty("--spin", `${Math.random() * 6 - 3}turn`);
    piece.addEventListener("animationend", () => {
      piece.remove();
      if (shower.childElementCount === 0) shower.remove();
    });
    shower.append(piece);
  }
  return shower;
}
