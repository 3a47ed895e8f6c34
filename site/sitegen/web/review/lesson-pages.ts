// Takes a quiz from its lesson's own page, which the service worker has offline if the lesson is kept.
import { settingsIn } from "../offline/documents";
import { page } from "../page";

export class LessonPages {
  private pages = new Map<string, Promise<Document | undefined>>();

  /** Undefined if the page cannot be had, or is of another release than this page's scripts. */
  private async load(address: string) {
    const html = await fetch(address, { cache: "no-cache" }).then(
      (response) => response.text(),
      () => "",
    );
    const isUsable = settingsIn(html)?.shell === page().shell;
    return isUsable ? new DOMParser().parseFromString(html, "text/html") : undefined;
  }

  /** The quiz, ready to be put in this page and to save under `key`. */
  async quiz(address: string, id: string, key: string) {
    if (!this.pages.has(address)) this.pages.set(address, this.load(address));
    const lesson = await this.pages.get(address);
    const quiz = lesson?.querySelector(`[data-quiz="${CSS.escape(id)}"]`)?.cloneNode(true);
    if (!(quiz instanceof HTMLElement)) return undefined;
    quiz.dataset.review = key;
    quiz.lang = lesson?.querySelector<HTMLElement>(".prose")?.lang ?? "";
    // Other addresses hold as they are, since this page is as deep in the site as a lesson.
    for (const link of quiz.querySelectorAll('a[href^="#"]'))
      link.setAttribute("href", address + link.getAttribute("href"));
    return quiz;
  }
}
