import { isWaiting } from "../quiz/waiting";
import { remember } from "../work/progress";
import { PageElement } from "./page-element";

/** Points its links at the block that is being read. Ids are the same in every language. */
export class LanguageSwitch extends PageElement {
  start() {
    for (const link of this.querySelectorAll("a")) this.follow(link);
  }

  private follow(link: HTMLAnchorElement) {
    const aim = () => {
      const blocks = [
        ...document.querySelectorAll(
          ".prose > [id]:not([popover]), .exercise > [id], [data-open] > [id], .prose dt[id]",
        ),
      ].filter((block) => !block.matches("[data-reveal]") && !isWaiting(block));
      const distance = (block: Element) => Math.abs(block.getBoundingClientRect().top - 80);
      const nearest = blocks.toSorted((a, b) => distance(a) - distance(b))[0];
      const url = new URL(link.href);
      url.hash = nearest && distance(nearest) < scrollY ? nearest.id : "";
      link.href = url.href;
    };
    for (const type of ["pointerdown", "click"]) link.addEventListener(type, aim);
    link.addEventListener("click", () => remember("language", link.hreflang));
  }
}
