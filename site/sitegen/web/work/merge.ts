// Joins a file's items to this browser's. No date decides anything, since either clock may be wrong.
import { type Item, type Of, undoList } from "./records";

/**
 * "added": the file's is now on show. "differs": both have code, and the file's is among the earlier versions.
 * "versions": only earlier or passing versions were added. "kept": the file's has less, or is another wrong answer.
 */
export type Outcome = "same" | "added" | "differs" | "replaced" | "versions" | "kept";
export interface Merged {
  key: string;
  item: Item;
  outcome: Outcome;
}
type Result = Omit<Merged, "key">;

const written = (text?: string) => (text?.trim() ? text : undefined);

function mergeCode(ours: Of<"code">, theirs: Of<"code">, preferFile: boolean): Result {
  const [here, there] = [written(ours.code), written(theirs.code)];
  const isNew = there !== undefined && there !== here;
  const takes = isNew && (here === undefined || preferFile);
  const [shown, other] = takes ? [theirs, ours] : [ours, theirs];
  const passed = shown.passed ?? other.passed;
  const displaced = [other.passed === passed ? undefined : other.passed, written(other.code)];
  const known = [ours.code, ...(ours.undo ?? [])];
  const arriving = [...(theirs.undo ?? []), ...displaced].filter((code) => code && !known.includes(code));
  if (!takes && !arriving.length && passed === ours.passed)
    return { item: ours, outcome: isNew ? "differs" : there === here ? "same" : "kept" };
  const undo = undoList([...(theirs.undo ?? []), ...(ours.undo ?? []), ...displaced], shown.code);
  const item = { ...shown, undo, passed, at: Date.now() };
  if (takes) return { item, outcome: here === undefined ? "added" : "replaced" };
  return { item, outcome: isNew ? "differs" : "versions" };
}

function mergeItem(ours: Item | undefined, theirs: Item, preferFile: boolean): Result {
  if (!ours) return { item: theirs, outcome: "added" };
  if (ours.kind === "code" && theirs.kind === "code") return mergeCode(ours, theirs, preferFile);
  if (ours.kind === "quiz" && theirs.kind === "quiz") {
    if (theirs.solved && !ours.solved) return { item: theirs, outcome: "added" };
    const answer = ({ picked, typed }: Of<"quiz">) => `${picked.toSorted()} ${typed}`;
    return { item: ours, outcome: answer(ours) === answer(theirs) ? "same" : "kept" };
  }
  const fills = ours.kind === "note" && theirs.kind === "note" && !written(ours.text) && written(theirs.text);
  return fills ? { item: theirs, outcome: "added" } : { item: ours, outcome: "same" };
}

export function merge(
  ours: Record<string, Item>,
  theirs: Record<string, Item>,
  preferFile = false,
): Merged[] {
  const held = new Map(Object.entries(ours));
  return Object.entries(theirs).map(([key, item]) => {
    // The instructor has given the id to another kind of block. Both items stay.
    while ((held.get(key)?.kind ?? item.kind) !== item.kind) key += "~";
    const result = mergeItem(held.get(key), item, preferFile);
    held.set(key, result.item);
    return { key, ...result };
  });
}
