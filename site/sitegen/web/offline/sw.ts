// The service worker. Pages come from the network if they can; files named by their content, from the cache.
// It leaves lab/ alone, and opens no cache but its own.
import { cacheNameFor } from "./cache-name";
import { isDocument, settingsIn } from "./documents";
import { CHECKED, staticFile } from "./static-files";

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): void;
  addEventListener(type: string, listener: (event: FetchEvent) => void): void;
};

/** Added to this script by writing/service_worker.py. */
declare const COURSE: { languages: string[]; notSaved: string };

const { scope } = worker.registration;
const cacheName = cacheNameFor(scope);
const kept = (url: string) => caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);

const PATIENCE_MS = 8000;
/** A redirect (0), a request for a password and "there is no such page" are the host's real answers. */
const FINAL_STATUSES = [0, 401, 404, 410];
const HTML = { "Content-Type": "text/html; charset=utf-8" };

/** One that was stored with no check may be a portal's page. */
async function keptDocument(address: string) {
  const held = await kept(scope + address);
  return held && (held.headers.has(CHECKED) || settingsIn(await held.clone().text())) ? held : undefined;
}

/** A link that stalls, a host in trouble or somebody else's page is as good as none if ours has been kept. */
async function latest(path: string, query: string) {
  const address = path.replace(/index\.html$/, "");
  const fresh = fetch(scope + path, { cache: "no-cache", redirect: "manual" }).catch(() => undefined);
  const held = await keptDocument(address);
  if (!held) {
    if (await kept(`${scope}${path}/`)) return Response.redirect(`${scope}${path}/${query}`);
    return (
      (await fresh) ??
      new Response(COURSE.notSaved.replaceAll("{root}", scope), { status: 503, headers: HTML })
    );
  }
  const better = fresh.then(async (response) => {
    if (!response || FINAL_STATUSES.includes(response.status)) return response;
    return response.ok && isDocument(address, await response.clone().text()) ? response : undefined;
  });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([better, late]).catch(() => undefined)) ?? held;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !url.startsWith(scope) || request.headers.has(CHECKED)) return;
  const path = url.slice(scope.length);
  if (path.startsWith("static/")) event.respondWith(staticFile(cacheName, url).catch(() => Response.error()));
  else if (["", "index.html", ...COURSE.languages].includes(path.replace(/\/.*/, "")))
    event.respondWith(latest(path, new URL(request.url).search));
});
