// Pages and notebooks have no hash in their addresses, so they are known by what they hold.
import type { Settings } from "../page";

function parsed(json: string | undefined) {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}

/** Undefined unless `html` is a whole page of a course. */
export const settingsIn = (html: string): Settings | undefined =>
  html.includes("</html>") ? parsed(/id="settings">([^<]*)</.exec(html)?.[1]) : undefined;

/** Whether `text` is the whole of what the build wrote at `address`, and not some other page. */
export const isDocument = (address: string, text: string) =>
  address.endsWith(".ipynb") ? Array.isArray(parsed(text)?.cells) : settingsIn(text)?.address === address;
