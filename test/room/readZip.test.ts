import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { readZip } from "../../src/room/files/readZip";
import { altered, zipOf } from "../support/zips";

async function entriesOf(source) {
  const entries = [];
  for await (const entry of readZip(source)) entries.push(entry);
  return entries;
}

test("a wrong checksum spoils that file only", async () => {
  const [bad, good] = await entriesOf(
    altered(zipOf({ a: "first", b: "second" }, 0), "first", "fir5t"),
  );
  await expect(bad.read()).rejects.toThrow("it is damaged");
  expect(Buffer.from(await good.read()).toString()).toBe("second");
});

test.each([{ zipCrypto: true }, { zipCrypto: false }])("a password is named: %j", async (kind) => {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { password: "secret", ...kind });
  await writer.add("a", new TextReader("text"));
  const [entry] = await entriesOf(await writer.close());
  await expect(entry.read()).rejects.toThrow("it has a password");
});

test.each([
  ["code page 437", "t\x81r.svg"],
  ["UTF-8 that is not marked", "t\xc3\xbcr.svg"],
])("a name in %s is decoded", async (_, bytes) => {
  const plain = "x".repeat(bytes.length);
  const [{ path }] = await entriesOf(altered(zipOf({ [plain]: "" }), plain, bytes));
  expect(path).toBe("tür.svg");
});

test.each([0, 6] as const)(
  "a file is not unpacked beyond its stated size, at level %i",
  async (level) => {
    const zip = zipOf({ a: " ".repeat(0x123456) }, level);
    const [entry] = await entriesOf(altered(zip, "\x56\x34\x12\0\x01\0", "\x10\0\0\0\x01\0"));
    expect(entry.size).toBe(16);
    await expect(entry.read()).rejects.toThrow("it is damaged");
  },
);

describe("read piece by piece", () => {
  const zip = zipOf({ large: " ".repeat(2e6), small: "text" }, 0);
  const pieceOf = (offset, length) => zip.slice(offset, offset + length);

  test("files that are not asked for are not read", async () => {
    const read = jest.fn(pieceOf);
    const [, small] = await entriesOf({ size: zip.length, read });
    expect(Buffer.from(await small.read()).toString()).toBe("text");
    expect(read.mock.calls.reduce((sum, [, length]) => sum + length, 0)).toBeLessThan(2e5);
  });

  test("a failing disk is not taken for damage", async () => {
    const failure = new Error("The disk is gone.");
    let isGone = false;
    const read = (offset, length) => {
      if (isGone && length > 1000) throw failure;
      return pieceOf(offset, length);
    };
    const [large] = await entriesOf({ size: zip.length, read });
    isGone = true;
    await expect(large.read()).rejects.toBe(failure);
  });
});
