import { footageOf } from "../../src/grader/trial/footage";
import { Transcript } from "../../src/grader/trial/Transcript";

test("the footage of code that draws and prints without end stays small, and keeps the last frame", () => {
  const transcript = new Transcript((written, path) => written === path);
  for (let frame = 0; frame < 300; frame++) {
    const events = Array.from({ length: 60 }, (_, y) => [
      ["image", "x".repeat(300), frame, y],
      ["print", `${"y".repeat(300)}\n`],
    ]);
    transcript.add(["mouse", 0, 0, false], events.flat());
  }
  const footage = footageOf(transcript);
  expect(JSON.stringify(footage).length).toBeLessThan(80_000);
  expect(footage.skipped + footage.shots.length).toBe(300);
  expect(footage.drawings[footage.shots.at(-1).drawn[0]].x).toBe(299);
});
