// Dragging of lines to put in order, loaded when a pointer first comes to them.
import Sortable from "sortablejs";

/** `dropped` gets the line's element, which by then stands in its new place. */
export function allowDragging(group: string, lists: HTMLElement[], dropped: (item: HTMLElement) => void) {
  for (const list of lists)
    Sortable.create(list, {
      group,
      handle: ".line",
      forceFallback: true, // Firefox does not drag a button itself
      fallbackTolerance: 5, // a click that slips is still a click
      delay: 200, // a finger that moves at once is scrolling
      delayOnTouchOnly: true,
      onEnd: ({ item }) => dropped(item),
    });
}
