"""Exports of saved work: making them up, and moving them through "My work"."""

import json

from playwright.sync_api import expect


def code(text=None, at=1, **more):
    return {"kind": "code", "at": at, "originals": {}, **({} if text is None else {"code": text}), **more}


def quiz(picked, solved, at=1):
    return {"kind": "quiz", "at": at, "originals": {}, "picked": picked, "typed": "", "solved": solved}


def note(text, at=1):
    return {"kind": "note", "at": at, "text": text}


def work_file(items, version=2):
    return json.dumps(
        {"format": "course-work", "version": version, "course": "arac-course", "items": items}
    ).encode()


def choose_file(page, content):
    page.locator("input[type=file]").set_input_files(
        {"name": "work.json", "mimeType": "text/plain", "buffer": content}
    )


def import_file(page, content):
    choose_file(page, content)
    status = page.locator("work-summary [role=status]")
    expect(status).not_to_be_empty()
    return status.inner_text()


def export(page):
    with page.expect_download() as download:
        page.locator("[data-action=export]").click()
    return download.value.path().read_bytes()


def items_of(page):
    return json.loads(export(page))["items"]


def clear(page):
    page.get_by_role("button", name="Clear my work").click()
    page.get_by_role("button", name="Clear everything").click()
    expect(page.get_by_text("Your work was cleared")).to_be_visible()
