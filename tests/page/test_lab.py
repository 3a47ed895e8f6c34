"""The sample course's JupyterLite."""

import base64
import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from sitegen.builder import Builder
from sitegen.writing.folder import write_site
from tests.support import PATIENCE_MS, ROOT, SANDBOX, Cell, sample_course, write

NOTEBOOK = "en/02-sandbox/02-sandbox.ipynb"
COPY = "en/02-sandbox/02-sandbox (my copy).ipynb"
WINDOW = {"viewport": {"width": 1200, "height": 1600}}
CP949 = "유전자,값\r\n".encode("cp949")
IN_STORE = """async ([path, file]) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open("JupyterLite Storage - /some/course/lab/");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await done(opening);
  const files = database.transaction("files", "readwrite").objectStore("files");
  database.close();
  return done(file ? files.put(file, path) : files.getAll());
}"""


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """The course as it was first published, with a correction, and with a lesson renumbered."""
    folder = tmp_path_factory.mktemp("lab")
    corrected = SANDBOX.replace('print("two")', 'print("corrected")')
    courses = {
        "first": write(sample_course(folder / "a"), {"02-sandbox/example.txt": "example"}),
        "corrected": write(sample_course(folder / "b", corrected), {"02-sandbox/example.txt": "better"}),
        "renumbered": sample_course(folder / "c", number=7),
    }
    with Builder(courses["first"]) as builder:
        for name, builder.lessons in courses.items():
            write_site(builder.build().files, folder / name)
    yield {name: folder / name for name in courses}
    shutil.rmtree(folder)


def as_text(file):
    is_upload = file["format"] == "base64"
    return base64.b64decode(file["content"]).decode("latin-1") if is_upload else json.dumps(file["content"])


class Lab:
    def __init__(self, page):
        self.page = page
        self.cells = page.locator(".jp-NotebookPanel:visible .jp-CodeCell")
        self.tabs = page.locator("#jp-main-dock-panel .lm-TabBar-tabLabel")
        self.notice = page.locator(".jp-toast-message")
        expect(self.cells.first).to_be_visible(timeout=PATIENCE_MS)

    @classmethod
    def open(cls, visitor, path=NOTEBOOK, kernel=False):
        """Starting a kernel is most of a test's time, so one that runs no cell does without."""
        page = visitor.context.new_page()
        if not kernel:
            page.add_init_script("Worker = class extends EventTarget { postMessage() {} terminate() {} }")
        page.goto(f"{visitor.url}lab/lab/index.html?path={path}")
        return cls(page)

    def type(self, code, cell=1):
        self.page.bring_to_front()
        self.cells.nth(cell).locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def run(self, code=None, cell=1):
        """The cell's output area."""
        expect(self.page.get_by_text("Python (Pyodide) | Idle")).to_be_visible(timeout=PATIENCE_MS)
        self.type(code, cell) if code else self.cells.nth(cell).locator(".cm-content").click()
        self.page.keyboard.press("Control+Enter")
        return self.cells.nth(cell).locator(".jp-OutputArea")

    def stored(self):
        files = self.page.evaluate(IN_STORE, [None, None])
        return {file["path"]: as_text(file) for file in files if file["type"] != "directory"}

    def holds(self, path, text):
        for _ in range(300):
            if text in self.stored().get(path, ""):
                return
            self.page.wait_for_timeout(100)
        pytest.fail(f"{path} does not hold {text}. Stored: {list(self.stored())}")

    def save(self, code, path=NOTEBOOK):
        self.type(code)
        self.page.keyboard.press("ControlOrMeta+s")
        self.holds(path, code)

    def listed(self, name):
        return self.page.locator(".jp-DirListing-itemText").get_by_text(name, exact=True)

    def upload(self, name, content):
        expect(self.page.locator(".jp-BreadCrumbs").first).to_contain_text("sandbox")
        with self.page.expect_file_chooser() as chooser:
            self.page.locator('[data-command="filebrowser:upload"], [title="Upload Files"]').first.click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
        expect(self.listed(name)).to_be_visible()


def publish(visitor, site):
    visitor.host.folders["/some/course/"] = site


def test_the_kernel_has_files_and_input_beside_the_offline_course(visit, sites):
    visitor = visit(sites["first"], **WINDOW)
    lesson = visitor.open("en/02-sandbox/")
    Cell(lesson, "one").run()
    lesson.wait_for_function("navigator.serviceWorker.controller")
    with visitor.context.expect_page() as opened:
        lesson.get_by_role("link", name="JupyterLite").click()
    lab = Lab(opened.value)

    lab.upload("내 표.csv", CP949 * 200_000)  # large enough to go up in pieces
    read = f"print(open('내 표.csv', 'rb').read() == {CP949!r} * 200_000)"
    expect(lab.run(read)).to_have_text("True", timeout=PATIENCE_MS)
    lab.listed("내 표.csv").click()
    lab.page.keyboard.press("Delete")
    lab.page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(lab.listed("내 표.csv")).to_have_count(0)
    expect(lab.run("import os; print(os.path.exists('내 표.csv'))")).to_have_text("False")

    lab.upload("own.py", b"value = 42")
    expect(lab.run("import own; print(own.value)")).to_have_text("42")
    expect(lab.run(cell=3)).to_have_text("example.txt")
    expect(lab.listed("shout.txt")).to_be_visible()
    lab.listed("table").dblclick()
    expect(lab.listed("shout.txt")).to_have_count(0)
    lab.upload("mine.txt", b"mine")
    expect(lab.run(cell=3)).to_have_text("mine.txt")
    expect(lab.run("print(open('shout.txt').read())")).to_have_text("MINE")

    output = lab.run("print(input('Name? ') * 2)")
    output.locator("input").fill("가")
    lab.page.keyboard.press("Enter")
    expect(output).to_contain_text("가가")

    lab.page.keyboard.press("ControlOrMeta+s")
    lab.holds(NOTEBOOK, "Name?")
    lab.page.wait_for_function("JSON.stringify(sessionStorage).includes('notebook:')")
    with lab.page.expect_navigation():  # a forced reload bypasses every service worker
        visitor.context.new_cdp_session(lab.page).send("Page.reload", {"ignoreCache": True})
    lab = Lab(lab.page)
    expect(lab.run("print(open('table/mine.txt').read())")).to_have_text("mine", timeout=PATIENCE_MS)

    scopes = lesson.evaluate(
        "navigator.serviceWorker.getRegistrations().then((all) => all.map((r) => r.scope))"
    )
    assert sorted(scopes) == [visitor.url, f"{visitor.url}lab/"]
    visitor.host.is_down = True
    lesson.reload()
    assert Cell(lesson, "one").run() == "one"


def test_a_second_lesson_opens_alone_and_links_back(visit, sites):
    visitor = visit(sites["first"], python=False, **WINDOW)
    first = Lab.open(visitor)
    first.save("first = 1")
    first.page.wait_for_function("JSON.stringify(sessionStorage).includes('notebook:')")
    second = Lab.open(visitor, "ko/01-demo/01-demo.ipynb")
    back = second.page.get_by_role("link", name="강의로 돌아가기")
    expect(back).to_have_attribute("href", f"{visitor.url}ko/01-demo/")
    assert [name for name in second.tabs.all_inner_texts() if name != "Launcher"] == ["01-demo.ipynb"]
    first.page.get_by_role("link", name="Back to the course").click()
    expect(first.page.get_by_role("heading", level=1)).to_have_text("Sandbox")


def test_two_tabs_of_one_notebook_erase_nothing(visit, sites):
    visitor = visit(sites["first"], **WINDOW)
    first, second = Lab.open(visitor), Lab.open(visitor)
    first.save("first = 1")
    first.save("first = 2")
    second.type('print("one")')  # as it was
    second.page.keyboard.press("ControlOrMeta+s")
    expect(second.page.locator(".jp-mod-dirty")).to_have_count(0)
    assert list(first.stored()) == [NOTEBOOK] and "first = 2" in first.stored()[NOTEBOOK]

    second.save("second = 1")
    assert "first = 2" in second.stored()[COPY]
    expect(second.notice).to_contain_text("held other work")
    expect(second.page.locator(".jp-Dialog")).to_have_count(0)
    second.page.get_by_role("button", name="Open my copy").click()
    expect(second.cells.nth(1)).to_contain_text("first = 2")


def test_an_upload_a_rename_or_save_as_over_a_notebook_erases_nothing(visit, sites):
    lab = Lab.open(visit(sites["first"], **WINDOW))
    blank = {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}

    def notebook(text):
        cell = {"cell_type": "markdown", "id": "a", "metadata": {}, "source": text}
        return json.dumps(blank | {"cells": [cell]}).encode()

    lab.upload("own.ipynb", notebook("uploaded first"))
    lab.upload("own.ipynb", notebook("uploaded second"))
    lab.page.get_by_role("button", name="Overwrite").click()
    lab.holds("en/02-sandbox/own (my copy).ipynb", "uploaded first")

    lab.upload("other.ipynb", notebook("renamed"))
    lab.listed("other.ipynb").click()
    lab.page.keyboard.press("F2")
    lab.page.locator(".jp-DirListing-editor").fill("own.ipynb")
    lab.page.keyboard.press("Enter")
    lab.holds("en/02-sandbox/own (my copy 2).ipynb", "uploaded second")

    lab.type("saved_as = 1")
    lab.page.keyboard.press("ControlOrMeta+Shift+s")
    lab.page.locator(".jp-Dialog input").fill("en/02-sandbox/own.ipynb")
    lab.page.keyboard.press("Enter")
    lab.page.get_by_role("button", name="Overwrite").click()
    lab.holds("en/02-sandbox/own.ipynb", "saved_as")
    lab.holds("en/02-sandbox/own (my copy 3).ipynb", "renamed")


def test_a_notebook_that_was_only_run_is_corrected(visit, sites):
    visitor = visit(sites["first"], like_pages=True, **WINDOW)
    lab = Lab.open(visitor, kernel=True)
    expect(lab.run()).to_have_text("one")
    lab.page.keyboard.press("b")  # an empty cell, as Shift+Enter adds at the end
    lab.holds(NOTEBOOK, "stdout")  # by autosave
    lab.page.close()
    publish(visitor, sites["corrected"])
    lab = Lab.open(visitor)
    expect(lab.cells.nth(2)).to_contain_text("corrected")
    assert set(lab.stored()) <= {NOTEBOOK}
    expect(lab.notice).to_have_count(0)


def test_edited_files_stay_until_they_are_corrected_and_then_both_are_kept(visit, sites):
    visitor = visit(sites["first"], **WINDOW)
    lab = Lab.open(visitor)
    lab.save("mine = 1")
    lab.upload("example.txt", b"mine")
    lab.page.get_by_role("button", name="Overwrite").click()
    lab.holds("en/02-sandbox/example.txt", "mine")
    lab.page.close()
    lab = Lab.open(visitor)
    expect(lab.cells.nth(1)).to_contain_text("mine = 1")
    assert set(lab.stored()) == {NOTEBOOK, "en/02-sandbox/example.txt"}
    lab.page.close()

    publish(visitor, sites["corrected"])
    lab = Lab.open(visitor)
    expect(lab.cells.nth(2)).to_contain_text("corrected")
    expect(lab.notice.filter(has_text="new version of 02-sandbox.ipynb")).to_be_visible()
    expect(lab.notice.filter(has_text="new version of example.txt")).to_be_visible()
    assert "mine = 1" in lab.stored()[COPY]
    assert "mine" in lab.stored()["en/02-sandbox/example (my copy).txt"]
    assert "en/02-sandbox/example.txt" not in lab.stored()


def test_work_follows_a_renumbered_lesson(visit, sites):
    visitor = visit(sites["first"], **WINDOW)
    lab = Lab.open(visitor)
    lab.upload("mine.txt", b"mine")
    lab.save("mine = 1")
    lab.page.close()
    publish(visitor, sites["renumbered"])
    lab = Lab.open(visitor)
    expect(lab.cells.nth(1)).to_contain_text("mine = 1")
    assert set(lab.stored()) == {"en/07-sandbox/07-sandbox.ipynb", "en/07-sandbox/mine.txt"}


def test_a_notebook_stored_by_the_first_release_opens(visit, sites):
    visitor = visit(sites["first"], python=False, **WINDOW)
    page = visitor.open("en/")
    for file in json.loads((ROOT / "tests/page/lab-v1.json").read_bytes()):
        page.evaluate(IN_STORE, [file["path"], file])
    lab = Lab.open(visitor, "en/02-sandbox.ipynb")
    lab.page.get_by_role("button", name="Open my copy").click()
    expect(lab.tabs.filter(has_text="(my copy)")).to_be_visible()
    expect(lab.cells.nth(1)).to_contain_text("released = 1")


def test_the_lab_says_so_where_the_kernel_can_have_no_files(visit, sites):
    visitor = visit(sites["first"], **WINDOW)
    visitor.context.add_init_script("delete Navigator.prototype.serviceWorker")
    expect(Lab.open(visitor).notice).to_contain_text("cannot use the file browser")


def test_work_is_read_written_back_and_cleared(visit, sites):
    web, script = ROOT / "site/sitegen/web", sites["first"] / "probe/notebooks.js"
    esbuild = [web / "node_modules/.bin/esbuild", "--bundle", "--format=esm", f"--outfile={script}"]
    subprocess.run([*esbuild, web / "work/notebooks.ts"], check=True, capture_output=True)

    def call(page, name, *arguments):
        code = "async ([name, given]) => (await import('/some/course/probe/notebooks.js'))[name](...given)"
        return page.evaluate(code, [name, arguments])

    home = visit(sites["first"], **WINDOW)
    lab = Lab.open(home)
    lab.page.keyboard.press("ControlOrMeta+s")
    lab.holds(NOTEBOOK, "cells")
    assert call(lab.page, "readLabFiles") == {"files": [], "leftOut": []}
    lab.upload("my.csv", CP949 * 1000)
    lab.save("home = 1")
    files = call(lab.page, "readLabFiles")["files"]
    assert [file["path"] for file in files] == [NOTEBOOK, "en/02-sandbox/my.csv"]
    assert call(lab.page, "readLabFiles", 10_000)["leftOut"] == ["en/02-sandbox/my.csv"]
    lab.page.close()

    school = visit(sites["first"], python=False, **WINDOW)
    page = school.open("en/")  # the lab has never been opened here
    assert len(call(page, "writeLabFiles", files)["added"]) == 2
    lab = Lab.open(school)
    expect(lab.cells.nth(1)).to_contain_text("home = 1")
    assert lab.stored()["en/02-sandbox/my.csv"].encode("latin-1") == CP949 * 1000
    expect(lab.listed("my.csv")).to_be_visible()
    lab.save("school = 1")
    copy = "en/02-sandbox/02-sandbox (imported).ipynb"
    assert call(page, "writeLabFiles", files) == {"added": [copy], "copies": [copy]}
    assert call(page, "writeLabFiles", files) == {"added": [], "copies": []}
    assert "school = 1" in lab.stored()[NOTEBOOK] and "home = 1" in lab.stored()[copy]

    lab.page.close()
    call(page, "clearLabFiles")
    lab = Lab.open(school)
    expect(lab.cells.nth(1)).to_contain_text('print("one")')
    assert set(lab.stored()) <= {NOTEBOOK}
