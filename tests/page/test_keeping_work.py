"""Clearing work from a shared computer, and guarding it against a browser that would lose it."""

from datetime import datetime, timedelta
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.page.work_files import clear, code, export, import_file, items_of, work_file
from tests.support import Cell, answer, axe_violations


@pytest.fixture
def visitor(visit, sample_site):
    return visit(sample_site, python=False)


def test_clearing_offers_an_export_and_leaves_nothing_for_the_next_student(visitor, sample_site):
    visitor.host.folders["/other/"] = sample_site
    elsewhere = visitor.context.new_page()
    elsewhere.goto(f"{visitor.host.url}/other/en/02-sandbox/")
    Cell(elsewhere, "one").type("another course")
    lesson = visitor.open("en/02-sandbox/")
    answer(lesson.locator("[data-quiz=primes]"), "Two", "Three")
    Cell(lesson, "one").type("secret")
    file = {"name": "secret.txt", "mimeType": "text/plain", "buffer": b"mine"}
    lesson.locator("file-picker input").set_input_files(file)
    page = visitor.open("en/work/")
    page.get_by_label("Name", exact=True).fill("secret name")
    page.get_by_role("button", name="Clear my work").click()
    assert axe_violations(page) == []
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert b"secret name" in download.value.path().read_bytes()
    page.get_by_role("button", name="Cancel").click()
    assert "sandbox/one" in items_of(page)

    clear(page)
    expect(page.get_by_label("Name", exact=True)).to_have_value("")
    expect(Cell(lesson, "one").code).to_have_text('print("one")')
    expect(lesson.locator("[data-quiz=primes] :checked")).to_have_count(0)
    assert "secret" not in lesson.content() + lesson.evaluate("JSON.stringify(sessionStorage)")
    left = page.evaluate(
        "JSON.stringify(Object.entries(localStorage).filter(([key]) => key.includes('/some/')))"
    )
    assert "secret" not in left
    assert "sandbox" not in left
    assert items_of(page) == {}
    elsewhere.reload()
    expect(Cell(elsewhere, "one").code).to_have_text("another course")
    Cell(lesson, "two").type("the next student")
    expect(page.locator("[data-code-list] pre")).to_have_text("the next student")


def test_a_tab_that_slept_through_a_clearing_does_not_write_the_work_back(visitor):
    asleep = visitor.context.new_page()
    asleep.add_init_script(
        "addEventListener('storage', (event) => event.stopImmediatePropagation());"
        "window.BroadcastChannel = class {}"
    )
    asleep.goto(f"{visitor.url}en/02-sandbox/")
    Cell(asleep, "one").type("secret")
    page = visitor.open("en/work/")
    clear(page)
    asleep.keyboard.insert_text("!")
    expect(Cell(asleep, "one").code).to_have_text('print("one")')
    assert items_of(page) == {}


def test_clearing_reaches_work_that_could_not_be_saved(visitor):
    visitor.context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    cell = Cell(visitor.open("en/02-sandbox/"), "one")
    cell.type("secret")
    clear(visitor.open("en/work/"))
    expect(cell.code).to_have_text('print("one")')


def test_the_browser_is_asked_to_keep_storage_at_the_first_save(visitor):
    visitor.context.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked")
    page = visitor.open("en/02-sandbox/")
    assert page.evaluate("asked") == 0
    Cell(page, "one").type("one")
    Cell(page, "two").type("two")
    assert page.evaluate("asked") == 1


def test_unexported_work_gets_a_reminder_once_in_three_days(visitor):
    page = visitor.open("en/02-sandbox/")
    Cell(page, "one").type("mine")

    def reminded(days):
        page.clock.set_fixed_time(datetime.now().astimezone() + timedelta(days=days))
        page.reload()
        expect(Cell(page, "one").code).to_have_text("mine")
        return "Export a copy" in page.locator("save-warning").inner_text()

    assert [reminded(days) for days in (0, 1, 1, 3, 5)] == [False, True, False, False, True]
    with page.expect_download():
        page.get_by_role("button", name="Export now").click()
    expect(page.locator("save-warning")).to_be_empty()
    assert not reminded(30)


def test_imported_work_is_not_counted_as_unexported(visitor):
    page = visitor.open("en/work/")
    import_file(page, work_file({f"s/{i}": code("x") for i in range(12)}))
    lesson = visitor.open("en/02-sandbox/")
    Cell(lesson, "one").type("mine")
    expect(lesson.locator("save-warning")).to_be_empty()
    line = page.locator("work-summary > [data-unexported]")
    expect(line).to_have_text("Cells and answers not yet exported: 1")
    export(page)
    expect(line).to_be_hidden()


def test_kakaotalk_offers_the_real_browser_before_any_work(visit, sample_site):
    agent = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36 KAKAOTALK/10.9.5 (INAPP)"
    page = visit(sample_site, python=False, user_agent=agent).open("ko/02-sandbox/#two")
    link = page.get_by_role("link", name="다른 브라우저로 열기")
    expect(link).to_be_in_viewport()
    expect(link).to_have_attribute("href", f"kakaotalk://web/openExternal?url={quote(page.url, safe='')}")
    page.get_by_role("button", name="여기서 계속하기").click()
    page.locator("a[rel=prev]").click()
    page.wait_for_selector("[data-lesson=demo]")
    expect(page.locator("save-warning")).to_be_empty()
