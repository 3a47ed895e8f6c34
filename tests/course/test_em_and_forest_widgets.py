"""The live widgets of lessons 15 to 17: what a student finds, and that their numbers are `arac`'s."""

from pathlib import Path

import numpy as np
import pytest

from arac import data
from arac.em import allele_frequencies, expected_genotypes, gaussian_mixture
from arac.forest import RandomForestClassifier, gini_gain, grow_tree
from arac.survival import kaplan_meier
from sitegen.kernel.widgets.widget import load

WIDGETS = Path(__file__).parents[2] / "widgets"
CATCH = (85, 196, 341)


@pytest.fixture
def opened(monkeypatch):
    """Gives a function that draws a widget's frame, with the settings not named at their start."""
    monkeypatch.syspath_prepend(WIDGETS)

    def open_widget(name):
        widget = load((WIDGETS / f"{name}.py").read_text("utf-8"))
        start = widget.settings(widget.start)
        assert widget.function(**start).found is None
        return lambda **settings: widget.function(**start | settings)

    return open_widget


def along_x(*values):
    return np.array([(value, 0) for value in values], dtype=float)


@pytest.mark.parametrize("means", [(6.5, 10), (10, 6.5), (2, 3), (2, 11)])
def test_the_bells_follow_em_from_where_they_are_dragged(opened, means):
    frame, rng = opened("em_bells"), np.random.default_rng(15)
    fit = gaussian_mixture(rng.normal(np.where(rng.random(200) < 0.3, 8, 5), 0.9), start=means)
    first, second = sorted(fit.history[1, 1], reverse=means[0] > means[1])
    sentence = frame(peaks=along_x(*means), presses=["E", "M"]).sentence.en
    assert f"{first:.2f} and {second:.2f}" in sentence and f"−{-fit.log_likelihood[1]:.1f}" in sentence
    assert f"−{-fit.log_likelihood[0]:.1f}" in frame(peaks=along_x(*means)).sentence.en
    assert frame(peaks=along_x(*means), presses=["ten"] * 12).found


def test_two_equal_bells_cannot_be_stepped(opened):
    assert set(opened("em_bells")(peaks=along_x(6, 6)).disabled) == {"E", "M", "ten"}


@pytest.mark.parametrize("name", ["em_bells", "moth_steps"])
def test_e_and_m_take_turns(opened, name):
    frame = opened(name)
    assert frame().disabled == frame(presses=["E", "M"]).disabled == ["M"]
    assert frame(presses=["E"]).disabled == ["E", "ten"]


def test_the_moths_are_shared_out_and_then_counted(opened):
    frame, start = opened("moth_steps"), (0.5, 0.3, 0.2)
    shown = frame(presses=["E"]).charts[1].all_marks()[-1].channels["y"]
    assert shown == pytest.approx(expected_genotypes(CATCH, start))
    once = frame(presses=["E", "M"])
    p, q, r = allele_frequencies(CATCH, start).history[1]
    assert f"p = {p:.3f}, q = {q:.3f}, r = {r:.3f}" in once.sentence.en and not once.found


@pytest.mark.parametrize("borders", [(0.5, 0.8), (0.98, 0.02), (0.02, 0.02), (0.98, 0.98)])
def test_every_guess_about_the_moths_ends_at_one_estimate(opened, borders):
    last = opened("moth_steps")(guess=along_x(*borders), presses=["ten", "ten"])
    assert last.found and "p = 0.071, q = 0.189, r = 0.740" in last.sentence.en


def test_the_best_cuts_make_every_leaf_pure_in_three(opened):
    frame, cancer = opened("grow_by_hand"), data.breast_cancer()
    chosen = np.random.default_rng(281).permutation(569)[:24]
    X, y = cancer.X[chosen, :2], cancer.y[chosen]
    tree = grow_tree(X, y, gini_gain)
    assert f"{gini_gain(y[X[:, 0] <= 13], y[X[:, 0] > 13]):.3f} on radius" in frame(radius=13).sentence.en
    assert f"The best possible is {tree.split.gain:.3f}" in frame().sentence.en
    assert frame(radius=8).disabled == [0]
    splits = [tree.split, tree.left.split, tree.left.right.split]
    cuts = [(split.feature, split.threshold, split.threshold) for split in splits]
    assert not frame(cuts=cuts[:2]).found and frame(cuts=cuts).found


def test_the_vote_is_the_forests_and_is_split_only_near_the_boundary(opened):
    frame, cancer = opened("add_trees"), data.breast_cancer()
    forest = RandomForestClassifier(50, random_state=0).fit(cancer.X[:, :2], cancer.y)
    tumour = np.array([[15.0, 21.0]])
    share = forest.predict_proba(tumour)[0, 0]
    assert f"of 50, or {share:.0%}" in frame(tumour=tumour, added=[10] * 5).sentence.en
    assert frame(tumour=tumour, added=[10, 10]).found
    assert not frame(tumour=tumour, added=[1]).found and not frame(added=[10, 10]).found


def test_following_the_censored_for_longer_lifts_the_curve(opened):
    frame, event = opened("drag_patients"), np.array([True, False] * 3)
    for time, found in [([1, 4, 3, 4, 5, 6], False), ([1, 5, 3, 7, 5, 6], True), ([1, 2, 3, 4, 7, 6], False)]:
        drawn = frame(ends=along_x(*time))
        assert f"is {float(kaplan_meier(event, time)(5)):.0%}" in drawn.sentence.en
        assert bool(drawn.found) == found
    assert "is 50%" in frame(censored=list("ABCDF")).sentence.en and not frame(censored=list("ABCDF")).found
    assert "Nobody" in frame(ends=along_x(1, 2, 3, 4, 3, 4)).sentence.en
