import pickle
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import arac
from arac import TFS, AracError, AracWarning, aracne, rank_transform

GENES, X, _ = arac.load_expr("arac_expr.bin")
U = rank_transform(X)
NETWORK = aracne(GENES, U, TFS)


def test_the_teaching_network_is_the_same_on_every_machine():
    assert (len(NETWORK.kept), len(NETWORK.dropped), round(NETWORK.thr, 4)) == (32, 29, 0.2656)
    assert arac.score(NETWORK.kept, arac.true_edges())["tp"] == 31


def test_the_steps_put_together_are_the_method():
    mi = arac.edge_scores(GENES, TFS[::-1], arac.mi_matrix(U, arac.regulator_rows(GENES, TFS[::-1])))
    assert mi == NETWORK.mi
    assert arac.dpi(mi, TFS, NETWORK.thr) == NETWORK[:2] == arac.dpi(dict(mi), TFS, NETWORK.thr)


def test_each_pair_is_named_once_with_its_regulator_first():
    pairs = arac.candidate_pairs(GENES, TFS)
    assert pairs == list(NETWORK.mi)
    assert len({frozenset(pair) for pair in pairs}) == len(pairs) == len(NETWORK.mi) == 279
    assert all(a in TFS and (b not in TFS or a < b) for a, b in pairs)
    assert (
        NETWORK.mi["MYC", "DDX54"] == NETWORK.mi["DDX54", "MYC"] == arac.mi_bins(U[0], U[GENES.index("MYC")])
    )
    assert ("ACTB", "GAPDH") not in NETWORK.mi
    assert pickle.loads(pickle.dumps(NETWORK)) == NETWORK


@settings(derandomize=True, deadline=None, database=None, max_examples=4)
@given(st.permutations(range(36)), st.permutations(TFS), st.sampled_from(["bins", "adaptive"]))
def test_the_order_of_genes_changes_nothing(order, tfs, estimator):
    tied = rank_transform(np.maximum(U[:, :60], np.linspace(0, 0.6, 36)[:, None]))
    shuffled = aracne([GENES[i] for i in order], tied[order], tfs, estimator=estimator)
    assert shuffled == aracne(GENES, tied, TFS, estimator=estimator)


@pytest.mark.parametrize("estimator", ["bins", "adaptive"])
@pytest.mark.parametrize("flaw", ["none", "zeros", "gaps"])
@pytest.mark.filterwarnings("ignore:.*missing values")
def test_unrelated_genes_pass_at_the_rate_alpha(flaw, estimator):
    rng = np.random.default_rng(3)
    noise, names = rng.normal(size=(1000, 100)), [f"g{i}" for i in range(1000)]
    if flaw == "zeros":
        noise = np.maximum(noise, rng.uniform(-1, 1.5, (1000, 1)))
    if flaw == "gaps":
        noise[:, :30] = np.nan
    with pytest.warns(AracWarning, match="expected by chance"):
        kept, dropped, _, mi = aracne(names, rank_transform(noise), names[:100], estimator=estimator)
    assert 0.0006 < (len(kept) + len(dropped)) / len(mi) < 0.0014


def test_corrections_order_the_thresholds():
    thr = [aracne(GENES, U, TFS, alpha=0.01, correction=rule).thr for rule in (None, "fdr", "bonferroni")]
    assert thr[0] < thr[1] < thr[2]


def test_raw_values_give_the_network_of_their_ranks_and_the_warning_points_at_the_caller():
    with pytest.warns(AracWarning, match="not ranks") as caught:
        assert aracne(GENES, X, TFS) == NETWORK
    assert caught[0].filename == __file__


def test_a_constant_gene_is_reported_and_changes_nothing():
    with pytest.warns(AracWarning, match="FLAT"):
        assert aracne([*GENES, "FLAT"], np.vstack([U, np.full(200, 0.5)]), [*TFS, "FLAT"])[:3] == NETWORK[:3]


@pytest.mark.parametrize(
    ("tfs", "said"), [([f"{tf.title()} " for tf in TFS], "letter case"), ([*TFS, "MYC", "NOPE"], "NOPE")]
)
def test_a_regulator_list_as_typed_is_mended_and_reported(tfs, said):
    with pytest.warns(AracWarning, match=said):
        assert aracne(GENES, U, tfs) == NETWORK


def test_one_regulator_may_be_given_as_a_name():
    assert aracne(GENES, U, "MYC") == aracne(GENES, U, ["MYC"])


@pytest.mark.parametrize(
    ("samples", "thr", "code"), [(200, 2, "empty_below_threshold"), (8, None, "empty_out_of_reach")]
)
def test_an_empty_network_says_why(samples, thr, code):
    with pytest.warns(AracWarning) as caught:
        assert aracne(GENES, U[:, :samples], TFS, thr=thr).kept == []
    assert caught[-1].message.code == code


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"genes": [*GENES[:-1], "MYC"]}, "gene_names_repeat"),
        ({"genes": GENES[1:]}, "names_and_rows_differ"),
        ({"genes": U}, "names_not_a_list"),
        ({"genes": [*GENES[:-1], "Myc"], "tfs": ["myc"]}, "regulator_ambiguous"),
        ({"U": U.T}, "matrix_transposed"),
        ({"U": U[:, :5]}, "network_too_few_samples"),
        ({"U": 0 * U}, "no_pair_to_test"),
        ({"U": np.broadcast_to(0.5, (36, 65_001))}, "too_many_samples"),
        ({"U": np.broadcast_to(np.uint8(0), (40_000, 40_000))}, "too_many_values"),
        ({"genes": range(15_000), "U": np.zeros((15_000, 8)), "tfs": range(15_000)}, "too_many_pairs"),
        ({"tfs": ["ENSG0001"]}, "regulators_none_match"),
        ({"tfs": []}, "regulators_none_match"),
        ({"bins": 1}, "argument_not_whole"),
        ({"bins": 6.5}, "argument_not_whole"),
        ({"alpha": 5}, "argument_not_probability"),
        ({"thr": np.nan}, "argument_out_of_range"),
        ({"eps": 15}, "argument_out_of_range"),
        ({"estimator": "knn"}, "argument_not_a_choice"),
        ({"correction": "holm"}, "argument_not_a_choice"),
    ],
)
def test_bad_input_is_refused_with_its_cause_in_both_languages(change, code):
    with pytest.raises(AracError) as caught:
        aracne(**{"genes": GENES, "U": U, "tfs": TFS} | change)
    assert caught.value.code == code
    assert set(caught.value.translations) == {"en", "ko"}


@pytest.mark.native
def test_memory_stays_near_the_size_of_the_data_and_the_result():
    ranks = rank_transform(np.random.default_rng(0).normal(size=(4000, 300)))
    names = [f"g{i}" for i in range(4000)]
    tracemalloc.start()
    with pytest.warns(AracWarning):
        mi = aracne(names, ranks, names[:150]).mi
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * (ranks.nbytes + mi.matrix.nbytes)


@pytest.mark.native
def test_importing_arac_loads_nothing_heavy():
    code = "import sys, arac; print(*sys.modules)"
    root = arac.__path__[0] + "/.."
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=root, capture_output=True, text=True
    ).stdout.split()
    assert "arac.network" in loaded
    assert not {"matplotlib", "charset_normalizer", "openpyxl", "concurrent.futures", "multiprocessing"} & {
        *loaded
    }
