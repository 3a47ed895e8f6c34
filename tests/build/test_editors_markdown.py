"""Markdown from Obsidian, VS Code and GitHub renders as it does there, or is a fault with its line."""

import re

import pytest

from sitegen.reading.blocks import BOX_ALIASES, BOX_KINDS, Markdown, Quiz
from sitegen.reading.quiz import read_question
from tests.support import write

FILES = {"pics/a b.svg": b'<svg xmlns="http://www.w3.org/2000/svg"/>', "a.png": b"png", "혈압.csv": b"1,2"}


@pytest.mark.parametrize(
    "text, expected",
    [
        ("- [ ] a\n- [x] b", 'aria-label="Done" disabled checked> b</li>'),
        ("==a **b**== ==중요==합니다", "<mark>a <strong>b</strong></mark> <mark>중요</mark>합니다"),
        ("이것은==핵심(core)==입니다", "<mark>핵심(core)</mark>"),
        ("<b>a</b> <u>b</u> <i> c", "<b>a</b> <u>b</u> &lt;i&gt; c"),
        ("Text ^a1b2c3", "<p>Text</p>"),
        ("Then\n\\[\na\n- b\n\\]\nfollows", "<mi>b</mi>"),
        ("So \\[ x \\] holds", 'class="display'),
        ("\\[x^2\\]", "<msup>"),
        ("\\(a_1\\)의 값", "</math>의</span> 값"),
        ("\\[I(X;Y)\\]", 'class="display'),
        ("\\[\na\n\nb\n\\]", "<mi>b</mi>"),
        ("[![a](a.png)](https://example.org)", '<a href="https://example.org"><img'),
        ("$`a_1`$", "<msub>"),
        ("```math\n\\frac{a}{b}\n```", "<mfrac>"),
        ("\\begin{align}\na &= b\n\\end{align}", "<mtable"),
        ("![[a b.svg|A cell]]", '.svg" alt="A cell"'),
        ("![[a.png|A cell|300]]", '<img style="width:300px" class'),
        ("![P(A|B)|120x80](a.png)", 'alt="P(A|B)"'),
        ('![a](a.png){width="50%"} b', '<img style="width:50%"'),
        ('![a](a.png "Figure 1. <A>")', '<span class="caption">Figure 1. &lt;A&gt;</span>'),
        (
            '<img src="pics/a b.svg" width=200 alt="A" onerror="x()">',
            '<img style="width:200px" class="plate"',
        ),
        ("| a | b |\n|--|--|\n| ![[a.png|A|30]] | 2 |", "<td>2</td>"),
        ("[data](혈압.csv)", '.csv" download="혈압.csv">data</a>'),
        ("[[혈압.csv]]", 'download="혈압.csv">혈압.csv</a>'),
        ("## 한글 제목!\n[a](#한글-제목)", '<a href="#section-1">a</a>'),
        ("## A `b`\n## A `b`\n[a](#a-b-1)", '<a href="#section-2">a</a>'),
        ("## My part {#p}\n[[#My part]]", '<a href="#p">My part</a>'),
        ("> [!tip]+ Open\n> Text", '<details class="box box-tip" open>'),
        ("> [!note]\n> a[^n]\n>\n> [^n]: In a box,\n>     twice.", "<p>In a box,twice.</p>"),
        ("```python {#a .run}\nx = 6\n```\na[^1]\n\n[^1]: `{python} x * 7`", "<p>42</p>"),
    ],
)
def test_it_renders_as_in_the_editor(html, text, expected):
    assert expected in html(text, **FILES)


@pytest.mark.parametrize(
    "text",
    [
        "a == b == c, a==b or c==d, and ===",
        "mydata.py, README.md, np.log, example.org, A@B and a//b",
        "x[[1]], [[1, 2], [3, 4]], [[0]], e^[a+b] and [^ACGT]",
        r"\[1\], \[sic\] and \[a\_b\]",
        r"\[참고\]",
    ],
)
def test_what_only_looks_like_markup_stays_text(html, text):
    assert html(text) == "<p>{}</p>".format(text.replace("\\", ""))


@pytest.mark.parametrize(
    "text, address",
    [
        ("See https://example.org/a_b_c?x=1&y=2.", "https://example.org/a_b_c?x=1&amp;y=2"),
        ("https://example.org에서 받습니다", "https://example.org"),
        ("주소는https://example.org/data.csv를 씁니다", "https://example.org/data.csv"),
        ("https://example.org/docs/에서는", "https://example.org/docs/"),
        ("자료(https://example.org/a)를", "https://example.org/a"),
        ("**https://example.org/a**입니다", "https://example.org/a"),
        ("https://example.org/wiki/DNA복제 참고", "https://example.org/wiki/DNA%EB%B3%B5%EC%A0%9C"),
        ("https://example.org/wiki/Entropy_(information)", "https://example.org/wiki/Entropy_(information)"),
        ("https://example.org/a이므로", "https://example.org/a"),
        ("www.example.org로", "http://www.example.org"),
        ("ta@example.org에게", "mailto:ta@example.org"),
    ],
)
def test_a_bare_address_is_a_link_without_the_words_after_it(html, text, address):
    page = html(text)
    assert re.findall('href="(.*?)"', page) == [address]
    assert re.findall("[가-힣]", page) == re.findall("[가-힣]", text)


def test_footnotes_are_numbered_through_the_lesson_and_listed_at_its_end(html):
    page = html(
        "One[^b] two^[Inline *note*.]\n\n[^a]: First\n\n    and more.\n\n## Next\n\n"
        "> [!note] Box[^A] again[^b]\n\n[^b]: Second"
    )
    assert re.findall(r'href="#footnote--(\d)"', page) == ["1", "2", "3", "1"]
    notes = re.findall(r'<li id="footnote--\d">(.*?) <a', page.partition("box-note")[2])
    assert notes == ["<p>Second</p>", "<p>Inline <em>note</em>.</p>", "<p>First</p><p>and more.</p>"]


def test_every_kind_of_callout_has_a_label(html):
    kinds = (
        "note abstract summary tldr info todo tip hint important success check done question help faq "
        "warning caution attention failure fail missing danger error bug example quote cite"
    )
    assert set(kinds.split()) <= {*BOX_KINDS, *BOX_ALIASES, "hint"}
    page = html("\n\n".join(f"> [!{kind.upper()}]\n> Text" for kind in kinds.split()))
    assert len(re.findall(r'class="label"><span>\w', page)) == len(kinds.split())


@pytest.mark.parametrize(
    "text, line, mend",
    [
        ("a\n\n```mermaid\ngraph TD\nA --> B\n```", 6, "Export it as SVG"),
        ("a\nb[^1]", 5, "has no text"),
        ("a\n\n[^1]: Lost words", 6, "would vanish"),
        ("a[^1]\n\n[^1]: b\n[^1]: c", 7, "same name"),
        ("## a[^1]\n\n[^1]: b", 4, "heading"),
        ("a\n[[Nowhere]]", 5, "links to nothing"),
        ("![[a.png|300]]", 4, "![[a.png|What it shows]]"),
        ("![[gone.png]]", 4, 'no file "gone.png"'),
        ("![a](a.png =300x)", 4, "![text|300]"),
        ('<iframe src="x"></iframe>', 4, "shown as text"),
        ("<details>\n\n```python {#a .run}\n1\n```\n</details>", 6, "left margin"),
    ],
)
def test_what_the_site_cannot_show_is_a_fault_with_its_line(faults, text, line, mend):
    (fault,) = faults({"en.md": text, "a.png": "png"})
    assert fault.startswith(f"en.md:{line}: ") and mend in fault


@pytest.mark.parametrize(
    "setting, mend",
    [
        ("tags:\n  - a\naliases: []\ncssclasses: wide\ndate: 2026-03-02\nsubtitle: b\npublish: true", None),
        ("tags: #a #b", None),
        ("titel: a", "Did you mean title?"),
        ("drat: true", "Did you mean draft?"),
        ("Draft: true", "Did you mean draft?"),
        ("minute: 5", "Did you mean minutes?"),
        ("publish: false", "draft: true"),
        ("status: draft", "draft: true"),
    ],
)
def test_an_editors_front_matter_is_ignored_but_a_mistyped_setting_is_not(faults, tmp_path, setting, mend):
    write(tmp_path / "lessons/02-b", {"en.md": f"---\ntitle: B\n{setting}\n---\n"})
    found = faults({"en.md": ""})
    assert [fault.startswith("en.md:3: ") and mend in fault for fault in found] == ([True] if mend else [])


def test_a_link_follows_a_heading_that_moves_in_another_lesson(build, tmp_path):
    for above, anchor in (("", "section-1"), ("## New\n", "section-2")):
        lessons = {"01-a/en.md": "# A\n[b](lesson:b#the-part)", "02-b/en.md": f"# B\n{above}## The part"}
        page = build(write(tmp_path / "lessons", lessons)).files["en/01-a/index.html"]
        assert f"../02-b/#{anchor}".encode() in page


def last_shown(label):
    quiz = read_question(Quiz, "q", Markdown(f"Why?\n- [x] {label}\n- [ ] 힣\n- [ ] b", 1))
    return quiz.shown_options[-1].label.text


@pytest.mark.parametrize(
    "label",
    [
        *("All of the above", "**None of these.**", "Both", "Neither is true", "all the above are right"),
        *(
            "위의 모든 것",
            "위 보기 모두 맞습니다",
            "모두 정답",
            "정답 없음",
            "둘 다 아닙니다",
            "A and B {.last}",
        ),
    ],
)
def test_an_option_about_the_others_is_held_last(label):
    assert last_shown(label) == label.removesuffix(" {.last}")


@pytest.mark.parametrize("label", ["All of these genes", "None above the line", "모두 같은 값", "위치 모두"])
def test_an_ordinary_option_is_not(label):
    assert last_shown(label) == "힣"
