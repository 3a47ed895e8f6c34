import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arac._support.messages import AracError, AracWarning
from arac.em import allele_frequencies, expected_genotypes, gaussian_mixture, log_likelihood

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=15)
MOTHS = (85, 196, 341)


def on_and_off(seed, on=0.3, n=400):
    rng = np.random.default_rng(seed)
    return np.where(rng.random(n) < on, rng.normal(7, 1, n), rng.normal(2, 0.6, n))


def test_the_moths_follow_the_textbook_iterations():
    table = [
        [0.333333, 0.333333, 0.333333],
        [0.081994, 0.237406, 0.680600],
        [0.071249, 0.197870, 0.730881],
        [0.070852, 0.190360, 0.738788],
        [0.070837, 0.189023, 0.740140],
        [0.070837, 0.188787, 0.740376],
        [0.070837, 0.188745, 0.740418],
        [0.070837, 0.188738, 0.740425],
        [0.070837, 0.188737, 0.740426],
    ]
    fit = allele_frequencies(MOTHS)
    assert np.abs(fit.history[:9] - table).max() < 1e-6
    assert fit.frequencies == pytest.approx([0.07083691, 0.18873652, 0.74042657], abs=1e-8)
    moths = {"CC": 3.1211, "CI": 16.6318, "CT": 65.2471, "II": 22.1567, "IT": 173.8433, "TT": 341}
    assert fit.genotypes == pytest.approx(moths, abs=1e-3)


@seeded
@given(st.tuples(st.integers(0, 500), st.integers(0, 500), st.integers(1, 500)), st.integers(0, 99))
def test_em_climbs_to_the_closed_form_from_any_start(counts, seed):
    fit = allele_frequencies(counts, start=np.random.default_rng(seed).dirichlet([1, 1, 1]))
    t, not_c = np.sqrt(np.cumsum(counts[::-1])[:2] / sum(counts))
    assert fit.frequencies == pytest.approx([1 - not_c, not_c - t, t], abs=1e-7)
    assert np.diff(fit.log_likelihood).min() > -1e-9
    assert fit.log_likelihood[-1] == log_likelihood(counts, fit.frequencies)


@pytest.mark.parametrize(
    ("counts", "expected"),
    [((10, 20, 0), [0.183503, 0.816497, 0]), ((10, 0, 0), [1, 0, 0]), ((0, 20, 0), [0, 1, 0])],
)
def test_with_no_pale_moths_there_is_no_pale_allele(counts, expected):
    fit = allele_frequencies(counts)
    assert fit.converged
    assert fit.frequencies == pytest.approx(expected, abs=1e-6)


def test_the_e_step_shares_moths_by_hardy_weinberg():
    assert expected_genotypes((50, 30, 7), [1 / 3] * 3) == pytest.approx([10, 20, 20, 10, 20, 7])


def test_stopping_early_is_reported():
    with pytest.warns(AracWarning, match="still moving"):
        assert len(allele_frequencies(MOTHS, max_iter=2).history) == 3
    with pytest.warns(AracWarning, match="still moving"):
        fit = gaussian_mixture(on_and_off(0), max_iter=1)
    density = fit.density(on_and_off(0))
    assert not fit.converged
    assert np.allclose(fit.responsibilities, density / density.sum(axis=1, keepdims=True))


@seeded
@given(st.integers(0, 999), st.sampled_from([0.1, 0.5, 0.9]))
def test_the_mixture_finds_on_and_off_and_its_likelihood_never_falls(seed, on):
    fit = gaussian_mixture(on_and_off(seed, on))
    assert fit.means == pytest.approx([2, 7], abs=0.6)
    assert fit.weights[1] == pytest.approx(on, abs=0.08)
    assert np.diff(fit.log_likelihood).min() > -1e-9


@pytest.mark.parametrize(
    ("means", "sizes"),
    [
        ([0, 10, 20], [800, 150, 50]),
        ([0, 10, 20], [50, 150, 800]),
        ([0, 6, 50, 100], [900, 50, 30, 20]),
        ([0, 7, 14, 21, 28], [600, 200, 100, 60, 40]),
    ],
)
def test_the_mixture_finds_small_groups_beside_a_large_one(means, sizes):
    for seed in range(3):
        fit = gaussian_mixture(np.random.default_rng(seed).normal(np.repeat(means, sizes)), len(means))
        assert fit.means == pytest.approx(means, abs=0.7)
        assert np.diff(fit.log_likelihood).min() > -1e-9


@pytest.mark.filterwarnings("ignore:EM was still moving")
def test_other_starts_do_not_turn_a_chance_clump_into_a_component():
    for seed in range(4):
        x = np.random.default_rng(seed).normal(size=200)
        assert np.array_equal(
            gaussian_mixture(x).means, gaussian_mixture(x, start=np.quantile(x, [0.25, 0.75])).means
        )


def test_the_mixture_does_not_depend_on_units():
    x = on_and_off(0)
    assert np.allclose(
        gaussian_mixture(x).responsibilities, gaussian_mixture(x * 1e-9 + 1e-6).responsibilities
    )


def test_a_component_that_shrinks_onto_zeros_is_reported():
    with pytest.warns(AracWarning, match="single value"):
        fit = gaussian_mixture(np.append(np.zeros(160), np.random.default_rng(0).normal(6, 1, 40)))
    assert fit.weights == pytest.approx([0.8, 0.2], abs=1e-3)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: allele_frequencies((1, 2)), "em_three"),
        (lambda: allele_frequencies((1, -2, 3)), "em_three"),
        (lambda: allele_frequencies(MOTHS, start=(0.5, 0.5, 0.5)), "em_sum"),
        (lambda: allele_frequencies(MOTHS, start=(0, 0.5, 0.5)), "em_zero_start"),
        (lambda: expected_genotypes(MOTHS, (0, 0.5, 0.5)), "em_impossible"),
        (lambda: gaussian_mixture([1, 1, 1]), "em_few_values"),
        (lambda: gaussian_mixture([1, 2, np.nan]), "array_not_finite"),
        (lambda: gaussian_mixture([1, 2, 3], start=[2, 2]), "em_start"),
        (lambda: gaussian_mixture([1, 2, 3], start=[2, 900]), "em_empty_component"),
    ],
)
def test_bad_input_is_refused_in_both_languages(call, code):
    with pytest.raises(AracError) as caught:
        call()
    assert caught.value.code == code
    assert set(caught.value.translations) == {"en", "ko"}


@pytest.mark.native
def test_the_mixture_matches_scikit_learn():
    from sklearn.mixture import GaussianMixture

    x = on_and_off(1)
    peer = GaussianMixture(2, tol=1e-10, reg_covar=0, means_init=[[0], [9]], random_state=0).fit(x[:, None])
    fit = gaussian_mixture(x)
    assert fit.log_likelihood[-1] == pytest.approx(peer.score(x[:, None]) * len(x))
    assert np.allclose(fit.responsibilities, peer.predict_proba(x[:, None]), atol=1e-3)
