import numpy as np
import pytest

from arac import AracError, AracWarning, rank_transform
from arac.mi._fast.ranks import ranks_among
from arac.mi.ranks import as_ranks


def test_ranks_are_centred_in_equal_steps_and_ties_share_one():
    assert rank_transform([30, 10, 20, 40]).tolist() == [0.625, 0.125, 0.375, 0.875]
    assert rank_transform([[0, 0, 0, 5], [5, 5, 5, 5]]).tolist() == [[0.375, 0.375, 0.375, 0.875], [0.5] * 4]


@pytest.mark.native
def test_ranks_match_scipy_across_blocks_and_memory_layouts():
    from scipy.stats import rankdata

    X = np.random.default_rng(0).poisson(3, (90, 900)).T
    assert np.array_equal(rank_transform(X), (rankdata(X, axis=1) - 0.5) / 90)


@pytest.mark.parametrize("mean", [1, 30, 1e6])
def test_resampled_ranks_are_those_of_the_resampled_values(mean):
    rng = np.random.default_rng(0)
    X, samples = rng.poisson(mean, (400, 97)), rng.integers(0, 97, 61).astype(np.intp)
    assert np.array_equal(rank_transform(X), [rank_transform(gene) for gene in X])
    assert np.array_equal(ranks_among(rank_transform(X), samples), rank_transform(X[:, samples]))


def test_values_that_only_look_like_ranks_are_ranked():
    U = np.array([[0.125, 0.375, 0.875, 0.625], [0.1, 0.2, 0.3, 0.4], [0.125, 0.125, 0.625, 0.875]])
    assert np.array_equal(as_ranks(U), rank_transform(U))


def test_the_log_of_zero_is_the_lowest_value():
    assert rank_transform([-np.inf, 1, -np.inf, 0]).tolist() == [0.25, 0.875, 0.25, 0.625]


def test_missing_values_are_filled_the_same_in_any_gene_order_and_the_input_is_untouched():
    X = np.random.default_rng(0).normal(size=(5, 30))
    X[:, :4] = np.nan
    with pytest.warns(AracWarning, match="20 in all.*gaps: 5"):
        forward, backward = rank_transform(X), rank_transform(X[::-1])
    assert np.array_equal(forward, backward[::-1])
    assert np.isnan(X).sum() == 20


def test_a_mostly_missing_gene_becomes_constant():
    with pytest.warns(AracWarning, match="over half"):
        assert rank_transform([1, np.nan, np.nan, np.nan, 2]).tolist() == [0.5] * 5


@pytest.mark.parametrize("X", [[], [["a", "b"]], [[1, 2], [3]], np.zeros((2, 2, 2)), None])
def test_what_is_no_matrix_is_refused(X):
    with pytest.raises(AracError):
        rank_transform(X)
