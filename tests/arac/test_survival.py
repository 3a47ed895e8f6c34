import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arac import data
from arac._support.messages import AracError
from arac.forest import permutation_importance
from arac.survival import (
    RandomSurvivalForest,
    Surv,
    concordance_index_censored,
    kaplan_meier,
    logrank,
    nelson_aalen,
    risk_table,
)

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=8)


def cohort(seed, n=60):
    """Whole-number times and features, so that ties abound. Feature 0 raises the hazard."""
    rng = np.random.default_rng(seed)
    X = rng.integers(5, size=(n, 3)).astype(float)
    relapse, leaves = np.ceil(rng.exponential(30 / (1 + X[:, 0] ** 2))), rng.integers(1, 25, size=n)
    return X, relapse <= leaves, np.minimum(relapse, leaves)


def test_curves_match_a_table_worked_out_in_fractions():
    event, time = [1, 1, 0, 1, 0], [1, 2, 2, 4, 6]
    assert risk_table(event, time).at_risk.tolist() == [5, 4, 2, 1]
    assert kaplan_meier(event, time)([0, 1, 3, 4, 99]) == pytest.approx([1, 4 / 5, 3 / 5, 3 / 10, 3 / 10])
    assert nelson_aalen(event, time)(0.5) == 0
    times, hazard = nelson_aalen(event, time)
    assert times.tolist() == [1, 2, 4, 6]
    assert hazard == pytest.approx(np.cumsum([1 / 5, 1 / 4, 1 / 2, 0]))


@seeded
@given(st.integers(0, 999))
def test_swapping_the_groups_or_the_risks_mirrors_the_result(seed):
    X, event, time = cohort(seed)
    high = X[:, 0] > 2
    assert logrank(event, time, high).statistic == pytest.approx(logrank(event, time**2, ~high).statistic)
    up, down = (concordance_index_censored(event, time, sign * X[:, 0])[0] for sign in (1, -1))
    assert up + down == pytest.approx(1)


def test_groups_with_no_events_do_not_differ():
    assert logrank([0, 0], [1, 2], ["a", "b"])[:2] == (0, 1)


@seeded
@given(st.integers(0, 999))
def test_a_forest_averages_the_curves_of_its_leaves(seed):
    X, event, time = cohort(seed)
    forest = RandomSurvivalForest(3, max_features=None, random_state=seed).fit(
        X, Surv.from_arrays(event, time)
    )
    survival, hazard = np.zeros((2, len(X), len(forest.unique_times_)))
    for tree, drawn in zip(forest.estimators_, forest.estimators_samples_, strict=True):
        members = {0: np.ones(len(X), dtype=bool)}
        for i, node in enumerate(tree.nodes):
            rows = drawn[members[i][drawn]]
            if node.feature is None:
                survival[members[i]] += kaplan_meier(event[rows], time[rows])(forest.unique_times_) / 3
                hazard[members[i]] += nelson_aalen(event[rows], time[rows])(forest.unique_times_) / 3
                continue
            left = X[:, node.feature] <= node.threshold
            members[node.left], members[node.right] = members[i] & left, members[i] & ~left
    assert np.allclose(forest.predict_survival_function(X, return_array=True), survival)
    assert np.allclose([curve.y for curve in forest.predict_cumulative_hazard_function(X)], hazard)
    assert np.allclose(forest.predict(X), hazard[:, np.isin(forest.unique_times_, time[event])].sum(axis=1))


def test_the_gbsg2_forest_scores_about_0_69_and_is_the_same_on_every_machine():
    trial = data.gbsg2()
    y = Surv.from_arrays(event=trial.event, time=trial.time)
    forest = RandomSurvivalForest(100, min_samples_leaf=15, oob_score=True, n_jobs=-1, random_state=42)
    assert forest.fit(trial.X, y).oob_score_ == pytest.approx(0.692, abs=0.02)
    assert forest.oob_prediction_.sum() == pytest.approx(65127.807129, abs=1e-5)
    curves = forest.predict_survival_function(trial.X[:5], return_array=True)
    assert (np.diff(curves) <= 0).all()
    assert curves[2] == pytest.approx(forest.predict_survival_function(trial.X[2:3])[0].y)


def test_permutation_importance_finds_the_hazard():
    X, event, time = cohort(0, n=300)
    y = Surv.from_dataframe("relapse", "days", {"relapse": event, "days": time})
    forest = RandomSurvivalForest(20, random_state=0).fit(X[:200], y[:200])
    assert permutation_importance(forest, X[200:], y[200:], random_state=0).importances_mean.argmax() == 0
    with pytest.raises(AracError, match="permutation_importance"):
        _ = forest.feature_importances_


def test_the_out_of_bag_curve_has_a_gap_where_no_pair_can_be_compared():
    y = Surv.from_arrays([1, 1, 1, 1], [1, 2, 3, 4])
    forests = [RandomSurvivalForest(30, random_state=seed).fit(np.eye(4), y) for seed in range(8)]
    curves = np.array([forest.oob_curve() for forest in forests])
    assert np.isnan(curves[:, 0]).tolist() == [(forest.in_bag_[0] == 0).sum() < 2 for forest in forests]
    assert np.isfinite(curves[:, -1]).all()


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: kaplan_meier([5, 8], [1, 0]), "survival_event"),
        (lambda: kaplan_meier([1, 0], [1, -2]), "survival_negative_time"),
        (lambda: kaplan_meier([1, 0], [1, np.nan]), "array_not_finite"),
        (lambda: Surv.from_arrays([1, 0], [1]), "input_length"),
        (lambda: logrank([1, 1, 1], [1, 2, 3], [1, 2, 3]), "survival_two_groups"),
        (lambda: concordance_index_censored([0, 1], [1, 2], [1, 2]), "survival_no_pairs"),
        (lambda: RandomSurvivalForest().fit([[1], [2]], [1, 2]), "survival_y"),
        (lambda: RandomSurvivalForest().fit([[1]], Surv.from_arrays([0], [1])), "survival_no_events"),
        (lambda: RandomSurvivalForest().predict_survival_function([[1]]), "forest_not_fitted"),
    ],
)
def test_bad_input_is_refused_in_both_languages(call, code):
    with pytest.raises(AracError) as caught:
        call()
    assert caught.value.code == code
    assert set(caught.value.translations) == {"en", "ko"}


@pytest.mark.native
@pytest.mark.parametrize("seed", range(3))
def test_curves_test_and_c_index_match_the_peers_on_tied_data(seed):
    from lifelines import KaplanMeierFitter
    from lifelines.statistics import logrank_test
    from sksurv import metrics, nonparametric

    X, event, time = cohort(seed, n=400)
    times, survival = kaplan_meier(event, time)
    assert survival == pytest.approx(KaplanMeierFitter().fit(time, event).predict(times).to_numpy())
    assert nelson_aalen(event, time).y == pytest.approx(nonparametric.nelson_aalen_estimator(event, time)[1])
    a = X[:, 1] > 1
    peer = logrank_test(time[a], time[~a], event[a], event[~a])
    assert logrank(event, time, a)[:2] == pytest.approx((peer.test_statistic, peer.p_value))
    peer = metrics.concordance_index_censored(event, time, X[:, 0])
    assert concordance_index_censored(event, time, X[:, 0]) == pytest.approx(peer)


@pytest.mark.native
def test_a_tree_with_nothing_left_to_chance_matches_scikit_survival():
    from sksurv import ensemble

    trial = data.gbsg2()
    X, y = trial.X, Surv.from_arrays(trial.event, trial.time)
    options = {"n_estimators": 1, "bootstrap": False, "max_features": None, "min_samples_leaf": 30}
    ours, peer = RandomSurvivalForest(**options).fit(X, y), ensemble.RandomSurvivalForest(**options).fit(X, y)
    assert np.allclose(ours.predict(X), peer.predict(X))
    assert np.allclose(ours.predict_survival_function(X, True), peer.predict_survival_function(X, True))


@pytest.mark.native
@pytest.mark.parametrize("name", ["whas500", "veterans_lung_cancer", "aids"])
def test_the_out_of_bag_c_index_agrees_with_scikit_survival(name):
    from sksurv import column, datasets, ensemble

    frame, y = getattr(datasets, f"load_{name}")()
    X = column.encode_categorical(frame)
    options = {"n_estimators": 200, "min_samples_leaf": 10, "oob_score": True, "random_state": 0}
    peer = ensemble.RandomSurvivalForest(**options).fit(X, y)
    assert RandomSurvivalForest(**options).fit(X, y).oob_score_ == pytest.approx(peer.oob_score_, abs=0.02)
