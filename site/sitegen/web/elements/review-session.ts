import { announce, create, find, page, say } from "../page";
import { LessonPages } from "../review/lesson-pages";
import { allQuestions, dueDay, isDueNow, type Question } from "../review/questions";
import { store } from "../work/store";
import { PageElement } from "./page-element";

const lessonLink = ({ row }: Question) => find<HTMLAnchorElement>(row, "a");

/** Asks the questions that are due, one at a time. */
export class ReviewSession extends PageElement {
  private rows = [...this.querySelectorAll<HTMLElement>("[data-slug]")];
  private pages = new LessonPages();
  private button = find(this, "[data-action=next]");
  private waiting: Question[] = [];
  private asked = 0;
  /** Whether the first answer to each question was right, by key. */
  private results = new Map<string, boolean>();
  /** The titles of lessons that could not be loaded. Their questions stay due. */
  private unloaded = new Set<string>();

  start() {
    this.actions({
      next: () => this.next(true),
      more: () => this.begin(true),
      retry: () => location.reload(),
    });
    this.listen(this, "answered", ({ target, detail }: CustomEvent<{ right: boolean }>) => {
      const key = (target as HTMLElement).dataset.review ?? "";
      if (!this.results.has(key)) this.results.set(key, detail.right);
      this.label(true);
    });
    const lookAgain = () => this.dataset.state === "idle" && this.begin(false);
    this.listen(store, "elsewhere", lookAgain);
    this.listen(document, "visibilitychange", lookAgain); // a tab may stay open into the next day
    this.begin(false);
  }

  /** Asked for `more` when nothing is due, it takes the questions ahead of their dates. */
  private begin(more: boolean) {
    const all = allQuestions(this.rows);
    const due = all.filter(isDueNow);
    this.waiting = more && !due.length ? all : due;
    this.asked = 0;
    this.results.clear();
    this.unloaded.clear();
    this.next(more);
  }

  private async next(takesFocus: boolean) {
    if (this.dataset.state === "loading") return;
    this.dataset.state = "loading";
    for (let question = this.waiting.shift(); question; question = this.waiting.shift()) {
      const link = lessonLink(question);
      const quiz = await this.pages.quiz(link.href, question.id, question.key);
      if (!this.isConnected) return;
      if (quiz) return this.ask(question, quiz, takesFocus);
      this.unloaded.add(link.textContent);
    }
    this.end(takesFocus);
  }

  private ask(question: Question, quiz: HTMLElement, takesFocus: boolean) {
    const { href, textContent: lesson } = lessonLink(question);
    const [heading, passage] = [find(this, "[data-count]"), find<HTMLAnchorElement>(this, "[data-passage]")];
    this.asked += 1;
    heading.textContent = say("reviewCount", { number: this.asked, total: this.asked + this.waiting.length });
    passage.textContent = [lesson, question.section].filter(Boolean).join(" · ");
    passage.href = href;
    passage.hash = question.anchor ?? "";
    find(this, "[data-holder]").replaceChildren(quiz);
    this.label(false);
    this.dataset.state = "asking";
    this.showOnly("question");
    if (takesFocus) heading.focus();
  }

  private label(isAnswered: boolean) {
    this.button.textContent = say(
      isAnswered ? (this.waiting.length ? "reviewNext" : "reviewEnd") : "reviewSkip",
    );
    this.button.classList.toggle("primary", isAnswered);
  }

  private showOnly(part: "question" | "end") {
    for (const section of this.querySelectorAll<HTMLElement>("[data-part]"))
      section.hidden = section.dataset.part !== part;
  }

  private outlook(all: Question[]) {
    const count = all.filter(isDueNow).length;
    if (count) return say("reviewDue", { count });
    const [day] = all.map(dueDay).sort();
    if (!day) return say("reviewNone");
    const date = new Date(`${day}T12:00`).toLocaleDateString(page().language, { dateStyle: "long" });
    return say("reviewNextOn", { date });
  }

  private end(takesFocus: boolean) {
    const all = allQuestions(this.rows);
    const right = [...this.results.values()].filter(Boolean).length;
    const lines = [
      this.results.size ? say("reviewResult", { right, total: this.results.size }) : "",
      this.outlook(all),
      this.unloaded.size ? say("reviewUnloaded", { lessons: [...this.unloaded].join(", ") }) : "",
    ].filter(Boolean);
    const summary = find(this, "[data-summary]");
    summary.replaceChildren(...lines.map((line) => create("p", {}, line)));
    const more = find(this, "[data-action=more]");
    more.textContent = say(all.some(isDueNow) ? "reviewRest" : "reviewEarly");
    more.hidden = !all.length || this.unloaded.size > 0;
    find(this, "[data-action=retry]").hidden = !this.unloaded.size;
    find(this, "[data-holder]").replaceChildren();
    this.dataset.state = this.asked ? "done" : "idle";
    this.showOnly("end");
    if (!takesFocus) return;
    summary.focus();
    announce(lines.join(" "));
  }
}
