// Guards work against a browser that clears its storage: asks it not to, and knows when an export is due.
import * as v from "valibot";
import { withStorage } from "./clearing";
import type { Item } from "./records";
import { store } from "./store";
import { storageKey } from "./stored-items";

const HOUR = 3600e3;
const DUE_AT_ITEMS = 10;
const DUE_AFTER = 12 * HOUR;
const QUIET_FOR = 72 * HOUR;

/** `exported` has the `at` of each item as a file holds it. */
const Backup = v.object({ exported: v.record(v.string(), v.number()), quietSince: v.number() });
type Backup = v.InferOutput<typeof Backup>;

const read = (): Backup =>
  withStorage((storage) => v.parse(Backup, JSON.parse(storage.getItem(storageKey("backup")) ?? ""))) ?? {
    exported: {},
    quietSince: 0,
  };

const write = (changes: Partial<Backup>) =>
  withStorage((storage) => storage.setItem(storageKey("backup"), JSON.stringify({ ...read(), ...changes })));

export const askToPersist = () => void navigator.storage?.persist?.().catch(() => {});

export function markExported(items: [string, Item][]) {
  const dates = Object.fromEntries(items.map(([key, { at }]) => [key, at]));
  write({ exported: { ...read().exported, ...dates } });
}

/** The cells and answers that have changed since they were last exported. */
export function unexported() {
  const { exported } = read();
  return Object.entries(store.all())
    .filter(([key, item]) => item.kind !== "note" && exported[key] !== item.at)
    .map(([, item]) => item);
}

/** True once in three days at most: when much is unexported, or some has been since an earlier sitting. */
export function takeReminder() {
  const [now, items] = [Date.now(), unexported()];
  const isDue = items.length >= DUE_AT_ITEMS || items.some(({ at }) => now - at > DUE_AFTER);
  if (!isDue || Math.abs(now - read().quietSince) < QUIET_FOR) return false;
  write({ quietSince: now });
  return true;
}
