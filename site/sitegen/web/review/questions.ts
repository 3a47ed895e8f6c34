// Which questions come back for review, and in what order.
import { type Task, tasksOf } from "../work/progress";
import type { Of } from "../work/records";
import { isDue } from "../work/schedule";
import { store } from "../work/store";

export interface Question extends Task {
  /** Its lesson's row. */
  row: HTMLElement;
  saved: Of<"quiz">;
}

/**
 * A lesson is finished once two thirds of its quizzes are answered, rightly or not, optional sections aside.
 * One that has been reviewed stays finished, though the instructor may add quizzes.
 */
export function questionsOf(row: HTMLElement): Question[] {
  const quizzes = tasksOf(row).filter(({ kind }) => kind === "quiz");
  const answered = quizzes.flatMap((task) => {
    const saved = store.get(task.key, "quiz");
    return saved ? [{ ...task, row, saved }] : [];
  });
  const core = (tasks: Task[]) => tasks.filter(({ optional }) => !optional).length;
  const isFinished = 3 * core(answered) >= 2 * core(quizzes) || answered.some(({ saved }) => saved.reviews);
  return isFinished ? answered.filter(({ noReview }) => !noReview) : [];
}

const wasMissed = ({ saved }: Question) => (saved.review ? saved.review.step === 0 : !saved.solved);
export const dueDay = ({ saved }: Question) => saved.review?.due ?? "";
export const isDueNow = ({ saved }: Question) => isDue(saved.review);

/** Missed ones first, and then by date. */
export const allQuestions = (rows: HTMLElement[]) =>
  rows
    .flatMap(questionsOf)
    .sort((a, b) => Number(wasMissed(b)) - Number(wasMissed(a)) || dueDay(a).localeCompare(dueDay(b)));
