// The worker's packs: fetched once, kept in the course's cache, and inflated here since a host may not.
import { gunzipSync } from "fflate";
import { download, keptStatic, matchesNow, openCache } from "../offline/static-files";
import type { Packs } from "./boot";

export class Downloads implements Packs {
  /** Whether a pack that Python asked for could not be had. */
  failed = false;
  private unkept = new Map<string, Response>();
  private early = new Map<string, Promise<Response>>();
  private loading = new Map<string, Promise<Uint8Array>>();
  private loaded = new Map<string, Uint8Array>();
  private cache: Promise<Cache | undefined>;

  constructor(
    private base: string,
    cacheName: string,
    private onBytes: (count: number) => void,
  ) {
    // Storage may be blocked or full. The browser's own HTTP cache still helps then.
    this.cache = openCache(cacheName);
  }

  /** What `use` makes of a file. It starts on the first bytes, while the check waits for the last. */
  private async using<T>(name: string, use: (response: Response) => Promise<T>) {
    const url = this.base + name;
    const early = this.early.get(name)?.catch(() => undefined);
    this.early.delete(name);
    const kept = (await early) ?? (await keptStatic(await this.cache, url).catch(() => undefined));
    if (kept) return use(kept);
    const { copy, result } = await download(url, use);
    this.unkept.set(url, copy);
    return result;
  }

  response(name: string) {
    return this.using(name, async (response) => response);
  }

  /** Write what has come to the cache. It waits for this call, so as not to slow Python's start. */
  async keep() {
    const cache = await this.cache;
    for (const [url, response] of this.unkept) cache?.put(url, response).catch(() => {});
    this.unkept.clear();
  }

  /** Download a pack, but leave inflating it, which takes Python's own thread, until it is wanted. */
  prefetch(name: string) {
    if (!this.loading.has(name)) this.early.set(name, this.response(name));
    return this.early.get(name);
  }

  private inflating({ body }: Response, headers?: HeadersInit) {
    const counter = new TransformStream({
      transform: (chunk, controller) => {
        this.onBytes(chunk.length);
        controller.enqueue(chunk);
      },
    });
    return new Response(body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")), { headers });
  }

  compile(name: string) {
    return this.using(name, (response) =>
      WebAssembly.compileStreaming(this.inflating(response, { "Content-Type": "application/wasm" })),
    );
  }

  load(name: string) {
    const loading = this.loading.get(name) ?? this.inflate(name);
    this.loading.set(name, loading);
    return loading;
  }

  private async inflate(name: string) {
    try {
      const pack =
        this.loaded.get(name) ??
        new Uint8Array(await this.using(name, (response) => this.inflating(response).arrayBuffer()));
      this.loaded.set(name, pack);
      return pack;
    } catch (error) {
      this.loading.delete(name);
      throw error;
    }
  }

  /** Python is in the middle of an import and cannot wait for a promise, so this request blocks. */
  read(name: string) {
    try {
      const pack = this.loaded.get(name) ?? gunzipSync(this.fetchNow(name));
      this.loaded.set(name, pack);
      return pack;
    } catch (error) {
      this.failed = true;
      throw error;
    }
  }

  private fetchNow(name: string) {
    const url = this.base + name;
    for (const pastHttpCache of [false, true]) {
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      request.responseType = "arraybuffer";
      if (pastHttpCache) request.setRequestHeader("Cache-Control", "no-cache");
      request.send();
      const bytes = new Uint8Array(request.response as ArrayBuffer);
      if (matchesNow(url, bytes)) return bytes;
    }
    throw new Error(`${name} did not come as it was built`);
  }
}
