"""Saved work of version 2, and version 1 opened in it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.page.work_files import clear, code, export, import_file, items_of, note, quiz, work_file
from tests.support import Cell, answer

VERSION_1, VERSION_2 = (Path(__file__).with_name(f"work-v{n}.json").read_bytes() for n in (1, 2))
OLD_ITEMS = json.loads(VERSION_1)["items"]
MIGRATED = {
    key: item if item["kind"] == "note" else item | {"unrecorded": True} for key, item in OLD_ITEMS.items()
}
OLD_PREFIX = "course-work:1:/some/course/:arac-course:"
FILL_STORAGE = """(room) => {
  let text = "";
  for (let size = 1 << 23; size; size >>= 1)
    try { localStorage.setItem("filler", text + "x".repeat(size)); text += "x".repeat(size); } catch {}
  localStorage.setItem("filler", text.slice(room));
}"""


@pytest.fixture
def visitor(visit, sample_site):
    return visit(sample_site, python=False)


@pytest.fixture
def old_tab(visitor):
    """A tab of the same origin that runs none of the course's scripts."""
    return visitor.open("release.json")


def write_version_1(tab, items):
    """As the page of the first release did."""
    tab.evaluate(
        "([prefix, items]) => Object.entries(items).forEach("
        "([key, item]) => localStorage.setItem(prefix + key, JSON.stringify(item)))",
        [OLD_PREFIX, items],
    )


def storage(tab):
    return tab.evaluate("({ ...localStorage })")


def test_an_export_of_version_2_opens_whole(visitor):
    page = visitor.open("en/work/")
    assert "Taken from the file: 5" in import_file(page, VERSION_2)
    assert json.loads(export(page)) == json.loads(VERSION_2)
    assert "Nothing was changed" in import_file(page, VERSION_2)


def test_an_export_of_version_1_opens_whole(visitor):
    page = visitor.open("en/work/")
    assert "Taken from the file: 3" in import_file(page, VERSION_1)
    assert json.loads(export(page)) == json.loads(VERSION_1) | {"version": 2, "items": MIGRATED}
    expect(page.get_by_label("Name", exact=True)).to_have_value("학생")


def test_version_1_in_storage_opens_whole_and_is_left_as_it_is(visitor, old_tab):
    write_version_1(old_tab, OLD_ITEMS)
    before = storage(old_tab)
    page = visitor.open("en/work/")
    expect(page.locator("[data-code-list]")).to_contain_text("# 표준오차")
    assert storage(old_tab) == before
    assert items_of(page) == MIGRATED
    assert "Nothing was changed" in import_file(page, VERSION_1)


def test_the_root_page_knows_the_language_of_version_1(visitor, old_tab):
    write_version_1(old_tab, {"language": note("ko")})
    expect(visitor.open("")).to_have_url(f"{visitor.url}ko/")


def test_the_first_answer_is_kept_and_one_that_version_1_did_not_record_stays_unknown(visitor, old_tab):
    write_version_1(old_tab, {"sandbox/primes": quiz([2], False)})
    lesson = visitor.open("en/02-sandbox/")
    answer(lesson.locator("[data-quiz=primes]"), "Two", "Three")
    for typed in ("63%", "37%"):
        lesson.locator("[data-quiz=share] input").fill(typed)
        answer(lesson.locator("[data-quiz=share]"))
    items = items_of(visitor.open("en/work/"))
    old, new = items["sandbox/primes"], items["sandbox/share"]
    assert (old["solved"], old["unrecorded"], old["attempts"], "first" in old) == (True, True, 1, False)
    assert (new["solved"], new["attempts"], "unrecorded" in new) == (True, 2, False)
    assert new["first"] == {"picked": [], "typed": "63%", "right": False}


def test_checks_are_counted_and_runs_are_not(visitor):
    cell = Cell(visitor.open("en/01-demo/"), "standard-error")
    cell.run("def standard_error(sigma, n): return sigma / n")
    cell.run(action="check")
    cell.run("def standard_error(sigma, n): return sigma / n**0.5", action="check")
    item = items_of(visitor.open("en/work/"))["demo/standard-error"]
    assert (item["attempts"], item["first"]["passed"], item["passed"]) == (2, False, item["code"])


@pytest.mark.parametrize("at", [0, 4e12])
def test_an_old_tab_that_goes_on_writing_loses_nothing_whatever_its_clock(visitor, old_tab, at):
    write_version_1(old_tab, {"sandbox/one": code("before", at)})
    lesson, work = visitor.open("en/02-sandbox/"), visitor.open("en/work/")
    cell = Cell(lesson, "one")
    cell.type("new tab")
    answer(lesson.locator("[data-quiz=primes]"), "Two", "Three")
    assert json.loads(storage(old_tab)[f"{OLD_PREFIX}sandbox/one"])["code"] == "before"
    assert items_of(work)["sandbox/one"]["code"] == "new tab"

    for typed in ("o", "old", "old tab"):
        write_version_1(old_tab, {"sandbox/one": code(typed, at)})
        expect(cell.code).to_have_text(typed)
    write_version_1(old_tab, {"sandbox/two": code("only old", at), "sandbox/primes": quiz([2], False, at)})
    expect(Cell(lesson, "two").code).to_have_text("only old")
    cell.type("new again")
    lesson.reload()
    expect(cell.code).to_have_text("new again")
    items = items_of(work)
    assert items["sandbox/one"]["undo"] == ["new tab"]
    primes = items["sandbox/primes"]
    assert (primes["picked"], primes["solved"], primes["first"]["right"]) == ([2], True, True)
    assert primes["review"]["step"] == 1


def test_an_item_of_another_kind_under_the_same_id_is_kept(visitor, old_tab):
    write_version_1(old_tab, {"sandbox/primes": code("was a cell")})
    lesson, work = visitor.open("en/02-sandbox/"), visitor.open("en/work/")
    answer(lesson.locator("[data-quiz=primes]"), "Two", "Three")
    assert items_of(work)["sandbox/primes~"]["code"] == "was a cell"
    write_version_1(old_tab, {"sandbox/primes": code("still a cell here")})
    expect(work.locator("[data-code-list] pre")).to_have_text("still a cell here")
    assert items_of(work)["sandbox/primes"]["solved"]


def test_version_1_opens_and_is_edited_where_there_is_no_room_for_a_copy(visitor, old_tab):
    long = ["# " + "long " * 4000]
    write_version_1(old_tab, OLD_ITEMS | {"sandbox/one": code("before", undo=long)})
    old_tab.evaluate(FILL_STORAGE, 1000)
    lesson = visitor.open("en/02-sandbox/")
    Cell(lesson, "one").type("after")
    lesson.reload()
    expect(Cell(lesson, "one").code).to_have_text("after")
    items = items_of(visitor.open("en/work/"))
    assert items["sandbox/one"]["undo"] == long
    assert all(items[key] == item for key, item in MIGRATED.items() if key != "last")


def test_an_edit_that_does_not_fit_leaves_version_1_in_storage_and_is_exported(visitor, old_tab):
    write_version_1(old_tab, {"sandbox/one": code("before")})
    old_tab.evaluate(FILL_STORAGE, 0)
    lesson = visitor.open("en/02-sandbox/")
    Cell(lesson, "one").type("a longer edit")
    expect(lesson.get_by_role("alert")).to_contain_text("cannot save")
    assert items_of(visitor.open("en/work/"))["sandbox/one"]["code"] == "before"
    lesson.get_by_role("link", name="My work").click()
    assert items_of(lesson)["sandbox/one"]["code"] == "a longer edit"


def test_clearing_removes_both_versions(visitor, old_tab):
    write_version_1(old_tab, OLD_ITEMS | {"sandbox/one": code("before"), "damaged": "secret"})
    Cell(visitor.open("en/02-sandbox/"), "one").type("after")
    clear(visitor.open("en/work/"))
    assert [key for key in storage(old_tab) if key.startswith("course-work")] == [
        "course-work:cleared:/some/course/"
    ]


def guess(typed, at):
    return {"kind": "guess", "at": at, "originals": {}, "picked": [], "typed": typed, "skipped": not typed}


@pytest.mark.parametrize("at", [0, 4e12])
@pytest.mark.parametrize("order", [1, -1])
def test_an_import_joins_attempts_predictions_and_reviews_whatever_the_clocks_say(visitor, at, order):
    right, wrong = ({"picked": [i], "typed": "", "right": not i} for i in (0, 1))
    reviewed, lines = {"due": "2020-01-01", "step": 3}, [{"line": 1, "indent": 0}]
    laptop = {
        "s/q": quiz([0], True) | {"attempts": 1, "first": right, "reviews": 2, "review": reviewed},
        "s/c": code("a", attempts=4, first={"passed": False, "mistake": "no_root"}),
        "s/skipped": guess("5", 1),
        "s/twice": guess("5", 1),
    }
    later = {"due": "2099-01-01", "step": 0}
    phone = {
        "s/q": quiz([1], False, at) | {"attempts": 2, "first": wrong, "review": later},
        "s/c": code("a", at, order=lines),
        "s/skipped": guess("", at),
        "s/twice": guess("7", at),
    }
    page, files = visitor.open("en/work/"), [work_file(items) for items in (laptop, phone)[::order]]
    for file in files:
        import_file(page, file)
    items = items_of(page)
    q, c, twice = items["s/q"], items["s/c"], items["s/twice"]
    assert (q["solved"], q["attempts"], q["reviews"], q["review"]) == (True, 2, 2, reviewed)
    assert [q["first"], *q["others"]] == [right, wrong][::order]
    assert (c["attempts"], c["first"]["mistake"], c["order"]) == (4, "no_root", lines)
    assert (items["s/skipped"]["typed"], items["s/skipped"]["skipped"]) == ("5", False)
    assert [twice["typed"], twice["others"][0]["typed"]] == ["5", "7"][::order]
    for file in files:
        import_file(page, file)
    assert items_of(page) == items


def test_a_damaged_field_of_version_2_changes_nothing(visitor):
    page = visitor.open("en/work/")
    assert "damaged" in import_file(page, VERSION_2.replace(b"2027-01-15", b"soon"))
    assert items_of(page) == {}
