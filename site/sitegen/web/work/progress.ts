// What a student has done, and where to go on.
import { page } from "../page";
import { store } from "./store";

/** Written by writing/outline.py, in the lesson's order. */
export interface Step {
  id: string;
  kind: "cell" | "exercise" | "guess" | "quiz";
  /** The title of the section that it is in, and the id of that heading. */
  section?: string;
  anchor?: string;
  optional?: true;
  noReview?: true;
}
export type Task = Step & { key: string; done: boolean };

/** A `row` is a lesson's, and carries `data-slug` and `data-steps`. */
export const stepsOf = (row: HTMLElement): Step[] => JSON.parse(row.dataset.steps ?? "");

function isDone(key: string, kind: Step["kind"]) {
  if (kind === "guess") return store.get(key, "guess") !== undefined; // committed or skipped
  return kind === "quiz"
    ? Boolean(store.get(key, "quiz")?.solved)
    : store.get(key, "code")?.passed !== undefined;
}

export const tasksOf = (row: HTMLElement): Task[] =>
  stepsOf(row)
    .filter(({ kind }) => kind !== "cell")
    .map((step) => {
      const key = `${row.dataset.slug}/${step.id}`;
      return { ...step, key, done: isDone(key, step.kind) };
    });

export const tally = (tasks: { done: boolean }[]) => ({
  done: tasks.filter((task) => task.done).length,
  total: tasks.length,
});

/** The first task undone, from the lesson at `from` onwards. A lesson not yet begun opens at its top. */
export function nextUndone(rows: HTMLElement[], from: number) {
  for (const row of [...rows.slice(from), ...rows.slice(0, from)]) {
    const [tasks, ahead] = [tasksOf(row), rows.indexOf(row) - from];
    const task = tasks.find(({ done }) => !done);
    if (task) return { row, anchor: ahead === 0 || tally(tasks).done ? task.id : "" };
    if (!tasks.length && ahead > 0) return { row, anchor: "" };
  }
  return undefined;
}

export function remember(key: "last" | "language", text: string) {
  if (store.get(key, "note")?.text !== text) store.set(key, { kind: "note", text });
}

/** An edit, an answer or a run moves the student's place. Opening a page does not. */
export function followWork() {
  const mark = () => {
    const { lesson, language } = page();
    if (!lesson) return;
    remember("last", lesson.slug);
    remember("language", language);
  };
  store.addEventListener("worked", mark);
  addEventListener("click", ({ target }) => {
    if ((target as Element).closest("[data-action=run], [data-action=check]")) mark();
  });
}
