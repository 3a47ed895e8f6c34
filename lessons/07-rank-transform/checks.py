import numpy as np

from arac import mi_bins, null_mi, rank_transform, simulate, threshold
from sitegen.kit import claim, exercise


def genes_of(study, *names):
    return study.X[[study.genes.index(name) for name in names]]


def undetected(pair):
    return np.where(pair < np.quantile(pair, 0.7, axis=1, keepdims=True), 0, pair)


def places(X):
    return X.argsort(axis=1, kind="stable").argsort(axis=1)


def mi(pair):
    return mi_bins(*rank_transform(pair))


@claim("three-scales")
def one_outlier_makes_the_scales_disagree(rows, pair):
    assert rows[1][1] > 2 * rows[2][1] and rows[1][1] > 0.5 and rows[2][1] < 0.1
    assert rows[2][2] > 190
    assert np.histogram(pair[1], 7)[0][2:].sum() == 1


@claim("two-grids")
def ranks_give_equal_counts_and_one_answer_on_every_scale(grid, pair):
    assert set(grid.sum(axis=0)) == {28, 29}
    assert all(len(set(row)) == 200 for row in simulate().X)
    for other in (np.log2(pair), pair**2, [pair[0], 1 / pair[1]]):
        assert abs(mi(other) - mi(pair)) < 1e-9


@claim("zeros")
def zeros_ranked_by_position_beat_the_strong_pair(by_position, shared):
    strong = mi(genes_of(simulate(), "DDX54", "MYC"))
    assert 0.75 < strong < 0.85
    assert mi_bins(*by_position) > strong and mi_bins(*shared) < 0.1


@claim("zeros")
def sharing_invents_nothing_and_restores_nothing_in_any_study():
    for study in (simulate(seed=seed) for seed in range(5)):
        unrelated, strong = undetected(genes_of(study, "GAPDH", "ACTB")), genes_of(study, "DDX54", "MYC")
        assert mi(places(unrelated)) > 0.7 and mi(unrelated) < 0.1
        assert 0.15 < mi(undetected(strong)) < 0.7 * mi(strong)


@claim("zeros")
def ties_lower_the_threshold(shared, by_position):
    assert threshold(null_mi(shared, 2000)) < threshold(null_mi(by_position, 2000)) / 2


@claim("tubes")
def only_uneven_tubes_create_dependence(rows, pair):
    assert rows[0][1] == rows[1][1] and rows[2][1] > 2 * rows[0][1]
    assert all(mi(pair * np.random.default_rng(seed).uniform(0.5, 2, 200)) > 0.4 for seed in range(5))


CASES = [
    np.array([[8.0, 2, 40, 5, 3], [0.1, 0.5, 0.2, 0.4, 0.3]]),
    np.array([[0, 0, 5, 2], [7, 7, 7, 7], [3, 1, 3, 9]]),
    np.random.default_rng(7).poisson(1.5, (4, 12)).astype(float),
]


@exercise("rank-rows", cases=CASES, forbid="arac")
def rank_rows(X):
    return rank_transform(X)


def below_and_equal(X):
    return (X[:, None] < X[:, :, None]).sum(axis=2), (X[:, None] == X[:, :, None]).sum(axis=2)


@rank_rows.mistake(
    en="Equal values are getting different ranks, in the order of the columns. They must share one.",
    ko="같은 값이 열 순서대로 서로 다른 순위를 받고 있습니다. 같은 순위를 주어야 합니다.",
)
def ranks_ties_by_position(X):
    return (places(X) + 0.5) / X.shape[1]


@rank_rows.mistake(
    en="Tied values are sharing their lowest place. Add half the number of equal values, not just 0.5.",
    ko="동점자가 가장 낮은 자리를 함께 쓰고 있습니다. 0.5가 아니라 같은 값의 수의 절반을 더하십시오.",
)
def ties_take_the_lowest_place(X):
    return (below_and_equal(X)[0] + 0.5) / X.shape[1]


@rank_rows.mistake(
    en="The largest value is reaching 1. Equal values, including the person's own, count only half.",
    ko="가장 큰 값의 순위가 1이 됩니다. 자기 자신을 포함해 같은 값은 절반만 세십시오.",
)
def counts_equal_values_in_full(X):
    return sum(below_and_equal(X)) / X.shape[1]


@rank_rows.mistake(
    en="The smallest value is getting 0. Add half the number of equal values, including the person's own.",
    ko="가장 작은 값의 순위가 0이 됩니다. 자기 자신을 포함해 같은 값의 수의 절반을 더하십시오.",
)
def leaves_out_equal_values(X):
    return below_and_equal(X)[0] / X.shape[1]


@rank_rows.mistake(
    en="You are dividing by the number of genes. n is the number of samples, len(row).",
    ko="유전자 수로 나누고 있습니다. n은 샘플 수, 곧 len(row)입니다.",
)
def divides_by_the_genes(X):
    return rank_transform(X) * X.shape[1] / len(X)


@rank_rows.mistake(
    en="Only the equal values are being divided by n. Put brackets round the whole sum.",
    ko="같은 값의 수만 n으로 나누고 있습니다. 합 전체를 괄호로 묶으십시오.",
)
def forgets_the_brackets(X):
    below, equal = below_and_equal(X)
    return below + equal / 2 / X.shape[1]
