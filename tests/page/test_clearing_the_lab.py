import json

from playwright.sync_api import expect

from sitegen.builder import Builder
from sitegen.writing.folder import write_site
from tests.page.test_lab import WINDOW, Lab
from tests.page.work_files import clear, export
from tests.support import sample_course


def test_an_open_lab_tab_leaves_when_work_is_cleared(visit, tmp_path):
    with Builder(sample_course(tmp_path)) as builder:
        write_site(builder.build().files, tmp_path / "site")
    visitor = visit(tmp_path / "site", python=False, **WINDOW)
    lab = Lab.open(visitor)
    lab.save("secret")
    lab.type("secret, and unsaved")
    lab.page.on("dialog", lambda dialog: dialog.dismiss())  # would keep the tab, if it asked
    page = visitor.open("en/work/")
    assert b"secret" in export(page)
    clear(page)
    expect(lab.page).to_have_url(visitor.url)
    assert "lab" not in json.loads(export(page))
