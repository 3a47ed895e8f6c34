"""A student's hands on a widget. Each method returns once the frame for its move is drawn."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SETTLED = "(widget) => 'ready' in widget.dataset && !('waiting' in widget.dataset)"


class Widget:
    def __init__(self, page, name):
        self.page, self.root = page, page.locator(f'[data-widget="{name}"]').first
        self.sentence, self.found = self.root.locator(".sentence"), self.root.locator(".found")
        self.status = self.root.locator(".widget-status")

    def show(self):
        """Scroll it to the top of the screen, just under the masthead."""
        self.page.wait_for_function("(widget) => 'ready' in widget.dataset", arg=self.root.element_handle())
        self.root.evaluate(
            "(w) => scrollBy({ top: w.getBoundingClientRect().top - 58, behavior: 'instant' })"
        )
        return self

    def ready(self):
        """Show it, and wait for Python if it is live."""
        self.show()
        if self.root.get_attribute("data-live") is not None:
            expect(self.root).to_have_attribute("data-python", "ready", timeout=120_000)
        return self.show()

    def settle(self):
        """The sentence."""
        self.page.wait_for_function(SETTLED, arg=self.root.element_handle())
        return self.sentence.inner_text()

    def handle(self, control, item=0):
        return self.root.locator(f'.handle[data-handle="{control}"][data-item="{item}"]').first

    def middle(self, target):
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, control, dx, dy, item=0, by="mouse", release=True):
        """By `dx` and `dy` pixels, right and down. `by="touch"` needs a context that has touch."""
        x, y = self.middle(self.handle(control, item))
        if by == "touch":
            swipe(self.page, x, y, dx, dy)
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(x + dx, y + dy, steps=6)
            if release:
                self.page.mouse.up()
        return self.settle()

    def keys(self, control, *keys, item=0):
        """Move a handle by keyboard, as with "ArrowLeft", "Shift+ArrowUp" or "End"."""
        for key in keys:
            self.handle(control, item).press(key)
        return self.settle()

    def pickable(self, control, which):
        """`which` is the item's number among those on show, or a part of its name."""
        items = self.root.locator(f'.pickable[data-handle="{control}"]')
        return items.nth(which) if isinstance(which, int) else items.and_(self.root.get_by_label(which)).first

    def pick(self, control, which, by="mouse"):
        target = self.pickable(control, which)
        if by == "keyboard":
            target.press("Enter")
        else:
            (self.page.touchscreen.tap if by == "touch" else self.page.mouse.click)(*self.middle(target))
        return self.settle()

    def press(self, words, times=1):
        """A button, by its words. A disabled one is pressed too, and should do nothing."""
        for _ in range(times):
            self.root.get_by_role("button", name=words, exact=True).click(force=True)
        return self.settle()

    def count(self, row, column, change=0):
        """Press + or − in a table's cell `change` times or, in a table of moves, the cell itself."""
        buttons = self.root.locator(f'[data-row="{row}"][data-column="{column}"] button')
        for _ in range(abs(change) or 1):
            (buttons.last if change > 0 else buttons.first).click(force=True)
        return self.settle()

    def choose(self, control, position):
        """Put a slider, menu or toggle at a position, counted from 0."""
        self.root.locator(f'[name="{control}"]').evaluate(
            """(input, position) => {
              if (input.type === "checkbox") input.checked = Boolean(position);
              else input.value = position + Number(input.min ?? 0);
              input.dispatchEvent(new Event("input", { bubbles: true }));
            }""",
            position,
        )
        return self.settle()

    def answers(self):
        """Whether the sentence changes when its controls are tried in turn, by keyboard."""
        before = self.settle()
        for control in self.root.locator("[data-handle], .controls :is(input, select, button)").all():
            is_pressed = control.evaluate("(control) => control.matches('button, [type=checkbox]')")
            for key in ("Space",) if is_pressed else ("End", "Home"):
                if control.get_attribute("type") != "file":
                    control.press(key)
                if self.settle() != before:
                    return True
        return False

    def overflow(self):
        """By how many pixels the instruction, charts, controls and sentence miss sharing one screen."""
        expect(self.sentence).to_be_visible()  # a hidden one would always seem to fit
        return self.root.evaluate(
            """(widget) => Math.max(0, Math.round(
              widget.querySelector(".outcome").getBoundingClientRect().bottom
              - widget.getBoundingClientRect().top
              + document.querySelector(".masthead").offsetHeight - innerHeight))"""
        )


def swipe(page, x, y, dx, dy):
    """A finger's path, as the browser itself would get it: it scrolls the page unless something holds it."""
    session = page.context.new_cdp_session(page)
    for step in range(9):
        point = {"x": x + dx * step / 8, "y": y + dy * step / 8}
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        page.evaluate("new Promise(requestAnimationFrame)")
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()
