/**
 * The lines of a game of independent puzzles, all of which are needed. In each, a lever reveals a
 * key that opens the next lock. With `spareKeys` each has a harmless choice; with `trap`, one has a
 * way to lose. Every picture is 3×3.
 */
function puzzleLines(things, { trap = false, spareKeys = false }) {
  const lines = [];
  const add = (letter, name, ...rest) =>
    lines.push(
      [letter, name, (lines.length % 160) * 5, Math.floor(lines.length / 160) * 5, ...rest].join(
        ": ",
      ),
    );
  const count = Math.floor(things / 4);
  for (let n = 0; n < count; n++) {
    const next = n + 1 < count ? `lock${n + 1}` : "!win";
    add("C", `lever${n}`, "Pull.", `key${n}`);
    add(n === 0 ? "C" : "c", `lock${n}`, "Locked.");
    add("d", `key${n}`, `lock${n}`, "Open.", next);
    if (trap && n === Math.floor(count / 2)) add("D", "acid", `key${n}`, "Fizz.");
    else if (spareKeys) add("D", `spare${n}`, `lock${n}`, "Open.", next);
    else add("C", `note${n}`, "Nothing.");
  }
  return lines;
}

module.exports = { puzzleLines };
