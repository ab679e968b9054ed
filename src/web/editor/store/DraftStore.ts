import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Files } from "../../../project/Project";

export interface Draft {
  readonly id: string;
  readonly version: number;
  readonly title: string;
  /** Tells drafts of one title apart. */
  readonly summary?: string;
  /** Which copy it is, from 1, if it was made because another tab had the draft. */
  readonly copy?: number;
  /** Milliseconds since 1970. */
  readonly time: number;
  /** The path of the first room. */
  readonly start: string;
  /** Who may write to it. Each opening of a draft is a new writer. */
  readonly writer?: string;
}

export const DRAFT_VERSION = 1;

interface Schema extends DBSchema {
  drafts: { key: string; value: Draft };
  files: { key: [id: string, path: string] | `retired:${string}`; value: Uint8Array };
}

const STORES = ["drafts", "files"] as const;
const NOTHING = new Uint8Array();

type Change = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/**
 * Drafts in IndexedDB, which has room for pictures. Every method rejects if storage is blocked or full.
 *
 * No write replaces a revision that it has not seen. A writer reads a draft and retires the writer
 * before it in one transaction, and the database refuses whatever a retired writer sends.
 */
export class DraftStore {
  private connection: Promise<IDBPDatabase<Schema>> | null = null;

  /** The latest first. */
  async list(): Promise<Draft[]> {
    const drafts = await (await this.connect()).getAll("drafts");
    return drafts.sort((a, b) => b.time - a.time);
  }

  /** With a `writer`, the draft passes to that one, unless it is of a newer version. */
  async read(id: string, writer?: string): Promise<{ draft: Draft | undefined; files: Files }> {
    return this.change(async (change) => {
      const [draft, keys, values] = await Promise.all([
        change.objectStore("drafts").get(id),
        change.objectStore("files").getAllKeys(allOf(id)),
        change.objectStore("files").getAll(allOf(id)),
      ]);
      if (writer !== undefined && draft !== undefined && draft.version <= DRAFT_VERSION)
        await Promise.all([
          retire(change, draft),
          change.objectStore("drafts").put({ ...draft, writer }),
        ]);
      return {
        draft,
        files: new Map(keys.map((key, index) => [key[1], values[index] ?? NOTHING])),
      };
    });
  }

  /**
   * Writes the files at `paths`, or all of them afresh. It is all or nothing, and starts at once.
   * `isAlone` says that nobody can have retired this writer.
   */
  async write(
    draft: Draft & { readonly writer: string },
    files: Files,
    paths: readonly string[] | "all",
    isAlone: boolean,
  ): Promise<"stored" | "refused"> {
    try {
      await this.change((change) => {
        const stored = change.objectStore("files");
        const requests: Promise<unknown>[] = [];
        const send = (request: Promise<unknown>): void => {
          requests.push(request);
          // If a later request throws, nothing else listens to this one.
          request.catch(() => {});
        };
        // Adding a key that exists aborts the transaction, with no answer to wait for.
        send(stored.add(NOTHING, markOf(draft.writer)));
        send(stored.delete(markOf(draft.writer)));
        send(change.objectStore("drafts").put(draft));
        if (paths === "all") send(stored.delete(allOf(draft.id)));
        for (const path of paths === "all" ? files.keys() : paths) {
          const bytes = files.get(path);
          send(bytes ? stored.put(bytes, [draft.id, path]) : stored.delete([draft.id, path]));
        }
        // Without this, a reload straight after a keystroke could cut the transaction off.
        // With it, Firefox commits even though a request has failed.
        if (isAlone) change.commit();
        return Promise.all(requests);
      });
      return "stored";
    } catch (error) {
      if (this.connection !== null && (await this.isRetired(draft.writer).catch(() => false)))
        return "refused";
      this.disconnect();
      throw error;
    }
  }

  async isRetired(writer: string): Promise<boolean> {
    return (await (await this.connect()).count("files", markOf(writer))) > 0;
  }

  remove(id: string): Promise<void> {
    return this.change(async (change) => {
      await Promise.all([
        retire(change, await change.objectStore("drafts").get(id)),
        change.objectStore("drafts").delete(id),
        change.objectStore("files").delete(allOf(id)),
      ]);
    });
  }

  private async change<T>(work: (change: Change) => T | Promise<T>): Promise<T> {
    const change = (await this.connect()).transaction(STORES, "readwrite");
    // A request that throws does not end its transaction by itself.
    const working = (async (): Promise<T> => work(change))().catch((error: unknown) => {
      change.abort();
      throw error;
    });
    const [result] = await Promise.all([working, change.done]);
    return result;
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    return (this.connection ??= openDB<Schema>("p5-escape-room-drafts", 1, {
      upgrade(database) {
        database.createObjectStore("drafts", { keyPath: "id" });
        database.createObjectStore("files");
      },
    }));
  }

  /** After a fault of the disk a browser may close the connection, or leave it useless. */
  private disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => {});
    this.connection = null;
  }
}

async function retire(change: Change, draft: Draft | undefined): Promise<void> {
  if (draft?.writer !== undefined)
    await change.objectStore("files").put(NOTHING, markOf(draft.writer));
}

function markOf(writer: string): `retired:${string}` {
  return `retired:${writer}`;
}

/** An array sorts after every string. */
function allOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}
