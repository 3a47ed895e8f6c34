"""An author's mistakes in a set-up or a fold, and set-ups whose state cannot be copied."""

import pytest

from sitegen.kernel.setup import Setup


def fence(opening, code):
    return f"```python {{{opening}}}\n{code}\n```\n\n"


CELL = fence("#a .run", "print(1)")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (fence(".setup", "x = 1\n1 / 0") + CELL, 'en.md:6: cell "setup": ZeroDivisionError'),
        (fence(".setup", "print(1)") + CELL, "en.md:4: a set-up has no place for output"),
        (CELL + fence(".setup", "x = 1"), "en.md:8: a lesson has one set-up, above every cell"),
        (fence(".setup .predict", "x = 1"), "en.md:4: a set-up takes no options"),
        (fence("#a .run", "x = 1\n#Fold\ny = 2"), "en.md:6: write `# fold`"),
        (fence("#a .run", "x = 1\n# fold\ny = 2\n# fold\nz = 3"), "en.md:8: a fold runs to the end"),
        (fence("#a .run", "# fold\ny = 2"), "en.md:5: a fold needs code both above and below"),
    ],
)
def test_a_mistake_is_reported_once_with_its_line(faults, text, fault):
    (found,) = faults({"en.md": text})
    assert found.startswith(fault)


def test_the_languages_agree_on_the_set_up_and_on_what_is_folded(faults):
    english = fence(".setup", "n = 1") + fence("#a .run", "x = 1\n# fold: Draw\ny = 2\nz = 3")
    assert faults({"en.md": english, "ko.md": english.replace("Draw", "그리기")}) == []
    korean = fence(".setup", "n = 2") + fence("#a .run", "x = 1\ny = 2\n# fold\nz = 3")
    of_setup, of_cell = faults({"en.md": english, "ko.md": korean})
    assert 'code of setup "setup" differs' in of_setup and 'code of cell "a" differs' in of_cell


@pytest.mark.parametrize(
    "source",
    [
        "items = (i for i in range(9))\ndraw = lambda: next(items)",
        "import random\nrandom.seed(1)\ndraw = lambda: random.random()",
        "class Box:\n    items = [1, 2]\ndraw = lambda: Box.items.pop()",
    ],
)
def test_state_that_cannot_be_copied_is_made_again(source):
    setup, names, drawn = Setup(source, lambda text, name: text), {"own": 1}, []
    for _ in range(2):
        setup.restore(names)
        drawn.append(names["draw"]())
    assert drawn[0] == drawn[1] and names["own"] == 1
