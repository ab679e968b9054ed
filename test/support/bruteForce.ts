/**
 * Visits every state. `keyOf` names one, and `nextOf` lists those that one move leads to. `toWin` has,
 * for each state that can be won, the fewest moves that it takes.
 */
export function bruteForce(start, keyOf, nextOf, isWon) {
  const states = new Map([[keyOf(start), start]]);
  const sources = new Map([[keyOf(start), []]]);
  for (const [key, state] of states) {
    for (const next of isWon(state) ? [] : nextOf(state)) {
      const nextKey = keyOf(next);
      if (!states.has(nextKey)) sources.set(nextKey, []);
      states.set(nextKey, states.get(nextKey) ?? next);
      sources.get(nextKey).push(key);
    }
  }
  const toWin = new Map([...states].filter(([, state]) => isWon(state)).map(([key]) => [key, 0]));
  for (const [key, moves] of toWin)
    for (const source of sources.get(key)) if (!toWin.has(source)) toWin.set(source, moves + 1);
  const winnable = toWin.has(keyOf(start));
  return { verdict: { winnable, hasDeadEnd: winnable && toWin.size < states.size }, toWin, states };
}
