from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.page.work_files import export, import_file
from tests.support import SANDBOX, Cell, answer, sample_course

VERSION_1 = Path(__file__).with_name("work-v1.json")


@pytest.fixture
def visitor(visit, sample_site):
    return visit(sample_site, python=False)


def test_edits_and_answers_survive_a_reload_and_a_change_of_language(visitor):
    page = visitor.open("en/02-sandbox/")
    cell, quiz = Cell(page, "one"), page.locator("[data-quiz=primes]")
    cell.type("mine = '내 것'")
    expect(cell.root.locator("[data-stale]")).to_be_visible()
    answer(quiz, "Two", "Three")
    for move in (page.reload, page.get_by_role("link", name="한국어").click):
        move()
        page.wait_for_url("**/02-sandbox/**")
        expect(cell.code).to_have_text("mine = '내 것'")
        expect(cell.root.locator("[data-edited]")).to_be_visible()
        expect(cell.root.locator("[data-upstream]")).to_be_hidden()
        expect(quiz).to_have_attribute("data-result", "right")


def test_reset_can_be_undone_even_after_a_reload(visitor):
    page = visitor.open("en/02-sandbox/")
    cell = Cell(page, "one")
    cell.type("mine")
    cell.press("reset")
    cell.press("reset")
    expect(cell.code).to_have_text('print("one")')
    cell.type("a second try")
    cell.press("reset")
    page.reload()
    for version in ("a second try", "mine", "a second try"):
        cell.press("undo")
        expect(cell.code).to_have_text(version)


def test_two_tabs_keep_each_others_work(visitor):
    left, right = visitor.open("en/02-sandbox/"), visitor.open("ko/02-sandbox/")
    Cell(left, "one").type("from the left")
    Cell(right, "two").type("from the right")
    expect(Cell(right, "one").code).to_have_text("from the left")
    left.evaluate("document.hasFocus = () => true")  # as if the student were still typing there
    Cell(right, "one").type("overwritten")
    left.wait_for_function("Object.values(localStorage).join().includes('overwritten')")
    left.keyboard.insert_text("!")
    left.reload()
    expect(Cell(left, "two").code).to_have_text("from the right")
    expect(Cell(left, "one").code).to_have_text("from the left!")
    Cell(left, "one").press("undo")
    expect(Cell(left, "one").code).to_have_text("overwritten")


def test_work_follows_a_cell_that_the_instructor_moves_changes_and_renumbers(visitor, build, tmp_path):
    page = visitor.open("en/02-sandbox/")
    Cell(page, "one").type("mine one")
    Cell(page, "two").type("mine two")
    answer(page.locator("[data-quiz=primes]"), "Two", "Three")
    changed = SANDBOX.replace("## Cells", "```python {#new .run}\n1\n```\n\n## Cells").replace(
        '"two"', '"second"'
    )
    build(sample_course(tmp_path, changed.replace("[x] Two", "[x] Five"), number=7), tmp_path / "site")
    visitor.host.folders["/some/course/"] = tmp_path / "site"
    page = visitor.open("en/07-sandbox/")
    one, two = Cell(page, "one"), Cell(page, "two")
    expect(Cell(page, "new").code).to_have_text("1")
    expect(one.code).to_have_text("mine one")
    expect(one.root.locator("[data-upstream]")).to_be_hidden()
    expect(page.locator("[data-quiz=primes] :checked")).to_have_count(0)
    two.type("mine two, again")
    expect(two.root.locator("[data-upstream]")).to_contain_text('print("second")')
    two.press("keep")
    page.reload()
    expect(two.code).to_have_text("mine two, again")
    expect(two.root.locator("[data-upstream]")).to_be_hidden()


def test_two_courses_on_one_host_do_not_mix(visitor, sample_site):
    Cell(visitor.open("en/02-sandbox/"), "one").type("mine")
    visitor.host.folders["/other/"] = sample_site
    visitor.url = f"{visitor.host.url}/other/"
    expect(Cell(visitor.open("en/02-sandbox/"), "one").code).to_have_text('print("one")')


@pytest.mark.parametrize(
    "spoil, said",
    [
        (lambda good: good[:200], "damaged"),
        (lambda good: b"[]", "damaged"),
        (lambda good: good.replace(b'"picked": [0]', b'"picked": "all"'), "damaged"),
        (lambda good: good.replace(b'"arac-course"', b'"another"'), "another course"),
        (lambda good: good.replace(b'"version": 1', b'"version": 3'), "newer version"),
    ],
)
def test_a_damaged_or_foreign_file_changes_nothing(visitor, spoil, said):
    Cell(visitor.open("en/02-sandbox/"), "one").type("mine")
    page = visitor.open("en/work/")
    before = export(page)
    assert said in import_file(page, spoil(VERSION_1.read_bytes()))
    assert export(page) == before


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "for (const name of ['localStorage', 'caches']) Object.defineProperty(window, name, "
        "{ get() { throw new DOMException('', 'SecurityError') } })",
    ],
)
def test_the_course_works_without_storage_and_says_so(visitor, script):
    visitor.context.add_init_script(script)
    page = visitor.open("en/02-sandbox/")
    assert Cell(page, "one").run("6 * 7") == "42"
    expect(page.get_by_role("alert")).to_contain_text("cannot save")
    page.get_by_role("link", name="My work").click()
    assert b"6 * 7" in export(page)
    with page.expect_download():
        page.get_by_role("button", name="Export now").click()
    assert visitor.errors == []
