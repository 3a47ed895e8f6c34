"""What is taken from a student's cell as a part of `mine`, and an author's mistakes in lessons/mine.py."""

import pytest

from sitegen.kernel.mine import assemble
from tests.support import write

SOURCE = "\ndef twice(x): return 2 * x\nf = ...\ndef later(x): return x + 1\n"


def assembled(*sources):
    part = {"name": "f", "function": "f", "sources": list(sources), "where": "lesson 1"}
    return assemble({"library": "lib", "source": SOURCE, "parts": [part]})


@pytest.mark.parametrize(
    "sources",
    [
        ["def f(x):\n    print(x)\n    return 6\nprint(f(1))\nassert f(2) == 0\nx = open('gone')\nf(x)"],
        ["from lib import load, twice\ndef f(x): return twice(x)\nx = load()\nfor i in x: print(f(i))"],
        ["T = {}\nfor i in range(4):\n    T[i] = 2 * i\nprint(T)\ndef f(x): return T[x]"],
        ["T = []\ndef fill(): T.append(6)\nfill()\ndef f(x): return T[0]"],
        ["def start():\n    global K\n    K = 2\nstart()\nf = lambda x: K * x"],
        ["from functools import cache\n@cache\ndef g(x): return 2 * x\nf = g"],
        ["from math import *\ndef f(x):\n    '''한글'''\n    return factorial(x)"],
        ["import lib as z\ndef f(x): return z.twice(x)"],
        ["def f(x):\n    é = 0; from lib import (\n twice as t); return t(x)"],
        ["from mine import later\nimport mine\ndef f(x): return mine.later(later(x)) + 1"],
        ["from mine import *\ndef f(x): return twice(x)"],
        ["def f(x): return int(np.sum(K * x))", "K = 2\nimport lib\nx = lib.load()", "import numpy as np"],
        ["K = 2\ndef f(x): return K * x", "from lib import K"],
    ],
)
def test_a_part_keeps_what_it_needs_and_nothing_else(sources, capsys):
    reply, names = assembled(*sources), {"__name__": "mine"}
    exec(reply.source, names)
    assert (names["f"](3), reply.needs, capsys.readouterr().out) == (6, {}, "")


@pytest.mark.parametrize(
    ("source", "needs"),
    [
        ("from lib import later as f", ["lib.later"]),  # it may be built from this very part
        ("import lib\ndef f(x): return lib.twice(lib.other(x))", ["lib"]),
        ("def f(x):\n    import scipy.stats", ["scipy.stats"]),
    ],
)
def test_what_a_part_needs_beyond_numpy_is_named(source, needs):
    assert assembled(source).needs == {"f": needs}


LESSON = "```python {#half .exercise}\ndef f(x): ...\n```\n\n```python {.solution}\ndef f(x): return x\n```\n"
CHECKS = 'from sitegen.kit import exercise\n@exercise("half", cases=[1, 2])\ndef f(x): return x'


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            '@part("a/halff")\ndef f(x): ...',
            'mine.py:1: there is no exercise "a/halff". Did you mean "a/half"',
        ),
        ('@part("a/half")\ndef g(x): ...', "mine.py:1: the exercise does not define g()"),
        ('@part("a/half")\ndef f(x): ...\n' * 2, "mine.py:3: two parts are called f"),
        ("@part(NAME)\ndef f(x): ...", "mine.py:1: part() takes exercise, function"),
        ('project(title="Mine")', "mine.py:1: project() takes title, file, trial"),
        ("import numpy\nfrom arac import entropy", "mine.py:2: the download must run without arac"),
    ],
)
def test_a_mistake_is_reported_with_its_line(faults, tmp_path, text, fault):
    write(tmp_path / "lessons", {"mine.py": text})
    (found,) = faults({"en.md": LESSON, "checks.py": CHECKS})
    assert found.startswith(fault)


def test_a_part_of_a_draft_or_a_removed_lesson_publishes_no_solution(build, tmp_path):
    draft = "---\ntitle: Later\ndraft: true\n---\n" + LESSON.replace("return x", "return x + 0 * 8191")
    mine = '@part("later/half")\ndef f(x): return 7\n@part("removed/one")\ndef g(x): ...'
    cell = "# A\n\n```python {#use .run}\nfrom mine import f\nprint(f(1) * 1111)\n```\n"
    files = {"01-a/en.md": cell, "02-later/en.md": draft, "02-later/checks.py": CHECKS, "mine.py": mine}
    site = build(write(tmp_path / "lessons", files))
    assert site.faults == [] and b"7777" in site.files["en/01-a/index.html"]
    texts = [content for name, content in site.files.items() if "mine-" in name or "01-a" in name]
    assert len(texts) > 2 and not any(b"0 * 8191" in text for text in texts)
