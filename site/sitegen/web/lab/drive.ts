// Lets the kernel reach the file browser and the keyboard, through lab/sw.ts.
import type { Jupyter } from "./jupyter";

const PATIENCE_MS = 15_000;

/** False if the browser allows no service worker here. */
export async function connect(lab: URL) {
  const { serviceWorker } = navigator;
  const script = `${lab}service-worker.js`;
  const isOurs = () => serviceWorker.controller?.scriptURL === script;
  try {
    // JupyterLite unregisters every worker that this lists: the course's, and any other site's on the host.
    serviceWorker.getRegistrations = async () => [];
    const registration = await serviceWorker.register(script);
    // Until it claims this page, the page is the course's worker's, or nobody's after a forced reload.
    for (const end = Date.now() + PATIENCE_MS; !isOurs() && Date.now() < end; ) {
      registration.active?.postMessage("claim");
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return isOurs();
  } catch {
    return false;
  }
}

/** Corrects two things in how JupyterLite answers the kernel. */
export function correctAnswers({ DriveContentsProcessor: { prototype } }: Jupyter, contents: Jupyter) {
  let changed = new Date().toISOString();
  contents.fileChanged.connect(() => {
    changed = new Date().toISOString();
  });
  const process = prototype.processDriveRequest;
  prototype.processDriveRequest = async function (request: { method: string }) {
    try {
      const answer = await process.call(this, request);
      // A folder has no size, and its time never changes. Python would not find a module that was added to it.
      return request.method === "getattr" && !answer.size ? { ...answer, mtime: changed } : answer;
    } catch {
      return { failed: true }; // as for a file just deleted. With no answer, the kernel would wait for ever.
    }
  };
}
