// HTML for the build, from the same code that draws outputs and charts in the page.
import { parseHTML } from "linkedom";
import temml from "temml";
import { type Context, type Output, renderOutputs } from "../cell/outputs";
import { Charts } from "../chart/draw";
import { frameAt, type WidgetData } from "../chart/frames";
import { answerLines } from "./lines";

type Request =
  | { op: "math"; tex: string; display: boolean }
  | { op: "outputs"; outputs: Output[]; context: Context }
  | { op: "widget"; data: WidgetData; id: string };

const WIDTH = 660;
const { document } = parseHTML("<html></html>");

/** A widget is drawn at its first frame. */
function typeset(request: Request): { html: string } {
  switch (request.op) {
    case "math":
      return {
        html: temml.renderToString(request.tex, {
          displayMode: request.display,
          throwOnError: true,
          wrap: "none",
        }),
      };
    case "outputs":
      return { html: renderOutputs(request.outputs, request.context).join("") };
    case "widget": {
      const { data, id } = request;
      const charts = document.createElement("div");
      new Charts(charts, id).draw(frameAt(data, data.first), { width: WIDTH, height: Infinity });
      // Three decimals of a pixel are bytes that every reader would download.
      return { html: charts.innerHTML.replace(/(\.\d{3})\d+/g, "$1") };
    }
  }
}

await answerLines((request: Request) => {
  try {
    return typeset(request);
  } catch (error) {
    return { error: String((error as Error).message).trim() };
  }
});
