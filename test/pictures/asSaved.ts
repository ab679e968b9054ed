// Pictures as cameras, web pages and drawing programs save them, whole and damaged.
import { crc32, gzipSync } from "node:zlib";
import sharp from "sharp";

/** Red on the left and blue on the right. */
export function halves(width = 120, height = 40) {
  const half = { width: width / 2, height, channels: 3, background: "red" } as const;
  return sharp({ create: half }).extend({ right: width / 2, background: "blue" });
}

const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");
const splice = (bytes, at, added) =>
  Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at)]);
const TURNED = hex("4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");

function withChunk(png, before, type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return splice(png, png.indexOf(before) - 4, chunk);
}

function withExif(jpeg, tiff) {
  const segment = Buffer.concat([hex("ffe10000"), Buffer.from("Exif\0\0"), tiff]);
  segment.writeUInt16BE(segment.length - 2, 2);
  return splice(jpeg, 2, segment);
}

function withWebpExif(webp, tiff) {
  const start = webp.indexOf("EXIF") + 8;
  return webp.fill(tiff, start, start + tiff.length);
}

export function bmp(width, height) {
  const bytes = Buffer.alloc(54 + 3 * width * Math.abs(height), 0x80).fill(0, 0, 54);
  bytes.write("BM");
  const fields = { 2: bytes.length, 10: 54, 14: 40, 18: width, 22: height, 26: 0x180001 };
  for (const [at, value] of Object.entries(fields)) bytes.writeInt32LE(value, Number(at));
  return bytes;
}

async function ico(...sides) {
  const pngs = await Promise.all(
    sides.map((side) => halves(side, side).ensureAlpha().png().toBuffer()),
  );
  let offset = 6 + 16 * sides.length;
  const entries = pngs.map((png, index) => {
    const entry = Buffer.from([sides[index], sides[index], 0, 0, 1, 0, 32, 0, ...Buffer.alloc(8)]);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
    return entry;
  });
  return Buffer.concat([Buffer.from([0, 0, 1, 0, sides.length, 0]), ...entries, ...pngs]);
}

const NAMESPACE = "http://www.w3.org/2000/svg";
const SIZE = `width="120" height="40"`;
const RECT = `<rect ${SIZE} fill="red"/>`;
export const drawing = (attributes = SIZE, inside = "") =>
  `<svg xmlns="${NAMESPACE}" ${attributes}>${RECT}${inside}</svg>`;
const declared = (encoding) =>
  `<?xml version="1.0" encoding="${encoding}"?>${drawing(SIZE, "<title>Tür</title>")}`;

/** By file name. */
export async function picturesAsSaved(): Promise<Record<string, Buffer>> {
  const [png, jpeg, webp, gif, avif] = await Promise.all(
    (["png", "jpeg", "webp", "gif", "avif"] as const).map((to) => halves().toFormat(to).toBuffer()),
  );
  const turned = (orientation) => halves().withMetadata({ orientation });
  const files = {
    "plain.png": png,
    "plain.apng": png,
    "deep.png": halves().toColourspace("rgb16").png({ progressive: true }).toBuffer(),
    "turned.png": withChunk(png, "IDAT", "eXIf", TURNED),
    "turnedTooLate.png": withChunk(png, "IEND", "eXIf", TURNED),
    "badExif.png": withChunk(png, "IDAT", "eXIf", hex("4d4d002a7fffffff")),
    "trailer.png": Buffer.concat([png, Buffer.from("more")]),
    "noEnd.png": png.subarray(0, -12),
    "cutInPixels.png": png.subarray(0, -30),
    "cutInHeader.png": png.subarray(0, 30),
    "badHeader.png": Buffer.from(png).fill(7, 18, 19),
    "fromIphoneApp.png": withChunk(png, "IHDR", "CgBI", hex("50002006")),
    "plain.jpg": jpeg,
    "plain.jfif": jpeg,
    "progressive.jpeg": halves().jpeg({ progressive: true }).toBuffer(),
    "cmyk.jpg": halves().toColourspace("cmyk").jpeg().toBuffer(),
    "upsideDown.jpg": turned(3).jpeg().toBuffer(),
    "mirrored.jpg": turned(5).jpeg().toBuffer(),
    "turned.jpg": withExif(jpeg, TURNED),
    "unknownTurn.jpg": withExif(jpeg, Buffer.from(TURNED).fill(9, 19, 20)),
    "badExif.jpg": withExif(jpeg, hex("4d4d002a7fffffff")),
    "padded.jpg": splice(jpeg, jpeg.indexOf(hex("ffc0")), hex("0000")),
    "cutInPixels.jpg": jpeg.subarray(0, -20),
    "cutInHeader.jpg": jpeg.subarray(0, jpeg.indexOf(hex("ffda"))),
    "plain.webp": webp,
    "lossless.webp": halves().webp({ lossless: true }).toBuffer(),
    "clear.webp": halves().ensureAlpha(0.5).webp().toBuffer(),
    "turned.webp": turned(6).webp().toBuffer(),
    "turnedByTag.webp": withWebpExif(await turned(1).webp().toBuffer(), TURNED),
    "cut.webp": webp.subarray(0, -20),
    "webpNamed.png": webp,
    "plain.gif": gif,
    "cutInPixels.gif": gif.subarray(0, -10),
    "cutInHeader.gif": gif.subarray(0, 12),
    "plain.avif": avif,
    "turned.avif": turned(6).avif().toBuffer(),
    "onlyExifTurned.avif": turned(6)
      .avif()
      .toBuffer()
      .then((file) => file.fill(0, file.indexOf("irot") + 4, file.indexOf("irot") + 5)),
    "cut.avif": avif.subarray(0, -20),
    "plain.bmp": bmp(120, 40),
    "topDown.bmp": bmp(120, -40),
    "cut.bmp": bmp(120, 40).subarray(0, 5000),
    "sizes.ico": ico(16, 48, 32),
    "large.ico": ico(256),
    "tiffNamed.png": halves().tiff().toBuffer(),
    "heicNamed.jpg": Buffer.from(
      avif
        .toString("latin1")
        .replaceAll("avif", "heic")
        .replaceAll("av01", "hvc1")
        .replaceAll("av1C", "hvcC"),
      "latin1",
    ),
    "empty.png": "",
    "words.png": "BMW is a make of car, and this is no picture of one.",
    "page.png": `<!doctype html><html><body>${drawing()}</body></html>`,

    "plain.svg": drawing(),
    "svgNamed.png": drawing(),
    "longTag.svg": drawing(`content="${"A".repeat(20_000)}" ${SIZE}`),
    "longComment.svg": `<!--${" ".repeat(20_000)}<svg width="1">-->${drawing()}`,
    "angle.svg": drawing(`aria-label="a > b" ${SIZE}`),
    "html.svg": drawing(
      SIZE,
      `<foreignObject><html xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>`,
    ),
    "em.svg": drawing(`width="10em" height="4em"`),
    "tiny.svg": drawing(`width="0.7" height="0.6"`),
    "rem.svg": drawing(`width="10rem" height="4rem"`),
    "print.svg": drawing(`width="30mm" height="0.5in"`),
    "points.svg": drawing(`width="90PT" height=" 3pc "`),
    "exponent.svg": drawing(`width="1.2e2" height="+40.4"`),
    "widthAndBox.svg": drawing(`stroke-width="9" width='60px' viewBox="0,0, 120 40"`),
    "widthOnly.svg": drawing(`width="120"`),
    "noSize.svg": drawing(""),
    "percent.svg": drawing(`width="100%" height="100%"`),
    "prefixed.svg": `<s:svg xmlns:s="${NAMESPACE}" ${SIZE}><s:rect ${SIZE}/></s:svg>`,
    "illustrator.svg": `<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
      <!ENTITY ns_svg "${NAMESPACE}"> <!ENTITY st0 'fill:red;'>]>
      <svg xmlns="&ns_svg;" ${SIZE}><rect style="&st0;" ${SIZE}/></svg>`,
    "nbspWithDoctype.svg": `<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">${drawing(SIZE, "<text>&nbsp;</text>")}`,
    "cdata.svg": drawing(SIZE, "<style><![CDATA[ a > b { content: '&' } ]]></style>"),
    "marked.svg": `\ufeff${declared("UTF-8")}`,
    "utf16.svg": Buffer.from(`\ufeff${declared("UTF-16")}`, "utf16le"),
    "latin1.svg": Buffer.from(declared("ISO-8859-1"), "latin1"),
    "plainLatin1.svg": declared("iso-8859-1").replace("ü", "u"),
    "latin1Undeclared.svg": Buffer.from(drawing(SIZE, "<title>Tür</title>"), "latin1"),
    "wronglyDeclared.svg": declared("UTF-16"),
    "blankFirstLine.svg": `\n${declared("UTF-8")}`,
    "ampersand.svg": drawing(SIZE, "<text>R&D</text>"),
    "nbsp.svg": drawing(SIZE, "<text>&nbsp;</text>"),
    "unclosed.svg": drawing(SIZE, "<g>"),
    "cut.svg": drawing().slice(0, -6),
    "twice.svg": drawing(`${SIZE} width="5"`),
    "trailer.svg": `${drawing()}more`,
    "noXlink.svg": drawing(SIZE, `<use xlink:href="#a"/>`),
    "noNamespace.svg": `<svg ${SIZE}>${RECT}</svg>`,
    "wrongNamespace.svg": drawing().replace("http:", "https:"),
    "packed.svg": gzipSync(drawing()),
  };
  const entries = Object.entries(files).map(async ([name, file]) => [
    name,
    Buffer.from(await file),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}
