// The Python that live widgets run in. It is not the cells', so nothing that a student runs or stops reaches it.
import { page, staticUrl } from "../page";
import { python as ofCells, pageWorkspace } from "../page/python";
import { Python } from "../python/client";

export const python = new Python({
  runtime: page().runtime,
  workerUrl: staticUrl(page().worker),
  workspace: { ...pageWorkspace(), plots: false },
});

/** The cells' Python starts first, and this one then finds its files in the cache. */
export async function afterCells() {
  while (ofCells.status === "loading" && python.status === "off") {
    await new Promise((changed) => ofCells.addEventListener("change", changed, { once: true }));
  }
}
