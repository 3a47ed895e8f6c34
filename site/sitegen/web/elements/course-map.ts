import { find, say } from "../page";
import { nextUndone, tally, tasksOf } from "../work/progress";
import { store } from "../work/store";
import { PageElement } from "./page-element";

/** Progress beside each lesson, and where to go on. */
export class CourseMap extends PageElement {
  start() {
    this.listen(store, "elsewhere", () => this.show());
    this.show();
  }

  private show() {
    const rows = [...this.querySelectorAll<HTMLElement>("[data-slug]")];
    for (const row of rows) {
      const { done, total } = tally(tasksOf(row));
      if (!done) continue;
      row.toggleAttribute("data-complete", done === total);
      row.style.setProperty("--done", String(done / total));
      find(row, "[data-progress]").textContent =
        (done === total ? "✓ " : "") + say("progress", { done, total });
    }
    const last = rows.findIndex((row) => row.dataset.slug === store.get("last", "note")?.text);
    const from = last < 0 ? rows.findLastIndex((row) => tally(tasksOf(row)).done) : last;
    if (from < 0) return;
    const next = nextUndone(rows, from);
    const link = find<HTMLAnchorElement>(this, "[data-go-on]");
    link.href = find<HTMLAnchorElement>(next?.row ?? this, next ? "a" : "[data-go-on] + a").href;
    link.hash = next?.anchor ?? "";
    link.textContent = next ? say("goOn", { number: next.row.dataset.number ?? "" }) : say("allDone");
  }
}
