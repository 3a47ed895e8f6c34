"""A number is read as the student meant it or not at all, and an option about the others stays last."""

import pytest
from playwright.sync_api import expect

from tests.support import answer, axe_violations, write

LESSON = """\
# Quizzes

> [!quiz | eight] By how many mmHg does it rise, with k = 2 and pi?
> - [x] = 8
> - [ ] = *

> [!quiz | share] How many?
> - [x] = 37% ± 1

> [!quiz | below] How far?
> - [x] = -2

> [!quiz | all] Which?
> - [x] All of the above
> - [ ] One
> - [ ] Two
> - [ ] Three

- [x] A task, a ==mark== and a note.[^1]

> [!question]- Why?
> Because.

<details><summary>More</summary>This.</details>

[Data](bp.csv) and [한국어](ko.md)

[^1]: The note.
"""


@pytest.fixture(scope="module")
def site(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("answers")
    build(write(folder / "lessons/01-a", {"en.md": LESSON, "bp.csv": "1,2"}).parent, folder / "site")
    return folder / "site"


@pytest.fixture
def page(visit, site):
    return visit(site, python=False, viewport={"width": 360, "height": 740}).open("en/01-a/")


def test_numbers_are_read_as_people_type_them(page):
    def misjudged(name, expected, answers):
        quiz = page.locator(f"[data-quiz={name}]")
        field = quiz.get_by_role("textbox")
        return [typed for typed in answers.split("|") if (field.fill(typed) or answer(quiz)) != expected]

    eights = (
        "8×|8x|x8|8-fold|8 times|약 8배|8개입니다.|eps=8|n = 8|답: 8|≈8|~8|about 8|8.|2³|2^3|8 mmHg|0.008k"
    )
    assert misjudged("eight", "right", f"{eights}|0.8×10^1|80*10⁻¹|2분의 16|8만큼|16/2") == []
    assert misjudged("eight", "wrong", "8k|8K|8천|8만 개|8 million|8²|8½|8 1/2|8 000|8%|-8") == []
    unclear = "8M|8pi|8 dozen|8할|8 이상|<8|>=8|7~8|8-9|0 8|8e|8+1|8 kb|8 or 9|1/8k|8만 2천|8x2"
    assert misjudged("eight", "", unclear) == []
    assert misjudged("share", "right", "약 37%|37 프로|37% 정도|p=0.37|⅜|37 out of 100") == []
    assert misjudged("below", "right", "-2|−2|- 2|x = -2") == []
    assert page.locator("[data-quiz=below] input").get_attribute("inputmode") == "text"

    assert misjudged("eight", "wrong", "8k") == []
    expect(page.locator("[data-quiz=eight] [data-verdict]")).to_contain_text("Read as 8000")


def test_all_of_the_above_stays_last_while_the_others_are_shuffled(page):
    orders = set()
    for _ in range(8):
        page.reload()
        orders.add(tuple(page.locator("[data-quiz=all] label").all_inner_texts()))
    assert len(orders) > 1 and {order[-1] for order in orders} == {"All of the above"}


def test_folds_footnotes_and_links_work_on_a_phone(page):
    for summary, text in (("Why?", "Because."), ("More", "This.")):
        expect(page.get_by_text(text, exact=True)).to_be_hidden()
        page.locator(".prose summary", has_text=summary).click()
        expect(page.get_by_text(text, exact=True)).to_be_visible()
    assert axe_violations(page) == []
    page.get_by_role("link", name="[1]").click()
    expect(page.get_by_text("The note.")).to_be_in_viewport()
    with page.expect_download() as download:
        page.get_by_role("link", name="Data", exact=True).click()
    assert download.value.suggested_filename == "bp.csv"
    page.locator(".prose").get_by_role("link", name="한국어").click()
    expect(page.locator("html")).to_have_attribute("lang", "ko")
