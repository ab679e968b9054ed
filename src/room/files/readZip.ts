import * as zip from "@zip.js/zip.js";

/** What is wrong with a zip or with a file in it, as a clause: "it has a password". */
export class ZipError extends Error {}

/** A zip that is read piece by piece. What `read` throws reaches the caller as it is. */
export interface ZipSource {
  readonly size: number;
  read(offset: number, length: number): Uint8Array;
}

export interface ZipEntry {
  /** With forward slashes. A folder's ends in one. */
  readonly path: string;
  /** Whether the path is absolute, or climbs out of the zip. */
  readonly isOutside: boolean;
  /** `read` gives no more than this, even if the zip lies. */
  readonly size: number;
  read(): Promise<Uint8Array>;
}

const OPTIONS: zip.ZipReaderConstructorOptions = {
  checkCrc32: true,
  useWebWorkers: false,
  // One bad name should not cost the other files.
  filenameValidation: "tolerant",
};
const CAUSES: Readonly<Record<string, string>> = {
  [zip.ERR_ENCRYPTED]: "it has a password",
  [zip.ERR_ENCRYPTED_CENTRAL_DIRECTORY]: "it has a password",
  [zip.ERR_UNSUPPORTED_ENCRYPTION]: "it has a password",
  [zip.ERR_UNSUPPORTED_COMPRESSION]: "it is packed by an unusual method",
  [zip.ERR_SPLIT_ZIP_FILE]: "it is one part of a split zip",
};

/** Lists a zip. Nothing is unpacked until it is read. */
export async function* readZip(source: Uint8Array | ZipSource): AsyncGenerator<ZipEntry> {
  const reader = "size" in source ? new PieceReader(source) : new zip.Uint8ArrayReader(source);
  try {
    for await (const entry of new zip.ZipReader(reader, OPTIONS).getEntriesGenerator()) {
      const path = entry.filename.replaceAll("\\", "/").replace(/(?<=^|\/)(\.\/)+/g, "");
      const isOutside = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path);
      yield { path, isOutside, size: entry.uncompressedSize, read: () => unpack(entry) };
    }
  } catch (error) {
    throw explained(error, "it is damaged, or no zip at all");
  }
}

async function unpack(entry: zip.Entry): Promise<Uint8Array> {
  try {
    return entry.directory ? new Uint8Array() : await entry.getData(new zip.Uint8ArrayWriter());
  } catch (error) {
    throw explained(error, "it is damaged");
  }
}

function explained(error: unknown, otherwise: string): unknown {
  if (error instanceof SourceFailure) return error.cause;
  return new ZipError(CAUSES[(error as Error).message] ?? otherwise, { cause: error });
}

class SourceFailure extends Error {}

class PieceReader extends zip.Reader<ZipSource> {
  constructor(private readonly source: ZipSource) {
    super(source);
    this.size = source.size;
  }

  override async readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    try {
      return this.source.read(offset, Math.max(0, Math.min(length, this.size - offset)));
    } catch (cause) {
      throw new SourceFailure("The zip could not be read.", { cause });
    }
  }
}
