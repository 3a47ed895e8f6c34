// When a question comes back for review. Days are the student's own, written as 2027-01-31.
import type { Review } from "./records";

/** The days until the next review, for each step. A miss leads to step 0. */
const WAITS = [1, 3, 7, 14, 30, 60];
const LAST = WAITS.length - 1;

export function localDay(daysAhead = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + daysAhead);
  return new Date(day).toISOString().slice(0, 10);
}

const waitEnds = (step: number) => localDay(WAITS[Math.min(step, LAST)]);
const fromToday = (step: number): Review => ({ due: waitEnds(step), step });

/** A date further off than its step's wait was set by a wrong clock, and is due at once. */
export const isDue = (review?: Review) =>
  !review || review.due <= localDay() || review.due > waitEnds(review.step);

/** Only a right answer to a due question lengthens the wait, so a second try on the same day does not. */
export function afterAnswer(review: Review | undefined, right: boolean, reviewing: boolean) {
  if (!right) return fromToday(0);
  if (!review) return fromToday(1);
  return reviewing && isDue(review) ? fromToday(Math.min(review.step + 1, LAST)) : review;
}
