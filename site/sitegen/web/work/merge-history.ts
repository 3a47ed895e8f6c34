// Joins two browsers' attempts and review dates. Importing a file twice must change nothing, so counts are not summed.
import type { Of } from "./records";

/** Equal as JSON, whatever the order of the fields. */
export function isSame(a: unknown, b: unknown) {
  const sorted = (_: string, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1)))
      : value;
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
}

const larger = (a?: number, b?: number) => (a === undefined || b === undefined ? (a ?? b) : Math.max(a, b));

/** The first of `all`, and the others that differ from it and from each other. */
export function withOthers<T>(all: T[]) {
  const [first, ...others] = all.filter((one, i) => all.findIndex((other) => isSame(one, other)) === i);
  return { first, others: others.length ? others : undefined };
}

interface History<First> {
  attempts?: number;
  first?: First;
  others?: First[];
  unrecorded?: true;
}

export const joinedHistory = <First>(ours: History<First>, theirs: History<First>): History<First> => ({
  attempts: larger(ours.attempts, theirs.attempts),
  ...withOthers([ours, theirs].flatMap(({ first, others = [] }) => (first ? [first, ...others] : others))),
  unrecorded: ours.unrecorded ?? theirs.unrecorded,
});

/** The side with more answers knows more. Between equals, the question comes back after the shorter wait. */
export function joinedSchedule(ours: Of<"quiz">, theirs: Of<"quiz">) {
  const answers = ({ attempts = 0, reviews = 0 }: Of<"quiz">) => attempts + reviews;
  const [best] = [ours, theirs]
    .filter(({ review }) => review)
    .sort((a, b) => answers(b) - answers(a) || Number(a.review?.step) - Number(b.review?.step));
  return { review: best?.review, reviews: larger(ours.reviews, theirs.reviews) };
}
