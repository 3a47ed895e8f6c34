"""A student commits to a prediction before seeing its answer, and can ask for a quiz with other values."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.page.work_files import items_of
from tests.support import ROOT, Cell, axe_violations, write

LESSON = """\
# Questions

See [the aside](#aside).

## First {#first}

> [!guess | size] How large is it?
> - [ ] Small, $x < 9$
>     - Many think so.
> - [x] Large

```python {#product .run}
print(6 * 7)
```

It is larger than a quokka.

> [!note | aside] An aside that waits.

## Second {#second}

> [!guess | share] What share is left out?
> - [ ] = *

About a third.

> [!quiz | sum] What is `{python} a` + 3?
> - [x] = `{python} a + 3`
> - [ ] = `{python} a * 3`
>     - That multiplies `{python} a` by 3.

```python {.question}
import matplotlib.pyplot as plt
plt.bar(["a", "b"], [a, 3])
```

> [!figure] Bars of `{python} a` and 3.

> [!quiz | larger] Which is larger than `{python} a`?
> - [x] `{python} a + 1`
> - [ ] `{python} a - 1`

> [!guess] Will the averages spread?
> - [ ] They will
> - [ ] They will not

```yaml {#averages .widget}
```
"""
CHECKS = """\
from sitegen.kit import variants

@variants("sum", count=3)
def to_add(rng):
    return {"a": rng.integers(10, 900)}

@variants("larger", count=3)
def to_compare(rng):
    return to_add(rng)
"""


@pytest.fixture(scope="module")
def site(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("questions")
    files = {"en.md": LESSON, "ko.md": LESSON.replace("Small", "작다"), "checks.py": CHECKS}
    write(folder, {"widgets/averages.py": (ROOT / "site/sitegen/starter/widget.py").read_bytes()})
    write(folder / "lessons/02-b", {"en.md": "# Other\n\n[Over there](lesson:a#aside)"})
    build(write(folder / "lessons/01-a", files).parent, folder / "site")
    return folder / "site"


@pytest.fixture
def visitor(visit, site):
    visitor = visit(site, python=False, viewport={"width": 360, "height": 740})
    yield visitor
    assert visitor.errors == []


@pytest.fixture
def page(visitor):
    return visitor.open("en/01-a/")


def answer_to_size(page):
    return [Cell(page, "product").output, page.locator(".prose").get_by_text("larger than a quokka")]


def commit(page, label):
    page.locator("#size").get_by_label(label).check()
    page.locator("#size [data-action=commit]").click()


def test_the_answer_waits_for_a_commitment_which_then_stands_in_every_language(visitor, page):
    expect(Cell(page, "product").code).to_be_visible()
    page.locator("#size [data-action=commit]").click()
    expect(page.locator("#size")).to_contain_text("Choose an answer first")
    for part in answer_to_size(page):
        expect(part).to_be_hidden()
    assert axe_violations(page) == []
    commit(page, "Small")
    expect(page.locator("#size [data-status]")).to_be_focused()
    assert axe_violations(page) == []
    page.reload()
    for shown, said in ((page, "You said: Small"), (visitor.open("ko/01-a/"), "내 예상: 작다")):
        expect(shown.locator("#product .said")).to_contain_text(said)
        for part in (*answer_to_size(shown), shown.get_by_text("Many think so")):
            expect(part).to_be_visible()
        expect(shown.locator("#size").get_by_label("Large").last).to_be_disabled()
        expect(shown.get_by_text("About a third")).to_be_hidden()


def test_another_tab_cannot_change_a_commitment(visitor, page):
    other = visitor.open("en/01-a/")
    commit(page, "Small")
    expect(other.locator("#size [data-action=commit]")).to_be_hidden()
    expect(other.locator(".said")).to_contain_text("Small")


def test_a_number_is_committed_by_keyboard_and_other_text_is_not(page):
    field = page.locator("#share input")
    field.fill("<b>lots</b>")
    field.press("Enter")
    expect(page.locator("#share")).to_contain_text("Type one number")
    field.fill("40%")
    field.press("Enter")
    expect(page.locator(".said")).to_have_text("You said: 40%")
    expect(page.locator(".said + [data-reveal]")).to_have_text("About a third.", use_inner_text=True)


def test_a_skip_shows_the_answer_and_is_kept(page):
    page.locator("#size [data-action=skip]").click()
    page.reload()
    for part in answer_to_size(page):
        expect(part).to_be_visible()
    expect(page.locator(".said")).to_have_count(0)


def test_a_widget_that_waited_fits_its_place_and_works(page):
    widget = page.locator("#averages")
    expect(widget).to_be_hidden()
    page.get_by_label("They will not").check()
    page.locator("#averages-guess [data-action=commit]").click()
    widget.locator("input[type=range]").press("End")
    expect(widget.locator(".sentence")).to_contain_text("samples of 100")
    page.wait_for_function(
        "(all) => Math.abs(all.clientWidth - all.querySelector('svg[viewBox]').viewBox.baseVal.width) < 2",
        arg=widget.locator(".charts").element_handle(),
        timeout=20_000,
    )


def test_running_first_gives_nothing_away_and_leads_on(page):
    cell = Cell(page, "product")
    cell.type("print(6 * 8)")
    cell.press("run")
    assert cell.reaches("done", "error") == "done"
    expect(cell.output).to_be_hidden()
    expect(page.locator("#announcer")).to_have_text("The cell has run. Its result waits for your prediction.")
    cell.root.get_by_role("button", name="Go to the prediction").click()
    expect(page.locator("#size input").first).to_be_focused()
    cell.root.get_by_role("button", name="Skip and show").click()
    expect(cell.output).to_have_text("48", use_inner_text=True)
    expect(cell.output).to_be_focused()


@pytest.mark.parametrize(
    ("start", "link"), [("01-a/#aside", None), ("01-a/", "the aside"), ("02-b/", "Over there")]
)
def test_a_link_into_waiting_text_shows_it(visitor, start, link):
    page = visitor.open(f"en/{start}")
    if link:
        page.get_by_role("link", name=link).click()
    expect(page.locator("#aside")).to_be_in_viewport()
    expect(page.locator("#size [data-action=commit]")).to_be_enabled()
    expect(page.get_by_text("About a third")).to_be_hidden()


def test_the_contents_lead_to_a_section_and_open_nothing(page):
    page.locator("lesson-contents nav summary").first.click()
    page.locator("lesson-contents").get_by_role("link", name="Second").click()
    expect(page.locator("#second")).to_be_in_viewport()
    expect(page.locator("[data-reveal]:visible")).to_have_count(0)


@pytest.mark.parametrize("start", ["01-a", "02-b"])
def test_search_finds_waiting_text_without_quoting_it(visitor, start):
    page = visitor.open(f"en/{start}/")
    page.locator("course-search button").first.click()
    page.locator("course-search input").fill("quokka")
    result = page.locator("course-search ol a")
    expect(result.locator("span")).to_have_text("quokka (in the answer to a prediction)")
    result.click()
    expect(answer_to_size(page)[1]).to_be_in_viewport()


def test_nothing_waits_in_print_or_without_scripts(visit, site, page):
    page.emulate_media(media="print")
    for shown in (page, visit(site, java_script_enabled=False).open("en/01-a/")):
        for part in (*answer_to_size(shown), shown.get_by_text("About a third"), shown.locator("#sum img")):
            expect(part).to_be_visible()
        expect(shown.locator(".waits:visible, [data-action=commit]:visible")).to_have_count(0)


def drawn(quiz):
    return int(re.search(r"\d+", quiz.locator(".asked").inner_text())[0])


def give(quiz, number):
    quiz.locator("input").fill(str(number))
    quiz.locator("[data-action=check]").click()
    return quiz.get_attribute("data-result")


def test_another_like_this_has_its_own_key_feedback_and_figure_and_is_kept(visitor, page):
    quiz = page.locator("#sum")
    first, figure = drawn(quiz), quiz.locator("img").get_attribute("src")
    assert give(quiz, first + 3) == "right"
    quiz.get_by_role("button", name="Another like this").click()
    second = drawn(quiz)
    expect(quiz.locator("input")).to_have_value("")
    expect(quiz.get_by_alt_text(f"Bars of {second} and 3.")).not_to_have_attribute("src", figure)
    assert second != first and give(quiz, first + 3) == "wrong" and give(quiz, second * 3) == "wrong"
    expect(quiz.get_by_text(f"That multiplies {second} by 3")).to_be_visible()
    assert give(quiz, second + 3) == "right" and axe_violations(page) == []
    korean = visitor.open("ko/01-a/").locator("#sum")
    expect(korean).to_have_attribute("data-result", "right")
    assert drawn(korean) == second and not any(".wasm" in url for url in visitor.requests)


def test_a_choice_has_variants_too_and_they_come_round_again(page):
    quiz, seen = page.locator("#larger"), []
    for _ in range(4):
        seen.append(drawn(quiz))
        quiz.get_by_role("radio", name=str(seen[-1] + 1)).check()
        quiz.locator("[data-action=check]").click()
        expect(quiz).to_have_attribute("data-result", "right")
        quiz.locator("[data-action=another]").click()
    assert len(set(seen)) == 3 and seen[0] == seen[3]


def test_review_asks_another_variant_with_its_figure_and_saves_to_the_lesson(visitor, page):
    for skip in page.locator("[data-action=skip]").all():
        skip.click()
    first = drawn(page.locator("#sum"))
    assert [give(page.locator("#sum"), number) for number in (1, first + 3)] == ["wrong", "right"]
    page.locator("#larger [data-right] input").check()
    page.locator("#larger [data-action=check]").click()
    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=1))
    review = visitor.open("en/review/")
    review.evaluate("addEventListener('answered', (event) => { window.heard = event.detail; })")
    quiz = review.locator("[data-review='a/sum']")
    expect(quiz.locator("input")).to_have_value("")
    quiz.locator("img").evaluate("(image) => image.decode()")
    assert drawn(quiz) != first and give(quiz, drawn(quiz) + 3) == "right"
    assert review.evaluate("heard") == {"right": True}
    saved = items_of(visitor.open("en/work/"))["a/sum"]
    assert (saved["variant"], saved["first"]["variant"], saved["attempts"]) == (1, 0, 2)
