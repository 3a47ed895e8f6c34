"""For every widget, the time from a move to its drawn frame. A part of the in_page benchmark.

A handle is dragged with the mouse. A widget that has none gets presses, picks or steps of its slider.
"""

import math
import statistics
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

from scripts.hosting import chromium_options, hosting

GOAL_MS, LIMIT_MS, MOVES = 16, 33, 30
# From the page's getting the event to the frame's being in the document, with style and layout done.
WATCH = """(widget) => {
  let began;
  widget.times = [];
  for (const type of ["pointermove", "click", "input"]) {
    widget.addEventListener(type, () => { began = performance.now(); }, { capture: true });
  }
  widget.addEventListener("frame", () => {
    widget.offsetHeight;
    widget.times.push(performance.now() - began);
  });
}"""
SETTLED = """async (widget) => {
  while ("waiting" in widget.dataset) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}"""
STEP = """(widget, move) => {
  const open = ":not([aria-disabled=true])";
  const buttons = [...widget.querySelectorAll(`:is(.pickable, .presses button, .counts button)${open}`)];
  const input = widget.querySelector("[type=range]") ?? widget.querySelector("select, [type=checkbox]");
  if (buttons.length) return buttons[(move * 7) % buttons.length].click();
  if (!input) return widget.querySelector("[data-action=again]")?.click();
  if (input.type === "checkbox") return input.click();
  const [low, count] = input.length ? [0, input.length] : [+input.min, input.max - input.min + 1];
  input.value = low + ((input.value - low + Math.ceil(count / 9)) % count);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}"""


def skip_predictions(page: Page) -> None:
    """So that nothing waits behind one."""
    page.locator("[data-guess] [data-action=skip]").evaluate_all("all => all.forEach((one) => one.click())")


def drag(page: Page, widget: Locator) -> None:
    box = widget.locator(".handle").first.bounding_box()
    assert box
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    for move in range(1, MOVES + 1):
        page.mouse.move(x + 60 * math.sin(move / 3), y + 60 * math.sin(move / 2))
        widget.evaluate(SETTLED)
    page.mouse.up()


def times_of(page: Page, widget: Locator) -> dict[str, list[float]]:
    """In milliseconds, for each way of moving it."""
    widget.and_(page.locator("[data-ready]")).wait_for(state="attached")
    widget.evaluate("(widget) => widget.scrollIntoView({ behavior: 'instant' })")
    widget.and_(page.locator(":not([data-live]), [data-python=ready]")).wait_for(timeout=120_000)
    widget.evaluate(WATCH)
    for move in range(MOVES):
        widget.evaluate(STEP, move)
        widget.evaluate(SETTLED)
    times = {"step": widget.evaluate("(widget) => widget.times.splice(0)")}
    if widget.locator(".handle").count():
        drag(page, widget)
        times["drag"] = widget.evaluate("(widget) => widget.times")
    return {way: values for way, values in times.items() if values}


def main(site: Path) -> None:
    print("\n| Widget | Move | Frames | Median | Worst | |\n|---|---|---|---|---|---|")
    with hosting({"/": site}, like_pages=True) as host, sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium_options()).new_page()
        for lesson in sorted(site.glob("en/[0-9]*/index.html")):
            if "data-widget=" not in lesson.read_text("utf-8"):
                continue
            page.goto(f"{host.url}/en/{lesson.parent.name}/")
            page.wait_for_timeout(5000)  # for the cells' Python to start and warm up
            skip_predictions(page)
            for widget in page.locator("[data-widget]").all():
                name = f"{lesson.parent.name[:2]} {widget.get_attribute('data-widget')}"
                for way, times in times_of(page, widget).items():
                    median = statistics.median(times)
                    note = "over the limit" if median > LIMIT_MS else "over the goal" * (median > GOAL_MS)
                    print(
                        f"| {name} | {way} | {len(times)} | {median:.0f} ms | {max(times):.0f} ms | {note} |"
                    )
