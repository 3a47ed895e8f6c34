// HTML for the build, from the same code that draws outputs and charts in the page.
import { parseHTML } from "linkedom";
import temml from "temml";
import { type Context, type Output, renderOutputs } from "../cell/outputs";
import { drawFrame } from "../chart/draw";
import { frameAt, type WidgetData } from "../chart/frames";
import { answerLines } from "./lines";

type Request =
  | { op: "math"; tex: string; display: boolean }
  | { op: "outputs"; outputs: Output[]; context: Context }
  | { op: "widget"; data: WidgetData };

const WIDTH = 660;
const { document } = parseHTML("<html></html>");

function typeset(request: Request): string {
  switch (request.op) {
    case "math":
      return temml.renderToString(request.tex, {
        displayMode: request.display,
        throwOnError: true,
        wrap: "none",
      });
    case "outputs":
      return renderOutputs(request.outputs, request.context).join("");
    case "widget": {
      const starts = request.data.controls.map((control) => control.start);
      const charts = drawFrame(frameAt(request.data, starts), WIDTH, document, false);
      // Three decimals of a pixel are bytes that every reader would download.
      return charts.map((chart) => chart.outerHTML.replace(/(\.\d{3})\d+/g, "$1")).join("");
    }
  }
}

await answerLines((request: Request) => {
  try {
    return { html: typeset(request) };
  } catch (error) {
    return { error: String((error as Error).message).trim() };
  }
});
