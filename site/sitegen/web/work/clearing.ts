// Tells every tab of the course that its work was cleared. It needs only the site's address, so the lab can listen.

/** Undefined where the browser blocks storage or it is full. */
export function withStorage<T>(use: (storage: Storage) => T) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** A clearing is told twice: a channel reaches a tab without storage, and a stored mark one that was asleep. */
export class Clearing {
  private channel: BroadcastChannel;
  private key: string;
  private markAtStart: unknown;
  private isOver = false;

  /** `restart` is called once, when another tab has cleared the work. */
  constructor(
    root: URL,
    private restart: () => void,
  ) {
    this.key = `course-work:cleared:${root.pathname}`;
    this.markAtStart = this.mark();
    this.channel = new BroadcastChannel(this.key);
    this.channel.onmessage = () => this.end();
    for (const type of ["pageshow", "storage"]) addEventListener(type, () => this.hasHappened());
  }

  private mark = () => withStorage((storage) => storage.getItem(this.key));

  private end() {
    if (this.isOver) return;
    this.isOver = true;
    this.restart();
  }

  /** Whether the work was cleared after this tab opened. Ask before every write. */
  hasHappened() {
    if (this.mark() !== this.markAtStart) this.end();
    return this.isOver;
  }

  announce() {
    this.isOver = true;
    withStorage((storage) => storage.setItem(this.key, String(Math.random())));
    this.channel.postMessage(null);
  }
}
