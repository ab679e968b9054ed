// Keeps answers from whoever reads a page's source. It is no cipher: the page holds all it takes to undo it.

/** Scrambles bytes in place, and unscrambles them when it is done again. */
export function scramble(bytes: Uint8Array): Uint8Array {
  let noise = bytes.length;
  bytes.forEach((byte, at) => {
    noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
    bytes[at] = byte ^ (noise >>> 24);
  });
  return bytes;
}
