type WideEncoding = "utf-16le" | "utf-16be" | "utf-32le" | "utf-32be";

/** Reads a text file in any encoding that editors write, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/^\uFEFF+/, "");
}

function decode(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide === "utf-16le" || wide === "utf-16be") return new TextDecoder(wide).decode(bytes);
  if (wide !== null) return decodeUtf32(bytes, wide === "utf-32le");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const lenient = new TextDecoder().decode(bytes);
    // Some real UTF-8 means a damaged UTF-8 file, whose U+FFFD marks the reader will point out.
    const hasUtf8 = /[^\0-\x7f\uFFFD]/.test(lenient) || bytes[0] === 0xef;
    return hasUtf8 ? lenient : decodeWindows1252(bytes);
  }
}

/** Without a mark, the zero bytes of the first letter give the encoding away. */
function wideEncodingOf(bytes: Uint8Array): WideEncoding | null {
  const [a, b, c, d] = bytes;
  if (a === 0 && b === 0) return "utf-32be";
  const isLittle = (a === 0xff && b === 0xfe) || b === 0;
  if (isLittle) return c === 0 && d === 0 ? "utf-32le" : "utf-16le";
  return (a === 0xfe && b === 0xff) || a === 0 ? "utf-16be" : null;
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let text = "";
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const code = view.getUint32(at, littleEndian);
    text += code > 0x10ffff ? "\uFFFD" : String.fromCodePoint(code);
  }
  return text;
}

const WINDOWS_1252_FROM_0X80 = "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

/** Some releases of Node decode this encoding as Latin-1, which has no curly quotes. */
function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder("windows-1252")
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252_FROM_0X80.charAt(byte.charCodeAt(0) - 0x80));
}
