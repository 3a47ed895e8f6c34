// The lab's service worker, in place of JupyterLite's. Its scope is lab/, and it caches nothing.
// A kernel asks for a file or for input with a blocking request, which this passes to the kernel's page.

interface WorkerEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): void;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const waiting = new Map<string, (response: unknown) => void>();
const channel = new BroadcastChannel("/sw-api.v1"); // JupyterLite's name for it

channel.onmessage = ({ data }) => {
  if (!("response" in data)) return;
  waiting.get(data.requestId)?.(data.response);
  waiting.delete(data.requestId);
};

async function askPage(request: Request) {
  const requestId = crypto.randomUUID();
  const answer = new Promise((resolve) => waiting.set(requestId, resolve));
  channel.postMessage({ ...(await request.json()), requestId, pathname: new URL(request.url).pathname });
  const response = (await answer) as { failed?: boolean } | null;
  return new Response(JSON.stringify(response), { status: response?.failed ? 400 : 200 });
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("message", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  const path = url.startsWith(scope) ? url.slice(scope.length) : "";
  if (url.endsWith("/api/service-worker-heartbeat")) event.respondWith(Promise.resolve(new Response("ok")));
  else if (/^api\/(drive|stdin\/)/.test(path)) event.respondWith(askPage(event.request));
  // A notebook from the browser's cache could be the one that has just been corrected.
  else if (/^(files|api\/contents)\//.test(path)) event.respondWith(fetch(url, { cache: "no-cache" }));
});

export {};
