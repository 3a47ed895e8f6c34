// Items of version 1, from an export, from storage, or from a tab of that release that is still open.
import * as v from "valibot";
import { mergeCode } from "./merge";
import { codeFields, type Item, Note, quizFields } from "./records";

const Version1 = v.variant("kind", [v.object(codeFields), v.object(quizFields), Note]);

/** Reads an item of version 1 as one of version 2. Its attempts and its first answer are unknown. */
export const Migrated = v.pipe(
  Version1,
  v.transform((item): Item => (item.kind === "note" ? item : { ...item, unrecorded: true })),
);

/** What the old tab wrote is what the student last saw, so it goes on show. All else of `ours` stays. */
export function withLaterWrite(ours: Item, later: Item): Item {
  const unrecorded = "first" in ours && ours.first && !ours.unrecorded ? undefined : true;
  if (ours.kind === "code" && later.kind === "code")
    return { ...ours, ...mergeCode(ours, later, true).item, at: later.at, unrecorded };
  if (ours.kind === "quiz" && later.kind === "quiz")
    return { ...ours, ...later, variant: undefined, solved: ours.solved || later.solved, unrecorded };
  return later;
}
