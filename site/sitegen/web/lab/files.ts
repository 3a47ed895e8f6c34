// The files that JupyterLite has stored in this browser. Each hides the site's file of the same path.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A model of Jupyter's contents API. */
export interface Stored {
  name: string;
  path: string;
  type: string;
  format: string | null;
  content: unknown;
  mimetype: string | null;
  size: number | null;
  created: string;
  last_modified: string;
  writable: boolean;
  origin?: string | undefined;
}
interface Notebook {
  cells?: { cell_type?: string; source?: string | string[] }[];
  metadata?: { course?: { version?: string } };
}

const FILES = "files";
export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** Tells versions of a file apart. Running a notebook, or adding an empty cell, does not change it. */
export function fingerprint({ content }: { content?: unknown }) {
  const cells = (content as Notebook | null)?.cells;
  const text = Array.isArray(cells)
    ? cells
        .map((cell) => [cell?.cell_type, [cell?.source].flat().join("")])
        .filter(([, source]) => source?.trim())
        .map((cell) => cell.join(" "))
        .join("\0")
    : JSON.stringify(content ?? null);
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** The version of the site's file that this one began as. */
export const originOf = (file: Pick<Stored, "content" | "origin">) =>
  (file.content as Notebook | null)?.metadata?.course?.version ?? file.origin;

/** A lesson's notebook in its own place, which was at most opened and run. */
export const isUnedited = (file: Pick<Stored, "path" | "content">) =>
  /^[^/]+\/([^/]+)\/\1\.ipynb$/.test(file.path) && originOf(file) === fingerprint(file);

export const isWork = (file: Stored) => file.type !== "directory" && !isUnedited(file);

const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Files {
  constructor(private store: IDBObjectStore) {}

  get = (path: string) => result<Stored | undefined>(this.store.get(path));
  paths = () => result(this.store.getAllKeys()) as Promise<string[]>;
  remove = (path: string) => result(this.store.delete(path));

  /** Stores its folders too, so that it stays in the file browser whatever becomes of its lesson. */
  async put(path: string, file: Stored) {
    await result(this.store.put({ ...file, path, name: nameOf(path) }, path));
    await this.addFolders(path);
  }

  async addFolders(path: string) {
    const now = new Date().toISOString();
    const folder = {
      type: "directory",
      format: "json",
      content: null,
      mimetype: "",
      size: 0,
      writable: true,
    };
    for (let at = parentOf(path); at && !(await this.get(at)); at = parentOf(at))
      await result(
        this.store.put({ ...folder, path: at, name: nameOf(at), created: now, last_modified: now }, at),
      );
  }

  /** Stores `file` as "name (label).ext" beside `path`, unless an earlier copy is the same. Returns its path. */
  async keepCopy(path: string, file: Stored, label: string) {
    for (let number = 1; ; number++) {
      const copy = path.replace(/(\.[^./]*)?$/, ` (${label}${number > 1 ? ` ${number}` : ""})$1`);
      const there = await this.get(copy);
      if (!there) await this.put(copy, { ...file, origin: undefined });
      if (!there || fingerprint(there) === fingerprint(file)) return copy;
    }
  }

  /** Also JupyterLite's checkpoints, settings and layouts. */
  clearEverything() {
    const { transaction } = this.store;
    for (const name of transaction.objectStoreNames) transaction.objectStore(name).clear();
  }
}

const databaseOf = (lab: URL) => `JupyterLite Storage - ${lab.pathname}`;

/** Ask this while the lab starts. localForage is then adding its stores, and can hang if we add one too. */
export async function hasFiles(lab: URL) {
  const database = await result(indexedDB.open(databaseOf(lab)));
  database.close();
  return database.objectStoreNames.contains(FILES);
}

/** JupyterLite opens it through localForage, which adds each store by raising the version, as this does. */
async function open(name: string, version?: number): Promise<IDBDatabase> {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    if (!request.result.objectStoreNames.contains(FILES)) request.result.createObjectStore(FILES);
  };
  const database = await result(request);
  if (database.objectStoreNames.contains(FILES)) return database;
  database.close();
  return open(name, database.version + 1);
}

/** Does `work` whole or not at all. It may wait for nothing but `files`. `lab` is the lab's address. */
export async function withFiles<T>(lab: URL, work: (files: Files) => Promise<T>) {
  const database = await open(databaseOf(lab));
  const transaction = database.transaction([...database.objectStoreNames], "readwrite");
  database.close(); // once the transaction has ended
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(new Files(transaction.objectStore(FILES))).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, ended]))[0];
}
