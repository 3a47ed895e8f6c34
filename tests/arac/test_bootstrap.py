import numpy as np
import pytest

import arac
from arac import TFS, AracError, AracWarning, bootstrap_counts, consensus, poisson_cutoff, score, true_edges

GENES, X, _ = arac.load_expr("arac_expr.bin")


@pytest.mark.parametrize(("total", "cut"), [(63, 16), (314, 51), (0, 1)])
def test_poisson_cutoffs_have_their_known_values(total, cut):
    counts = {
        ("A", name): share for name, share in zip("BCDE", np.diff(np.linspace(0, total, 5) // 1), strict=True)
    }
    assert poisson_cutoff(counts, 10, 100) == (cut, total / 10)


@pytest.mark.native
@pytest.mark.parametrize("count", [1, 700, 90_000])
@pytest.mark.parametrize("p", [0.5, 1e-3, 1e-20])
def test_the_cutoff_is_the_least_count_that_scipy_finds_rare(count, p):
    from scipy.stats import poisson

    cut, lam = poisson_cutoff({("A", "B"): count}, 50, 100_000, p)
    assert poisson.sf(cut - 1, lam) < p <= poisson.sf(cut - 2, lam)


@pytest.mark.parametrize("resample", ["bootstrap", "subsample"])
def test_counts_are_a_plain_loop_over_aracne_with_the_given_threshold(resample):
    expected = {}
    for seed in np.random.SeedSequence(4).spawn(5):
        U = arac.rank_transform(X[:, arac.draw_samples(200, np.random.default_rng(seed), resample)])
        for edge in arac.aracne(GENES, U, TFS, bins=7, thr=0.3, eps=0.1).kept:
            expected[edge] = expected.get(edge, 0) + 1
    assert bootstrap_counts(GENES, X, TFS, 5, thr=0.3, eps=0.1, seed=4, resample=resample) == expected


def test_a_seed_gives_the_same_counts_in_any_gene_order_and_on_every_machine():
    counts = bootstrap_counts(GENES, X, TFS, 20, seed=7)
    assert list(counts.items()) == list(bootstrap_counts(GENES[::-1], X[::-1], TFS[::-1], 20, seed=7).items())
    assert sum(counts.values()) == 586


def test_the_default_threshold_cures_the_inflation_from_repeats():
    def precision(thr):
        counts = bootstrap_counts(GENES, X, TFS, 300, thr=thr)
        cut, _ = poisson_cutoff(counts, 279, 300)
        return score([edge for edge in counts if counts[edge] >= cut], true_edges())["precision"]

    assert precision(0.267) < 0.75 < 0.9 < precision(None)


@pytest.mark.parametrize("options", [{}, {"resample": "subsample"}, {"estimator": "adaptive"}])
def test_consensus_finds_the_teaching_network(options):
    result = score(consensus(GENES, X, TFS, 40, **options), true_edges())
    assert result["precision"] > 0.9
    assert result["recall"] > 0.75


@pytest.mark.filterwarnings("ignore:The network is empty")
def test_consensus_keeps_almost_nothing_of_pure_noise():
    noise = np.random.default_rng(0).normal(size=(8, 36, 200))
    assert sum(len(consensus(GENES, one, TFS)) for one in noise) <= 6


def test_a_cutoff_beyond_the_rounds_does_not_lose_a_sure_edge():
    rows = [GENES.index("MYC"), GENES.index("NPM1")]
    with pytest.warns(AracWarning, match="every round"):
        assert consensus(["MYC", "NPM1"], X[rows], ["MYC"], 10) == [("MYC", "NPM1")]
    with pytest.warns(AracWarning, match="no edge can reach"):
        assert poisson_cutoff({("MYC", "NPM1"): 10}, 1, 10)[0] > 10


def test_empty_results_say_why():
    with pytest.warns(AracWarning, match=r"any round \(of 3\)"):
        assert bootstrap_counts(GENES, X, TFS, 3, thr=5) == {}
    with pytest.warns(AracWarning, match="highest MI"):
        assert consensus(GENES, X, TFS, 3, thr=2) == []
    with pytest.warns(AracWarning) as caught:
        assert consensus(GENES, np.random.default_rng(0).normal(size=X.shape), TFS, alpha=0.02, p=1e-90) == []
    assert caught[-1].message.code == "empty_unstable"


@pytest.mark.parametrize(
    "options", [{"n_boot": 0}, {"seed": None}, {"resample": True}, {"thr": -1}, {"p": 0}]
)
def test_bad_options_are_refused_by_name(options):
    with pytest.raises(AracError, match=f"^{next(iter(options))} must"):
        consensus(GENES, X, TFS, **options)


@pytest.mark.native
def test_a_process_pool_gives_the_same_counts():
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert bootstrap_counts(GENES, X, TFS, 45, executor=pool) == bootstrap_counts(GENES, X, TFS, 45)


@pytest.mark.native
def test_a_local_dask_cluster_gives_the_same_edges():
    from distributed import Client, LocalCluster

    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as client:
        assert consensus(GENES, X, TFS, 20, executor=client.get_executor()) == consensus(GENES, X, TFS, 20)


def test_consensus_takes_the_corrections_of_aracne():
    for correction in ("fdr", "bonferroni"):
        options = {"alpha": 0.05, "correction": correction}
        edges = consensus(GENES, X, TFS, 20, **options)
        assert edges.thr == arac.aracne(GENES, arac.rank_transform(X), TFS, **options).thr
        assert score(edges, true_edges())["precision"] > 0.9


@pytest.mark.native
def test_adjusted_p_values_are_scipys():
    from scipy.stats import false_discovery_control

    p = np.random.default_rng(0).random(200) ** 4
    assert arac.adjusted_p_values(p) == pytest.approx(false_discovery_control(p))
    edges = consensus(GENES, X, TFS, 10)
    mi = arac.aracne(GENES, arac.rank_transform(X), TFS).mi
    null = arac.null_mi(arac.rank_transform(X), 100_000)
    expected = dict(zip(mi, false_discovery_control(arac.p_values(list(mi.values()), null)), strict=True))
    assert edges.p_adjusted == pytest.approx({edge: expected[edge] for edge in edges}, rel=1e-6, abs=0)
