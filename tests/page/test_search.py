"""What search finds, what it must not, and where a result opens."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import Cell, sample_course

FILLER = "Words that only take up room on the page.\n\n" * 40
LONG_CELL = "pass\n" * 60 + "total = " + "1 + " * 40 + "len('numbat')"
LESSON = f"""\
---
title: Sandbox
---

## Preview {{#preview}}

Later we meet the bootstrap.

## Ideas {{#ideas}}

The **bootstrap** resamples. 상호정보량과 엔트로피로 허브를 찾습니다. DPI and `aupr` come next.

{FILLER}
A quokka is far below its heading.

```python {{#long .run}}
{LONG_CELL}
```

> [!quiz | pick] Which wombat?
>
> - [x] Rightoption
>     - Rightfeedback.
> - [ ] Wrongoption
>     - Wrongfeedback.

> [!note]- Answer
> Foldedanswer: a bilby.

> [!note]+ Aside
> A bilby digs.

## Sources {{#sources}}

- Quokka, Q. The quokka, quokka by quokka. Quokka Press.
"""
MARKED = """() => [...(CSS.highlights.get('found') ?? [])].filter((range) => {
  const { left, top, width, height } = range.getBoundingClientRect();
  const seen = width && document.elementFromPoint(left + width / 2, top + height / 2);
  return seen && seen.contains(range.startContainer);
}).map(String)"""


@pytest.fixture(scope="module")
def site(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    build(sample_course(folder, LESSON), folder / "site")
    return folder / "site"


def search(page, query):
    """The results' addresses, after the language."""
    if not page.get_by_role("searchbox").is_visible():
        page.locator("course-search > button").click()
    page.get_by_role("searchbox").fill("")
    expect(page.locator("dialog [role=status]")).to_be_empty()
    page.get_by_role("searchbox").fill(query)
    expect(page.locator("dialog [role=status]")).not_to_be_empty()
    return page.locator("dialog a").evaluate_all(
        "links => links.map((a) => a.href.split(/\\/(?:en|ko)\\//)[1])"
    )


def open_result(page, query, address):
    assert address in search(page, query)
    page.locator(f"dialog a[href$='{address}']").click()


def sees_marked(page, word):
    page.wait_for_function(f"(word) => ({MARKED})().includes(word)", arg=word, timeout=30_000)
    return True


def test_particles_and_punctuation_do_not_matter(visit, site):
    page = visit(site, python=False).open("ko/")
    queries = "상호정보량에는 엔트로피라는 허브에게 허브들에게서 허브로부터의 엔트로피입니다"
    queries += " DPI란? aupr() aupr()은 entropy?"
    for query in (*queries.split(), "“상호 정보량”", "ｄｐｉ", "resampling, bootstrap!"):
        assert "02-sandbox/#ideas" in search(page, query), query
    assert search(page, "([\\") == search(page, "zzzz") == []


def test_cells_and_the_reference_are_searched_and_a_bibliography_is_last(visit, site):
    page = visit(site, python=False).open("en/")
    assert search(page, "numbat") == ["02-sandbox/#long"]
    assert "01-demo/#standard-error" in search(page, "standard_error")
    for query, name in (
        ("kaplan_meier", "kaplan_meier"),
        ("arac.aupr()", "aupr"),
        ("true_edges", "true_edges"),
    ):
        first = search(page, query)[0]
        assert first.startswith("reference/#") and first.endswith(name)
    assert search(page, "quokka") == ["02-sandbox/#ideas", "02-sandbox/#sources"]


def test_the_index_holds_no_answer_and_no_private_name(site):
    for file in site.glob("static/search-*.json"):
        text = file.read_text("utf-8")
        assert "wombat" in text
        for secret in ("Rightoption", "Wrongoption", "feedback.", "n**0.5", "n ** 0.5", "Foldedanswer"):
            assert secret not in text
        anchors = [entry["anchor"] for entry in json.loads(text) if entry["kind"] == "reference"]
        page = (site / "en/reference/index.html").read_text("utf-8")
        assert anchors and all(f'id="{anchor}"' in page and "._" not in anchor for anchor in anchors)


@pytest.mark.parametrize("width, motion", [(360, "reduce"), (1280, "no-preference")])
def test_a_result_opens_at_its_word_and_marks_it(visit, site, width, motion):
    visitor = visit(site, python=False, viewport={"width": width, "height": 700}, reduced_motion=motion)
    page = visitor.open("en/")
    open_result(page, "quokkas", "02-sandbox/#ideas")
    assert sees_marked(page, "quokka")
    open_result(page, "numbat", "02-sandbox/#long")  # on the same page, and off the cell's right edge
    assert sees_marked(page, "numbat")
    open_result(page, "허브에게", "02-sandbox/#ideas")
    assert sees_marked(page, "허브")
    page.get_by_text("Aside").click()
    expect(page.get_by_text("A bilby digs.")).to_be_hidden()
    open_result(page, "bilby", "02-sandbox/#ideas")
    assert sees_marked(page, "bilby")
    expect(page.get_by_text("Foldedanswer")).to_be_hidden()
    Cell(page, "long").type("edited = 1\n" * 30 + "numbat = 2")
    open_result(page, "kaplan_meier", search(page, "kaplan_meier")[0])
    assert sees_marked(page, "kaplan_meier")
    open_result(page, "numbat", "02-sandbox/#long")
    expect(page.locator("#long .cm-editor")).to_be_visible()
    assert sees_marked(page, "numbat")
    assert visitor.errors == []


@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_glossary_entry_links_to_where_the_term_is_introduced(visit, site, language):
    page = visit(site, python=False).open(f"{language}/glossary/")
    expect(page.locator("#transcription-factor + dd a")).to_have_count(0)  # no lesson here uses it
    page.locator("#bootstrap + dd a").click()
    expect(page.locator("#ideas")).to_be_in_viewport()
    assert page.url.endswith(f"{language}/02-sandbox/#ideas")
