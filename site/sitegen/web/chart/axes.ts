// A chart's axes and scales, from Observable Plot. They are drawn again only when they change.
import { plot, type ScaleOptions } from "@observablehq/plot";
import type { Axis, Chart, Value } from "./frames";

export interface Size {
  width: number;
  height: number;
}
export interface Scale {
  /** The pixel of a value; for a category, of the middle of its band. NaN if there is none. */
  at(value: Value | undefined): number;
  invert(pixel: number): number;
  band: number;
  /** The pixels at which the plotting area begins and ends. */
  low: number;
  high: number;
}
export interface Scales {
  x: Scale;
  y: Scale;
}
interface AxisPlan {
  axis: Axis | null;
  domain: Value[];
  bands: boolean;
  grid: boolean;
}
export interface Plan extends Size {
  x: AxisPlan;
  y: AxisPlan;
}

const INSET = 5;

function planAxis(chart: Chart, name: "x" | "y"): AxisPlan {
  const own = chart[name];
  const values =
    own?.domain ??
    chart.marks
      .flatMap(({ channels, options }) =>
        [name, `${name}1`, `${name}2`].flatMap((key) => channels[key] ?? [options[key] as Value]),
      )
      .filter((value) => value != null);
  const hasBars = chart.marks.some((mark) => mark.type === (name === "x" ? "barY" : "barX"));
  const bands = hasBars || typeof values[0] === "string";
  const extent = () => {
    const sorted = Float64Array.from((values as number[]).filter((value) => !own?.log || value > 0)).sort();
    return [sorted[0] ?? 0, sorted.at(-1) ?? 1];
  };
  const domain = bands ? [...new Set(values)] : (own?.domain ?? extent());
  return { axis: own, domain, bands, grid: name === "y" };
}

/** All that the axes depend on. */
export const planAxes = (chart: Chart, { width, height }: Size): Plan => ({
  width,
  height,
  x: planAxis(chart, "x"),
  y: planAxis(chart, "y"),
});

const shown = ({ axis }: AxisPlan) => (axis?.hidden ? null : axis);

function scaleOptions(plan: AxisPlan, name: "x" | "y", pixels: number): ScaleOptions {
  const { domain, bands, grid } = plan;
  const axis = shown(plan);
  const type = bands ? "band" : plan.axis?.log ? "log" : "linear";
  if (!axis) return { type, domain, axis: null };
  const shared = {
    type,
    domain,
    label: axis.label || null,
    labelArrow: "none",
    labelAnchor: name === "x" ? "center" : "top",
  } as const;
  if (bands) return { ...shared, tickSize: 0, padding: 0.25, tickFormat: String };
  const format = (value: number) =>
    axis.percent ? `${+(value * 100).toPrecision(4)}%` : `${+value.toPrecision(5)}`;
  return {
    ...shared,
    tickSize: 4,
    ticks: axis.ticks ?? Math.max(3, pixels / (name === "x" ? 80 : 50)),
    tickFormat: axis.log && !axis.ticks ? "~g" : format,
    grid,
    inset: INSET,
  };
}

export function drawAxes(plan: Plan, document: Document) {
  const { width, height } = plan;
  const [x, y] = [shown(plan.x), shown(plan.y)];
  const names = plan.y.bands ? plan.y.domain : [];
  const longest = Math.max(0, ...names.map((name) => String(name).replace(/[가-힣]/g, "mm").length));
  const svg = plot({
    document,
    className: "plot",
    width,
    height,
    marginLeft: y ? Math.max(42, Math.min(width / 2, 14 + longest * 6.8)) : 26,
    marginRight: x ? 16 : 26,
    marginTop: y?.label ? 24 : y ? 10 : 20,
    marginBottom: x?.label ? 36 : x ? 22 : 12,
    x: scaleOptions(plan.x, "x", width),
    y: scaleOptions(plan.y, "y", height),
  });
  svg.querySelector("style")?.remove();
  svg.setAttribute("aria-hidden", "true"); // the sentence under the charts says what they show

  const scale = (name: "x" | "y"): Scale => {
    const { apply, invert, range = [], bandwidth: band = 0 } = svg.scale(name) ?? {};
    const ends = [...range] as number[];
    const beyond = shown(plan[name]) ? (band ? 0 : INSET) : 2 * INSET;
    return {
      at: (value) => (value == null ? Number.NaN : apply?.(value) + band / 2),
      invert: (pixel) => invert?.(pixel),
      band,
      low: Math.min(...ends) - beyond,
      high: Math.max(...ends) + beyond,
    };
  };
  return { svg: svg as Element, scales: { x: scale("x"), y: scale("y") } };
}
