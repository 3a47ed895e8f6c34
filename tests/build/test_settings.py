"""course.yaml, the glossary, front matter and the command line. Nothing here runs a cell."""

from pathlib import Path

import pytest

from sitegen.commands.cli import parse
from sitegen.faults import CourseError
from sitegen.reading.course import read_course
from tests.support import write


@pytest.fixture
def read(tmp_path):
    def read(files):
        try:
            course, faults = read_course(write(tmp_path / "lessons", {"01-a/en.md": "# A"} | files))
        except CourseError as error:
            course, faults = None, error.faults
        return course, [f"{fault.path.name}:{fault.line}: {fault.message}" for fault in sorted(faults)]

    return read


@pytest.mark.parametrize(
    "setting, line, said",
    [
        ("time_limit: soon", 3, '`time_limit` has "soon". It must be a whole number of seconds'),
        ("time_limit: -5", 3, '`time_limit` has "-5"'),
        ("time_limit: 0", 3, '`time_limit` has "0"'),
        ("time_limit:", 3, "`time_limit` is empty"),
        ("time_limt: 5", 3, 'there is no setting "time_limt". Did you mean time_limit?'),
        ("license: CC0", 3, "Did you mean licence?"),
        ("colour: red", 3, "Use id, languages, title"),
        ("id: again", 3, "`id` is already set on line 2"),
        ("title:\n  ko: 가\n  en: A\n  ko: 나", 6, "`title.ko` is already set on line 4"),
        ("title:\n  ko: 가\n  en: [A]", 5, "`title` is wrong"),
        ("title:\n  ko: 가\n  English: A", 5, '`title` has "English"'),
        ("title: {ko: 가}", 3, "`title` has no text in en"),
        ("title: Lesson #1", 3, "the # in `title` would be dropped"),
        ("parts:\n  1: A\n  two: B", 5, '`parts` has "two"'),
        ("parts:\n  1: A\n  2: {en: B}", 5, "`parts.2` has no text in ko"),
        ("library: [a, b]", 3, "`library` is wrong"),
        ("title: &a [*a]", 3, "cannot be read"),
        ("languages: []", 3, "`languages` is empty"),
        ("languages: [Korean]", 3, '`languages` has "Korean"'),
        ("languages: [../x]", 3, '`languages` has "../x"'),
        ("languages: [ko, ko]", 3, "each once"),
        ("languages: [en, lab]", 3, "`languages` is wrong"),
    ],
)
def test_a_wrong_setting_is_reported_with_its_key_and_line(read, setting, line, said):
    (fault,) = read({"course.yaml": f"# Mine\nid: mine\n{setting}\n"})[1]
    assert fault.startswith(f"course.yaml:{line}: ") and said in fault


def test_one_run_reports_the_faults_of_all_settings(read):
    files = {
        "course.yaml": "id: mine\ntime_limit: soon\ntitel: A\nid: other",
        "glossary.yaml": "a:\n  term: a\n  mean: b\nb: text\nc:\n  term: c\nd: {term: d, means: {en: e}}",
        "01-a/en.md": "---\ntitle: A\nminutes: ten\ndraft: maybe\nfiles: {a: b}\ntitle: B\n---\n",
    }
    expected = [
        *("en.md:3: `minutes`", "en.md:4: `draft`", "en.md:5: `files`", "en.md:6: `title` is already"),
        *("course.yaml:2: `time_limit`", "course.yaml:3: there is no", "course.yaml:4: `id` is already"),
        'glossary.yaml:3: there is no setting "a.mean". Did you mean means?',
        *('glossary.yaml:4: give "b"', "glossary.yaml:5: `c.means` is missing", 'glossary.yaml:7: "d" lacks'),
    ]
    found = read(files)[1]
    assert [fault[: len(start)] for fault, start in zip(found, expected, strict=True)] == expected


def test_values_mean_what_they_say_and_the_rest_have_defaults(read):
    course, faults = read({"course.yaml": "id: 1.10\ntitle: no\nparts:\nlicence:\n"})
    assert (faults, course.id, course.title, course.parts) == ([], "1.10", {"ko": "no", "en": "no"}, {})
    assert (course.languages, course.library, course.time_limit) == (("ko", "en"), "arac", 120)
    assert [language.name for language in course.languages] == ["한국어", "English"]


@pytest.mark.parametrize(
    "line, expected",
    [
        ("", {"command": "build", "out": Path("_site"), "only": [], "no_solutions": False}),
        ("--out check", {"command": "build", "out": Path("check")}),
        (
            "--lessons a --no-solutions check",
            {"command": "check", "lessons": Path("a"), "no_solutions": True},
        ),
        (
            "check --lessons a --no-solutions",
            {"command": "check", "lessons": Path("a"), "no_solutions": True},
        ),
        ("--only a check --only b --only c", {"only": ["a", "b", "c"]}),
        ("--port 9 serve --host h", {"port": 9, "host": "h"}),
        ("new --lessons a slug", {"slug": "slug", "lessons": Path("a")}),
    ],
)
def test_options_stand_before_or_after_the_command(line, expected):
    assert vars(parse(line.split())).items() >= expected.items()


@pytest.mark.parametrize("line", ["new", "init a b", "check a", "bild", "serve --port 70000", "--only a"])
def test_a_command_line_that_makes_no_sense_is_refused(line, capsys):
    with pytest.raises(SystemExit):
        parse(line.split())
    assert "error:" in capsys.readouterr().err
