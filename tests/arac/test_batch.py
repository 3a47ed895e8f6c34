import numpy as np
import pytest

from arac import aracne, data, rank_transform, score
from arac._support.messages import AracError, AracWarning
from arac.batch import confounding, correct, pca

pytestmark = pytest.mark.filterwarnings("ignore:Batch and condition are partly")
BATCH = np.repeat(["May", "June"], 40)
ILL = np.repeat([0, 1, 0, 1], [32, 8, 8, 32])


def study():
    """Illness adds 2 to every gene. June's batch is shifted, and three times as noisy."""
    rng, june = np.random.default_rng(0), BATCH == "June"
    return 8 + 2 * ILL + rng.normal(0, 2, (200, 1)) * june + rng.normal(0, 0.3, (200, 80)) * (1 + 2 * june)


def effect(X):
    return X[:, ILL == 1].mean(axis=1) - X[:, ILL == 0].mean(axis=1)


def test_batches_get_one_level_and_one_spread_and_the_input_is_untouched():
    X = study()
    fixed = correct(X, BATCH)
    assert np.array_equal(X, study())
    assert np.allclose(fixed[:, :40].mean(axis=1), X.mean(axis=1))
    assert np.allclose(fixed[:, :40].std(axis=1), fixed[:, 40:].std(axis=1))
    assert np.allclose(correct(X, BATCH, scale=False)[:, :40].std(axis=1), X[:, :40].std(axis=1))


def test_naming_the_condition_keeps_an_effect_that_centring_would_shrink():
    assert np.abs(effect(correct(study(), BATCH, ILL)) - 2).mean() < 0.2
    assert effect(correct(study(), BATCH, scale=False)).mean() == pytest.approx(2 * (1 - 0.36), abs=0.05)
    assert confounding(BATCH, ILL) == pytest.approx(0.36)


def test_the_order_of_samples_changes_nothing():
    X, order = study(), np.random.default_rng(0).permutation(80)
    assert np.allclose(correct(X[:, order], BATCH[order], ILL[order]), correct(X, BATCH, ILL)[:, order])


@pytest.mark.parametrize("condition", ["aaabbbbbb", "ababbaccc"])
def test_a_condition_that_shares_no_batch_is_refused(condition):
    batch = [1, 1, 1, 2, 2, 2, 3, 3, 3]
    assert confounding(batch, list(condition)) == 1
    with pytest.raises(AracError, match="cannot be told apart"):
        correct(study()[:, :9], batch, list(condition))


def test_constant_genes_and_shared_zeros_do_not_come_to_spell_out_the_batch():
    X = study()[:3]
    X[0], X[1, ::2], X[2, :40] = 0.1, 0, 0.7
    fixed = correct(X, BATCH)
    assert (fixed[0] == 0.1).all()
    for gene, floor in [(1, 0), (2, 0.7)]:
        assert (fixed[gene] == floor).reshape(2, 40).sum(axis=1).tolist() == [20, 20]


TIED = {
    "floor": lambda X, rng: np.maximum(X + 5, 5.5),
    "ceiling": lambda X, rng: np.minimum(X, 0),
    "counts": lambda X, rng: np.log2(1 + rng.poisson(0.7 * np.exp(2 * X))),
    "rounded": lambda X, rng: X.round(),
}


@pytest.mark.filterwarnings("ignore::arac.AracWarning")
@pytest.mark.parametrize("kind", TIED)
@pytest.mark.parametrize("effect", [0, 1])
def test_tied_genes_lose_their_batch_effect_and_keep_their_own_relations(kind, effect):
    rng, batch = np.random.default_rng(0), np.repeat([0, 1, 2], [50, 30, 20])
    X, genes = rng.normal(size=(300, 100)), [f"g{i}" for i in range(300)]
    X[30:60] = 0.95 * X[:30] + 0.3 * X[30:60]
    shifted = X + effect * rng.normal(size=(300, 3))[:, batch] / 2
    clean, fixed = (
        score(aracne(genes, rank_transform(M), genes[:30]).kept, zip(genes[:30], genes[30:60], strict=True))
        for M in (TIED[kind](X, rng), correct(TIED[kind](shifted, rng), batch))
    )
    assert fixed["fp"] < 20  # 8.5 are expected by chance
    assert fixed["tp"] >= clean["tp"] - 5 > 0


def test_a_tied_gene_keeps_its_condition_effect_whatever_the_other_genes():
    X = np.maximum(study(), 9)
    fixed = correct(X, BATCH, ILL)
    assert np.median(effect(fixed)) > 0.7 * np.median(effect(X))
    assert np.allclose(correct(X[::-1], BATCH, ILL)[::-1], fixed)


DESIGNS = {
    "balanced": (np.repeat([0, 1], 50), np.arange(100) % 2),
    "70%": (np.repeat([0, 1], 50), np.repeat([0, 1, 0, 1], [35, 15, 15, 35])),
    "90%": (np.repeat([0, 1], 50), np.repeat([0, 1, 0, 1], [45, 5, 5, 45])),
    "one mixed batch": (np.repeat([0, 1, 2], [40, 20, 40]), np.repeat([0, 1], 50)),
    "pairs": (np.arange(100) // 2, np.arange(100) % 2),
}


@pytest.mark.filterwarnings("ignore:These batches have too few")
@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("kind", ["plain", "noisy batch", "floor"])
def test_t_tests_after_correction_keep_their_level(design, kind):
    (batch, ill), rng = DESIGNS[design], np.random.default_rng(0)
    X = rng.normal(size=(1000, 100)) * np.where((batch == 1) & (kind == "noisy batch"), 3, 1)
    X += rng.normal(size=(1000, 50))[:, batch]
    fixed = correct(np.maximum(X, 0) if kind == "floor" else X, batch, ill)
    a, b = fixed[:, ill == 0], fixed[:, ill == 1]
    error = np.sqrt((a.var(axis=1, ddof=1) + b.var(axis=1, ddof=1)) / 50)
    assert np.mean(np.abs(a.mean(axis=1) - b.mean(axis=1)) > 1.984 * error) < 0.075


def test_a_partly_confounded_design_is_told_what_it_is_worth():
    with pytest.warns(AracWarning, match="100 samples are worth about 36"):
        correct(np.random.default_rng(0).normal(size=(2, 100)), *DESIGNS["90%"])


def test_tiny_batches_are_reported():
    with pytest.warns(AracWarning, match="level was corrected: 2"):
        fixed = correct([[1, 2, 6, 10, 11]], [1, 1, 1, 2, 2])
    assert fixed[0, 3:] == pytest.approx([5.5, 6.5])
    with pytest.raises(AracError, match="single sample"):
        correct([[1, 2, 3]], [1, 1, 2])


def test_correcting_the_bladder_arrays_by_batch_alone_erases_disease():
    arrays = data.bladder()
    cancer = arrays.condition == "Cancer"
    assert 0.5 < confounding(arrays.batch, arrays.condition) < 1
    blind, kept = (correct(arrays.X, arrays.batch, given) for given in (None, arrays.condition))
    gaps = [np.abs(X[:, cancer].mean(axis=1) - X[:, ~cancer].mean(axis=1)).mean() for X in (blind, kept)]
    assert gaps[1] > 2 * gaps[0]


def test_the_first_component_shows_the_batch_until_it_is_corrected():
    before, after = (pca(X).scores[:, 0] for X in (study(), correct(study(), BATCH, ILL)))
    assert abs(np.corrcoef(before, BATCH == "June")[0, 1]) > 0.8
    assert abs(np.corrcoef(after, ILL)[0, 1]) > 0.99


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: correct(study().T, BATCH), "input_length"),
        (lambda: correct([[1, 2, 3, 4]], [1, 1, None, 2]), "input_not_labels"),
        (lambda: pca([[1, np.inf]]), "array_not_finite"),
        (lambda: pca([[1, 2, 3], [2, 4, 6]]), "pca_components"),
    ],
)
def test_bad_input_is_refused_in_both_languages(call, code):
    with pytest.raises(AracError) as caught:
        call()
    assert caught.value.code == code
    assert set(caught.value.translations) == {"en", "ko"}


@pytest.mark.native
@pytest.mark.parametrize("genes", [20, 200])
@pytest.mark.parametrize("scale", [False, True])
def test_pca_matches_scikit_learn(genes, scale):
    from sklearn.decomposition import PCA
    from sklearn.preprocessing import StandardScaler

    X = study()[:genes]
    Z = StandardScaler(with_std=scale).fit_transform(X.T)
    ours, peer = pca(X, 3, scale), PCA(3, svd_solver="full").fit(Z)
    assert np.allclose(ours.scores, peer.transform(Z))
    assert np.allclose(ours.explained, peer.explained_variance_ratio_)
