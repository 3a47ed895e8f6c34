"""What an author keeps from students reaches no published file, and what is folded stays folded."""

import json

import pytest

from sitegen.reading.comments import without_comments
from tests.support import write

DIAGRAM = b'<svg class="diagram"><!-- UNSAID --></svg>'
COMMENTED = """\
---
title: 'Title «»'
question: Why «»?
---
## Heading «» {#h}

Text «» more, ![alt «»](a.svg "caption «»") and $x «»$.[^1]

[^1]: Note «».

Before «first paragraph

UNSAID second» after.

«
## UNSAID heading

```python {#gone .run}
%%time
print("UNSAID -->")
```

> [!quiz | gone-too] UNSAID?
> - [x] a
> - [ ] b
»

> [!note] Box «»
> «UNSAID
>
> UNSAID»
> Body.

```python {#plot .run}
import matplotlib.pyplot as plt
plt.plot([1]);
```

> [!figure] A dot «».

> [!quiz | q] Which «»?
> - [x] One «»
>     - Yes «».
> «- [ ] UNSAID»
> - [ ] Two

<details><summary>More «»</summary>
    Indented «».
</details>
"""


def holding(files, words):
    """The names of the files that hold `words`, among those that the build wrote itself."""
    return [name for name, content in files.items() if isinstance(content, bytes) and words in content]


@pytest.mark.parametrize("opening, closing", [("%%", "%%"), ("<!--", "-->")])
def test_comments_reach_no_published_file(build, tmp_path, opening, closing):
    text = COMMENTED.replace("«»", "«UNSAID»").replace("«", opening).replace("»", closing)
    site = build(write(tmp_path / "lessons/01-a", {"en.md": text, "a.svg": DIAGRAM}).parent)
    assert site.faults == []
    assert holding(site.files, b"UNSAID") == []
    page = site.files["en/01-a/index.html"].decode()
    assert all(kept in page for kept in ("Title</h1>", "after.", "Body.", "Two", "A dot", "Indented"))


@pytest.mark.parametrize(
    "text",
    [
        "`%%time` and ``a ` %% b`` and `<!-- x -->`",
        "```python\n%%time\n'%%'\n```",
        "> ~~~\n> 5 %% 2 <!-- x -->\n> ~~~",
        "- ```r\n  5 %% 2\n  ```",
        "Text\n\n    5 %% 2",
        r"100\%% and \<!-- this",
    ],
)
def test_comment_signs_in_code_stay(text):
    assert without_comments(text) == (text, [])


@pytest.mark.parametrize(
    "text, expected",
    [
        ("a\n%% x %%\nb", "<p>ab</p>"),
        ("a %%x%% %%y%%\nb", "<p>ab</p>"),
        ("- a\n%% - x %%\n- b", "<ul><li>a</li><li>b</li></ul>"),
        ("| a |\n|--|\n<!-- | x | -->\n| b |", "<td>b</td>"),
        ("1. a\n\n<!-- -->\n\n1. b", "</ol><ol>"),
        ("> [!note] a\n<!-- x -->\n> [!tip] b", "box-tip"),
        ("- a\n\n%%x%%\n\n    b %%x%%", "<p>b</p>"),
        ("- it`s\n- %%x%% `b`", "<li><code>b</code></li>"),
    ],
)
def test_a_comment_leaves_the_text_around_it_whole(html, text, expected):
    assert expected in html(text)


def test_faults_below_a_comment_keep_their_lines(faults):
    text = "a %%b\nc\n\nd%% e\n```python {#a .runn}\n```\n%%\nf\n%%\n[x](gone.csv)\n\n%% never closed"
    assert [fault.split(":")[1] for fault in faults({"en.md": text})] == ["8", "13", "15"]


@pytest.mark.parametrize(
    "text",
    [
        "> [!note]- Answer\n> HIDDEN[^1]\n\n[^1]: HIDDEN too",
        "> [!hint] HIDDEN",
        "<details>\n<summary><b>Answer</b></summary>\n\nHIDDEN^[HIDDEN too]\n\n- HIDDEN\n\n</details>",
        "<details><summary>Answer</summary>HIDDEN</details>",
        "Text\n<DETAILS>\n    HIDDEN\n    <details>HIDDEN</details>\n    HIDDEN\n</DETAILS>",
        "> [!note] Box\n> <details>\n> <summary>Answer</summary>\n>\n> HIDDEN\n> </details>",
        "1. Why?\n   <details><summary>Answer</summary>\n\n   ```\n   HIDDEN\n   ```\n\n   </details>",
    ],
)
def test_an_answer_is_folded_in_the_page_and_the_notebook_and_is_not_searched(build, tmp_path, text):
    files = build(write(tmp_path / "lessons/01-a", {"en.md": f"# A\n\n{text}\n\nVISIBLE"}).parent).files
    notebook = "".join("".join(cell["source"]) for cell in json.loads(files["en/01-a/01-a.ipynb"])["cells"])
    for html in (files["en/01-a/index.html"].decode(), notebook):
        first, last = html.partition("HIDDEN")[0], html.rpartition("HIDDEN")[0]
        assert all(part.count("<details") > part.count("</details>") for part in (first, last))
        assert "open" not in first.rpartition("<details")[2].partition(">")[0]
    searched = [
        content for name, content in files.items() if name.endswith(".json") and b"VISIBLE" in content
    ]
    assert searched and not any(b"HIDDEN" in index for index in searched)


@pytest.mark.parametrize(
    "link, page",
    [
        ("[English](en.md)", "../../en/01-a/"),
        ("[한국어](./KO.md#part)", "../../ko/01-a/#part"),
        ("[[ko]]", "../../ko/01-a/"),
        ("[b](../02-b/en.md)", "../02-b/"),
        ("[b](./../02-b/en.md#둘째-절)", "../02-b/#section-1"),
        ("[b](/lessons/02-b/en.md)", "../02-b/"),
        ("[b](02-b/en.md)", "../02-b/"),
        ("[[lessons/02-b/en|b]]", "../02-b/"),
        ("[[Second#둘째 절]]", "../02-b/#section-1"),
        ("[[other name]]", "../02-b/"),
        ("[terms](../glossary.yaml)", "../glossary/"),
    ],
)
def test_a_link_to_a_source_leads_to_its_page(build, tmp_path, link, page):
    second = "---\ntitle: Second\naliases: [Other name]\n---\n## 둘째 절\n%%SOURCE%%"
    files = {"01-a/en.md": f"# A\n## Part {{#part}}\n{link} %%SOURCE%%", "02-b/en.md": second}
    files = build(write(tmp_path / "lessons", files)).files
    assert f'<a href="{page}"' in files["en/01-a/index.html"].decode().partition('class="prose"')[2]
    assert b"data:text" not in files["en/01-a/01-a.ipynb"]
    assert holding(files, b"%%SOURCE") == []


@pytest.mark.parametrize(
    "link, cause",
    [
        ("[c](checks.py)", "give away answers"),
        ("[[checks.py]]", "give away answers"),
        ("[c](<en (1).md>)", "give away answers"),
        ("[c](old/lesson.txt)", "give away answers"),
        ("![c](en.md)", "give away answers"),
        ('<img src="checks.py" alt="c">', "give away answers"),
        ("[c](notes.md)", "with its comments"),
        ("1. > [!note]- Answer\n   > Text", "left margin"),
        ("| a`| %%x%% `b |\n|-|-|", "would be published"),
        ("![[en]]", "only a picture"),
        ("[c](../02-b/checks.py)", "outside the lesson's folder"),
        ("[c](../course.yaml)", "outside the lesson's folder"),
        ("See <details>an answer</details> here", "would not fold"),
        ("<details>\n\nNever closed", "would not fold"),
    ],
)
def test_what_would_give_answers_away_stops_the_build(faults, link, cause):
    copies = {"checks.py": "", "en (1).md": "", "old/lesson.txt": "```python {.solution}\n1\n```"}
    copies["notes.md"] = "%%x%%"
    (fault,) = [fault for fault in faults({"en.md": link, **copies}) if fault.startswith("en.md")]
    assert fault.startswith("en.md:4: ") and cause in fault


def test_a_comment_above_the_front_matter_does_not_publish_a_draft(build, tmp_path):
    lessons = {"01-a/en.md": "# A", "02-b/en.md": "%% soon %%\n---\ndraft: true\n---\n# B"}
    assert "en/02-b/index.html" not in build(write(tmp_path / "lessons", lessons)).files


def test_a_file_that_only_a_comment_names_is_not_published(build, tmp_path):
    lesson = {"en.md": "# A\n%% [marks](marks.csv) %% <!-- `marks.csv` -->", "marks.csv": "UNSAID"}
    assert holding(build(write(tmp_path / "lessons/01-a", lesson).parent).files, b"UNSAID") == []


def test_an_answer_folded_in_one_language_only_is_found(faults):
    (fault,) = faults({"en.md": "> [!note]- A\n> b", "ko.md": "> [!note] A\n> b"})
    assert "folding" in fault
