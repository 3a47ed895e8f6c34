import { find } from "../page";
import { questionsOf } from "../review/questions";
import { tasksOf } from "../work/progress";
import { store } from "../work/store";
import { TaskList } from "../work/task-list";
import { PageElement } from "./page-element";

/** What is done in this lesson, and what is left. */
export class LessonProgress extends PageElement {
  start() {
    const lesson = find(document, "article[data-steps]");
    const list = new TaskList(tasksOf(lesson));
    list.element.open = "open" in this.dataset;
    this.prepend(list.element);
    const show = () => {
      list.mark(tasksOf(lesson));
      this.querySelector("[data-in-review]")?.toggleAttribute("hidden", !questionsOf(lesson).length);
    };
    for (const type of ["change", "elsewhere"]) this.listen(store, type, show);
    show();
  }
}
