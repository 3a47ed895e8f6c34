import { retryButton } from "../cell/output-area";
import { frameAt, type WidgetData } from "../chart/frames";
import { fetchStatic, find, say } from "../page";
import { PageElement } from "./page-element";

/** Shows one of the frames that the build computed. It needs no Python. */
export class ChartWidget extends PageElement {
  private resizes?: ResizeObserver;

  async start() {
    const sentence = find(this, ".sentence");
    try {
      const loading = fetchStatic(this.dataset.source ?? "").then((response) => response.json());
      const [data, { drawFrame }] = await Promise.all([
        loading as Promise<WidgetData>,
        import("../chart/draw"),
      ]);
      const charts = find(this, ".charts");
      let width = 0;
      const draw = () => {
        const frame = frameAt(data, this.positions(data));
        width = charts.clientWidth;
        charts.replaceChildren(...drawFrame(frame, width, document));
        sentence.textContent = frame.sentence;
      };
      if (!this.isConnected) return;
      this.addEventListener("input", ({ target }) => (target as Element).closest(".controls") && draw());
      this.resizes = new ResizeObserver(() =>
        requestAnimationFrame(() => charts.clientWidth !== width && this.isConnected && draw()),
      );
      this.resizes.observe(charts);
      draw();
      this.dataset.ready = "";
    } catch {
      // A browser never asks again for a module that failed, so only a reload can retry.
      sentence.replaceChildren(
        `${say("downloadFailed")} `,
        retryButton(() => location.reload()),
      );
    }
  }

  disconnectedCallback() {
    this.resizes?.disconnect();
  }

  /** Each control's position, after putting a slider's value beside it. */
  private positions({ controls }: WidgetData) {
    return [...this.querySelectorAll<HTMLInputElement>(".controls :is(input, select)")].map((input, i) => {
      if (input.type === "checkbox") return Number(input.checked);
      if (input.type !== "range") return Number(input.value);
      const position = Number(input.value) - Number(input.min);
      const shown = controls[i]?.shown[position] ?? "";
      input.setAttribute("aria-valuetext", shown);
      input.nextElementSibling?.replaceChildren(shown);
      return position;
    });
  }
}
