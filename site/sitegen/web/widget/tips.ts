// Shows the values of whatever the pointer rests on.
import type { ChartView } from "../chart/draw";
import { tipOf } from "../chart/marks";
import { middleOf, pointsOf, type Shape } from "../chart/shapes";
import { create } from "../page";
import { nearest, pointIn } from "./pointing";

const REACH = 24;

export class Tips {
  private tip = create("div", { className: "tip", hidden: true });

  constructor(private view: ChartView) {
    const { stage } = view;
    this.tip.setAttribute("aria-hidden", "true");
    stage.append(this.tip);
    stage.addEventListener("pointermove", (event) => (event.buttons ? this.hide() : this.show(event)));
    stage.addEventListener("click", (event) => (event.target as Element).closest("svg") && this.show(event));
    stage.addEventListener("pointerleave", () => this.hide());
  }

  hide() {
    if (!this.tip.hidden) this.tip.hidden = true;
  }

  private show(event: MouseEvent) {
    const { chart, marks, scales, stage } = this.view;
    const items = marks.flatMap(({ mark, shapes }) => {
      if (mark.options.tips) return [];
      const vertices = () => pointsOf(mark, scales).map((at, item) => ({ tag: "circle", at, item }) as Shape);
      return (mark.type === "line" ? vertices() : shapes).map((shape) => ({ mark, shape }));
    });
    const item =
      !(event.target as Element).matches(".handle") && nearest(items, pointIn(this.view, event), REACH);
    if (!item) return this.hide();
    Object.assign(this.tip, { textContent: tipOf(chart, item.mark, item.shape.item), hidden: false });
    const [x, y] = middleOf(item.shape);
    const { offsetWidth: width, offsetHeight: height } = this.tip;
    const left = Math.max(0, Math.min(stage.clientWidth - width, x - width / 2));
    this.tip.style.translate = `${left}px ${y > height + 12 ? y - height - 12 : y + 12}px`;
  }
}
