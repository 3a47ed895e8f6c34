// Where a student pointed in code that is not yet an editor. Places are counted in characters, because the
// editor's text is larger on a phone, and the same point on the screen would be another line.

export interface Place {
  anchor: number;
  head: number;
  /** Where on the screen it was tapped. */
  point?: { x: number; y: number };
  /** What was typed over it before the editor came. */
  typed?: string;
}

function offsetIn(code: HTMLElement, node: Node, offset: number) {
  const before = new Range();
  before.selectNodeContents(code);
  const side = before.comparePoint(node, offset);
  if (side < 0) return 0;
  if (side === 0) before.setEnd(node, offset);
  return before.toString().length;
}

function* characterBoxes(code: HTMLElement) {
  const [walker, range] = [document.createTreeWalker(code, NodeFilter.SHOW_TEXT), new Range()];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    range.setEnd(node, 0);
    for (const character of node.textContent ?? "") {
      range.collapse();
      range.setEnd(node, range.startOffset + character.length);
      yield { character, box: [...range.getClientRects()].at(-1) }; // WebKit puts the line above first
    }
  }
}

/** By the nearest character. Chromium's `caretPositionFromPoint` can skip a word where two colours meet. */
export function placeAt(code: HTMLElement, x: number, y: number): Place {
  const lineHeight = Number.parseFloat(getComputedStyle(code).lineHeight);
  let [head, passed, least] = [0, 0, Infinity];
  for (const { character, box } of characterBoxes(code)) {
    if (box) {
      const lines = Math.round(Math.abs(box.top + box.height / 2 - y) / lineHeight);
      const distance = lines * code.scrollWidth + Math.max(box.left - x, x - box.right, 0);
      const isAfter = character !== "\n" && x > box.left + box.width / 2;
      if (distance < least) [least, head] = [distance, passed + (isAfter ? character.length : 0)];
    }
    passed += character.length;
  }
  return { anchor: head, head, point: { x, y } };
}

/** The part that lies in `code` of a selection that began there. */
export function selectedIn(code: HTMLElement): Place | undefined {
  const selection = getSelection();
  if (!selection?.anchorNode || !selection.focusNode || !code.contains(selection.anchorNode)) return;
  return {
    anchor: offsetIn(code, selection.anchorNode, selection.anchorOffset),
    head: offsetIn(code, selection.focusNode, selection.focusOffset),
  };
}

/** `place` after a key, or nothing if that key does not write. */
export function afterKey(place: Place, { key, ctrlKey, metaKey }: KeyboardEvent): Place | undefined {
  const { typed = "" } = place;
  if (ctrlKey || metaKey) return;
  if (key === "Backspace" || key === "Delete") return { ...place, typed: typed.slice(0, -1) };
  return key.length === 1 ? { ...place, typed: typed + key } : undefined;
}

/** Call before the editor replaces `code`. The result scrolls what was at `point` back to it. */
export function holdStill(code: HTMLElement, point?: Place["point"]) {
  const sizeOf = (text: HTMLElement) => Number.parseFloat(getComputedStyle(text).fontSize);
  const [{ left, top }, size, scrolled] = [code.getBoundingClientRect(), sizeOf(code), code.scrollLeft];
  const [across, down] = point ? [point.x - left, point.y - top] : [0, 0];
  return (editor: HTMLElement) => {
    const growth = sizeOf(editor) / size;
    editor.scrollLeft = (scrolled + across) * growth - across;
    scrollBy({ top: editor.getBoundingClientRect().top - top + down * (growth - 1), behavior: "instant" });
  };
}
