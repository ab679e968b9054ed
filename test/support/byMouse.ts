// A brute force that knows nothing of the solver's moves: it presses and drags in the real classes.
import { startSession } from "./adventure";
import { bruteForce } from "./bruteForce";

const centreOf = ({ x, y, width, height }) => [x + (width >> 1), y + (height >> 1)];
const isLoose = ({ kind }) => kind === "drag";

/** `gesturesOf` lists what to try in a state. */
export function exploreByMouse(reading, gesturesOf) {
  const { session, frame, panels } = startSession(reading);
  const hand = {
    things: reading.game.things,
    boxOf: (thing) => session.layout.boxOf(session.scene, thing),
    atHand: () => session.layout.atHand(session.scene),
    drag(from, to = from) {
      frame(...from, true);
      frame(...to, true);
      frame(...to, false);
      for (const panel of panels.splice(0)) panel.finish();
    },
    /** Carries a thing so that its top left corner is there. */
    carry(thing, x, y) {
      const box = hand.boxOf(thing);
      hand.drag([box.x + 1, box.y + 1], [x + 1, y + 1]);
    },
  };
  /** Where a loose thing is left makes no difference, as long as it can be picked up. */
  const tidy = () =>
    session.attempt((move) => {
      for (const { id, x, y } of hand.things.filter(isLoose))
        move.issue({ do: "put", thing: id, x, y });
      return true;
    });

  const keyOf = ({ scene }) =>
    `${scene.state} ${[...new Set(scene.lists.flat())].filter((id) => isLoose(hand.things[id]))}`;
  function nextOf(entry) {
    session.goBackTo(entry);
    return gesturesOf(hand).map((gesture) => {
      session.goBackTo(entry);
      gesture();
      tidy();
      return session.latest;
    });
  }
  const isWon = (entry) => (session.goBackTo(entry), session.isWon);
  const { verdict, toWin } = bruteForce(session.start, keyOf, nextOf, isWon);
  const winnable = new Set([...toWin.keys()].map((key) => key.split(" ")[0]));

  function endOf(steps) {
    session.goBackTo(session.start);
    for (const step of steps) expect(session.perform(step)).toBe(true);
    return { isWon: session.isWon, isWinnable: winnable.has(`${session.state}`) };
  }
  return { verdict, endOf };
}

/** Presses each thing at these distances from its left edge, and drags each that moves onto each other. */
export const singleGestures =
  (distances) =>
  ({ boxOf, atHand, drag }) =>
    atHand().flatMap((thing) => {
      const box = boxOf(thing);
      const moves = isLoose(thing) || box.y >= 600;
      return [
        ...distances.map((dx) => () => drag([box.x + dx, box.y + 25])),
        ...(moves ? atHand() : []).map(
          (target) => () => drag(centreOf(box), centreOf(boxOf(target))),
        ),
      ];
    });

/**
 * For 50×50 things whose fixed targets lie along y = 400: piles up each set of loose things by hand,
 * and lets go of the pile at each point along that row.
 */
export function pileGestures(hand) {
  const { things, atHand, drag, carry } = hand;
  const loose = atHand().filter(isLoose);
  const piles = loose.reduce((sets, thing) => sets.flatMap((set) => [set, [...set, thing]]), [[]]);
  const clamp = (value) => Math.min(Math.max(value, 0), 50);
  return piles.flatMap((pile) => {
    const targets = pile.map(({ target }) => things[target]);
    const xs = targets.filter((target) => !isLoose(target)).map(({ x }) => x);
    const points = new Set([...xs.flatMap((x) => [x - 50, x + 25, x + 100]), 400]);
    return [...(pile.length > 1 ? points : [])].map((x) => () => {
      const isFirst = (thing) => pile.includes(things[thing.target]);
      const depth = (thing, left = pile.length) =>
        left > 0 && isFirst(thing) ? 1 + depth(things[thing.target], left - 1) : 0;
      // A thing is put down before its target, or it would drop on it. Each is held by the edge farthest from its target.
      for (const thing of pile.toSorted((a, b) => depth(b) - depth(a)))
        carry(
          thing,
          300 - (isLoose(things[thing.target]) ? 25 : clamp(x - things[thing.target].x)),
          250,
        );
      const [other] = targets.filter((target) => loose.includes(target) && !pile.includes(target));
      if (other !== undefined) carry(other, x - 25, 349);
      drag([300, 275], [x, 420]);
    });
  });
}
