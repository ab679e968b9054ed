import { PointerQueue } from "../../src/web/PointerQueue";

const at = (x) => ({ x, y: 0 });
const brief = (states) => states.map(({ x, pressed }) => `${x}${pressed ? "↓" : ""}`).join(" ");

test("keeps every press and release, and merges the moves between them", () => {
  const queue = new PointerQueue();
  queue.move(at(1));
  queue.press(at(2));
  queue.move(at(3));
  queue.move(at(4));
  queue.release(at(5));
  queue.press(at(6));
  expect(brief(queue.take())).toBe("2 2↓ 4↓ 5 6 6↓");
  expect(queue.take()).toEqual([]);
});

test("supplies a release that never came, and ignores one with no press", () => {
  const queue = new PointerQueue();
  queue.release(at(1));
  queue.press(at(2));
  queue.press(at(3));
  expect(brief(queue.take())).toBe("2 2↓ 2 3 3↓");
});
