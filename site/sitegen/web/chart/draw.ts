// Draws a frame's charts, and keeps what the next frame leaves unchanged.
import { drawAxes, planAxes, type Scales } from "./axes";
import type { Chart, Frame, Mark } from "./frames";
import { arrange, Layer, setAttributes, svgElement } from "./layer";
import { layOut, type Place, type Room } from "./layout";
import { expand, paint } from "./marks";
import { groupAttributes, type Shape, shapesOf } from "./shapes";

export interface DrawnMark {
  mark: Mark;
  shapes: Shape[];
  layer: Layer;
}

function legendKey({ type, options, channels, label }: Mark) {
  const filled = options.fill ?? channels.fill?.[0];
  const round = type === "dot" || (type === "handles" && channels.x && channels.y);
  const shape = round ? (filled ? "dot" : "ring") : filled && type !== "handles" ? "block" : "rule";
  const className = `key key-${shape}${options.strokeDasharray ? " key-dashed" : ""}`;
  return { className, color: paint(filled ?? options.stroke ?? channels.stroke?.[0]), label };
}

export class ChartView {
  readonly figure: HTMLElement;
  /** As large as the SVG, and holds whatever lies over it. */
  readonly stage: HTMLElement;
  // These three are set by `draw`, which follows the constructor at once.
  chart!: Chart;
  scales!: Scales;
  svg!: Element;
  marks: DrawnMark[] = [];
  private title: HTMLElement;
  private legend: HTMLElement;
  private clip: Element;
  private content: Element;
  private layers = new Map<string, Layer>();
  private last = { axes: "", legend: "", column: 0 };

  constructor(
    private document: Document,
    private id: string,
  ) {
    const part = (tag: string, className: string) =>
      Object.assign(document.createElement(tag), { className });
    this.figure = part("div", "chart");
    this.title = this.figure.appendChild(part("p", "chart-title"));
    this.stage = this.figure.appendChild(part("div", "stage"));
    this.legend = this.figure.appendChild(part("p", "legend"));
    this.content = svgElement(document, "g");
    const clipPath = this.content.appendChild(svgElement(document, "clipPath"));
    clipPath.setAttribute("id", id);
    this.clip = clipPath.appendChild(svgElement(document, "rect"));
  }

  draw(packed: Chart, place: Place, smooth: boolean) {
    this.chart = { ...packed, marks: packed.marks.map(expand) };
    if (this.last.column !== place.column) this.figure.setAttribute("style", `width:${place.column}px`);
    this.last.column = place.column;
    if (this.title.textContent !== packed.title) this.title.textContent = packed.title;
    this.drawAxes(place, !packed.marks.some((mark) => mark.type === "grid"));
    this.drawMarks(smooth);
    this.drawLegend();
  }

  /** Draw one mark again, at once. */
  redraw(drawn: DrawnMark, mark: Mark, smooth = false) {
    drawn.mark = mark;
    drawn.shapes = shapesOf(mark, this.scales);
    const spills = mark.type === "text" || mark.type === "handles";
    const attributes = { ...groupAttributes(mark), ...(spills ? {} : { "clip-path": `url(#${this.id})` }) };
    // Items without keys are known by their number, which says nothing once some have come or gone.
    const same = Boolean(mark.channels.keys) || drawn.layer.size === drawn.shapes.length;
    drawn.layer.update(attributes, drawn.shapes, smooth && same);
  }

  private drawAxes(place: Place, grid: boolean) {
    const plan = planAxes(this.chart, place);
    plan.y.grid = grid;
    const key = JSON.stringify(plan);
    if (key === this.last.axes) return;
    this.last.axes = key;
    this.svg?.remove();
    ({ svg: this.svg, scales: this.scales } = drawAxes(plan, this.document));
    const { x, y } = this.scales;
    setAttributes(this.clip, { x: x.low, y: y.low, width: x.high - x.low, height: y.high - y.low });
    this.svg.append(this.content);
    this.stage.prepend(this.svg);
  }

  private drawMarks(smooth: boolean) {
    const before = this.layers;
    this.layers = new Map();
    this.marks = this.chart.marks.map((mark) => {
      let key = `${mark.type} ${mark.options.drag ?? ""}`;
      while (this.layers.has(key)) key += "'";
      const drawn = { mark, shapes: [], layer: before.get(key) ?? new Layer(this.document) };
      before.delete(key);
      this.layers.set(key, drawn.layer);
      this.redraw(drawn, mark, smooth);
      return drawn;
    });
    for (const { group } of before.values()) group.remove();
    arrange(
      this.content,
      this.marks.map(({ layer }) => layer.group),
    );
  }

  private drawLegend() {
    const labelled = new Map(this.chart.marks.filter(({ label }) => label).map((mark) => [mark.label, mark]));
    const keys = [...labelled.values()].map(legendKey);
    if (JSON.stringify(keys) === this.last.legend) return;
    this.last.legend = JSON.stringify(keys);
    this.legend.replaceChildren(
      ...keys.map(({ className, color, label }) => {
        const item = Object.assign(this.document.createElement("span"), { className, textContent: label });
        item.setAttribute("style", `--key:${color}`);
        return item;
      }),
    );
  }
}

export class Charts {
  readonly views: ChartView[] = [];

  /** `id` is the start of each id in the charts. Whatever `element` holds is replaced. */
  constructor(
    private element: Element,
    private id: string,
  ) {
    element.replaceChildren();
  }

  /** Returns the height that the charts take of the room's. */
  draw(frame: Frame, room: Room, smooth = false) {
    const { places, height } = layOut(frame, room);
    for (const view of this.views.splice(places.length)) view.figure.remove();
    frame.charts.forEach((chart, i) => {
      this.views[i] ??= new ChartView(this.element.ownerDocument, `${this.id}--clip${i}`);
      this.views[i].draw(chart, places[i] as Place, smooth);
    });
    arrange(
      this.element,
      this.views.map(({ figure }) => figure),
    );
    return height;
  }
}
