import { zipSync } from "fflate";

/** At level 0 the files' text stands in the zip as it is. */
export const zipOf = (files: Record<string, string | Uint8Array>, level: 0 | 6 = 6) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
    { level },
  );

/** The zip with bytes replaced, and its checksums left as they were. */
export const altered = (zip: Uint8Array, from: string, to: string) =>
  Buffer.from(Buffer.from(zip).toString("latin1").replaceAll(from, to), "latin1");
