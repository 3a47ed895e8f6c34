"""The switch and the root page, in a course of one language and in one of three."""

import pytest
from playwright.sync_api import expect

from tests.support import axe_violations, write

GLOSSARY = "mean: {term: {ko: 평균, en: mean}, means: {ko: 합을 개수로 나눈 값, en: The sum over the count}}"


@pytest.fixture(scope="module")
def sites(build, tmp_path_factory):
    def site(languages, files):
        folder = tmp_path_factory.mktemp("languages")
        files |= {"course.yaml": f"languages: {languages}", "glossary.yaml": GLOSSARY}
        build(write(folder / "lessons", files), folder / "site")
        return folder / "site"

    return {
        "one": site("[ko]", {"01-a/ko.md": "# 가"}),
        "three": site("{ko: 한국어, en: English, ja: 日本語}", {"01-a/ko.md": "# 가", "01-a/en.md": "# A"}),
    }


def test_a_course_in_one_language_has_no_switch_and_its_root_is_in_that_language(visit, sites):
    visitor = visit(sites["one"], python=False, locale="en-US")
    page = visitor.open("")
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    page.locator("[data-go-on]").click()
    expect(page.locator("h1")).to_have_text("가")
    expect(page.locator("language-switch, link[rel=alternate]")).to_have_count(0)
    assert not (sites["one"] / "en").exists() and visitor.errors == []


@pytest.mark.parametrize("locale, path", [("ko-KR", "ko/"), ("ja", "ja/"), ("en-GB", ""), ("kok-IN", "")])
def test_the_root_leads_to_the_browsers_language(visit, sites, locale, path):
    visitor = visit(sites["three"], python=False, locale=locale)
    page = visitor.open("")
    expect(page).to_have_url(visitor.url + path)
    expect(page.locator("html")).to_have_attribute("lang", path[:2] or "en")


def test_a_course_in_three_languages_offers_both_others_on_a_phone(visit, sites):
    visitor = visit(sites["three"], python=False, viewport={"width": 360, "height": 740})
    page = visitor.open("ko/01-a/")
    expect(page.locator("language-switch")).to_have_text(["English", "日本語"])
    assert axe_violations(page) == []
    page.get_by_role("link", name="日本語").click()
    expect(page.locator("[data-untranslated]")).to_contain_text("(English)")
    expect(page.locator("language-switch")).to_have_text(["한국어", "English"])
    page.goto(visitor.url)
    expect(page).to_have_url(visitor.url + "ja/")
