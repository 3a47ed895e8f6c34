import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arac import AracError, candidate_pairs, dpi, dpi_scores, edge_scores

TRIANGLE = {("A", "B"): 0.9, ("B", "C"): 0.8, ("A", "C"): 0.7}


def test_the_weakest_side_goes_unless_the_tolerance_saves_it():
    assert dpi(TRIANGLE, ["A", "B", "UNUSED"]) == ([("A", "B"), ("B", "C")], [("A", "C")])
    assert dpi(TRIANGLE, ["A", "B"], eps=0.15)[1] == []
    assert dpi_scores(TRIANGLE, ["A", "B"]) == TRIANGLE | {("A", "C"): 0}


def test_only_a_regulator_can_be_the_third_gene():
    assert dpi(TRIANGLE, ["A", "C"])[1] == []


@settings(derandomize=True, deadline=None, database=None, max_examples=30)
@given(st.lists(st.integers(0, 6), min_size=18, max_size=18), st.sampled_from([0, 0.25]), st.integers(0, 2))
def test_removals_follow_the_definition_on_the_unpruned_network(values, eps, thr):
    tfs = list("FBDA")
    scores = dict(zip(candidate_pairs(list("ABCDEFG"), tfs), values, strict=True))
    link = {frozenset(edge): value for edge, value in scores.items() if value > thr}

    def indirect(a, b):
        detours = (min(link.get(frozenset((end, k)), 0) for end in (a, b)) for k in tfs)
        return any(scores[a, b] < (1 - eps) * detour for detour in detours)

    kept, dropped = dpi(scores, tfs, thr, eps)
    passed = {edge for edge in scores if scores[edge] > thr}
    assert set(dropped) == {edge for edge in passed if indirect(*edge)}
    assert sorted(kept + dropped) == sorted(passed)


@pytest.mark.parametrize("eps", [0, 0.25])
def test_a_large_network_is_pruned_as_a_small_one_is(eps, monkeypatch):
    genes = [f"g{k}" for k in range(40)]
    scores = edge_scores(genes, genes[::5], np.random.default_rng(0).integers(0, 9, (8, 40)))
    at_once = dpi(scores, genes[::5], 2, eps)
    monkeypatch.setattr("arac.network.pruning.FEW_PAIRS", 1000)
    assert all(at_once)
    assert dpi(scores, genes[::5], 2, eps) == at_once


def test_two_regulators_take_the_larger_of_their_two_scores():
    scores = edge_scores(["B", "C", "A"], ["B", "A"], [[0, 2, 5], [3, 1, 0]])
    assert scores == {("A", "B"): 5, ("A", "C"): 1, ("B", "C"): 2}


@pytest.mark.parametrize(
    ("scores", "said"),
    [
        (TRIANGLE | {("A", "C"): -0.7}, "absolute"),
        (TRIANGLE | {("A", "C"): np.nan}, "missing"),
        (TRIANGLE | {("C", "D"): 0.5}, "C–D"),
        (np.ones((2, 3)), "edge_scores"),
    ],
)
def test_unusable_scores_are_refused(scores, said):
    with pytest.raises(AracError, match=said):
        dpi(scores, ["A", "B"])
