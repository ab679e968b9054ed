import type { Files } from "../../project/Project";

export interface Draft {
  readonly id: string;
  readonly version: number;
  readonly title: string;
  /** Tells drafts of one title apart. */
  readonly summary?: string;
  /** Milliseconds since 1970. */
  readonly time: number;
  /** The path of the first room. */
  readonly start: string;
}

export const DRAFT_VERSION = 1;
const DATABASE = "p5-escape-room-drafts";

/**
 * Drafts in IndexedDB, which has room for pictures. "drafts" holds a Draft under its id, and "files"
 * the bytes of each file under [id, path]. Every method rejects if storage is blocked or full.
 */
export class DraftStore {
  private constructor(private readonly database: IDBDatabase) {}

  static async open(): Promise<DraftStore> {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("drafts", { keyPath: "id" });
      request.result.createObjectStore("files");
    };
    return new DraftStore(await resultOf(request));
  }

  /** The latest first. */
  async list(): Promise<Draft[]> {
    const drafts = await resultOf<Draft[]>(
      this.database.transaction("drafts").objectStore("drafts").getAll(),
    );
    return drafts.sort((a, b) => b.time - a.time);
  }

  async filesOf(id: string): Promise<Files> {
    const store = this.database.transaction("files").objectStore("files");
    const [keys, values] = await Promise.all([
      resultOf(store.getAllKeys(allOf(id))),
      resultOf<Uint8Array[]>(store.getAll(allOf(id))),
    ]);
    return new Map(values.map((bytes, index) => [String((keys[index] as string[])[1]), bytes]));
  }

  /** Writes the files at `paths`, or all of them afresh. It is all or nothing, and starts at once. */
  write(draft: Draft, files: Files, paths: readonly string[] | "all"): Promise<void> {
    return this.change((drafts, stored) => {
      drafts.put(draft);
      if (paths === "all") stored.delete(allOf(draft.id));
      for (const path of paths === "all" ? files.keys() : paths) {
        if (files.has(path)) stored.put(files.get(path), [draft.id, path]);
        else stored.delete([draft.id, path]);
      }
    });
  }

  remove(id: string): Promise<void> {
    return this.change((drafts, stored) => {
      drafts.delete(id);
      stored.delete(allOf(id));
    });
  }

  private change(work: (drafts: IDBObjectStore, files: IDBObjectStore) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction(["drafts", "files"], "readwrite");
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      try {
        work(transaction.objectStore("drafts"), transaction.objectStore("files"));
        // Without this, a reload straight after a keystroke could cut the transaction off.
        transaction.commit();
      } catch (error) {
        transaction.abort();
        reject(error);
      }
    });
  }
}

/** An array sorts after every string. */
function allOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
