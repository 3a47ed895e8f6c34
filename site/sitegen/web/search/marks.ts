// Opens a search result at its word, and marks the word. The marks are ranges, so they change no element.
import { find } from "../page";
import type { Section } from "./search";
import type { Query } from "./words";

interface Result {
  section: Section;
  query: Query;
}

const MARKS = "found"; // `::highlight(found)` in styles/search.css
const HEADINGS = "h1, h2, h3, h4, h5, h6";
/** What the index does not hold either, so that no answer is marked or unfolded. */
const UNSEARCHED = `.hint, .options, .afterword, [data-output], [data-upstream], .bar, .cm-gutters, .charts,
  .controls, .label > span, .waits, .said, [data-reveal]:not([data-open]), [popover], [hidden], math, svg, script, style`;

let chosen: (Result & { url: string }) | undefined;
let answers: Element[] = [];
let marking = new AbortController();

/** A lesson's folds that come closed hold answers. Called as a page arrives, before a student can close others. */
export function noteFoldedAnswers() {
  answers = [...document.querySelectorAll(".lesson .prose details:not([open])")];
}

const isAnswer = (element: Element | null) =>
  answers.some((fold) => fold.contains(element) && !fold.firstElementChild?.contains(element));

/** The elements that hold a section's words. */
function partsOf({ kind, anchor }: Section): Element[] {
  const start = anchor ? document.getElementById(anchor) : find(document, "main .prose").firstElementChild;
  if (!start) return [];
  if (kind === "code") return [start];
  const parts = anchor ? [start] : [find(document, "h1")];
  let next = anchor ? start.nextElementSibling : start;
  for (; next && !next.matches(`${HEADINGS}, dt`); next = next.nextElementSibling) {
    if (!next.matches("code-cell, .exercise, [data-native]")) parts.push(next);
  }
  return parts;
}

/** A match may run over several nodes, as highlighted code does. */
function rangesIn(part: Element, pattern: RegExp) {
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  const nodes: [node: Node, start: number][] = [];
  let text = "";
  let block: Element | null | undefined;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest(UNSEARCHED) || isAnswer(node.parentElement)) continue;
    const own = node.parentElement?.closest("div, p, li, td, th");
    text += own === block ? "" : " ";
    block = own;
    nodes.push([node, text.length]);
    text += node.textContent;
  }
  const place = (at: number, isEnd: boolean): [Node, number] => {
    const [node, start] = nodes.findLast(([, start]) => (isEnd ? start < at : start <= at)) ?? [part, at];
    return [node, at - start];
  };
  return [...text.matchAll(pattern)].map((match) => {
    const range = new Range();
    range.setStart(...place(match.index, false));
    range.setEnd(...place(match.index + match[0].length, true));
    return range;
  });
}

const holder = (range: Range) => range.startContainer.parentElement as HTMLElement;

function foldsAround(element: Element | null): HTMLDetailsElement[] {
  const parent = element?.parentElement;
  if (!element || !parent) return [];
  const hides = parent instanceof HTMLDetailsElement && !parent.open && !element.matches("summary");
  return [...(hides ? [parent] : []), ...foldsAround(parent)];
}

function reveal(range: Range) {
  for (const fold of foldsAround(holder(range))) fold.open = true;
  const word = range.getBoundingClientRect();
  const strip = holder(range).closest("pre, .scroll, .cm-scroller");
  const edge = strip?.getBoundingClientRect();
  if (strip && edge && word.right > edge.right) strip.scrollLeft += word.right - edge.right + edge.width / 4;
  scrollBy({ top: word.top - innerHeight / 3, behavior: "instant" });
}

function mark(parts: Element[], { query }: Result) {
  const matching = (pattern: RegExp) => parts.flatMap((part) => rangesIn(part, pattern));
  const all = matching(query.any);
  const target = matching(query.phrase)[0] ?? all[0];
  if (!target) return;
  reveal(target);
  if (window.Highlight) CSS.highlights.set(MARKS, new Highlight(...all));
  else
    getSelection()?.setBaseAndExtent(
      target.startContainer,
      target.startOffset,
      target.endContainer,
      target.endOffset,
    );
}

/** Called whenever a link has been followed. */
export function markChosenResult() {
  const result = chosen;
  chosen = undefined;
  marking.abort();
  CSS.highlights?.delete(MARKS);
  if (result?.url !== location.href) return;
  const parts = partsOf(result.section);
  mark(parts, result);
  // Editors, charts and fonts arrive later and move the word. It is held in view until the student acts.
  const again = () => mark(parts, result);
  const [changes, sizes] = [new MutationObserver(again), new ResizeObserver(again)];
  for (const part of parts) changes.observe(part, { childList: true, subtree: true });
  sizes.observe(find(document, "main"));
  const own = new AbortController();
  marking = own;
  own.signal.onabort = () => {
    changes.disconnect();
    sizes.disconnect();
  };
  for (const type of ["pointerdown", "keydown", "wheel"])
    addEventListener(type, () => own.abort(), { signal: own.signal, passive: true });
  setTimeout(() => own.abort(), 3000);
}

export function chooseResult(url: string, result: Result) {
  chosen = { ...result, url };
  if (new URL(url).pathname === location.pathname) setTimeout(markChosenResult); // no page will be swapped in
}
