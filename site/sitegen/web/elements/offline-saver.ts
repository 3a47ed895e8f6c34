import { kept, latestRelease, offlineCache, saveWholeCourse, saving, shareSaved } from "../offline/saving";
import { find, say } from "../page";
import { PageElement } from "./page-element";

type Shown = [status: string, button?: string, press?: () => void];

const percentOf = (share: number) => ({ percent: Math.floor(share * 100) });

/** Says what the cache holds now, and never what was once reported. */
export class OfflineSaver extends PageElement {
  private save?: () => void;
  private turn = 0;

  start() {
    find(this, "button").addEventListener("click", () => this.save?.());
    this.listen(saving, "change", () => this.look());
    this.listen(window, "online", () => this.look());
    this.listen(document, "visibilitychange", () => document.hidden || this.look()); // another tab may have saved
    this.look();
  }

  private show(...[status, label = "", save]: Shown) {
    this.save = save;
    find(this, "[role=status]").textContent = status;
    // Not `disabled`, which would drop the keyboard's focus.
    Object.assign(find(this, "button"), { hidden: !label, textContent: label, ariaDisabled: String(!save) });
  }

  private async look() {
    const turn = ++this.turn;
    if (saving.fraction !== undefined) return this.show("", say("saving", percentOf(saving.fraction)));
    const state = await this.state().catch((): Shown => [say("noOffline")]);
    if (turn === this.turn) this.show(...state);
  }

  private async state(): Promise<Shown> {
    const [cache, latest] = await Promise.all([offlineCache(), latestRelease().catch(() => undefined)]);
    const { whole, release: seen } = cache ? await kept(cache) : {};
    const release = latest ?? seen;
    if (!release) return [say("downloadFailed"), say("retry"), () => this.look()];
    if (!cache) return [say("noOffline")];
    const share = await shareSaved(cache, release);
    if (share === 1) return [say("savedAll")];
    const save = () => {
      navigator.storage?.persist?.();
      saveWholeCourse(cache, share);
    };
    const status = saving.failed ? "saveFailed" : whole && "savedPart";
    const label = say("saveAll", { size: Math.ceil(release.bytes / 1e6) });
    return [status ? say(status, percentOf(share)) : "", label, save];
  }
}
