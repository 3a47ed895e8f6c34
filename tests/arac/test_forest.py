import pickle
import warnings

import numpy as np
import pytest

from arac import data
from arac._support.messages import AracError, AracWarning
from arac._trees import grow, split
from arac._trees.seeds import draw_features, tree_seeds
from arac.forest import RandomForestClassifier, RandomForestRegressor, permutation_importance


def toy(seed=0, n=120, p=5):
    """Only the first two features matter."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, p))
    return X, 2 * X[:, 0] + X[:, 1] ** 2 + 0.3 * rng.normal(size=n)


def test_a_seed_gives_the_same_forest_on_every_machine():
    cancer = data.breast_cancer()
    forest = RandomForestClassifier(20, class_weight="balanced", random_state=42).fit(cancer.X, cancer.y)
    nodes = [node for tree in forest.estimators_ for node in tree.nodes if node.feature is not None]
    assert (len(nodes), sum(i * node.feature for i, node in enumerate(nodes))) == (400, 1206324)


def test_a_small_forest_is_the_start_of_a_large_one_however_the_work_is_divided(monkeypatch):
    X, y = toy()
    large = RandomForestRegressor(12, max_features=2, random_state=1).fit(X, y)
    monkeypatch.setattr(grow, "BLOCK_SAMPLES", 250)
    monkeypatch.setattr(split, "CHUNK", 1)
    small = RandomForestRegressor(5, max_features=2, random_state=1).fit(X, y)
    assert np.array_equal(small.predict_each(X), large.predict_each(X)[:5])


def test_a_monotone_change_of_a_feature_leaves_the_trees_as_they_were():
    X, y = toy()
    a, b = (RandomForestRegressor(5, random_state=0).fit(Z, y) for Z in (X, np.exp(X)))
    assert np.array_equal(a.feature_importances_, b.feature_importances_)


@pytest.mark.parametrize(("shift", "factor"), [(1e9, 1), (0, 1e-12), (0, 1e12)])
def test_the_units_of_y_do_not_matter(shift, factor):
    X, y = toy()
    a, b = (RandomForestRegressor(5, max_depth=3, random_state=0).fit(X, z) for z in (y, y * factor + shift))
    assert a.score(X, y) == pytest.approx(b.score(X, y * factor + shift), abs=1e-3)


def test_an_outlier_in_y_does_not_blur_the_other_samples():
    X, y = toy()
    y[0] = 1e15
    assert np.array_equal(RandomForestRegressor(1, bootstrap=False).fit(X, y).predict(X), y)


def test_neighbouring_floats_are_told_apart():
    low = np.nextafter(1.0, 2)
    X = [[low], [np.nextafter(low, 2)]]
    assert RandomForestClassifier(1, bootstrap=False).fit(X, ["a", "b"]).predict(X).tolist() == ["a", "b"]


def test_constant_features_do_not_stop_a_tree():
    X, y = toy(p=2)
    X = np.hstack([np.ones((120, 30)), X])
    forest = RandomForestClassifier(3, max_features=1, bootstrap=False, random_state=0).fit(X, y > 1)
    assert forest.score(X, y > 1) == 1
    assert not forest.feature_importances_[:30].any()


def test_data_with_nothing_to_split_give_one_leaf():
    forest = RandomForestClassifier(2, bootstrap=False).fit(np.ones((4, 3)), [0, 1, 1, 1])
    assert forest.predict_proba([[0, 1, 2]]).tolist() == [[0.25, 0.75]]
    assert forest.feature_importances_.tolist() == [0, 0, 0]
    assert RandomForestClassifier(2).fit([[1.0]], ["only"]).predict([[5]]).tolist() == ["only"]


def test_features_are_drawn_evenly_and_without_repeats():
    drawn = draw_features(tree_seeds(0, 6000), 6, 3)
    assert (np.diff(np.sort(drawn, axis=0), axis=0) > 0).all()
    assert all(np.abs(np.bincount(row) - 1000).max() < 120 for row in drawn)


def test_copies_of_a_feature_share_its_importance():
    X, y = toy()
    forest = RandomForestRegressor(60, random_state=0).fit(X[:, [0, 0]], y)
    assert forest.feature_importances_ == pytest.approx([0.5, 0.5], abs=0.15)


def test_a_tree_leaves_out_37_percent_and_balancing_evens_the_classes():
    X, y = toy(n=300)
    rare = y > np.quantile(y, 0.9)
    plain = RandomForestClassifier(50, max_depth=1, random_state=0).fit(X, rare)
    assert np.mean(plain.in_bag_ == 0) == pytest.approx(np.exp(-1), abs=0.01)
    assert np.array_equal(np.bincount(plain.estimators_samples_[3], minlength=300), plain.in_bag_[3])
    for weight in ("balanced", {True: 9}):
        forest = RandomForestClassifier(50, max_depth=1, class_weight=weight, random_state=0).fit(X, rare)
        assert forest.in_bag_[:, rare].sum() / forest.in_bag_.sum() == pytest.approx(0.5, abs=0.02)


def test_a_class_that_is_never_out_of_bag_gets_no_score():
    X, y = np.random.default_rng(0).normal(size=(500, 3)), np.arange(500) < 15
    with pytest.raises(AracError, match="every sample of the class True"):
        RandomForestClassifier(20, class_weight="balanced", oob_score=True, random_state=0).fit(X, y)
    with pytest.raises(AracError, match="every sample of the class True"):
        RandomForestClassifier(20, class_weight={True: 40}, random_state=0).fit(X, y).oob_curve()


@pytest.mark.filterwarnings("ignore:The out-of-bag score leaves out")
def test_a_class_that_is_seldom_out_of_bag_counts_for_its_whole_share():
    X, y = np.random.default_rng(0).normal(size=(500, 3)), np.arange(500) < 40
    forest = RandomForestClassifier(50, class_weight="balanced", oob_score=True, random_state=0).fit(X, y)
    assert 0 < np.isfinite(forest.oob_decision_function_[y, 0]).sum() < 10
    fresh = forest.score(np.random.default_rng(1).normal(size=(500, 3)), y)
    assert forest.oob_score_ == pytest.approx(fresh, abs=0.035)


def test_out_of_bag_results_use_only_the_trees_that_left_a_sample_out():
    X, y = toy()
    forest = RandomForestRegressor(30, oob_score=True, random_state=0).fit(X, y)
    each, out = forest.predict_each(X), forest.in_bag_ == 0
    assert np.array_equal(each[7], forest.estimators_[7].predict(X))
    assert forest.predict(X) == pytest.approx(each.mean(axis=0))
    assert forest.oob_prediction_ == pytest.approx((each * out).sum(axis=0) / out.sum(axis=0))
    curve = forest.oob_curve()
    assert curve[0] == pytest.approx(forest.estimators_[0].score(X[out[0]], y[out[0]]))
    assert curve[0] < curve[-1] == forest.oob_score_
    assert forest.oob_curve([30, 4]).tolist() == [curve[29], curve[3]]


def test_samples_that_no_tree_left_out_are_reported_and_not_guessed():
    X, y = toy()
    with pytest.warns(AracWarning, match="every tree drew"):
        forest = RandomForestClassifier(2, oob_score=True, random_state=0).fit(X, y > 1)
    assert np.array_equal(np.isnan(forest.oob_decision_function_[:, 0]), forest.in_bag_.all(axis=0))


def test_a_tree_prints_its_questions():
    forest = RandomForestClassifier(1, bootstrap=False).fit([[1], [2], [4], [5]], list("aabb"))
    assert forest.estimators_[0].text(["size"]).splitlines() == [
        "n = 4  [0.5, 0.5]",
        "├─ size ≤ 3:  n = 2  [1, 0]",
        "└─ size > 3:  n = 2  [0, 1]",
    ]


def test_each_tree_has_its_own_draws_and_class_shares():
    X, y = toy()
    forest = RandomForestClassifier(4, max_depth=2, random_state=0).fit(X, y > 1)
    shares = [tree.predict_proba(X) for tree in forest.estimators_]
    assert not np.array_equal(shares[0], shares[1])
    assert np.allclose(np.mean(shares, axis=0), forest.predict_proba(X))
    assert np.array_equal([tree.in_bag for tree in forest.estimators_], forest.in_bag_)
    with pytest.raises(AracError, match="Only a classification tree"):
        RandomForestRegressor(1).fit(X, y).estimators_[0].predict_proba(X)


def test_both_importances_find_the_features_that_matter():
    (X, y), held_out = toy(n=200), toy(seed=1)
    forest = RandomForestRegressor(20, random_state=0).fit(X, y)
    shuffled = permutation_importance(forest, *held_out, random_state=0)
    assert shuffled.importances.shape == (5, 5)
    for importance in (forest.feature_importances_, shuffled.importances_mean):
        assert importance[0] > importance[1] > 5 * np.abs(importance[2:]).max()


def test_a_forest_survives_pickling_and_a_failed_fit():
    X, y = toy()
    forest = RandomForestClassifier(5, random_state=0).fit(X, y > 1)
    before = forest.predict_proba(X)
    with pytest.raises(AracError):
        forest.fit(X[:, :2], y)
    assert np.array_equal(pickle.loads(pickle.dumps(forest)).predict_proba(X), before)


@pytest.mark.parametrize(
    ("options", "X", "y", "code"),
    [
        ({}, [[1, np.nan], [2, 3]], [0, 1], "array_not_finite"),
        ({}, [["yes"], ["no"]], [0, 1], "array_not_numbers"),
        ({}, [1, 2], [0, 1], "array_not_matrix"),
        ({}, [[1], [2]], [0, 1, 1], "input_length"),
        ({}, [[1], [2]], ["a", np.nan], "input_not_labels"),
        ({}, [[1], [2]], [0.3, 1.7], "forest_not_classes"),
        ({}, np.zeros((1_000_001, 1)), [0], "too_many_samples"),
        ({"n_estimators": 50_000}, np.zeros((500, 1)), [0], "forest_too_large"),
        ({"n_estimators": 0}, [[1], [2]], [0, 1], "argument_not_whole"),
        ({"min_samples_leaf": 1.5}, [[1], [2]], [0, 1], "argument_not_whole"),
        ({"max_features": "auto"}, [[1], [2]], [0, 1], "forest_max_features"),
        ({"max_features": 2}, [[1], [2]], [0, 1], "forest_max_features"),
        ({"class_weight": {"1": 2}}, [[1], [2]], [0, 1], "forest_class_weight"),
        ({"bootstrap": False, "oob_score": True}, [[1], [2]], [0, 1], "forest_needs_bootstrap"),
    ],
)
def test_bad_input_is_refused_in_both_languages(options, X, y, code):
    with pytest.raises(AracError) as caught:
        RandomForestClassifier(**options).fit(X, y)
    assert caught.value.code == code
    assert set(caught.value.translations) == {"en", "ko"}


def test_asking_too_early_or_with_other_features_says_what_to_do():
    forest = RandomForestClassifier(2)
    for ask in (lambda: forest.predict([[1]]), lambda: forest.feature_importances_, forest.oob_curve):
        with pytest.raises(AracError, match="Call fit"):
            ask()
    assert not hasattr(forest, "classes_")
    forest.fit([[1], [2]], [0, 1])
    with pytest.raises(AracError, match="oob_score=True"):
        _ = forest.oob_score_
    with pytest.raises(AracError, match="is 2 in this X"):
        forest.predict([[1, 2]])


@pytest.mark.native
def test_a_data_frame_with_its_columns_in_another_order_is_refused():
    import pandas as pd

    frame = pd.DataFrame({"a": [1, 2], "b": [4, 3]})
    forest = RandomForestClassifier(2).fit(frame, pd.Series(["x", "y"]))
    with pytest.raises(AracError, match="same order"):
        forest.predict(frame[["b", "a"]])


@pytest.mark.native
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("breast_cancer", {"class_weight": "balanced"}),
        ("wine", {}),
        ("iris", {"max_depth": 3}),
        ("digits", {"min_samples_leaf": 3}),
        ("diabetes", {"max_features": 1 / 3}),
    ],
)
def test_out_of_bag_score_and_importances_agree_with_scikit_learn(name, options):
    from sklearn import datasets, ensemble

    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    kind = RandomForestRegressor if name == "diabetes" else RandomForestClassifier
    options = {"n_estimators": 200, "oob_score": True, "random_state": 0, "n_jobs": 1, **options}
    with warnings.catch_warnings(action="error"):
        ours = kind(**options).fit(X, y)
    peer = getattr(ensemble, kind.__name__)(**options).fit(X, y)
    assert ours.oob_score_ == pytest.approx(peer.oob_score_, abs=0.02)
    assert np.corrcoef(ours.feature_importances_, peer.feature_importances_)[0, 1] > 0.9
