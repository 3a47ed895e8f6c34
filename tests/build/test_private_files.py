"""A lesson's folder may hold marks, answers and notes. Only what the lesson uses is published."""

import json
import re
import subprocess
import sys

import pytest

from sitegen.builder import Builder
from sitegen.reading.course import read_course
from tests.support import Cell, command, write

CHECKS = """\
from sitegen.kit import claim, exercise
import marking

@exercise("double", cases=[(1,), (2,)])
def double(x):
    return int(open("key.txt").read()) * x

@claim("a")
def holds(n):
    assert n == 1 and open("private/expected.txt").read() == "kept back"
"""
EXERCISE = """
```python {#double .exercise}
def double(x):
    return len(open("for" + "-starter.txt").read()) * 0
```

```python {.solution}
import worked

def double(x):
    open("result.txt", "w").write("2")
    return int(open("factor.txt").read()) * x
```
"""


def cell(source, role="run"):
    return f"\n```python {{#a .{role}}}\n{source}\n```\n"


@pytest.fixture
def published(build, tmp_path, monkeypatch):
    """Builds a lesson. Gives the site, and the names of the files that its page and notebooks are given."""
    courses = []

    def reading(*arguments):
        courses.append(read_course(*arguments))
        return courses[-1]

    monkeypatch.setattr(f"{Builder.__module__}.read_course", reading)

    def published(text, files, solutions=True, front=""):
        write(tmp_path / "lessons/01-a", {"en.md": f"---\ntitle: A\n{front}\n---\n{text}", **files})
        site = build(tmp_path / "lessons", solutions=solutions)
        return site, set(courses[-1][0].lessons[0].files)

    return published


def holders(site, pattern):
    own = {name: file for name, file in site.files.items() if isinstance(file, bytes)}
    return [name for name, file in own.items() if re.search(pattern.encode(), name.encode() + file)]


@pytest.mark.parametrize(
    "text, used",
    [
        (cell("open('DATA.CSV'.lower()).read()"), {"data.csv"}),
        (cell("import numpy as np\nnp.loadtxt(f'sets/{1}.txt')"), {"sets/1.txt"}),
        (cell("if False:\n    open('./data.csv')"), {"data.csv"}),
        (cell("from pathlib import Path\npath = Path('sets') / '1.txt'"), {"sets/1.txt"}),
        (cell("# marks.csv is not for you\nprint('nor is marks.csv')"), set()),
        (cell("open('marks.csv', 'w').write('new')\nopen('marks.csv').read()"), set()),
        (cell("import helper"), {"helper.py", "tools/__init__.py", "tools/late.py"}),
        (cell("__import__('hel' + 'per')"), {"helper.py", "tools/__init__.py", "tools/late.py"}),
        (
            cell("from tools import late\nopen('자료.csv')", "native"),
            {"tools/__init__.py", "tools/late.py", "자료.csv"},
        ),
        (cell("x = 1") + "\n`{python} len(open('marks.csv').read())` letters.", set()),
        ("[The data](data.csv) <!-- [marks](marks.csv) --> `marks.csv`", {"data.csv"}),
        ("[[1.txt]][^n] %%[[marks.csv]]%%\n\n[^n]: From [here](data.csv).", {"sets/1.txt", "data.csv"}),
    ],
)
def test_a_file_is_published_only_if_the_lesson_uses_it(published, text, used):
    files = {
        "data.csv": "1",
        "\u110c\u1161\u1105\u116d.csv": "2",
        "sets/1.txt": "3",
        "sets/2.txt": "4",
        "marks.csv": "kept back",
        "solution.py": "answer = 'kept back'",
        "helper.py": "def f():\n    import tools\n\nif __name__ == '__main__':\n    import solution",
        "tools/__init__.py": "def g():\n    from . import late",
        "tools/late.py": "",
    }
    site, names = published(text, files)
    assert names == used and holders(site, "kept back") == []
    assert len(site.notes) == 1 and "marks.csv" in site.notes[0] and not any(n in site.notes[0] for n in used)


@pytest.mark.parametrize("solutions", [True, False])
def test_what_only_checks_or_a_hidden_solution_open_is_not_published(published, solutions):
    files = {"checks.py": CHECKS, "marking.py": "", "key.txt": "2", "private/expected.txt": "kept back"}
    files |= {"for-starter.txt": "", "factor.txt": "2", "worked.py": "", "result.txt": "kept back"}
    site, names = published(cell("n = 1") + EXERCISE, files, solutions)
    assert names == {"for-starter.txt", *(["factor.txt", "worked.py"] if solutions else [])}
    assert holders(site, "kept back") == []


def test_a_cell_that_lists_its_folder_sees_what_a_student_will(published):
    source = "from pathlib import Path\nopen('data.csv')\nprint(sorted(map(str, Path().rglob('*'))))"
    text = cell(source) + "\nHere: `{python} [p.name for p in Path().iterdir()]`."
    site, names = published(text, {"data.csv": "1", "zz-marks.csv": "2", "zz-private/exam/answers.txt": "3"})
    assert names == {"data.csv"} and holders(site, "zz-marks|zz-private") == []
    assert re.search(r"\[\S+data\.csv\S+\]</pre>", site.files["en/01-a/index.html"].decode())


@pytest.mark.parametrize("front", ["files: [a.csv, ./more/, '*.txt']", "files:\n- a.csv\n- more\n- b.txt"])
def test_front_matter_lists_files_folders_and_patterns(published, front):
    files = dict.fromkeys(["a.csv", "b.txt", "more/deep/c.csv", "more.csv", "private/d.txt"], "")
    assert published("Text.", files, front=front)[1] == {"a.csv", "b.txt", "more/deep/c.csv"}


@pytest.mark.parametrize("entry", ["missing.csv", "checks.py", "en.md", "../course.yaml"])
def test_a_listed_file_that_cannot_be_published_is_a_fault(faults, entry):
    (fault,) = faults({"EN.MD": f"---\ntitle: A\nfiles: {entry}\n---\n", "checks.py": ""})
    assert f'`files` lists "{entry}"' in fault


def test_a_cell_that_would_fail_without_a_file_fails_the_build(faults):
    (fault,) = faults({"en.md": cell("import os\nos.stat('A.CSV'.lower())"), "a.csv": ""})
    assert "FileNotFoundError" in fault and "list that in `files`" in fault


def test_the_files_of_a_widget_that_needs_no_python_are_not_published(build, tmp_path):
    assert command("new", "demo", cwd=write(tmp_path, {"lessons/course.yaml": ""})).returncode == 0
    widget = tmp_path / "widgets/demo.py"
    widget.write_text(widget.read_text("utf-8") + "\nimport _shared\nopen('raw.csv')\n", "utf-8")
    private = ["widgets/_shared.py", "widgets/_marks.csv", "lessons/01-demo/raw.csv"]
    site = build(write(tmp_path, dict.fromkeys(private, "# kept back")) / "lessons")
    assert holders(site, r"kept back|_shared\.py|_marks\.csv") == []


def test_the_author_is_told_and_the_student_has_only_what_is_used(tmp_path, visit):
    lesson = {"en.md": "# A\n" + cell("print(open('data.csv').read())"), "data.csv": "1,2"}
    write(tmp_path / "lessons/01-a", lesson | {"zz-marks.csv": "kept back"})
    for name in ("check", "build"):
        done = command(name, cwd=tmp_path)
        assert done.returncode == 0 and re.search(r"01-a: not published.*: zz-marks\.csv\.", done.stderr)
    for path in (path for path in (tmp_path / "_site").rglob("*") if path.is_file()):
        assert not re.search(b"zz-marks|^kept back", path.name.encode() + b"\n" + path.read_bytes(), re.M), (
            path
        )
    book = json.loads((tmp_path / "_site/en/01-a/01-a.ipynb").read_bytes())
    code = "\n".join(cell["source"] for cell in book["cells"] if cell["cell_type"] == "code")
    elsewhere = write(tmp_path / "elsewhere", {"notebook.py": code.encode()})
    subprocess.run([sys.executable, "notebook.py"], cwd=elsewhere, check=True)
    assert [path.name for path in elsewhere.glob("*.csv")] == ["data.csv"]
    page = visit(tmp_path / "_site").open("en/01-a/")
    assert (
        Cell(page, "a").run("import os\nprint(os.listdir(), open('data.csv').read())") == "['data.csv'] 1,2"
    )
