"""lessons/mine.py with the course's solutions, run natively as a student's download would be."""

import subprocess
import sys

import numpy as np
import pytest

import arac
from sitegen.kernel.mine import assemble
from sitegen.reading.course import read_course
from sitegen.reading.mine import read_mine
from tests.support import ROOT

COURSE, _ = read_course(ROOT / "lessons")
ALONE = """\
import runpy, sys
sys.modules.update(dict.fromkeys(["arac", "mine", "sitegen", "matplotlib", "scipy", "pandas"]))
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def assembled(solutions=True, **own):
    faults = []
    mine = read_mine(COURSE, solutions, faults)
    assert faults == []
    request = mine.of_course(COURSE.languages[1])
    for part in request["parts"]:
        if part["name"] in own:
            part["sources"][0] = own[part["name"]]
    return assemble(request)


def module(**options):
    names = {"__name__": "mine"}
    exec(assembled(**options).source, names)
    return names


def run_alone(folder, table, regulators):
    (folder / "my_aracne.py").write_text(assembled().source, "utf-8")
    (folder / "table.csv").write_text(table, "utf-8-sig", newline="\r\n")
    (folder / "regulators.txt").write_text(regulators)
    command = [sys.executable, "-I", "-c", ALONE, "my_aracne.py", "table.csv", "regulators.txt"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def as_csv(genes, X):
    header = ",".join(["gene", *(f"s{i}" for i in range(X.shape[1]))])
    return "\n".join(
        [header, *(",".join([gene, *map(str, row)]) for gene, row in zip(genes, X, strict=True))]
    )


def test_the_download_finds_the_network_with_numpy_alone(tmp_path):
    genes, X, _ = arac.load_expr("arac_expr.bin")
    done = run_alone(tmp_path, as_csv(genes, X), "\n".join(arac.TFS))
    assert done.returncode == 0, done.stderr
    marks = arac.score([tuple(line.split("\t")) for line in done.stdout.splitlines()], arac.true_edges())
    assert marks["precision"] > 0.9 and marks["recall"] > 0.85
    assert assembled().needs == {}


def test_unrelated_genes_with_many_zeros_get_no_edge():
    X = np.random.default_rng(0).normal(size=(12, 100)).clip(0)
    assert module()["my_aracne"](list("ABCDEFGHIJKL"), X, ["A", "B"]) == []


@pytest.mark.parametrize(
    ("change", "regulators", "message"),
    [
        (lambda text: text.replace("B,20", "B,NA"), "A", "The row of B has a cell"),
        (lambda text: text.replace("B,", "A,"), "A", "A has two rows"),
        (lambda text: text.replace(",", ";"), "A", "with commas or tabs"),
        (lambda text: "", "A", "with commas or tabs"),
        (lambda text: text, "A\nZ", "Not found: ['Z']"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(tmp_path, change, regulators, message):
    done = run_alone(tmp_path, change(as_csv("AB", np.arange(40).reshape(2, 20))), regulators)
    assert done.returncode == 2 and message in done.stderr and not done.stdout


def test_the_parts_agree_with_the_library_when_joined():
    mine, (genes, X, _) = module(), arac.load_expr("arac_expr.bin")
    drawn = X[:, np.random.default_rng(0).integers(200, size=200)]
    for values, eps in ((X, 0), (drawn, 0), (X, 0.2)):
        U = arac.rank_transform(values)
        ours, theirs = (run(genes, U, arac.TFS, thr=0.27, eps=eps) for run in (mine["aracne"], arac.aracne))
        assert set(ours.kept) == set(theirs.kept) and set(ours.dropped) == set(theirs.dropped)
        assert ours.mi == pytest.approx(dict(theirs.mi))


def test_the_students_entropy_reaches_the_bootstrap():
    mine = module(entropy_bits="def entropy_bits(counts): return 0.0")
    genes, X, _ = arac.load_expr("arac_expr.bin")
    assert mine["count_edges"](genes, X, arac.TFS, [np.arange(200)], 0.27) == {}


def test_a_part_that_is_the_librarys_function_works_and_is_named_as_stopping_the_download():
    own = {"rank_rows": "from arac import rank_transform as rank_rows"}
    assert module(**own)["rank_transform"]([3, 1]).tolist() == [0.75, 0.25]
    assert assembled(**own).needs == {"rank_rows": ["arac.rank_transform"]}


def test_without_solutions_the_library_stands_in():
    source = assembled(solutions=False).source
    assert not any(line in source for line in ("np.log2", "H_xy", "equal / 2", "np.quantile", "detour"))
    genes, X, _ = arac.load_expr("arac_expr.bin")
    marks = arac.score(module(solutions=False)["my_aracne"](genes, X, arac.TFS), arac.true_edges())
    assert marks["precision"] > 0.9 and marks["recall"] > 0.85
