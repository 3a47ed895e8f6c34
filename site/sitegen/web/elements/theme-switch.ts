import { PageElement } from "./page-element";

export class ThemeSwitch extends PageElement {
  start() {
    this.addEventListener("click", () => {
      const { dataset } = document.documentElement;
      const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      const chosen = (dataset.theme || system) === "dark" ? "light" : "dark";
      dataset.theme = chosen === system ? "" : chosen;
      try {
        localStorage.setItem("theme", dataset.theme);
      } catch {
        // It lasts for this visit.
      }
    });
  }
}
