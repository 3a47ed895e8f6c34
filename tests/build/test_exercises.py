"""What an author may write in an exercise, and what the build says of a slip."""

import re

import pytest

from sitegen.reading import blocks as b
from sitegen.reading.exercise import add_solution, read_exercise
from sitegen.reading.lines import puzzle
from tests.build.conftest import TITLE
from tests.support import write


def task(options="check=y", starter="x = 3\ny = ___", solution="`___` → `2 * x`", more=""):
    """Its opening line is line 4, its solution is on line 9, and `more` is on line 11."""
    return f"```python {{#e .exercise {options}}}\n{starter}\n```\n\n> [!solution] {solution}\n\n{more}"


ORDER = """```python {#o .exercise .order check="total([1, 2]), total([5])"}
def total(xs):
    s = 0
    s = 1  # distractor
    for x in xs:
        s += x
    return s
```
"""


@pytest.mark.parametrize(
    "text, line, cause",
    [
        (task(starter="x = 3\ny = x + x", solution="`x + x` → `2 * x`"), 4, "starter already passes"),
        (task("check=z"), 4, 'names "z", which the solution does not set'),
        (task('check=y vary="w = 1"'), 4, 'names "w"'),
        (task('check=y vary="x = 3"'), 4, "a constant would pass"),
        (task('check=y vary="x + 1"'), 4, "vary= takes assignments"),
        (task('check="y +"'), 4, "check= takes variables"),
        (task('check="f(1), g(2)"'), 4, "calls of one function"),
        (task("forbid=sum"), 4, "forbid= needs check="),
        (task("check=y tolerance=small"), 4, "takes a number"),
        (task("check=y forbid=np.corcoef"), 4, "no function or module"),
        (task("check=y forbid=abs", solution="`___` → `abs(x)`"), 4, "calls abs, which is forbidden"),
        (task(solution="`___` → `lambda: x`"), 4, "Give calls of it"),
        (task(solution="`___` → `x / 0`"), 6, "ZeroDivisionError"),
        (task(solution="`___` → `x * __import__('random').random()`"), 4, "same result on every run"),
        (task(solution="`z` → `x`"), 9, "`z` is not in the starter"),
        (task(solution="`=` → `+=`"), 9, "2 times"),
        (task(solution="`3` → `4`"), 9, "still has a blank"),
        (task(more="> [!mistake] `___` → `x + x`\n> No."), 11, 'the mistake "mistake-1" passes'),
        (task(more="> [!mistake] `2 *` → `3 *`"), 11, "has no feedback"),
        (task(more="> [!mistake] That is wrong."), 11, "start this mistake with its change"),
        (
            task(more="> [!mistake] `___` → `x`\n> A.\n\n> [!mistake] `___` → `+x`\n> B."),
            14,
            "an earlier one",
        ),
        ("> [!mistake] `a` → `b`\n> No.", 4, "after the solution"),
        ("```python {#o .exercise .order check=y}\ny = 1\n```", 4, "at least two"),
        ("```python {#c .run check=y}\ny = 1\n```", 4, "only on an .exercise"),
    ],
)
def test_an_authors_slip_is_reported_at_its_line(faults, text, line, cause):
    found = faults({"en.md": text})
    assert any(fault.startswith(f"en.md:{line}: ") and cause in fault for fault in found), found


@pytest.mark.parametrize("starter, wrong", [("y = ___", "___"), ("y = x.twice", "x.twice"), ("y = (x", "(x")])
def test_a_starter_may_hold_a_blank_or_raise(faults, starter, wrong):
    assert faults({"en.md": task(starter=f"x = 3\n{starter}", solution=f"`{wrong}` → `2 * x`")}) == []


def test_a_check_is_given_in_one_place(faults):
    checks = "from sitegen.kit import exercise\n@exercise('e', cases=[1, 2])\ndef f(x): return x\n"
    (fault,) = faults({"en.md": task(), "checks.py": checks})
    assert "has two checks" in fault


@pytest.mark.parametrize(
    "english, korean, what",
    [
        (task(), task('check=y vary="x = 5"'), "check"),
        (
            task(more="> [!mistake] `___` → `x`\n> A."),
            task(more="> [!mistake] `___` → `-x`\n> 가."),
            "mistakes",
        ),
        (ORDER, ORDER.replace("s = 1", "s = 2"), "distractors"),
    ],
)
def test_languages_must_agree(faults, english, korean, what):
    found = faults({"en.md": english, "ko.md": korean})
    assert any(f"the {what} of exercise" in fault and "differs" in fault for fault in found), found


def test_without_solutions_no_file_has_an_offer_or_an_order(build, tmp_path):
    lessons = write(
        tmp_path / "lessons/01-a", {"en.md": TITLE + task(solution="`___` → `271 * x`") + ORDER}
    ).parent
    assert 'data-action="order"' in build(lessons).files["en/01-a/index.html"].decode()
    files = build(lessons, solutions=False).files
    page = files["en/01-a/index.html"].decode()
    assert 'data-action="order"' not in page and ">271<" not in page
    assert page.count("data-line=") == 6
    texts = [re.sub("<[^>]*>", "", content.decode()) for name, content in files.items() if "01-a" in name]
    assert len(texts) > 1 and not any("    s += x" in text or "distractor" in text for text in texts)


def lines_of(solution):
    return puzzle(read_exercise(b.Code("o", 1, solution), {}, True)).lines


def test_the_lines_say_nothing_of_their_order():
    rows = ["a = 1", "b = a + 1", "c = b * 2", "d = c - a", "e = d / 2"]
    assert lines_of("\n".join(rows)) == lines_of("\n".join(rows[::-1]))
    for pair in (rows[:2], rows[1::-1]):
        assert [line.text for line in lines_of("\n".join(pair))] != pair


def test_a_line_keeps_its_number_in_a_translation():
    english, korean = lines_of('a = 1  # one\nprint("a is", a)'), lines_of('a = 1  # 하나\nprint("a는", a)')
    assert [line.number for line in english] == [line.number for line in korean]


def test_what_the_starter_gives_stays_in_place_and_a_long_statement_is_one_line():
    exercise = b.Exercise("e", 1, "import math\ndef f(x):\n    ...\nprint(f(1))")
    add_solution(
        exercise, "import math\ndef f(x):\n    y = [\n        x,\n    ]\n    return y\nprint(f(1))", 1
    )
    made = puzzle(exercise)
    assert (made.before, made.after) == ("import math", "print(f(1))")
    assert {line.text for line in made.lines} == {"def f(x):", "y = [\n    x,\n]", "return y"}
