"""The floors that every lesson stands on."""

import html
import re
import subprocess
import sys

import pytest

from sitegen.reading import blocks as b
from sitegen.reading.course import read_course
from sitegen.reading.text import read_text
from sitegen.writing.html import strings
from tests.support import ROOT, command

COURSE, _ = read_course(ROOT / "lessons")
EDITIONS = [edition for lesson in COURSE.lessons for edition in lesson.editions.values()]
each_edition = pytest.mark.parametrize(
    "edition", EDITIONS, ids=lambda e: f"{e.path.parent.name}-{e.language}"
)


def of_kind(edition, kind):
    return [block for block in edition.blocks if isinstance(block, kind)]


def prose(edition):
    """Without code, mathematics, link addresses and the list of sources."""
    end = next(i for i, block in enumerate(edition.blocks) if block.id == "sources")
    text = "\n".join(part.text for block in edition.blocks[:end] for part in block.prose())
    return re.sub(r"```.*?```|`[^`]*`|\$\$.*?\$\$|\$[^$]*\$|\]\([^)]*\)", " ", text, flags=re.DOTALL)


def test_there_are_twenty_lessons_in_two_languages_with_no_fault(course_site):
    assert [lesson.number for lesson in COURSE.lessons] == list(range(1, 21)) and len(EDITIONS) == 40
    done = command("check")
    assert done.returncode == 0, done.stderr


@each_edition
def test_a_lesson_has_all_its_parts(edition):
    cells, boxes = of_kind(edition, b.Cell), [box.kind for box in of_kind(edition, b.Box)]
    assert edition.question and boxes[0] == "goals" and "summary" in boxes and boxes.count("highschool") >= 2
    assert len(cells) >= 3 and any(cell.figures for cell in cells)
    assert of_kind(edition, b.Guess) or any(cell.predict for cell in cells)
    assert of_kind(edition, b.Widget) and len(of_kind(edition, b.Quiz)) >= 3
    whole_functions = [exercise for exercise in of_kind(edition, b.Exercise) if not exercise.task]
    assert whole_functions and all(len(exercise.hints) >= 2 for exercise in whole_functions)
    assert all(option.feedback.text for quiz in of_kind(edition, b.Quiz) for option in quiz.options)


@each_edition
def test_a_lesson_is_deep_enough_and_in_its_own_language(edition, course_site):
    text = prose(edition)
    assert read_text(edition.path) == edition.path.read_text("utf-8").replace("\u00a0", " ")
    if edition.language == "en":
        assert len(re.findall(r"[A-Za-z']+", text)) >= 1100
        page = (course_site / "en" / edition.path.parent.name / "index.html").read_text("utf-8")
        body = re.sub(r'<span lang="ko">.*?</span>', "", page.partition("<article")[2])
        assert re.findall("[가-힣]+", body) == []
    else:
        assert len(re.findall("[가-힣]", text)) >= 2000
        outside_brackets = re.sub(r"\([^()]*\)|\*[^*가-힣]+\*", "", html.unescape(text))
        assert re.findall(r"(?:\b[A-Za-z][a-z]+\b[ ,]+){4}", outside_brackets) == []


@pytest.mark.parametrize("language", COURSE.languages)
def test_the_longest_option_is_no_guide_to_the_right_one(language):
    quizzes = [q for e in EDITIONS if e.language == language for q in of_kind(e, b.Quiz) if q.kind == "one"]
    for pick in (max, min):
        extreme = [pick(len(option.label.text) for option in quiz.options) for quiz in quizzes]
        right = [next(len(option.label.text) for option in quiz.options if option.right) for quiz in quizzes]
        assert sum(a == b for a, b in zip(extreme, right, strict=True)) <= 0.4 * len(quizzes), pick


@pytest.mark.parametrize("slug", ["random-forest", "survival-forest"])
def test_the_snippets_for_outside_the_browser_run(slug):
    lesson = next(lesson for lesson in COURSE.lessons if lesson.slug == slug)
    (listing,) = of_kind(lesson.editions["ko"], b.Listing)
    done = subprocess.run(
        [sys.executable, "-c", listing.source], cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    assert any(0.65 < float(number) < 1 for number in re.findall(r"0\.\d+", done.stdout))


@pytest.mark.parametrize("name", ["built", "live"])
def test_the_interface_says_the_same_things_in_both_languages(name):
    english, korean = strings("en", name), strings("ko", name)
    assert english
    for key, text in english.items():
        assert set(re.findall(r"{\w+}", text)) == set(re.findall(r"{\w+}", korean[key])), key
        assert re.search("[가-힣]", korean[key]), key
