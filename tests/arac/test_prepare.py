import itertools

import numpy as np
import pytest

import arac
from arac import AracError, AracWarning, log_cpm


def test_log_cpm_takes_out_depth():
    genes, X = log_cpm(["a", "b"], [[10, 100], [30, 300]])
    assert genes == ["a", "b"]
    assert pytest.approx(np.log2([[250_001] * 2, [750_001] * 2])) == X


def test_unequal_depth_links_no_genes_even_with_low_counts():
    rng = np.random.default_rng(0)
    counts = rng.poisson(np.geomspace(0.1, 500, 400)[:, None] * rng.lognormal(0, 0.5, 150))
    with pytest.warns(AracWarning, match="detection limit"):
        genes, X = log_cpm([f"g{i}" for i in range(400)], counts)
    with pytest.warns(AracWarning, match="by chance"):
        kept, dropped, _, mi = arac.aracne(genes, arac.rank_transform(X), genes[:60])
    assert len(kept + dropped) / len(mi) < 0.003


@pytest.mark.parametrize(
    ("counts", "said"),
    [([[9, -1]], "negative"), ([[9, 0]], "number 2"), ([[9, np.nan]], "missing")],
)
def test_what_cannot_be_counts_is_refused(counts, said):
    with pytest.raises(AracError, match=said):
        log_cpm(["a"], counts)


def test_logged_values_are_noticed():
    with pytest.warns(AracWarning, match="log scale already"):
        log_cpm(["a"], [[7.5, 9.1]])


def test_the_most_variable_genes_come_with_the_regulators_in_any_order():
    genes, X = ["flat", "z", "a", "gap"], np.array([[1, 1, 1], [0, 1, 2], [2, 1, 0], [0, np.nan, 9]])
    assert arac.most_variable(genes, X, 2, keep=["flat"])[0] == ["flat", "a", "gap"]
    names, values = arac.most_variable(genes[::-1], X[::-1], 2)
    assert (names, values[1].tolist()) == (["gap", "a"], [2, 1, 0])


def test_replicates_are_averaged_around_gaps():
    X, labels = arac.average_replicates([[1, 10, 3], [np.nan, np.nan, 4]], ["heat", "cold", "heat"])
    assert labels == ["heat", "cold"]
    np.testing.assert_array_equal(X, [[2, 10], [4, np.nan]])
    with pytest.raises(AracError, match=r"labels \(1\) and of samples \(2\)"):
        arac.average_replicates([[1, 2]], ["heat"])


def test_the_time_estimate_scales_one_round_by_rounds_and_pairs(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr("arac.network.cost.perf_counter", lambda: next(ticks))
    names, X = [f"g{i}" for i in range(200)], np.random.default_rng(0).normal(size=(200, 30))

    def per_round(n_tfs):
        long, short = (arac.estimate_seconds(names, X, names[:n_tfs], rounds) for rounds in (11, 1))
        return (long - short) / 10

    assert [per_round(96), per_round(192)] == pytest.approx([1, 2])


def test_a_gene_that_is_on_in_some_samples_is_kept_unless_a_median_count_is_asked_for():
    genes, counts = ["steady", "switched", "unread"], [[5] * 5, [0, 0, 0, 5000, 5000], [0] * 5]
    with pytest.warns(AracWarning, match="no reads.*unread"):
        assert log_cpm(genes, counts)[0] == ["steady", "switched"]
    with pytest.warns(AracWarning, match="switched"):
        assert log_cpm(genes, counts, min_count=5)[0] == ["steady"]
    with pytest.raises(AracError, match="No gene"):
        log_cpm(genes, counts, min_count=9)


def test_samples_with_no_label_are_not_averaged_together():
    X, labels = arac.average_replicates([[1, 2, 3, 4, 5, 7]], [None, np.nan, "", "", "a", "a"])
    assert (X.tolist(), labels[-1]) == ([[1, 2, 3, 4, 6]], "a")
