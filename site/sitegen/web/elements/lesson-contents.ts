import { find } from "../page";
import { PageElement } from "./page-element";

/** Open beside the text on a wide screen, with the section being read marked. */
export class LessonContents extends PageElement {
  start() {
    const details = find<HTMLDetailsElement>(this, "nav > details");
    details.open = matchMedia("(min-width: 68rem)").matches;
    const links = [...details.querySelectorAll("a")];
    const top = (link: HTMLAnchorElement) =>
      document.getElementById(decodeURIComponent(link.hash.slice(1)))?.getBoundingClientRect().top;
    this.listen(document, "scroll", () => {
      const current = links.findLast((link) => Number(top(link)) < innerHeight / 3);
      for (const link of links) link.ariaCurrent = link === current ? "location" : null;
    });
  }
}
