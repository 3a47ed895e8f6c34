// Version 1 of saved work: see docs/formats.md.
import * as v from "valibot";

export const VERSION = 1;

/** For each language, a hash of the block as it was when the student worked on it. */
const originals = v.record(v.string(), v.string());
const at = v.number();

export const Item = v.variant("kind", [
  v.object({
    kind: v.literal("code"),
    at,
    originals,
    code: v.optional(v.string()),
    undo: v.optional(v.array(v.string())),
    passed: v.optional(v.string()),
  }),
  v.object({
    kind: v.literal("quiz"),
    at,
    originals,
    picked: v.array(v.number()),
    typed: v.string(),
    solved: v.boolean(),
  }),
  v.object({ kind: v.literal("note"), at, text: v.string() }),
]);

export const Envelope = v.object({
  format: v.literal("course-work"),
  version: v.number(),
  course: v.string(),
});
export const Contents = v.object({ items: v.record(v.string(), Item) });

export type Item = v.InferOutput<typeof Item>;
export type Of<Kind> = Extract<Item, { kind: Kind }>;

/** Earlier versions of a cell, the next to come back last, without repeats or what is now `current`. */
export const undoList = (versions: (string | undefined)[], current?: string) =>
  [...new Set(versions.toReversed())]
    .filter((code): code is string => code !== undefined && code !== current)
    .reverse();
