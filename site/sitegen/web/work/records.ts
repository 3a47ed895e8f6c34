// Version 1 of saved work: see docs/formats.md.
import * as v from "valibot";

export const VERSION = 1;

/** For each language, a hash of the block as it was when the student worked on it. */
const originals = v.record(v.string(), v.string());
const at = v.number();

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const answer = { picked: v.array(v.number()), typed: v.string() };
const variant = v.optional(count);

const FirstCheck = v.object({ passed: v.boolean(), mistake: v.optional(v.string()) });
const FirstAnswer = v.object({ ...answer, variant, right: v.boolean() });
const Review = v.object({ due: v.pipe(v.string(), v.isoDate()), step: count });
export type Review = v.InferOutput<typeof Review>;

/** `unrecorded` marks an item begun in version 1, which kept neither attempts nor the first of them. */
const history = { attempts: v.optional(count), unrecorded: v.optional(v.literal(true)) };

export const Item = v.variant("kind", [
  v.object({
    kind: v.literal("code"),
    at,
    originals,
    code: v.optional(v.string()),
    undo: v.optional(v.array(v.string())),
    passed: v.optional(v.string()),
    order: v.optional(v.array(v.object({ line: count, indent: count }))),
    ...history,
    first: v.optional(FirstCheck),
  }),
  v.object({
    kind: v.literal("quiz"),
    at,
    originals,
    ...answer,
    variant,
    solved: v.boolean(),
    ...history,
    first: v.optional(FirstAnswer),
    review: v.optional(Review),
  }),
  v.object({ kind: v.literal("guess"), at, originals, ...answer, skipped: v.boolean() }),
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
