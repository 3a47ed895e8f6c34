// A cell's outputs as HTML, for the build and the page alike. Whatever Python made goes in as text.
import { alignColumns } from "./aligned-text";

export const NOTICE = "application/vnd.course.notice+json";
const TABLE = "application/vnd.dataresource+json";

export type Values = Record<string, string | number>;
interface Table {
  schema: { fields: { name: string; type: string }[] };
  data: string[][];
}
interface Data {
  [NOTICE]?: { code: string; values?: Values };
  [TABLE]?: Table;
  "image/svg+xml"?: string;
  "image/png"?: string;
  "text/plain"?: string;
}
export type Output =
  | { output_type: "stream"; name: string; text: string }
  | { output_type: "error"; ename: string; evalue: string; traceback: string[] }
  | { output_type: "display_data"; data: Data };

export interface Context {
  strings: Record<string, string>;
  /** The author's text alternative for each figure. */
  alts: string[];
  /** Files that hold the figures. Without them, a figure is a data URL. */
  sources?: string[];
}

export const escapeHtml = (text: unknown) => String(text).replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);

export const fill = (template = "", values: Values = {}) =>
  template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

export const notice = (code: string, values?: Values): Output => ({
  output_type: "display_data",
  data: { [NOTICE]: { code, values } },
});

/** As a terminal would leave it: what follows a carriage return replaces its line. */
const overwritten = (text: string) =>
  text.includes("\r")
    ? text
        .split(/\r?\n/)
        .map((line) => line.split("\r").findLast(Boolean) ?? "")
        .join("\n")
    : text;

function joinStreams(outputs: Output[]): Output[] {
  const joined: Output[] = [];
  for (const output of outputs) {
    const last = joined.at(-1);
    if (output.output_type === "stream" && last?.output_type === "stream" && last.name === output.name) {
      last.text += output.text;
    } else joined.push({ ...output });
  }
  return joined;
}

function renderTable({ schema: { fields }, data }: Table) {
  const row = (tag: string, cells: string[]) =>
    `<tr>${cells
      .map(
        (cell, i) =>
          `<${tag}${fields[i]?.type === "number" ? ' class="number"' : ""}>${escapeHtml(cell)}</${tag}>`,
      )
      .join("")}</tr>`;
  const head = row(
    "th",
    fields.map((field) => field.name),
  ).replace(/<th( class="number")?><\/th>/g, "<td></td>");
  const body = data.map((cells) => row("td", cells)).join("");
  return `<div class="scroll" tabindex="0"><table><thead>${head}</thead><tbody>${body}</tbody></table></div>`;
}

function renderFigure(data: Data, index: number, { strings, alts, sources }: Context) {
  const svg = data["image/svg+xml"];
  const inline = () =>
    svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : `data:image/png;base64,${data["image/png"]}`;
  const alt = alts[index] ?? `${strings.figure}: ${data["text/plain"]}`;
  const points = svg?.match(/width="([\d.]+)pt" height="([\d.]+)pt"/)?.slice(1);
  const [width, height] = points?.map((length) => Math.round(Number(length) * 1.5)) ?? [];
  const size = width ? ` width="${width}" height="${height}"` : "";
  const source = escapeHtml(sources?.[index] ?? inline());
  return `<img class="plate" src="${source}" alt="${escapeHtml(alt)}"${size}${sources ? ' loading="lazy"' : ""}>`;
}

/** One element's HTML for each run of text, table, figure, notice or error. */
export function renderOutputs(outputs: Output[], context: Context): string[] {
  let figures = 0;
  const render = (output: Output) => {
    if (output.output_type === "stream") {
      const text = overwritten(output.text).trimEnd();
      const html = output.name === "stdout" ? alignColumns(escapeHtml(text)) : escapeHtml(text);
      return text && `<pre class="${escapeHtml(output.name)}" tabindex="0">\n${html}</pre>`;
    }
    if (output.output_type === "error") {
      const lines = output.traceback.map((line) => `${escapeHtml(line)}\n`).join("");
      return `<pre class="error">${lines}<b>${escapeHtml(output.ename)}</b>: ${escapeHtml(output.evalue)}</pre>`;
    }
    const { [NOTICE]: said, [TABLE]: table } = output.data;
    if (said) return `<p class="notice">${escapeHtml(fill(context.strings[said.code], said.values))}</p>`;
    return table ? renderTable(table) : renderFigure(output.data, figures++, context);
  };
  return joinStreams(outputs).map(render).filter(Boolean);
}
