const DANGER_STEPS = 4;

/**
 * A simple player, who sees only what is on the screen. It takes the first step towards the nearest
 * food that it can reach well before any monster, or else towards the place farthest from them.
 */
function botDirection({ level, hero, pack, food }) {
  const { cells } = level.board;
  const threats = pack.monsters.filter(
    ({ state, isFrightened }) =>
      ["roaming", "leaving"].includes(state) && (!isFrightened || pack.moods.frightLeft < 60),
  );
  const fromThreats = cells.distancesFrom(threats.map(({ cell }) => cell));
  const safety = (cell) => fromThreats.get(cells.indexOf(cell)) ?? Infinity;

  const seen = new Set([cells.indexOf(hero.cell)]);
  const queue = [{ cell: hero.cell, steps: 0, first: null }];
  let refuge = queue[0];
  for (const spot of queue) {
    const { cell, steps, first } = spot;
    if (first && food.has(cells.indexOf(cell)) && safety(cell) > Math.min(steps, 6) + DANGER_STEPS)
      return first;
    if (safety(cell) > safety(refuge.cell)) refuge = spot;
    for (const exit of cells.exitsOf(cell)) {
      const next = cells.beside(cell, exit);
      if (seen.has(cells.indexOf(next)) || safety(next) <= Math.min(steps, 6) + 1) continue;
      seen.add(cells.indexOf(next));
      queue.push({ cell: next, steps: steps + 1, first: first ?? exit });
    }
  }
  return refuge.first ?? hero.heading;
}

module.exports = { botDirection };
