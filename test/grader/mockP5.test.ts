import { createMockP5 } from "../../src";

test("has the six members and no others", () => {
  const { processing } = createMockP5();
  const six = ["mouseX", "mouseY", "mousePressed", "loadImage", "image", "size"];
  expect(Object.keys(processing)).toEqual(six);
  for (const name of ["mouseIsPressed", "background", "pmouseX", "toString"]) {
    expect(() => processing[name]).toThrow(`PApplet.${name} is outside the contract`);
  }
  expect(() => (processing.mouseX = 1)).toThrow("Changing PApplet.mouseX");
});

test("pictures have only a width and a height", () => {
  const { processing } = createMockP5();
  const image = processing.loadImage("images/key_55x23.png");
  expect(image).toEqual({ width: 55, height: 23 });
  expect(() => image.resize).toThrow("PImage.resize is outside the contract");
  expect(() => processing.image(image, 0, 0, 5, 5)).toThrow("image(image, x, y)");
  expect(() => processing.image({ width: 1, height: 1 }, 0, 0)).toThrow("loadImage");
});

test("records calls and reports the mouse", () => {
  const { processing, calls, setMouse } = createMockP5({ sizeOf: () => ({ width: 1, height: 2 }) });
  setMouse(3, 4, true);
  const image = processing.loadImage("a.png");
  processing.image(image, processing.mouseX, processing.mouseY);
  expect([image.height, processing.mousePressed]).toEqual([2, true]);
  expect(calls.at(-1)).toEqual({ method: "image", path: "a.png", x: 3, y: 4 });
});
