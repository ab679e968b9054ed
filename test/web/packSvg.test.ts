import fc from "fast-check";
import { packSvg, unpackSvg } from "../../src/export/packSvg";
import { art } from "../support/files";

const urlOf = (content) => `data:image/svg+xml;base64,${Buffer.from(content).toString("base64")}`;

test("a drawing comes back byte for byte", () => {
  const text = fc.string({ unit: fc.constantFrom(..."\"'<`>a\n\\é\0") });
  fc.assert(
    fc.property(text, (svg) => unpackSvg(packSvg(urlOf(svg))) === urlOf(svg)),
    { seed: 1 },
  );
});

test("and takes under four fifths of the room in a script", () => {
  const url = urlOf(art("computerCenter.svg"));
  expect(JSON.stringify(packSvg(url)).length / url.length).toBeLessThan(0.8);
});
