"""A downloaded notebook, in a Jupyter that has NumPy and matplotlib and nothing of the course."""

import json

import nbformat
import pytest

from tests.native_jupyter import printed, run_notebook
from tests.support import sample_course, write

LESSON = """\
---
title: Data
---

## Cells {#cells}

See [the sandbox](lesson:sandbox).

```python {#data .run}
import arac.data

print(arac.data.breast_cancer().X.shape, len(arac.load_expr("arac_expr.bin")[0]) > 1)
```
"""
OWN_FILES = """\
import arac, openpyxl
rows = [["유전자", "a", "b", "c"], ["가", 1, 2, 3], ["나", 4, 6, 5]]
book = openpyxl.Workbook()
for row in rows:
    book.active.append(row)
book.save("table/my.xlsx")
open("my.csv", "wb").write("\\n".join(",".join(map(str, row)) for row in rows).encode("cp949"))
print(arac.load_expr("table/my.xlsx")[0], arac.load_expr("my.csv")[0])
"""
KOREAN_FIGURE = "import matplotlib.pyplot as plt\nplt.title('학생이 붙인 제목')\nplt.show()"


@pytest.fixture(scope="module")
def download(build, tmp_path_factory):
    lessons = sample_course(tmp_path_factory.mktemp("downloads"))
    files = build(write(lessons, {"03-data/en.md": LESSON, "03-data/ko.md": LESSON})).files
    return lambda language, name: files[f"{language}/{name}/{name}.ipynb"].decode()


def test_it_uses_its_own_library_and_data_though_another_is_imported(download, tmp_path):
    write(tmp_path, {"arac/__init__.py": "stranger = True", "arac/data.py": ""})
    before = "import arac.data; print(arac.stranger)"
    outputs = run_notebook(download("ko", "03-data"), tmp_path, before=before, after=KOREAN_FIGURE)
    assert printed(outputs) == "True\n(569, 30) True\n"  # and so no warning of a missing glyph
    assert "image/png" in outputs[-1]["data"]


def test_it_brings_the_lessons_files_and_reads_a_students_own(download, tmp_path):
    outputs = run_notebook(download("en", "02-sandbox"), tmp_path, after=OWN_FILES + KOREAN_FIGURE)
    assert printed(outputs) == "one\ntwo\nexample.txt\n['가', '나'] ['가', '나']\n"
    assert (tmp_path / "shout.txt").read_text() == "EXAMPLE"


def test_it_leaves_another_file_of_the_same_name_and_says_so(download, tmp_path):
    write(tmp_path, {"example.txt": "mine"})
    assert "example.txt in this folder differs" in printed(
        run_notebook(download("en", "02-sandbox"), tmp_path)
    )
    assert (tmp_path / "example.txt").read_text() == "mine"


def test_it_carries_only_what_its_lesson_needs_in_one_folded_cell(download):
    text = download("en", "03-data")
    nbformat.validate(nbformat.reads(text, as_version=4))
    (large,) = [cell for cell in json.loads(text)["cells"] if len(cell["source"]) > 2000]
    assert large["metadata"] == {"jupyter": {"source_hidden": True}, "cellView": "form"}
    assert "arac/data/bsubtilis.npz" in large["source"].splitlines()[2]
    assert len(text) < 600_000
    assert 'href=\\"02-sandbox.ipynb' in text
