"""A course in Korean alone, and one with Japanese as a third language, from their sources to the browser."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from sitegen.builder import Builder
from sitegen.commands.new import new_lesson
from sitegen.writing.folder import write_site
from tests.page.test_offline import go_offline, wait_until_kept
from tests.support import PATIENCE_MS, ROOT, Cell, answer, widgets_ready, write

COURSES = {
    "ko": {"course.yaml": "languages: [ko]", "02-b/ko.md": "# 둘째"},
    "ja": {
        "course.yaml": "languages: {ko: 한국어, en: English, ja: 日本語}",
        "words.ja.yaml": "lessonNumber: '第{number}講'\ncheckPassed: '{count}件すべて正解です。'",
        "02-b/ko.md": "# 둘째",
    },
}
SAID = {
    "ko": {
        "number": "1강",
        "widget": "평균들의 표준편차",
        "mistake": "제곱근으로 나누십시오",
        "passed": "3",
        "right": "절반",
        "query": "표준오차",
    },
    "ja": {
        "number": "第1講",
        "widget": "標準偏差",
        "mistake": "Divide by the square root",
        "passed": "3件すべて正解です。",
        "right": "half",
        "query": "標準誤差",
    },
}


@pytest.fixture(scope="module", params=COURSES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def site(language, tmp_path_factory):
    folder = tmp_path_factory.mktemp(language)
    lessons = write(folder / "lessons", COURSES[language])
    shutil.copy(ROOT / "lessons/glossary.yaml", lessons)
    lesson, widget = new_lesson(lessons, "01-demo")
    if language == "ja":
        text = (lesson / "ja.md").read_text("utf-8").replace("Prose is", "平均の標準誤差を求めます。Prose is")
        source = widget.read_text("utf-8").replace(
            'en=f"With', 'ja=f"標準偏差は{spread:.2f}です。", en=f"With'
        )
        write(lesson, {"ja.md": text, widget: source})
    with Builder(lessons) as builder:
        write_site(builder.build().files, folder / "site")
    yield folder / "site"
    shutil.rmtree(folder)


def test_the_root_page_and_the_switch_offer_the_courses_languages(visit, site, language):
    visitor = visit(site, python=False, locale={"ko": "en-US", "ja": "ja-JP"}[language])
    page = visitor.open("")
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.evaluate("window.samePage = true")
    page.locator("main a[href$='01-demo/']").first.click()
    expect(page.locator("main")).to_contain_text(SAID[language]["number"])
    expect(page).to_have_url(f"{visitor.url}{language}/01-demo/")
    assert page.locator("h1").evaluate("(title) => parseFloat(getComputedStyle(title).fontSize)") > 24
    expect(page.locator("language-switch a")).to_have_text({"ko": [], "ja": ["한국어", "English"]}[language])
    if language == "ja":
        assert page.evaluate("window.samePage")  # so Python stays loaded from lesson to lesson
        page.get_by_role("link", name="한국어").click()
        page.get_by_role("link", name="日本語").click()
        expect(page).to_have_url(f"{visitor.url}ja/01-demo/")
        expect(visitor.open("ja/02-b/").locator("[data-untranslated]")).to_contain_text("한국어")
    assert (site / "en").exists() == (language == "ja") and visitor.errors == []


def test_a_lesson_works(visit, site, language):
    visitor, said = visit(site), SAID[language]
    page = visitor.open(f"{language}/01-demo/")
    page.locator("[data-widget]").scroll_into_view_if_needed()
    widgets_ready(page)
    sentence = page.locator("[data-widget] .sentence")
    before = sentence.inner_text()
    page.locator("[data-widget] input[type=range]").press("End")
    expect(sentence).not_to_have_text(before)
    expect(sentence).to_contain_text(said["widget"])
    assert answer(page.locator("[data-quiz=four-times]"), said["right"]) == "right"
    cell = Cell(page, "standard-error")
    assert said["mistake"] in cell.run("standard_error = lambda s, n: s / n", "check")
    assert said["passed"] in cell.run("standard_error = lambda s, n: s / n**0.5", "check")
    told = cell.run("import arac\narac.mi_bins([1, 2, 3], [1, 2])", ends="error").partition("AracError")[2]
    assert told and any("가" <= letter <= "힣" for letter in told) == (language == "ko")
    page.locator("course-search > button").click()
    page.get_by_role("searchbox").fill(said["query"])
    expect(page.locator(f"dialog a[href*='{language}/01-demo/']").first).to_be_visible()
    assert visitor.errors == []


def test_a_lesson_that_was_read_opens_offline(visit, site, language):
    visitor = visit(site)
    page = visitor.open(f"{language}/01-demo/")
    wait_until_kept(page)
    go_offline(visitor, page)
    page.reload()
    expect(page.locator("main")).to_contain_text(SAID[language]["number"])


def test_the_notebooks_are_in_the_language(visit, site, language):
    path = f"{language}/01-demo/01-demo.ipynb"
    assert SAID[language]["query"] in json.dumps(json.loads((site / path).read_bytes()), ensure_ascii=False)
    visitor = visit(site)
    page = visitor.context.new_page()
    page.add_init_script("Worker = class extends EventTarget { postMessage() {} terminate() {} }")
    page.goto(f"{visitor.url}lab/lab/index.html?path={path}")
    expect(page.locator(".jp-NotebookPanel")).to_contain_text(SAID[language]["query"], timeout=PATIENCE_MS)
