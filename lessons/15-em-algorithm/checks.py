import numpy as np

from arac.em import allele_frequencies, expected_genotypes, gaussian_mixture
from sitegen.kit import claim, exercise

CATCH = (85, 196, 341)


@claim("first")
def the_first_step_is_the_one_worked_by_hand(moths, p, q, r):
    assert np.allclose(moths[:3], [17, 34, 34])
    assert np.allclose([p, q, r], allele_frequencies(CATCH).history[1])


@claim("history")
def two_iterations_do_most_and_row_8_is_not_the_limit(fit):
    away = np.abs(fit.history - fit.frequencies).max(axis=1)
    assert away[2] < 0.05 * away[0] and 1e-8 < away[8] < 1e-6
    assert round(fit.frequencies[2], 2) == 0.74


@claim("share-out")
def two_thirds_of_the_medium_moths_are_it():
    assert np.isclose(expected_genotypes((1, 90, 1), (0.2, 0.4, 0.4))[4], 60)


@claim("direct")
def every_start_climbs_to_the_algebraic_answer(direct, fit):
    assert np.array_equal(direct.round(8), fit.frequencies.round(8))
    for start in np.random.default_rng(0).dirichlet([1, 1, 1], 10):
        other = allele_frequencies(CATCH, start)
        assert np.allclose(other.frequencies, direct) and np.diff(other.log_likelihood).min() > -1e-9


@claim("on-off")
def the_loop_finds_the_two_states_as_arac_does(x, on, mean, weight, share):
    assert np.allclose(mean, [5, 8], atol=0.4) and abs(weight[1] - on.mean()) < 0.05
    assert np.allclose(gaussian_mixture(x[:, 0]).means, mean, atol=0.01)
    doubtful = x[share.max(axis=1) < 0.9]
    assert len(doubtful) > 1 and mean[0] < doubtful.min() and doubtful.max() < mean[1]


@claim("two-starts")
def the_two_starts_end_on_different_peaks(fits):
    assert fits[0].log_likelihood[-1] > fits[1].log_likelihood[-1] + 5
    for seed in (15, 0, 1, 2):
        x = np.random.default_rng(seed).normal(np.repeat([2, 6, 10], [90, 60, 50]), 0.6)
        left, right = (gaussian_mixture(x, start=start) for start in ([2, 8], [4, 10]))
        assert left.converged and right.converged
        assert left.responsibilities[90:150, 1].mean() > 0.9 > 0.1 > right.responsibilities[90:150, 1].mean()


@claim("two-starts")
def three_bells_can_stop_on_a_lower_peak_too(x):
    good, poor = (gaussian_mixture(x, k=3, start=start) for start in ([2, 6, 10], [1, 2, 8]))
    assert good.converged and poor.converged
    assert good.log_likelihood[-1] > poor.log_likelihood[-1] + 20


COLOUR = [0, 0, 0, 1, 1, 2]


def chances(freqs, ways=2):
    p, q, r = freqs
    return np.array([p * p, ways * p * q, ways * p * r, q * q, ways * q * r, r * r])


def shared_out(counts, weights):
    return np.array(counts)[COLOUR] * weights / np.bincount(COLOUR, weights)[COLOUR]


CASES = [(CATCH, (1 / 3, 1 / 3, 1 / 3)), (CATCH, (0.1, 0.2, 0.7)), ((40, 90, 10), (0.5, 0.3, 0.2))]


@exercise("e-step", cases=CASES, forbid="arac.em")
def e_step(counts, freqs):
    return expected_genotypes(counts, freqs)


@e_step.mistake(
    en="A genotype with two different alleles can arise in two ways: CI has probability 2pq.",
    ko="서로 다른 대립유전자의 쌍은 두 가지 방법으로 생깁니다. CI의 확률은 2pq입니다.",
)
def forgets_the_two(counts, freqs):
    return shared_out(counts, chances(freqs, ways=1))


@e_step.mistake(
    en="Some moths have gone missing. Divide each genotype's probability by that of its colour.",
    ko="나방이 일부 사라졌습니다. 유전자형의 확률을 그 색의 확률로 나누십시오.",
)
def never_divides(counts, freqs):
    return np.append((np.array(counts)[COLOUR] * chances(freqs))[:5], counts[2])


@e_step.mistake(
    en="That shares out all the moths and ignores their colours. Share out each colour's own count.",
    ko="색을 무시하고 나방 전체를 나눴습니다. 색깔별 마릿수를 따로 나누십시오.",
)
def ignores_the_colours(counts, freqs):
    return sum(counts) * chances(freqs)
