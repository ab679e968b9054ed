// Chromium is the oracle: the reader must take what it draws, at its size, and refuse the rest.
import { describeInBrowser, newContext } from "../support/browser";
import { readFiles, picture } from "../support/games";
import { picturesAsSaved } from "./asSaved";

/** Their headers are in order, and the reader decodes no pixels. The page reports them. */
const FOUND_ONLY_BY_DECODING = ["badHeader.png", "cutInHeader.jpg", "cutInHeader.gif", "cut.avif"];
/** Only some browsers refuse the first, so it gets a warning. Of the second they draw only a part. */
const JUDGED_OTHERWISE = ["latin1.svg", "cutInPixels.png"];

function sizeInBrowser(url) {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(`${image.naturalWidth}×${image.naturalHeight}`);
    image.onerror = () => resolve("refused");
    image.src = url;
  });
}

describeInBrowser("pictures as people save them", () => {
  test("have the sizes and verdicts that the browser gives them", async () => {
    const page = await (await newContext()).newPage();
    const [ours, browsers] = [{}, {}];
    for (const [file, bytes] of Object.entries(await picturesAsSaved())) {
      if ([...FOUND_ONLY_BY_DECODING, ...JUDGED_OTHERWISE].includes(file)) continue;
      const { pictures } = readFiles({
        "a.room": `wall\nHi.\nS: ${file.split(".")[0]}: 0: 0`,
        "wall.svg": picture(800, 600),
        [file]: bytes,
      });
      const [, read] = pictures;
      ours[file] = read === undefined ? "refused" : `${read.width}×${read.height}`;
      // A browser tells every format but SVG by its content.
      const type = read?.type ?? (/svg/.test(file) ? "image/svg+xml" : "image/png");
      browsers[file] = await page.evaluate(
        sizeInBrowser,
        `data:${type};base64,${bytes.toString("base64")}`,
      );
    }
    expect(ours).toEqual(browsers);
    expect(browsers).toMatchObject({
      "turned.png": "40×120",
      "em.svg": "160×64",
      "ampersand.svg": "refused",
    });
  });
});
