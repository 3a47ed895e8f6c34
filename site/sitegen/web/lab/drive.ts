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

/** JupyterLite never answers a request that fails, as for a file just deleted, and the kernel waits for ever. */
export function answerFailures({ DriveContentsProcessor: { prototype } }: Jupyter) {
  const process = prototype.processDriveRequest;
  prototype.processDriveRequest = function (request: unknown) {
    return process.call(this, request).catch(() => ({ failed: true }));
  };
}
