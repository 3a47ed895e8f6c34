"""What a resolved lesson holds, and what notebooks make of its links."""

import json
import pickle
import re

import pytest

from sitegen.reading.quiz import Number
from sitegen.resolving import blocks as r
from sitegen.resolving.lesson import LessonResolver
from sitegen.resolving.text import Math
from tests.support import sample_course, write

LESSON = """\
---
title: Links
---

## First {#first}

See [the second](#second), [the cell](#sum), [the quiz](#total), [in Korean](ko.md) and [](page:glossary).

## Second {#second}

```python {#sum .run}
total = 20 + 22
```

So $x$ is `{python} total`.

> [!quiz | total] How much?
>
> - [x] = `{python} total` ± 1
>     - Yes.
> - [ ] = *
>     - No.
"""


@pytest.fixture
def lessons(tmp_path):
    return write(sample_course(tmp_path), {"03-links/en.md": LESSON, "03-links/ko.md": LESSON})


@pytest.fixture
def resolve(build, lessons, monkeypatch):
    """The English lessons that a build resolves, by slug. Their folder is new, so none is in the cache."""
    found, original = {}, LessonResolver.resolve

    def recording(resolver):
        found[resolver.lesson.slug, resolver.language] = lesson = original(resolver)
        return lesson

    def resolve(slug, solutions=True):
        build(lessons, solutions=solutions)
        return found[slug, "en"]

    monkeypatch.setattr(LessonResolver, "resolve", recording)
    return resolve


def first(lesson, kind):
    return next(block for block in lesson.blocks if isinstance(block, kind))


def test_inline_values_and_a_numbers_key_are_worked_out(resolve):
    *_, prose, quiz = resolve("links").blocks
    assert prose.body.plain.split() == ["So", "is", "42."]
    assert [piece.tex for piece in prose.body.pieces if isinstance(piece, Math)] == ["x"]
    assert [option.number for option in sorted(quiz.first.options, key=lambda o: o.index)] == [
        Number(42, 1, percent=False),
        None,
    ]


def test_blocks_carry_their_results_and_an_unpublished_solution_is_absent(resolve):
    lesson = resolve("demo")
    cell, exercise, widget = (first(lesson, kind) for kind in (r.Cell, r.Exercise, r.Widget))
    assert len(cell.figures) == len(cell.alts) == 1 and cell.figures[0].name in cell.drawn
    assert widget.sentence in [frame["sentence"] for frame in json.loads(widget.frames.content)["frames"]]
    answer = exercise.solution.splitlines()[-1].encode()
    assert answer in pickle.dumps(lesson)

    without = resolve("demo", solutions=False)
    assert first(without, r.Exercise).solution is None and answer not in pickle.dumps(without)
    assert first(without, r.Exercise).rubric == exercise.rubric


def test_every_link_in_a_downloaded_notebook_has_a_target(build, lessons):
    files = build(lessons).files
    cells = json.loads(files["en/03-links/03-links.ipynb"])["cells"]
    text = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    assert re.findall(r'href="(.*?)"', text) == ["#second", "#sum", "#total"]
    assert re.findall(r'id="(.*?)"', text) == ["first", "second", "sum", "total"]
    assert "<a>in Korean</a>" in text
    assert len(files["ko/01-demo/01-demo.ipynb"]) < 850_000  # everyday Hangul is in one font, not two
