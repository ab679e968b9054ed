import { readPictureInfo } from "../../src/room/pictures/pictureInfo";
import { art } from "../support/files";

test.each([
  ["computerCenter", 800, 600],
  ["winner", 641, 226],
  ["koala", 112, 133],
  ["tapeTarget", 46, 63],
  ["tape", 43, 53],
  ["phone", 66, 115],
  ["phoneNoPower", 66, 115],
  ["batteries", 46, 47],
  ["robot", 64, 69],
  ["manual", 111, 79],
  ["chest", 126, 122],
  ["key", 55, 23],
])("%s is %i×%i, as SVG and as PNG", (name, width, height) => {
  expect(readPictureInfo(art(`${name}.png`))).toEqual({
    type: "image/png",
    width,
    height,
    isRendering: true,
  });
  expect(readPictureInfo(art(`${name}.svg`))).toMatchObject({
    type: "image/svg+xml",
    width,
    height,
  });
});

test.each([
  [`viewBox="0 0 30 20"`, 30, 20],
  [`width="100%" height="100%" viewBox="0,0,30,20"`, 30, 20],
  [`stroke-width="9" width='60px' viewBox="0 0 30 20"`, 60, 40],
  [`width="1em" height="1em" viewBox="0 0 30 20"`, 30, 20],
  [`width="1in" height="25.4mm"`, 96, 96],
])("an SVG with %s", (attributes, width, height) => {
  const text = `<?xml version="1.0"?><!-- <svg > --><svg xmlns="http://www.w3.org/2000/svg" ${attributes}/>`;
  expect(readPictureInfo(Buffer.from(text))).toMatchObject({ width, height });
});

test.each([
  ["01", 30, 20],
  ["06", 20, 30],
])("a JPEG with orientation %s", (orientation, width, height) => {
  const exif = `ffe1001e457869660000 4d4d002a00000008 0001 0112 0003 00000001 00${orientation}0000`;
  const bytes = Buffer.from(
    `ffd8 ${exif} ffc0000b08 0014 001e 01011100`.replaceAll(" ", ""),
    "hex",
  );
  expect(readPictureInfo(bytes)).toEqual({ type: "image/jpeg", width, height });
});

test.each(["", "hello, world", `<svg xmlns="x">`, `<svg width="1" height="1">`])(
  "%j is no picture",
  (text) => expect(readPictureInfo(Buffer.from(text))).toBeNull(),
);

test("a PNG whose pixels have changed is no longer a rendering of its SVG", () => {
  const png = art("key.png");
  png[png.indexOf("svGS") - 5] ^= 1;
  expect(readPictureInfo(png)).toEqual({ type: "image/png", width: 55, height: 23 });
});
