import { botDirection } from "../../scripts/bench/mazeBot";
import { Maze } from "../../src/maze/Maze";

/** Runs in the page. Once `byHand` is called, frames come only when `playFor` asks. */
export function handDrivenFrames() {
  const waiting = new Map();
  // Later than any real event, so that those count at once.
  let [now, nextId] = [1e6, 1e6];
  const frame = () => {
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
  window.byHand = (seed) => {
    Math.random = () => seed / 2 ** 31;
    const { requestAnimationFrame, cancelAnimationFrame } = window;
    window.requestAnimationFrame = (callback) => (waiting.set(++nextId, callback), nextId);
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.byClock = () => (
      Object.assign(window, { requestAnimationFrame, cancelAnimationFrame }),
      frame()
    );
  };
  /** `keys` has, for each tick, the key that is pressed just before it, if any. */
  window.playFor = (keys) => {
    frame();
    keys.forEach((key, tick) => {
      const event = new KeyboardEvent("keydown", { key, bubbles: true });
      if (key)
        document.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: now + 1 }));
      now += 1000 / 60;
      if (tick % 10 === 9 || tick === keys.length - 1) frame();
    });
  };
}

const KEYS = { up: "ArrowUp", left: "a", down: "S", right: "ArrowRight" };

/** A game that the bot plays here, and whose keys can be pressed on a page with the same seed. */
export function rehearsal(rules, seed) {
  const maze = new Maze(rules, seed);
  return {
    maze,
    keysUntil(isDone, { idle = false } = {}) {
      const keys = [];
      for (
        let events = [];
        !isDone(events, maze) && !["over", "won"].includes(maze.phase);
        events = maze.tick()
      ) {
        const direction =
          !idle && maze.phase === "playing" && maze.ticks % 3 === 0 ? botDirection(maze) : null;
        keys.push(direction && direction !== maze.hero.wanted ? KEYS[direction] : "");
        if (direction) maze.steer(direction);
      }
      return keys;
    },
  };
}
