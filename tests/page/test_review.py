"""The review page, and its notice on the home page."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.page.test_offline import go_offline, wait_until_kept
from tests.page.work_files import import_file, items_of, quiz, work_file
from tests.support import answer, axe_violations, sample_course, write

LESSON = """\
---
title: Rich
---

## Roots of $x^2$ {#roots}

```python {#seven .run}
n = 6 + 1
```

> [!quiz | root] Is $\\sqrt{49}$ equal to `{python} n`? See [the cell](#seven). ![A dot](dot.svg)
>
> - [x] Yes
> - [ ] No

> [!quiz | leaning .no-review] Is the cell above short?
>
> - [x] Yes
> - [ ] No

## Sums {#sums}

> [!quiz | sum] What is 2 + 2?
>
> - [x] = 4
> - [ ] = *

```python {#add .exercise}
def add(a, b): ...
```

```python {.solution}
def add(a, b):
    return a + b
```

## More {#more .optional}

### Still more {#still}

> [!quiz | extra] What is 3 + 3?
>
> - [x] = 6
> - [ ] = *

> [!quiz | twice] What is twice `{python} k`?
>
> - [x] = `{python} 2 * k`
> - [ ] = *
"""
CHECKS = """\
from sitegen.kit import exercise, variants

@variants("twice", count=3)
def draw(rng):
    return {"k": rng.integers(10, 1000)}

@exercise("add", cases=[(1, 2), (3, 5)])
def add(a, b):
    return a + b
"""
DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle cx="10" cy="10" r="8"/></svg>'
START = datetime(2027, 3, 1, 12, tzinfo=UTC)


@pytest.fixture(scope="module")
def site(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    lessons = sample_course(folder)
    write(lessons / "03-rich", {"en.md": LESSON, "ko.md": LESSON, "dot.svg": DOT, "checks.py": CHECKS})
    build(lessons, folder / "site")
    return folder / "site"


@pytest.fixture
def visitor(visit, site):
    visitor = visit(site, python=False, timezone_id="UTC", viewport={"width": 360, "height": 740})
    visitor.context.clock.set_fixed_time(START)
    return visitor


def scheduled(due, step, solved=True):
    return quiz([0], solved) | {"attempts": 1, "review": {"due": due, "step": step}}


def give(visitor, items):
    work = visitor.open("en/work/")
    import_file(work, work_file(items))
    return work


def type_answer(page, quiz_id, text):
    page.locator(f"[data-quiz={quiz_id}] input").fill(text)
    return answer(page.locator(f"[data-quiz={quiz_id}]"))


def asked(page):
    """The keys of all the questions, each skipped in turn."""
    keys, session = [], page.locator("review-session")
    while True:
        expect(session).to_have_attribute("data-state", re.compile("asking|idle|done"))
        if session.get_attribute("data-state") != "asking":
            return keys
        keys.append(page.locator("[data-quiz]").get_attribute("data-review"))
        page.locator("[data-action=next]").click()


def test_a_finished_lesson_comes_back_missed_questions_first_with_its_exercise_undone(visitor):
    lesson, home = visitor.open("en/03-rich/"), visitor.open("en/")
    answer(lesson.locator("[data-quiz=root]"), "Yes")
    expect(lesson.locator("[data-in-review]")).to_be_hidden()
    type_answer(lesson, "sum", "5")
    type_answer(lesson, "sum", "4")
    expect(lesson.locator("[data-in-review]")).to_be_visible()
    lesson.locator("footer").get_by_role("link", name="Review").click()
    expect(lesson.locator("[data-summary]")).to_contain_text("next review is on March 2, 2027")
    expect(home.locator("[data-due]")).to_be_hidden()
    for days, keys in ((1, ["rich/sum"]), (3, ["rich/sum", "rich/root"])):
        visitor.context.clock.set_fixed_time(START + timedelta(days))
        home = visitor.open("en/")
        home.get_by_role("link", name=f"Questions due for review: {len(keys)}").click()
        assert asked(home) == keys
    assert visitor.errors == []


def test_only_the_answered_questions_of_finished_lessons_are_asked_and_loaded(visitor):
    keys = ("sandbox/share", "rich/leaning", "rich/sum", "gone/quiz")
    give(visitor, {key: quiz([0], True) for key in keys})
    assert asked(visitor.open("en/review/")) == ["rich/sum"]
    assert {url for url in visitor.requests if re.search(r"/\d\d-", url)} == {f"{visitor.url}en/03-rich/"}


def test_an_optional_section_does_not_finish_a_lesson_and_a_reviewed_lesson_stays_finished(visitor):
    give(visitor, {"rich/root": quiz([0], True), "rich/extra": quiz([], True)})
    page = visitor.open("en/review/")
    expect(page.locator("[data-summary]")).to_contain_text("nothing to review yet")
    give(visitor, {"rich/root": quiz([0], True) | {"reviews": 1}})
    expect(page.locator("[data-count]")).to_have_text("Question 1 of 2")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_question_has_its_mathematics_figure_values_and_a_link_to_its_passage(visitor, language):
    give(visitor, {"rich/root": quiz([0], True), "rich/leaning": quiz([0], True)})
    page = visitor.open(f"{language}/review/")
    question = page.locator("[data-quiz=root]")
    expect(question).to_contain_text("equal to 7?")
    expect(question.locator("math msqrt")).to_be_visible()
    page.wait_for_function("document.querySelector('[data-quiz] img').naturalWidth === 20")
    expect(question.locator(":checked")).to_have_count(0)
    lesson = f"{visitor.url}{language}/03-rich/"
    expect(question.get_by_role("link")).to_have_attribute("href", f"{lesson}#seven")
    assert axe_violations(page) == []
    page.get_by_role("link", name="3. Rich · Roots of x2").click()
    expect(page).to_have_url(f"{lesson}#roots")


def test_a_wrong_answer_leaves_a_question_solved_and_brings_it_back_the_next_day(visitor):
    work = give(visitor, {"rich/root": scheduled("2027-03-01", 3), "rich/sum": scheduled("2027-02-01", 3)})
    page = visitor.open("en/review/")
    assert type_answer(page, "sum", "5") == "wrong"
    assert items_of(work)["rich/sum"]["solved"]
    assert type_answer(page, "sum", "4") == "right"
    page.get_by_role("button", name="Next question").click()
    expect(page.locator("[data-count]")).to_be_focused()
    answer(page.locator("[data-quiz=root]"), "Yes")
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("[data-summary]")).to_contain_text("Right at the first try: 1 of 2")
    page.get_by_role("button", name="Practise ahead of time").click()
    type_answer(page, "sum", "4")
    items = items_of(work)
    assert items["rich/sum"]["review"] == {"due": "2027-03-02", "step": 0}
    assert items["rich/root"]["review"] == {"due": "2027-03-31", "step": 4}
    assert (items["rich/sum"]["attempts"], items["rich/sum"]["reviews"]) == (1, 3)


def test_the_wait_grows_with_each_right_answer(visitor):
    work = give(visitor, {"rich/leaning": quiz([0], True), "rich/sum": quiz([], False)})
    waits, today = [], START
    for _ in range(6):
        visitor.context.clock.set_fixed_time(today)
        type_answer(visitor.open("en/review/"), "sum", "4")
        waits.append((date.fromisoformat(items_of(work)["rich/sum"]["review"]["due"]) - today.date()).days)
        today += timedelta(waits[-1])
    assert waits == [3, 7, 14, 30, 60, 60]


def test_a_date_set_by_a_wrong_clock_does_not_lose_the_question(visitor):
    dates = {"root": "2099-01-01", "sum": "2027-03-04", "extra": "1970-01-04"}
    give(visitor, {f"rich/{name}": scheduled(due, 1) for name, due in dates.items()})
    assert asked(visitor.open("en/review/")) == ["rich/extra", "rich/root"]


@pytest.mark.parametrize("zone, keys", [("Asia/Seoul", ["rich/sum"]), ("America/Los_Angeles", [])])
def test_days_are_the_students_own(visit, site, zone, keys):
    visitor = visit(site, python=False, timezone_id=zone)
    visitor.context.clock.set_fixed_time(datetime(2027, 3, 1, 16, tzinfo=UTC))
    give(visitor, {"rich/leaning": quiz([0], True), "rich/sum": scheduled("2027-03-02", 0)})
    assert asked(visitor.open("en/review/")) == keys


def test_kept_lessons_are_reviewed_offline_and_the_others_are_named(visit, site):
    visitor = visit(site)
    lesson = visitor.open("en/03-rich/")
    wait_until_kept(lesson)
    go_offline(visitor, lesson)
    keys = ("sandbox/share", "sandbox/primes", "rich/root", "rich/leaning")
    give(visitor, {key: quiz([0], True) for key in keys})
    page = visitor.open("en/review/")
    page.wait_for_function("document.querySelector('[data-quiz] img')?.naturalWidth === 20")
    answer(page.locator("[data-quiz=root]"), "Yes")
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("[data-summary]")).to_contain_text("try again: 2. Sandbox")
    visitor.host.is_down = False
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("[data-count]")).to_have_text("Question 1 of 2")


def test_each_review_asks_a_fresh_variant(visitor):
    work = give(visitor, {key: scheduled("2027-04-01", 5) for key in ("rich/root", "rich/sum")})
    numbers = []
    for days, path in ((0, "03-rich"), (3, "review"), (10, "review")):
        visitor.context.clock.set_fixed_time(START + timedelta(days))
        page = visitor.open(f"en/{path}/")
        expect(page.locator("[data-quiz=twice] input")).to_have_value("")
        numbers.append(int(re.search(r"\d+", page.locator("[data-quiz=twice] .asked").inner_text())[0]))
        assert type_answer(page, "twice", str(2 * numbers[-1])) == "right"
    assert len(set(numbers)) == 3
    item = items_of(work)["rich/twice"]
    assert (item["first"]["variant"], item["variant"], item["review"]["step"]) == (0, 2, 3)
