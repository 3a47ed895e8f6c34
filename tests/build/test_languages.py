"""A course in one language, or in three."""

import copy
import pickle
import re

import numpy as np
import pytest

from sitegen.commands.init import copy_course
from sitegen.commands.new import new_lesson
from sitegen.faults import BuildError
from sitegen.kit import Text
from sitegen.reading.course import read_course
from sitegen.reading.drift import find_drift
from sitegen.reading.words import strings
from tests.support import write

THREE = {"course.yaml": "languages: {ko: 한국어, en: English, ja: 日本語}"}


def test_a_text_falls_back_on_english_and_then_on_the_first():
    text = Text(ko="가", en="a", pt_BR="b")
    assert (text.ko, text.en, text.pt_BR, text["pt-BR"], text.ja) == ("가", "a", "b", "b", "a")
    assert Text(ko="가").en == "가"
    assert {text} == {copy.deepcopy(text), pickle.loads(pickle.dumps(text))}
    assert np.array([text, text]).shape == (2,)


@pytest.mark.parametrize("words", [{}, {"english": "a"}])
def test_a_text_needs_language_codes(words):
    with pytest.raises(TypeError, match="language codes"):
        Text(**words)


def test_a_third_language_gives_its_words_and_is_told_of_the_rest(tmp_path):
    files = THREE | {"01-a/ja.md": "# あ", "words.ja.yaml": "home: 地図\nlessonNumber: '第{number}講'"}
    course, (fault,) = read_course(write(tmp_path, files))
    words = strings(course.lessons[0].edition("ja").language)
    assert [words[key] for key in ("home", "glossary", "languageName")] == ["地図", "Glossary", "日本語"]
    assert fault.path.name == "words.ja.yaml" and "falls back on English" in fault.message
    assert not fault.blocking and course.title["ja"] == course.title["en"]


@pytest.mark.parametrize(
    "line, said",
    [
        ("glosary: a", "Did you mean glossary?"),
        ("lessonNumber: '第{n}講'", "nothing fills in {n}"),
        ("lessonNumber: '第{number講'", "nothing fills in {"),
        ("glossary: [a]", "must be a text"),
    ],
)
def test_a_wrong_word_is_reported_at_its_line(tmp_path, line, said):
    _, (fault,) = read_course(write(tmp_path, {"01-a/ko.md": "# 가", "words.ko.yaml": f"home: 집\n{line}"}))
    assert fault.line == 2 and said in fault.message


def test_drift_is_found_in_any_edition_and_told_once(tmp_path):
    cell = "# A\n```python {{#a .run}}\n{}\n```\n"
    editions = {"ko": cell.format(1), "en": cell.format(1) + "> [!note] b", "ja": cell.format(2)}
    course, _ = read_course(write(tmp_path, THREE | {f"01-a/{c}.md": text for c, text in editions.items()}))
    english, japanese = find_drift(course.lessons[0])
    assert english.path.name == "en.md" and "is not in ko.md or ja.md" in english.message
    assert japanese.path.name == "ja.md" and "differs from ko.md:2" in japanese.message


def test_taking_a_language_out_publishes_no_draft(tmp_path):
    files = {"01-a/ko.md": "# 가", "02-b/ko.md": "# 나", "02-b/en.md": "---\ntitle: B\ndraft: true\n---\n"}
    course, faults = read_course(write(tmp_path, files | {"course.yaml": "languages: [ko]"}))
    assert ([lesson.slug for lesson in course.lessons], faults) == (["a"], [])


@pytest.mark.parametrize("codes", [["ko"], ["en", "pt-BR"]])
def test_init_and_new_follow_the_languages(tmp_path, codes):
    copy_course(tmp_path, codes)
    folder, _ = new_lesson(tmp_path / "lessons", "extra")
    assert sorted(path.stem for path in folder.glob("*.md")) == codes
    assert [path.stem for path in (tmp_path / "lessons/12-bootstrap").glob("*.md")] == codes[:1]
    course, faults = read_course(tmp_path / "lessons")
    assert list(course.languages) == list(course.lessons[-1].editions) == codes
    assert not any(fault.blocking for fault in faults) and bool(faults) == (len(codes) > 1)


def test_the_list_of_words_that_init_writes_is_whole(tmp_path):
    copy_course(tmp_path, ["en", "ja"])
    path = tmp_path / "lessons/words.ja.yaml"
    path.write_text("\n".join(line[2:] for line in path.read_text("utf-8").splitlines()[1:]), "utf-8")
    course, faults = read_course(path.parent)
    assert [fault for fault in faults if fault.path == path] == []
    assert course.languages[1].words.keys() == {*strings("en"), *strings("en", "live")}


@pytest.mark.parametrize("codes", [["Korean"], ["ko", "ko"], ["ja"]])
def test_init_refuses_languages_that_it_cannot_give(tmp_path, codes):
    with pytest.raises(BuildError, match="--languages"):
        copy_course(tmp_path, codes)
    assert not any(tmp_path.iterdir())


def test_a_link_can_name_the_file_of_any_language(build, tmp_path):
    files = {"01-a/en.md": "# A\n[a](pt-BR.md) [b](../02-b/pt-BR.md)", "02-b/PT-br.md": "# B"}
    site = build(write(tmp_path / "lessons", files | {"course.yaml": "languages: [en, pt-BR]"})).files
    assert re.search(rb'href="../../pt-BR/01-a/"[^>]*>a<', site["en/01-a/index.html"])
    assert b'href="../02-b/">b<' in site["en/01-a/index.html"] and "pt-BR/02-b/index.html" in site


@pytest.mark.parametrize("link", ["[a](en.md)", "[a](<ja (1).md>)"])
def test_a_link_publishes_no_source_in_any_language(faults, link):
    found = faults({"ko.md": link, "en.md": "", "ja (1).md": "", "../course.yaml": "languages: [ko, ja]"})
    assert "give away answers" in found[0]
