// Reading the kit's marks.
import type { Chart, Mark, Value } from "./frames";

export const paint = (role: unknown) => `var(--${role})`;
export const lengthOf = (mark: Mark) => Object.values(mark.channels)[0]?.length ?? 1;
export const valueAt = (mark: Mark, name: string, i: number) =>
  (mark.channels[name] ? mark.channels[name][i] : mark.options[name]) as Value | undefined;
/** With no more digits than a chart can show. */
export const brief = (value: unknown) =>
  String(typeof value === "number" && !Number.isInteger(value) ? +value.toPrecision(4) : value);

/** A grid travels as its values alone, and is drawn as rectangles. */
export function expand(mark: Mark): Mark {
  if (mark.type !== "grid") return mark;
  type Span = [number, number];
  const grid = mark.options as {
    x: Span;
    y: Span;
    rows: number;
    top: number;
    fill: string;
    negative: string;
  };
  const { value, ...others } = mark.channels;
  const values = value as number[];
  const edge = ([low, high]: Span, step: number, steps: number) => low + ((high - low) * step) / steps;
  const x = (side: number) =>
    values.map((_, i) => edge(grid.x, Math.floor(i / grid.rows) + side, values.length / grid.rows));
  const y = (side: number) => values.map((_, i) => edge(grid.y, (i % grid.rows) + side, grid.rows));
  const channels = {
    ...{ x1: x(0), x2: x(1), y1: y(0), y2: y(1) },
    fill: values.map((value) => (value < 0 ? grid.negative : grid.fill)),
    fillOpacity: values.map((value) => 0.04 + 0.8 * Math.min(1, Math.abs(value) / grid.top)),
    tips: values.map(brief),
    ...others,
  };
  return {
    type: "rect",
    channels,
    options: { inset: values.length > 900 ? 0 : 0.5, pick: mark.options.pick },
    label: mark.label,
  };
}

/** What to say of an item on hover: its tip, or else its values. */
export function tipOf(chart: Chart, mark: Mark, i: number) {
  const words = (axis: "x" | "y") => {
    const show = (value: unknown) =>
      chart[axis]?.percent ? `${+(Number(value) * 100).toFixed(1)}%` : brief(value);
    const low = valueAt(mark, `${axis}1`, i);
    const value = `${low ? `${show(low)} – ` : ""}${show(valueAt(mark, axis, i) ?? valueAt(mark, `${axis}2`, i))}`;
    return chart[axis]?.label ? `${chart[axis].label}: ${value}` : value;
  };
  return String(mark.channels.tips?.[i] ?? [mark.label, words("x"), words("y")].filter(Boolean).join("\n"));
}
