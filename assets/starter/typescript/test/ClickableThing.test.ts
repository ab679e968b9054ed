// An example to copy from. It passes once you have finished step 4: npm run test:mine
import { Action } from "../src/Action";
import { ClickableThing } from "../src/ClickableThing";
import { setOutput } from "../src/processing";
import { Thing } from "../src/Thing";
import { createMockP5 } from "./mockP5";

test("a koala is drawn, and answers a click", () => {
  const mock = createMockP5({ sizeOf: () => ({ width: 100, height: 120 }) });
  Thing.setProcessing(mock.processing);
  const printed: string[] = [];
  setOutput((line) => printed.push(line));
  const koala = new ClickableThing("koala", 350, 65, new Action("So soft!"));

  // Each update() is one frame. Put the mouse where you want it first.
  mock.setMouse(400, 100, false);
  expect(koala.update()).toBeNull();
  expect(mock.calls).toContainEqual({ method: "image", path: "images/koala.png", x: 350, y: 65 });

  mock.setMouse(400, 100, true);
  koala.update()?.act([]);
  expect(printed).toEqual(["So soft!"]);
});
