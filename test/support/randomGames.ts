import fc from "fast-check";
import { readRooms } from "./games";

const SETTINGS = { K: "1", R: "90", Z: "200" };

/**
 * Small games of every kind of thing and effect. Things lie on a coarse grid, so that they are
 * apart, partly overlapping or exactly on one another.
 */
export function randomGames({ rooms, things, places, letters = "CCCCDDIIKRZS", effects = 3 }) {
  const effect = fc.tuple(fc.constantFrom("", "", "", "", "-", "-", "+", ">", ">"), fc.nat());
  const thing = fc.record({
    letter: fc.constantFrom(...letters),
    hidden: fc.boolean(),
    room: fc.nat(rooms - 1),
    place: fc.nat(places - 1),
    target: fc.nat(),
    effects: fc.array(effect, { maxLength: effects }),
  });
  return fc
    .array(thing, { minLength: Math.ceil(things / 2), maxLength: things, size: "max" })
    .map((all) => linesOf(all, rooms, places))
    .filter((lines) => readRooms(lines).isPlayable);
}

function linesOf(all, rooms, places) {
  const lines = Object.fromEntries(Array.from({ length: rooms }, (_, room) => [`r${room}`, []]));
  all.forEach(({ letter, hidden, room, place, target, effects }, index) => {
    const others = (test) => [...all.keys()].filter((other) => other !== index && test(all[other]));
    const targets = others(
      (other) => letter === "I" || (other.room === room && other.letter !== "I"),
    );
    const kind = "DI".includes(letter) && targets.length === 0 ? "C" : letter;
    const setting = "DI".includes(kind) ? `t${targets[target % targets.length]}` : SETTINGS[kind];
    const written = new Map();
    for (const [sign, choice] of effects) {
      const other = choice % all.length;
      if (sign === ">") written.set("room", rooms > 1 ? `>r${choice % rooms}` : "");
      else written.set(other, `${sign === "+" && all[other].letter !== "I" ? "" : sign}t${other}`);
    }
    const list = [...written.values(), ...(index === all.length - 1 ? ["!win"] : [])]
      .filter(Boolean)
      .join(", ");
    // Few places overlap by half; many are all apart.
    const [x, y] =
      places < 20 ? [100 + 30 * place, 100] : [60 * (index % 12), 60 + 60 * Math.floor(index / 12)];
    const rest = kind === "S" ? [] : [...(setting ? [setting] : []), `M${index}.`, list];
    lines[`r${room}`].push(
      [hidden && index > 1 ? kind.toLowerCase() : kind, `t${index}`, x, y, ...rest].join(": "),
    );
  });
  // A ring of plain doors, so that every room is part of the game; effects may hide them.
  for (let room = 0; room < rooms - 1; room++)
    lines[`r${room}`].push(`C: door${room}: 700: 500: On.: >r${room + 1}`);
  for (let room = 1; room < rooms; room++)
    if (all[room]?.hidden) lines[`r${room}`].push(`C: back${room}: 600: 500: Back.: >r${room - 1}`);
  return lines;
}

/** Loose things whose targets lie side by side, and whose effects get in one another's way. */
export function pileGames() {
  const NAMES = ["a", "b", "c", "exit0", "exit1", "p", "q", "r"];
  const loose = fc.record({
    hidden: fc.nat(5).map((n) => n === 0),
    target: fc.constantFrom(..."pppqqqrrrabc"),
    effects: fc.uniqueArray(
      fc.tuple(fc.constantFrom("-", "-", "-", ""), fc.constantFrom(...NAMES, ..."abcabc")),
      {
        minLength: 1,
        maxLength: 3,
        selector: ([, name]) => name,
      },
    ),
  });
  return fc
    .tuple(
      fc.tuple(loose, loose, loose),
      fc.constantFrom(60, 60, 90, 200),
      fc.constantFrom("CC", "CC", "Cc", "cc"),
    )
    .map(([all, gap, exits]) => [
      ...[0, 1].map((n) => `${exits[n]}: exit${n}: ${600 + 100 * n}: 20: Out.: !win`),
      ...[..."pqr"].map((name, n) => `C: ${name}: ${100 + gap * n}: 400: Hm.`),
      ...all.map(({ hidden, target, effects }, n) => {
        const name = "abc"[n];
        const onto = target === name ? "pqr"[n] : target;
        return `${hidden ? "d" : "D"}: ${name}: ${100 + 150 * n}: 100: ${onto}: Done.: ${effects.map((effect) => effect.join(""))}`;
      }),
    ]);
}
