"""Tables as researchers bring them, with a known truth: the default call finds it, and invents nothing."""

import warnings

import numpy as np
import pytest

import arac
import arac.data
import arac.forest
from arac import AracError, AracWarning, consensus, prepare_table

pytestmark = pytest.mark.filterwarnings("ignore::arac.AracWarning")
G, PLANTED, N = 300, 20, 110
GENES = [f"g{i}" for i in range(G)]
TFS = GENES[:30]
TRUTH = [(GENES[k], GENES[100 + k]) for k in range(PLANTED)]


def people(rng, n=N):
    Z = rng.standard_normal((G, n))
    Z[100 : 100 + PLANTED] = 0.92 * Z[:PLANTED] + 0.39 * Z[100 : 100 + PLANTED]
    return Z


def abundance(rng, typical, spread, planted):
    level = typical * rng.lognormal(0, spread, (G, 1))
    level[:PLANTED] = level[100 : 100 + PLANTED] = planted
    return level


def logs(rng, n=N):
    return rng.normal(9, 1, (G, 1)) + 0.6 * people(rng, n)


def counts(rng):
    """From genes that are seldom seen to very abundant ones."""
    rna = abundance(rng, 15, 2.3, 400) * np.exp(0.4 * people(rng))
    return rng.poisson(rna * rng.lognormal(0, 0.6, N)).astype(float)


def cells(rng, n=500):
    rna = abundance(rng, 0.15, 1, 4) * np.exp(0.8 * people(rng, n))
    return rng.poisson(rna * rng.lognormal(0, 0.5, n)).astype(float)


def per_million(X):
    return 1e6 * X / X.sum(axis=0)


def with_globin(rng):
    rna = 2 ** logs(rng)
    rna[-1] = rna.sum(axis=0) * rng.uniform(0.05, 3, N)
    return per_million(rna)


def sequenced_again(rng):
    rna = np.repeat(2 ** logs(rng), rng.integers(1, 5, N).tolist(), axis=1)
    return rng.poisson(rna * rng.uniform(0.5, 2, rna.shape[1]))


def repeated(rng, times, noise):
    X = np.repeat(logs(rng), times, axis=1)
    return X + rng.normal(0, noise, X.shape)


def with_gaps(rng):
    X = logs(rng) + rng.normal(0, 0.7, N)
    X[:, :15][rng.random((G, 15)) < 0.5] = np.nan
    return X


def log_of_zero(rng):
    with np.errstate(divide="ignore"):
        return np.log(counts(rng))


TABLES = {
    "counts": counts,
    "log counts": lambda rng: np.log2(counts(rng) + 1),
    "log counts with minus infinity": log_of_zero,
    "estimated counts": lambda rng: counts(rng) * rng.uniform(0.95, 1.05, (G, N)),
    "TPM": lambda rng: per_million(counts(rng) / rng.lognormal(0, 0.7, (G, 1))).round(2),
    "shares": lambda rng: with_globin(rng) / 1e6,
    "one abundant gene": with_globin,
    "log_cpm of counts": lambda rng: arac.log_cpm(GENES, counts(rng) + (np.arange(N) == 0))[1],
    "measured twice": lambda rng: np.repeat(logs(rng), 2, axis=1) + rng.normal(0, 0.2, (G, 2 * N)),
    "measured two to six times": lambda rng: repeated(rng, rng.integers(2, 7, N).tolist(), 0.22),
    "sequenced again": sequenced_again,
    "rounded arrays": lambda rng: (logs(rng) + rng.normal(0, 0.3, N)).round(1),
    "arrays with gaps": with_gaps,
    "background taken away": lambda rng: 2 ** logs(rng) * rng.uniform(0.5, 2, N) - rng.normal(40, 25, (G, N)),
    "single cells": cells,
    "single cells, normalised": lambda rng: np.log1p(per_million(cells(rng)) / 100),
}
CENSORED = {
    "a floor, then an offset": lambda rng: np.maximum(logs(rng), 8) + rng.normal(0, 0.05, N),
    "an offset, then a floor": lambda rng: np.maximum(logs(rng) + rng.normal(0, 0.3, N), 8),
    "saturated spots": lambda rng: np.minimum(logs(rng) + rng.normal(0, 0.4, N), 10),
}


def codes(result):
    return [step.code for step in result.steps]


@pytest.mark.parametrize("name", TABLES | CENSORED)
def test_the_default_call_finds_the_planted_edges_and_invents_none(name):
    edges = consensus(GENES, (TABLES | CENSORED)[name](np.random.default_rng(1)), TFS, 20)
    found = arac.score(edges, TRUTH)
    assert found["fp"] <= 2
    assert found["tp"] >= (10 if name in CENSORED else 17)
    assert edges.steps or name == "log_cpm of counts"


def test_one_argument_turns_the_preparation_off():
    edges = consensus(GENES, counts(np.random.default_rng(0)), TFS, 10, prepare=False)
    assert arac.score(edges, TRUTH)["fp"] > 50
    assert edges.steps == []


def test_what_was_done_is_said_at_once_and_kept_with_the_result():
    with pytest.warns(AracWarning) as caught:
        edges = consensus(GENES, sequenced_again(np.random.default_rng(0)), TFS, 10)
    assert codes(edges) == ["prepared_levels", "prepared_repeats"]
    assert edges.steps == [warning.message for warning in caught]
    assert edges.n_samples == N


def test_a_table_that_needs_nothing_is_left_as_it_is():
    real = arac.data.bsubtilis()
    tables = logs(np.random.default_rng(0)), arac.average_replicates(real.X, real.conditions)[0]
    for X in tables:
        prepared = prepare_table(range(len(X)), X)
        assert prepared.steps == []
        assert np.array_equal(prepared.X, X)


def test_a_panel_whose_genes_move_together_keeps_its_edges():
    rng = np.random.default_rng(0)
    X = rng.standard_normal(N) + np.vstack([np.zeros(N), 0.4 * rng.standard_normal((39, N))])
    with pytest.warns(AracWarning, match="nothing was changed"):
        assert len(consensus(GENES[:40], X, GENES[:1], 20)) == 39


def test_a_large_regulon_is_not_mistaken_for_depth():
    rng = np.random.default_rng(0)
    X = rng.standard_normal((G, 200))
    X[200:270] = 0.85 * X[0] + 0.53 * X[200:270]
    edges = consensus(GENES, X + rng.normal(0, 0.7, 200), TFS, 20)
    found = arac.score(edges, [("g0", gene) for gene in GENES[200:270]])
    assert (found["tp"], found["fp"] <= 2) == (70, True)


@pytest.mark.parametrize("sizes", [[50, 50], [97, 3], [20] * 5, [10] * 10, [1] * 100])
@pytest.mark.parametrize("apart", [1, 3])
def test_different_people_are_never_averaged(sizes, apart):
    rng = np.random.default_rng(0)
    subtypes = np.repeat(apart * rng.standard_normal((G, len(sizes))), sizes, axis=1)
    assert len(prepare_table(GENES, subtypes + people(rng, 100)).samples) == 100


def test_many_close_sets_that_may_be_repeats_or_tissues_are_refused_until_the_user_says_which():
    X, labels = repeated(np.random.default_rng(0), 6, 0.22), np.arange(6 * N) // 6
    with pytest.raises(AracError, match="sets of up to 6"):
        consensus(GENES, X, TFS, 10)
    found = arac.score(consensus(GENES, arac.average_replicates(X, labels)[0], TFS, 10), TRUTH)
    assert (found["tp"], found["fp"] <= 2) == (PLANTED, True)
    within = consensus(GENES, X, TFS, 5, groups=labels)
    assert (within.n_samples, arac.score(within, TRUTH)["fp"] <= 2) == (6 * N, True)


def test_groups_that_were_sequenced_to_different_depths_give_no_edge_of_their_own():
    rng, group = np.random.default_rng(0), np.arange(N) % 3
    rna = 2 ** (logs(rng) + rng.standard_normal((G, 3))[:, group])
    X = rng.poisson(rna * rng.uniform(1, 4, N) * (1 + 2 * group))
    found = arac.score(consensus(GENES, X, TFS, 10, groups=group), TRUTH)
    assert (found["tp"] >= 17, found["fp"] <= 2) == (True, True)


@pytest.mark.parametrize("scale", [np.asarray, np.log2])
def test_choosing_a_few_genes_first_does_not_hide_the_depth(scale):
    rng = np.random.default_rng(0)
    X = scale(rng.poisson(2 ** logs(rng) * rng.uniform(1, 8, N)))
    edges = consensus(*arac.most_variable(GENES, X, 30, keep=TFS + GENES[100:120]), TFS, 10)
    found = arac.score(edges, TRUTH)
    assert (found["tp"], found["fp"] <= 2) == (PLANTED, True)


@pytest.mark.parametrize("shape", [(1, 1), (120, 1), (2, 3), (120, 9)])
@pytest.mark.parametrize("value", [0, 7, np.nan, -np.inf])
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_tiny_or_empty_table_is_prepared_without_a_fault(shape, value):
    genes, X = GENES[: shape[0]], np.full(shape, value)
    assert prepare_table(genes, X).X.shape == shape
    assert arac.most_variable(genes, X, 1)[0] == ["g0"]


def test_real_people_are_never_averaged():
    for X in (arac.data.bladder().X, arac.data.breast_cancer().X.T, arac.simulate(1000).X):
        assert len(prepare_table(range(len(X)), X).samples) == X.shape[1]


def test_a_few_copied_samples_are_found_and_named():
    X = logs(np.random.default_rng(0), 30)
    prepared = prepare_table(GENES, X[:, [*range(30), 4, 4]], [f"s{k}" for k in range(32)])
    assert prepared.samples[3:6] == ["s3", "s4+s30+s31", "s5"]
    assert pytest.approx(X) == prepared.X


def test_a_sample_with_no_reads_is_left_out_by_name():
    X = counts(np.random.default_rng(0))
    X[:, 2] = 0
    with pytest.warns(AracWarning, match="nothing was measured.*s2"):
        assert "s2" not in prepare_table(GENES, X, [f"s{k}" for k in range(N)]).samples


def test_a_constant_gene_stays_constant():
    X = counts(np.random.default_rng(0))
    X[-2:] = [[0], [7]]
    assert np.ptp(prepare_table(GENES, X).X[-2:], axis=1).tolist() == [0, 0]


def test_the_order_of_the_genes_changes_nothing():
    X = cells(np.random.default_rng(0), 100)
    assert np.array_equal(prepare_table(GENES, X).X, prepare_table(GENES[::-1], X[::-1]).X[::-1])


def test_pooled_subtypes_are_reported_and_can_be_compared_within_groups():
    rng = np.random.default_rng(0)
    subtype = rng.permutation(np.arange(N) % 2)
    X = people(rng) + 1.5 * rng.standard_normal((G, 2))[:, subtype]
    with pytest.warns(AracWarning, match=r"fall into groups \(55 and 55\)"):
        assert arac.score(consensus(GENES, X, TFS, 10), TRUTH)["fp"] > 50
    found = arac.score(consensus(GENES, X, TFS, 20, groups=np.array(["a", "b"])[subtype]), TRUTH)
    assert (found["tp"], found["fp"] <= 2) == (PLANTED, True)


def test_one_population_is_not_said_to_fall_into_groups():
    with warnings.catch_warnings(action="error"):
        for seed in range(10):
            study = arac.simulate(20 + 20 * seed, seed)
            assert prepare_table(study.genes, study.X).steps == []


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"groups": range(N)}, "groups_too_small"),
        ({"groups": [0, 1]}, "input_length"),
        ({"groups": np.arange(N) % 2, "prepare": False}, "groups_without_preparing"),
    ],
)
def test_groups_that_cannot_be_used_are_refused(options, code):
    with pytest.raises(AracError) as caught:
        consensus(GENES, logs(np.random.default_rng(0)), TFS, **options)
    assert caught.value.code == code


def test_scales_are_told_apart():
    rng = np.random.default_rng(0)
    linear, reads = 2 ** logs(rng), counts(rng)
    tables = {
        "counts": [reads, cells(rng), np.where(rng.random((G, N)) < 0.5, reads, reads * 1.01)],
        "linear": [linear, linear - 150, linear / 1e4],
        "log": [np.log2(reads + 1), logs(rng) - 9, np.maximum(logs(rng), 9), np.log1p(cells(rng))],
    }
    for scale, examples in tables.items():
        assert {prepare_table(GENES, X).scale for X in examples} == {scale}


def test_many_pairs_of_noise_give_no_edge():
    names, noise = [f"g{i}" for i in range(2000)], np.random.default_rng(0).standard_normal((2000, 100))
    assert consensus(names, noise, names[:100], 30) == []
    assert len(consensus(names, noise, names[:100], 30, correction=None)) > 5


def test_ranks_of_raw_counts_are_refused_and_the_counts_themselves_are_prepared():
    X = np.random.default_rng(0).poisson(2 ** logs(np.random.default_rng(1)) * np.geomspace(1, 5, N))
    with pytest.raises(AracError, match="rise and fall together"):
        arac.aracne(GENES, arac.rank_transform(X), TFS)
    assert arac.score(arac.aracne(GENES, X, TFS, correction="auto").kept, TRUTH)["f1"] > 0.9


def test_genie3_has_the_same_guards_and_preparation():
    X = counts(np.random.default_rng(0))
    with pytest.raises(AracError, match="Too few samples"):
        arac.forest.genie3(GENES, X[:, :2], TFS)
    prepared, raw = (arac.forest.genie3(GENES, X, TFS, 5, prepare=flag) for flag in (True, False))
    assert "prepared_levels" in codes(prepared)
    assert arac.aupr(prepared, TRUTH) > max(0.8, arac.aupr(raw, TRUTH))


@pytest.mark.parametrize("table", [with_globin, counts, cells])
def test_log_cpm_leaves_no_dependence_between_unrelated_genes(table):
    genes, X = arac.log_cpm(GENES, table(np.random.default_rng(0)).round())
    kept, dropped, _, mi = arac.aracne(genes, arac.rank_transform(X), TFS)
    assert len(genes) > 0.95 * G
    assert arac.score(kept + dropped, TRUTH)["fp"] < 0.0025 * len(mi)


@pytest.mark.native
def test_groups_and_replicates_follow_a_data_frames_labels():
    import pandas as pd

    rng = np.random.default_rng(0)
    table = pd.DataFrame(logs(rng, 40), GENES, [f"s{k}" for k in range(40)])
    labels = pd.Series(np.arange(40) // 20, table.columns)
    shuffled = labels.sample(frac=1, random_state=0)
    assert consensus(GENES, table.sort_index(), TFS, 5, groups=shuffled) == consensus(
        GENES, table.to_numpy(), TFS, 5, groups=labels.to_numpy()
    )
    assert prepare_table(GENES, table).samples == list(table.columns)
    assert arac.average_replicates(table, shuffled)[0][:, 0] == pytest.approx(table.iloc[:, :20].mean(axis=1))
