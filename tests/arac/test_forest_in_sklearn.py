import numpy as np
import pytest

from arac import AracError
from arac.forest import RandomForestClassifier, RandomForestRegressor
from arac.survival import RandomSurvivalForest, Surv

pytestmark = [pytest.mark.native, pytest.mark.filterwarnings("error")]
X = np.random.default_rng(0).normal(size=(90, 2))
X = X[np.argsort(X[:, 0] > 0)]  # sorted by class, so that only stratified folds are fair
CASES = [
    (RandomForestClassifier, np.where(X[:, 0] > 0, "b", "a")),
    (RandomForestRegressor, X[:, 1]),
    (RandomSurvivalForest, Surv.from_arrays(np.ones(90), np.exp(X[:, 1]))),
]


@pytest.mark.parametrize(("kind", "y"), CASES)
def test_a_forest_is_cloned_cross_validated_and_tuned_in_a_pipeline(kind, y):
    from sklearn.base import clone, is_classifier
    from sklearn.model_selection import GridSearchCV, cross_val_score
    from sklearn.pipeline import Pipeline
    from sklearn.preprocessing import StandardScaler

    forest = kind(8, random_state=0).fit(X, y)
    assert clone(forest).get_params() == forest.get_params()
    assert not hasattr(clone(forest), "in_bag_")
    assert is_classifier(forest) == (kind is RandomForestClassifier)
    assert cross_val_score(forest, X, y, cv=3).min() > 0.75
    pipeline = Pipeline([("scale", StandardScaler()), ("forest", forest)])
    search = GridSearchCV(pipeline, {"forest__min_samples_leaf": np.array([40, 2])}, cv=3).fit(X, y)
    assert search.best_params_ == {"forest__min_samples_leaf": 2}
    assert search.score(X, y) > 0.85
    assert kind.__name__ in search._repr_html_()


def test_a_classifier_is_scored_by_its_probabilities():
    from sklearn.model_selection import cross_val_score

    forest = RandomForestClassifier(8, class_weight={"a": 2}, random_state=0)
    assert cross_val_score(forest, X, CASES[0][1], cv=3, scoring="roc_auc").min() > 0.9


def test_an_unknown_option_is_refused():
    with pytest.raises(AracError, match="'criterion'"):
        RandomForestClassifier().set_params(criterion="gini")
