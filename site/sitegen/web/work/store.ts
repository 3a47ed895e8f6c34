// Saved work. Each item has a key of its own, so that two tabs never overwrite each other's other items.
import { is } from "valibot";
import { page, root } from "../page";
import { Clearing, withStorage } from "./clearing";
import { Item, type Of, VERSION } from "./records";

type Undated<T> = T extends Item ? Omit<T, "at"> & { at?: number } : never;

/** A key in localStorage that belongs to this course at this address. */
export const storageKey = (part: string | number) =>
  `course-work:${part}:${root.pathname}:${page().courseId}:`;

/** Fires "change" for any item, "worked" for a student's own edit or answer, and "elsewhere" for another tab's. */
class Store extends EventTarget {
  private prefix = storageKey(VERSION);
  /** What the browser refused to store. It lasts as long as the tab, and is exported with the rest. */
  readonly unsaved = new Map<string, Item>();
  private clearing = new Clearing(root, () => this.restart());

  constructor() {
    super();
    addEventListener(
      "storage",
      () => this.clearing.hasHappened() || this.dispatchEvent(new Event("elsewhere")),
    );
    addEventListener("beforeunload", (event) => {
      if ([...this.unsaved.values()].some((item) => item.kind === "code" && item.code))
        event.preventDefault();
    });
  }

  /** Only a reload empties the editors' histories, the outputs, Python's variables and the chosen files. */
  private restart() {
    this.unsaved.clear();
    withStorage(() => {
      // The names of the files that were chosen in this tab: see chosen-files.ts.
      for (const key of Object.keys(sessionStorage))
        if (key.startsWith(`course-file:${root.pathname}:`)) sessionStorage.removeItem(key);
    });
    for (const form of document.forms) form.reset(); // Firefox keeps a form's values over a reload
    location.reload();
  }

  private read(key: string): Item | undefined {
    try {
      const item = this.unsaved.get(key) ?? JSON.parse(localStorage.getItem(this.prefix + key) ?? "null");
      return is(Item, item) ? item : undefined;
    } catch {
      return undefined;
    }
  }

  get<Kind extends Item["kind"]>(key: string, kind: Kind) {
    const item = this.read(key);
    return item?.kind === kind ? (item as Of<Kind>) : undefined;
  }

  set(key: string, undated: Undated<Item>) {
    this.put(key, { at: Date.now(), ...undated });
    if (undated.kind !== "note") this.dispatchEvent(new Event("worked"));
  }

  /** Stores an item as it is, as an import does. */
  put(key: string, item: Item) {
    if (this.clearing.hasHappened()) return;
    try {
      localStorage.setItem(this.prefix + key, JSON.stringify(item));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, item);
    }
    this.dispatchEvent(new Event("change"));
  }

  private storedKeys() {
    return (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(this.prefix));
  }

  all(): Record<string, Item> {
    const keys = [...this.unsaved.keys(), ...this.storedKeys().map((key) => key.slice(this.prefix.length))];
    const items = keys.sort().map((key) => [key, this.read(key)]);
    return Object.fromEntries(items.filter(([, item]) => item));
  }

  /** Removes every item. Each tab of the course stops writing and reloads, this one after `clearTheRest`. */
  async clear(clearTheRest: () => Promise<unknown>) {
    for (const key of [...this.storedKeys(), storageKey("backup")])
      withStorage((storage) => storage.removeItem(key));
    this.clearing.announce();
    await clearTheRest();
    this.restart();
  }
}

export const store = new Store();

export const keyOf = (block: HTMLElement) => `${page().lesson?.slug}/${block.id}`;

/** Whether the instructor has changed a block, in this page's language, since `saved` was made. */
export const changedSince = (saved: { originals: Record<string, string> }, now: Record<string, string>) =>
  saved.originals[page().language] !== now[page().language];
