// Items in localStorage. Version 1 is migrated as it is read, so opening it needs no room and changes nothing.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { page, root } from "../page";
import { withStorage } from "./clearing";
import { Item, VERSION } from "./records";
import { Migrated, withLaterWrite } from "./version-1";

/** A key in localStorage that belongs to this course at this address. */
export const storageKey = (part: string | number) =>
  `course-work:${part}:${root.pathname}:${page().courseId}:`;

/** `includes` is the hash of the version 1 record that it has taken in. Any other was written later. */
type Stored = Item & { includes?: string };

const textAt = (key: string) => withStorage((storage) => storage.getItem(key)) ?? undefined;
const hash = (text?: string) => text && bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16);
const remove = (key: string) => withStorage((storage) => storage.removeItem(key));
const write = (key: string, text: string) =>
  withStorage((storage) => {
    storage.setItem(key, text);
    return true;
  });

const keysUnder = (prefix: string) =>
  (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));

function parsed(text = ""): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class StoredItems {
  private prefix = storageKey(VERSION);
  private oldPrefix = storageKey(1);
  /** What the browser refused to store. It lasts as long as the tab, and is exported with the rest. */
  readonly unsaved = new Map<string, Stored>();

  keys() {
    return [...new Set([...this.unsaved.keys(), ...keysUnder(this.prefix), ...keysUnder(this.oldPrefix)])];
  }

  private stored(key: string): Stored | undefined {
    const value = parsed(textAt(this.prefix + key));
    return v.is(Item, value) ? value : undefined;
  }

  /** The item, if any. A second follows if an old tab has since saved another kind of block under its id. */
  read(key: string): Item[] {
    const stored = this.unsaved.get(key) ?? this.stored(key);
    const text = textAt(this.oldPrefix + key);
    const old = hash(text) === stored?.includes ? undefined : v.safeParse(Migrated, parsed(text));
    if (!stored) return old?.success ? [old.output] : [];
    const { includes: _, ...item } = stored;
    if (!old?.success) return [item];
    return old.output.kind === item.kind ? [withLaterWrite(item, old.output)] : [item, old.output];
  }

  /** The version 1 record stays for an old tab to show, unless its room is needed. */
  write(key: string, item: Item) {
    const old = textAt(this.oldPrefix + key);
    const stored = { ...item, includes: hash(old) };
    this.unsaved.delete(key);
    if (write(this.prefix + key, JSON.stringify(stored))) return;
    this.removeIncluded();
    remove(this.oldPrefix + key);
    if (write(this.prefix + key, JSON.stringify(item))) return;
    if (old) write(this.oldPrefix + key, old);
    this.unsaved.set(key, stored);
  }

  private removeIncluded() {
    for (const key of keysUnder(this.oldPrefix))
      if (this.stored(key)?.includes === hash(textAt(this.oldPrefix + key))) remove(this.oldPrefix + key);
  }

  removeAll() {
    for (const key of this.keys()) for (const prefix of [this.prefix, this.oldPrefix]) remove(prefix + key);
  }
}
