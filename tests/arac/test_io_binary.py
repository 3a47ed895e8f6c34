import struct
import subprocess
import sys

import numpy as np
import pytest

from arac._support.messages import AracError
from arac.io import load_expr, save_expr


def test_what_is_written_is_read_back_exactly(tmp_path):
    X = np.random.default_rng(0).normal(size=(2, 3))
    save_expr(tmp_path / "x.bin", ["유전자", 'a\n"b'], X, ["1", "", "=x"])
    genes, Y, samples = load_expr(tmp_path / "x.bin")
    assert (genes, samples, Y.tobytes()) == (["유전자", 'a\n"b'], ["1", "", "=x"], X.tobytes())
    assert Y.flags.writeable


def test_the_bytes_are_as_documented(tmp_path):
    save_expr(tmp_path / "x.bin", ["a"], [[1, 2]], ["s", "t"])
    names = b'[["a"], ["s", "t"]]'
    expected = b"ARAC" + struct.pack("<4I", 1, 1, 2, len(names)) + names + struct.pack("<2d", 1, 2)
    assert (tmp_path / "x.bin").read_bytes() == expected


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda b: b[:-8], "file_damaged"),
        (lambda b: b[:10], "file_damaged"),
        (lambda b: b[:8] + b"\xff" * 8 + b[16:], "file_damaged"),
        (lambda b: b[:4] + b"\2" + b[5:], "bin_version"),
    ],
)
def test_a_spoilt_or_newer_file_is_refused(tmp_path, spoil, code):
    file = tmp_path / "x.bin"
    save_expr(file, ["a"], [[1, 2]], ["s", "t"])
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(AracError) as error:
        load_expr(file)
    assert error.value.code == code


def test_a_turned_matrix_is_not_saved(tmp_path):
    with pytest.raises(AracError, match="Genes go in rows"):
        save_expr(tmp_path / "x.bin", ["a"], [[1], [2]], ["s", "t"])
    assert not list(tmp_path.iterdir())


def test_the_teaching_set_loads_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_expr("arac_expr.bin")[1].shape == (36, 200)


@pytest.mark.native
def test_the_teaching_set_and_tables_need_no_heavy_import():
    code = "import sys, arac.io, arac.show; arac.io.load_expr('arac_expr.bin'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"matplotlib", "openpyxl", "charset_normalizer", "arac.io._table.read"} & set(loaded.split())
