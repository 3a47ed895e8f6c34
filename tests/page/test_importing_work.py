import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.page.work_files import (
    choose_file,
    clear,
    code,
    export,
    import_file,
    items_of,
    note,
    quiz,
    work_file,
)
from tests.support import Cell

FUTURE = 4e12


@pytest.fixture
def visitor(visit, sample_site):
    return visit(sample_site, python=False)


def test_work_moves_to_another_browser_and_the_student_chooses_between_versions(visitor, visit, sample_site):
    other = visit(sample_site, python=False)
    cell = Cell(other.open("en/02-sandbox/"), "one")
    cell.type("here")
    lesson = visitor.open("en/02-sandbox/")
    Cell(lesson, "one").type("<b>there</b>")
    Cell(lesson, "two").type("only there")
    page = other.open("en/work/")
    said = " ".join(import_file(page, export(visitor.open("en/work/"))).split())
    assert "Taken from the file: 1 2. Sandbox: Cells · Cell 2 Different code in both" in said
    expect(page.locator("[data-code-list] pre")).to_have_text(["here", "only there"])
    page.get_by_role("button", name="Use the file’s code").click()
    expect(page.locator("[data-code-list] pre")).to_have_text(["<b>there</b>", "only there"])
    cell.page.reload()
    cell.press("undo")
    expect(cell.code).to_have_text("here")


@pytest.mark.parametrize("at", [0, FUTURE])
@pytest.mark.parametrize("order", [1, -1])
def test_real_work_beats_empty_and_wrong_work_whatever_the_clocks_say(visitor, at, order):
    real = {"name": note("학생"), "s/reset": code("a"), "s/blank": code("b"), "s/q": quiz([0], True)}
    poor = {
        "name": note(" ", at),
        "s/reset": code(at=at),
        "s/blank": code("\n", at),
        "s/q": quiz([2], False, at),
    }
    page = visitor.open("en/work/")
    for items in (real, poor)[::order]:
        import_file(page, work_file(items))
    items = items_of(page)
    assert [items["name"]["text"], items["s/reset"]["code"], items["s/blank"]["code"]] == ["학생", "a", "b"]
    assert items["s/q"] == real["s/q"]


def test_every_version_of_a_cell_survives_and_a_second_import_changes_nothing(visitor):
    page = visitor.open("en/work/")
    ours, theirs = ([f"{side} {i}" for i in range(20)] for side in ("ours", "theirs"))
    import_file(
        page, work_file({"s/c": code("new", undo=ours, passed="passed here"), "s/k": quiz([0], True)})
    )
    file = work_file(
        {"s/c": code("old", FUTURE, undo=theirs, passed="passed there"), "s/k": code("was a cell")}
    )
    import_file(page, file)
    items = items_of(page)
    assert (items["s/c"]["code"], items["s/c"]["passed"]) == ("new", "passed here")
    assert sorted(items["s/c"]["undo"]) == sorted([*ours, *theirs, "old", "passed there"])
    assert items["s/k"]["solved"]
    expect(page.locator("[data-code-list]")).to_contain_text("was a cell")
    import_file(page, file)
    assert items_of(page) == items


def test_a_file_with_another_name_is_merged_only_if_the_student_agrees(visitor):
    page = visitor.open("en/work/")
    page.get_by_label("Name", exact=True).fill("김 하나")
    assert "Nothing was changed" in import_file(page, work_file({"name": note("김하나 ")}))
    before, file = export(page), work_file({"name": note("<i>이두리</i>"), "sandbox/one": code("hers")})
    choose_file(page, file)
    expect(page.get_by_role("dialog")).to_contain_text(
        "“김 하나”, and the name in the file is “<i>이두리</i>”"
    )
    page.keyboard.press("Enter")
    expect(page.get_by_text("The import was cancelled")).to_be_visible()
    assert export(page) == before
    choose_file(page, file)
    page.get_by_role("button", name="Merge them").click()
    expect(page.locator("[data-code-list] pre")).to_have_text("hers")
    expect(page.get_by_label("Name", exact=True)).to_have_value("김 하나")


@pytest.mark.parametrize("zone, hour, day", [("Asia/Seoul", 22, "03"), ("America/Los_Angeles", 2, "01")])
def test_an_export_is_named_by_the_local_date(visit, sample_site, zone, hour, day):
    page = visit(sample_site, python=False, timezone_id=zone).open("en/work/")
    page.clock.set_fixed_time(datetime(2027, 3, 2, hour, tzinfo=UTC))
    with page.expect_download() as download:
        page.locator("[data-action=export]").click()
    assert download.value.suggested_filename == f"arac-course-work-2027-03-{day}.json"


def lab_file(path, content):
    return {"path": path, "format": "text", "content": content, "modified": "2027-01-01T00:00:00.000Z"}


def with_lab(*files):
    return json.dumps(json.loads(work_file({})) | {"lab": files}).encode()


def test_the_files_of_the_lab_are_imported_exported_and_cleared(visitor):
    page = visitor.open("en/work/")
    assert "my.csv" in import_file(page, with_lab(lab_file("en/my.csv", "first")))
    assert "my (imported).csv" in import_file(page, with_lab(lab_file("en/my.csv", "second")))
    assert "damaged" in import_file(page, with_lab(lab_file("fine.csv", ""), lab_file("../my.csv", "")))
    files = {file["path"]: file["content"] for file in json.loads(export(page))["lab"]}
    assert files == {"en/my.csv": "first", "en/my (imported).csv": "second"}
    clear(page)
    assert "lab" not in json.loads(export(page))


def test_an_export_names_the_lab_files_that_it_has_no_room_for(visitor):
    page = visitor.open("en/work/")
    import_file(page, with_lab(lab_file("big.csv", "0" * 13_000_000), lab_file("small.csv", "0")))
    assert [file["path"] for file in json.loads(export(page))["lab"]] == ["small.csv"]
    expect(page.locator("work-summary > [data-lacking]")).to_contain_text("big.csv")
