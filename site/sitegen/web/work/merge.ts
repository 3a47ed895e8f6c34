// Joins a file's items to this browser's. No date decides anything, since either clock may be wrong.
import { isSame, joinedHistory, joinedSchedule, withOthers } from "./merge-history";
import { type Item, type Of, undoList } from "./records";

/**
 * "added": the file's is now on show. "differs": both have code, and the file's is among the earlier versions.
 * "versions": only earlier or passing versions were added. "kept": the file's has less, or is another wrong answer.
 * "history": only attempts, a prediction made elsewhere or a review date were added.
 */
export type Outcome = "same" | "added" | "differs" | "replaced" | "versions" | "history" | "kept";
export interface Merged {
  key: string;
  item: Item;
  outcome: Outcome;
}
type Result<T = Item> = { item: T; outcome: Outcome };

const written = (text?: string) => (text?.trim() ? text : undefined);

export function mergeCode(ours: Of<"code">, theirs: Of<"code">, preferFile: boolean): Result<Of<"code">> {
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

const answerOf = ({ picked, typed }: Of<"quiz" | "guess">) => ({ picked: picked.toSorted(), typed });

function mergeAnswer<T extends Of<"quiz" | "guess">>(ours: T, theirs: T, isBetter: boolean): Result<T> {
  if (isBetter) return { item: theirs, outcome: "added" };
  return { item: ours, outcome: isSame(answerOf(ours), answerOf(theirs)) ? "same" : "kept" };
}

/** `result`, with the `fields` that are joined from both sides. */
function adding<T extends Item>(result: Result<T>, fields: Partial<T>): Result<T> {
  const item = { ...result.item, ...fields };
  if (isSame(item, result.item)) return result;
  const outcome = result.outcome === "same" || result.outcome === "kept" ? "history" : result.outcome;
  return { item: { ...item, at: Date.now() }, outcome };
}

function mergeItem(ours: Item | undefined, theirs: Item, preferFile: boolean): Result {
  if (!ours) return { item: theirs, outcome: "added" };
  if (ours.kind === "code" && theirs.kind === "code") {
    const result = mergeCode(ours, theirs, preferFile);
    return adding(result, {
      ...joinedHistory(ours, theirs),
      order: result.item.order ?? ours.order ?? theirs.order,
    });
  }
  if (ours.kind === "quiz" && theirs.kind === "quiz") {
    const result = mergeAnswer(ours, theirs, theirs.solved && !ours.solved);
    return adding(result, { ...joinedHistory(ours, theirs), ...joinedSchedule(ours, theirs) });
  }
  if (ours.kind === "guess" && theirs.kind === "guess") {
    const result = mergeAnswer(ours, theirs, ours.skipped && !theirs.skipped);
    const made = [ours, theirs].flatMap((side) => [
      ...(side.skipped ? [] : [answerOf(side)]),
      ...(side.others ?? []),
    ]);
    return adding(result, { others: withOthers(made).others });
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
