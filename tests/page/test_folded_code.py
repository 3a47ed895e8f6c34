"""A lesson's set-up, and the folded end of a cell, in the page and in the notebook."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.native_jupyter import printed, run_notebook
from tests.support import Cell, axe_violations, write

LESSON = """\
---
title: Folds
---

```python {.setup}
import numpy as np
from pathlib import Path

heights = np.array(Path("heights.txt").read_text().split(), int)
rng = np.random.default_rng(1)
with open("runs.log", "a") as log:
    log.write("x")
del log


def tallest():
    return heights.max()
```

There are `{python} len(heights)` people.

```python {#first .run}
print(heights.sum(), tallest(), rng.integers(1000))
```

```python {#second .run}
total = heights.sum()

# fold: Show it
label = "total"
print(label, total, rng.integers(1000))
```

```python {#above .exercise}
def above(limit):
    ...
```

```python {.solution}
def above(limit):
    return np.sum(heights > limit)
```
"""
CHECKS = """\
from sitegen.kit import claim, exercise

@claim("first")
def three_people(heights):
    assert len(heights) == 3

@exercise("above", cases=[0, 2])
def above(limit):
    return 3 - limit
"""


@pytest.fixture(scope="module")
def site(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("folds")
    files = {"en.md": LESSON, "checks.py": CHECKS, "heights.txt": "1 2 3", "private.txt": "marks"}
    build(write(folder / "lessons/01-folds", files).parent, folder / "site")
    return folder / "site"


@pytest.fixture(scope="module")
def page(new_visitor, site):
    with ExitStack() as stack:
        yield new_visitor(stack, site).open("en/01-folds/")


def test_completion_knows_the_set_up_before_any_run(page):
    cell = Cell(page, "above")
    cell.type("")
    expect(page.locator("python-status")).to_have_attribute("data-status", "ready", timeout=120_000)
    page.keyboard.type("heights.argm", delay=50)
    expect(page.get_by_role("option", name="argmax")).to_be_visible()
    page.keyboard.press("Escape")


def test_an_exercise_is_checked_after_the_set_up(page):
    expect(page.get_by_text("There are 3 people.")).to_be_visible()
    cell = Cell(page, "above")
    cell.run("def above(limit): return np.sum(heights > limit)", "check")
    expect(cell.root.locator("[data-verdict=passed]")).to_be_visible()


def test_a_cell_gives_its_built_output_whatever_another_did_to_the_set_up(page):
    first, other = Cell(page, "first"), Cell(page, "above")
    built = first.output.inner_text().strip()
    other.run("heights[:] = 0; rng.normal(size=5); np = tallest = None; own = 7")
    assert first.run() == built and built.startswith("6 3 ")
    assert other.run("print(own, Path('runs.log').read_text())") == "7 x"  # the set-up ran once
    other.type("while True: pass")
    other.press("run")
    other.reaches("running")
    other.press("stop")
    assert first.run() == built


def test_an_error_in_the_set_ups_function_names_the_set_up(page):
    output = Cell(page, "above").run("heights = None\ntallest()", ends="error")
    assert "2 │ tallest()" in output and "setup 12 │ return heights.max()" in output


def test_a_fold_hides_its_lines_until_it_is_opened_or_one_of_them_fails(page):
    cell = Cell(page, "second")
    button = cell.root.get_by_role("button", name="Show it (lines 3–5)")
    assert "label" not in cell.code.inner_text()
    button.click()
    assert "label" in cell.code.inner_text()
    button.click()
    cell.code.click(position={"x": 300, "y": 20})
    expect(cell.root.get_by_role("textbox")).to_be_focused()
    page.keyboard.type("; del total")
    assert "label" not in cell.code.inner_text()
    assert "5 │ print(label" in cell.run(ends="error")
    expect(cell.code).to_contain_text('label = "total"')
    cell.code.get_by_text("print(label").click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text("print(label * 2)")
    assert cell.run() == "totaltotal"
    button.click()
    expect(cell.code).not_to_contain_text("label")
    cell.code.click(position={"x": 300, "y": 20})
    page.keyboard.press("ControlOrMeta+End")  # nothing is edited unseen
    expect(button).to_have_attribute("aria-expanded", "true")


def test_an_edit_saved_before_the_cell_had_a_fold_opens_whole(visit, site):
    code = 'import numpy as np\ntotal = 5\nlabel = "mine"\nprint(label, total)'
    item = {"kind": "code", "at": 1, "originals": {"en": "old"}, "code": code}
    visitor = visit(site, python=False, viewport={"width": 360, "height": 700})
    key = "course-work:1:/some/course/:arac-course:folds/second"
    visitor.context.add_init_script(f"localStorage.setItem({key!r}, {json.dumps(item)!r})")
    page = visitor.open("en/01-folds/")
    cell = Cell(page, "second")
    expect(cell.code.locator(".cm-line")).to_have_text(code.split("\n"))
    expect(cell.root.locator("[data-action=fold]")).to_be_hidden()
    cell.press("reset")
    expect(cell.code).not_to_contain_text("label")
    page.locator("[data-setup] summary").click()
    assert axe_violations(page) == []


def test_a_cell_is_whole_in_print_and_with_no_scripts(visit, site):
    plain = visit(site, java_script_enabled=False).open("en/01-folds/")
    printing = visit(site, python=False).open("en/01-folds/")
    printing.emulate_media(media="print")
    for page in (plain, printing):
        assert "print(label" in Cell(page, "second").code.inner_text()


def test_the_notebook_gives_the_outputs_of_the_page(visit, site, tmp_path):
    page = visit(site, python=False).open("en/01-folds/")
    built = [Cell(page, name).output.inner_text().strip() for name in ("first", "second")]
    outputs = run_notebook((site / "en/01-folds/01-folds.ipynb").read_text("utf-8"), tmp_path)
    assert printed(outputs).splitlines() == built
    assert (tmp_path / "heights.txt").exists() and not (tmp_path / "private.txt").exists()
