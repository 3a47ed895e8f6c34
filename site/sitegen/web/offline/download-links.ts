// Chromium sends a link with `download` past the service worker, so offline it would fail. A fetch goes through.
import { create, root } from "../page";

export function downloadThroughCache() {
  document.addEventListener("click", async (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[download]");
    if (event.defaultPrevented || !link?.href.startsWith(root.href) || !navigator.serviceWorker?.controller)
      return;
    event.preventDefault();
    const response = await fetch(link.href).catch(() => undefined);
    const file = response?.ok && (await response.blob().catch(() => undefined));
    if (!file) return location.assign(link.href); // which says what is wrong
    const download = link.download || decodeURIComponent(link.pathname.replace(/.*\//, ""));
    // With a type such as text/plain, some browsers would add to the name.
    const href = URL.createObjectURL(file.slice(0, file.size, "application/octet-stream"));
    create("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
