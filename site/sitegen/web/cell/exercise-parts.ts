// What an exercise has beside a cell's draft: blanks, lines to put in order, and a record of its checks.
import { find } from "../page";
import { recordCheck } from "../work/attempts";
import { keyOf, store } from "../work/store";
import { firstBlank } from "./blanks";
import type { Draft } from "./draft";
import { type Hooks, LineOrder } from "./line-order";
import { notice } from "./outputs";

export class ExerciseParts {
  private lines?: LineOrder;
  private hasBlanks: boolean;

  constructor(
    private cell: HTMLElement,
    private draft: Draft,
    originals: Record<string, string>,
    hooks: Hooks,
  ) {
    const [exercise, holder] = [cell.closest("[data-exercise]"), find(cell, "[data-code]")];
    this.hasBlanks = Boolean(exercise && firstBlank(draft.original));
    if (this.hasBlanks)
      holder.addEventListener("focusin", () =>
        import("./blank-marks").then(
          ({ markBlanks }) => markBlanks(holder),
          () => {}, // the draft reports that the editor did not come
        ),
      );
    if (cell.querySelector("[data-lines]")) this.lines = new LineOrder(cell, originals, hooks);
    exercise?.querySelector("[data-action=order]")?.addEventListener("click", () => this.lines?.show(true));
    cell.querySelector("[data-action=own-code]")?.addEventListener("click", () => {
      this.lines?.show(false);
      find(cell, "[data-action=edit]").focus();
    });
  }

  /** The code on show: the student's own, or the lines as they stand. */
  get code() {
    return this.lines?.shown ? this.lines.code : this.draft.code;
  }

  get blank() {
    return this.hasBlanks && !this.lines?.shown ? firstBlank(this.draft.code) : undefined;
  }

  refresh() {
    this.lines?.refresh();
  }

  /** If the code cannot be run yet, moves the focus to what is missing, and gives what to say. */
  leadToGap() {
    const { blank, lines } = this;
    if (blank) {
      this.draft.edit(blank);
      return notice("blankLeft", { line: blank.line });
    }
    if (lines?.shown && lines.isEmpty) {
      lines.focusFirst();
      return notice("orderEmpty");
    }
  }

  /** Lines that were handed out never take the place of passing code that the student wrote. */
  record(passed: boolean, mistake: string | undefined, code: string) {
    const key = keyOf(this.cell);
    const wasOffered = this.lines?.shown && this.cell.querySelector("[data-action=own-code]");
    recordCheck(key, { passed, mistake, code: (wasOffered && store.get(key, "code")?.passed) || code });
    this.refresh();
  }
}
