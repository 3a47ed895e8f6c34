"""Small tasks, forbidden calls and lines to put in order, as a student meets them."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support import Cell, axe_violations, write

LESSON = """\
---
title: Tasks
---

```python {.setup}
import math
sizes = [math.sqrt(16), 9]
```

```python {#mean .exercise check=mean vary="sizes = [1, 2, 6]" forbid=math}
mean = sum(sizes) / 2
```

> [!solution] `2` → `len(sizes)`

```python {#free .run}
print("free")
```

```python {#steps .exercise check=steps vary="x = np.array([2, 64])"}
import numpy as np
x = np.array([1, 8])  # fill in the ___ below
steps = ___
```

> [!hint] It is a logarithm.

> [!solution] `___` → `np.log2(x)`

> [!mistake | natural] `___` → `np.log(x)`
> That is to the base $e$.

> [!mistake | no-module] `np.log2` → `log2`
> It is in `np`.

```python {#bug .exercise check="low, high" forbid=sorted}
values = [4, 9, 2]
low, high = min(values), values[3]
```

> [!solution] `values[3]` → `max(values)`

```python {#own .exercise check="f(np.array([1., 2, 4])), f(np.array([3., 1]))" \
forbid="np.corrcoef np.log2 math.sqrt np.ndarray.cumsum max arac"}
import numpy as np
def f(x):
    return ___
```

> [!solution] `___` → `x.sum()`

```python {#part .exercise check="bits(2), bits(8)"}
def bits(x): ...
```

> [!solution] `...` → `return math.log2(x)`

```python {#total .exercise .order check="total([1, 2]), total([5]), total([])"}
def total(xs):
    s = 0
    n = 0
    s = 1  # distractor
    for x in xs:
        s += x
    return s + n
```
"""
MINE = """
from sitegen.kit.parts import part, project

project(title={"en": "Mine"}, file="own.py")

@part("tasks/part")
def bits(x): ...
"""
GIVEN = "import numpy as np\nx = np.array([1, 8])\n"
RIGHT = [
    "def total(xs):",
    "n = 0",
    "s = 0",
    "for x in xs:",
    "s += x",
    "return s + n",
]  # not the author's order


@pytest.fixture(scope="module")
def site(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tasks")
    write(folder / "lessons", {"01-tasks/en.md": LESSON, "mine.py": MINE})
    assert build(folder / "lessons", folder / "site").faults == []
    return folder / "site"


@pytest.fixture(scope="module")
def page(new_visitor, site):
    with ExitStack() as stack:
        visitor = new_visitor(stack, site)
        yield visitor.open("en/01-tasks/")
        assert visitor.errors == []


def saved(page, block):
    script = "(end) => JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(end))[1])"
    return page.evaluate(script, f"/{block}")


def line(cell, text):
    return cell.root.locator(".line").filter(has=cell.page.get_by_text(text, exact=True))


def program(cell):
    return cell.root.locator("[data-program] .line").all_text_contents()


def test_a_blank_gets_a_plain_message_and_the_cursor(page):
    cell = Cell(page, "steps")
    assert (
        cell.run(action="check", ends="error") == "Line 3 still has a blank. Type your code in place of ___."
    )
    expect(cell.root.get_by_role("textbox")).to_be_focused()
    page.keyboard.insert_text("np.log(x)")
    assert "That is to the base" in cell.run(action="check")
    assert cell.output.locator(".mistake math").count() == 1
    assert saved(page, "steps")["first"] == {"passed": False, "mistake": "natural"}
    assert saved(page, "steps")["attempts"] == 1


def test_a_click_on_a_blank_selects_it(page):
    cell = Cell(page, "own")
    cell.code.locator(".blank").click()
    page.wait_for_function("getSelection().toString() === '___'")
    page.keyboard.press("ControlOrMeta+Home")
    cell.code.locator(".cm-editor .blank").click()
    page.wait_for_function("getSelection().toString() === '___'")


@pytest.mark.parametrize(
    "code, said, ends",
    [
        (GIVEN + "steps = np.log(x) / np.log(2)", "✓", "done"),
        (GIVEN + "steps = []\nfor v in x:\n    steps.append(np.log2(v))", "✓", "done"),
        (GIVEN.replace("8", "16") + "steps = np.log2(x)", "✓", "done"),
        (GIVEN + "steps = [0, 3]", "typed in", "done"),
        (GIVEN + "steps = np.array([0, 3])", "typed in", "done"),
        (GIVEN + "steps = x * 0 + [0, 3]", "x = array([ 2, 64])", "done"),
        (GIVEN + "stpes = np.log2(x)", "reads the variable steps", "done"),
        (GIVEN + "steps = ...", "no value yet", "done"),
        (GIVEN + "steps = log2(x)", "It is in np.", "error"),
        ("import numpy as np\nz = [1, 8]\nsteps = np.log2(z)", "other values of x", "done"),
    ],
)
def test_a_variable_must_be_worked_out(page, code, said, ends):
    output = Cell(page, "steps").run(code, "check", ends)
    assert said in output and "Expected" not in output


def test_an_input_may_come_from_the_set_up_whose_calls_do_not_count(page):
    cell = Cell(page, "mean")
    assert "sizes = [1, 2, 6]" in cell.run(action="check")
    assert "✓" in cell.run("mean = sum(sizes) / len(sizes)", "check")
    assert "uses math" in cell.run("mean = math.fsum(sizes) / len(sizes)", "check")


def test_a_variable_of_another_cell_does_not_answer(page):
    Cell(page, "free").run("low, high, largest = 2, 9, 9")
    cell = Cell(page, "bug")
    assert "IndexError" in cell.run(action="check", ends="error")
    assert "reads the variable high" in cell.run("values = [4, 9, 2]\nlow = min(values)", "check")
    assert "largest is left from another cell" in cell.run("low, high = 2, largest", "check", "error")
    output = cell.run("values = [4, 9, 2]\nlow, high = min(values), values[0]", "check")
    assert "the value of high is not" in output and "9" not in output
    assert "calls sorted" in cell.run("values = [4, 9, 2]\nlow, _, high = sorted(values)", "check")
    assert cell.run("v = [4, 9, 2]\nlow, high = min(v), max(v)\nprint('once')", "check") == "once\n\n✓ Right."


@pytest.mark.parametrize(
    "above, call, said",
    [
        ("", "np.corrcoef(x, x)", "calls np.corrcoef"),
        ("from numpy import corrcoef as r", "r(x, x)", "calls np.corrcoef"),
        ("", "getattr(np, 'corr' + 'coef')(x, x)", "calls np.corrcoef"),
        ("", "np.corrcoef.__wrapped__(x, x)", "calls np.corrcoef"),
        ("", "np.apply_along_axis(np.corrcoef, 0, x)", "np.corrcoef"),
        ("g = np.log2", "g(x)", "calls np.log2"),
        ("", "list(map(np.log2, x))", "calls np.log2"),
        ("import functools; g = functools.partial(np.log2)", "g(x)", "calls np.log2"),
        ("from math import sqrt as root", "root(4)", "calls math.sqrt"),
        ("import statistics", "statistics.NormalDist(0, 1).pdf(0)", "calls pdf(), and so uses math.sqrt"),
        ("", "x.cumsum()", "calls np.ndarray.cumsum"),
        ("", "max(*x)", "calls max"),
        ("from arac import standardise as z", "z(x)", "calls standardise(), and so uses arac"),
        ("def g(x):\n  try: np.log2(x)\n  except BaseException: pass", "g(x)", "calls np.log2"),
        ("corrcoef = log2 = np.sum", "corrcoef(x), log2(x)", "✓"),
        ("print(np.corrcoef([1, 2], [2, 1]))", "print(x)", "✓"),
        ("", "__import__('arac.forest')", "✓"),
    ],
)
def test_a_call_is_forbidden_by_identity(page, above, call, said):
    code = f"import numpy as np\n{above}\ndef f(x):\n    {call}\n    return x.sum()"
    assert said in Cell(page, "own").run(code, "check")


@pytest.mark.parametrize("code", ["from arac import entropy as f", "from numpy import log2 as f"])
def test_the_forbidden_function_cannot_stand_as_the_answer(page, code):
    assert "work that step out yourself" in Cell(page, "own").run(code, "check")


def test_a_students_own_code_from_mine_may_call_what_is_forbidden(page):
    assert "✓" in Cell(page, "part").run("import numpy as np\ndef bits(x): return np.log2(x)", "check")
    code = "from mine import bits\ndef f(x): return x.sum() * bits(2)"
    assert "✓" in Cell(page, "own").run(code, "check")


def test_lines_are_put_in_order_by_keyboard_and_any_right_order_passes(page):
    cell = Cell(page, "total")
    assert "no lines yet" in cell.run(action="check", ends="error")
    for text in [*RIGHT[:-2], RIGHT[-1], RIGHT[-2]]:
        line(cell, text).press("Enter")
    line(cell, "s += x").focus()
    for key in ("ArrowUp", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_have_text("s += x: line 5 of 6, indent 2")
    assert program(cell) == RIGHT and "Not yet" in cell.run(action="check")
    line(cell, "return s + n").press("ArrowLeft")
    assert "✓" in cell.run(action="check")
    page.reload()
    expect(cell.root.locator("[data-order-passed]")).to_be_visible()
    assert program(cell) == RIGHT
    line(cell, "n = 0").press("Delete")
    expect(line(cell, "n = 0")).to_be_focused()
    expect(cell.root.locator("[data-order-passed]")).to_be_hidden()


def test_lines_are_put_in_order_by_touch_on_a_phone(visit, site):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    page = visit(site, **phone).open("en/01-tasks/")
    cell = Cell(page, "total")
    for text in RIGHT:
        line(cell, text).tap()
    line(cell, "return s + n").tap()
    cell.root.get_by_role("button", name="Indent less").tap()
    assert "✓" in cell.run(action="check")
    assert axe_violations(page) == []


def test_lines_are_dragged_by_a_script_that_loads_only_then(visit, site):
    visitor = visit(site, python=False)
    page = visitor.open("en/01-tasks/")
    cell = Cell(page, "total")
    assert not any("line-dragging" in url for url in visitor.requests)
    line(cell, "s = 0").click()
    page.wait_for_function("Object.keys(document.querySelector('#total [data-program]')).length")
    line(cell, "def total(xs):").hover()
    page.mouse.down()
    for wobble in range(100):  # the library looks under the pointer only now and then, and the lines move
        box = line(cell, "s = 0").bounding_box()
        page.mouse.move(box["x"] + 40 + wobble % 2, box["y"] + 4, steps=5)
        page.wait_for_timeout(100)
        if cell.root.locator("[data-program] > .sortable-ghost:first-child").count():
            break
    page.mouse.up()
    expect(cell.root.locator("[data-program] .line")).to_have_text(["def total(xs):", "s = 0"])
    assert len(saved(page, "total")["order"]) == 2


def test_a_stuck_student_gets_the_lines_after_the_hints_and_keeps_their_code(page):
    cell, exercise = Cell(page, "steps"), page.locator("[data-exercise=steps]")
    cell.type("# my own try")
    expect(exercise.locator("[data-action=order]")).to_be_hidden()
    exercise.get_by_text("Hint 1").click()
    exercise.locator("[data-action=order]").click()
    line(cell, "steps = np.log(x)").click()
    assert "That is to the base" in cell.run(action="check")
    line(cell, "steps = np.log(x)").press("Delete")
    line(cell, "steps = np.log2(x)").click()
    assert "✓" in cell.run(action="check")
    cell.press("own-code")
    expect(cell.code).to_have_text("# my own try")
    assert saved(page, "steps")["code"] == "# my own try"


def test_with_no_scripts_the_lines_are_listed_out_of_order(visit, site):
    cell = Cell(visit(site, java_script_enabled=False).open("en/01-tasks/"), "total")
    shown = cell.code.inner_text().splitlines()
    assert sorted(shown) == sorted([*RIGHT, "s = 1"])
    expect(cell.root.get_by_text("Put the lines above in order")).to_be_visible()
    expect(cell.root.locator("[data-lines]")).to_be_hidden()
