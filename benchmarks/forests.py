"""Forests against scikit-learn and scikit-survival, on one thread: `python run.py bench forests`."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from arac import TFS, average_replicates, data, simulate
from arac._support.types import Floats
from arac.forest import RandomForestClassifier, RandomForestRegressor, genie3_matrix
from arac.survival import RandomSurvivalForest, Surv
from benchmarks.timing import Call, best_times


def forests() -> Iterator[tuple[str, Any, Floats, Any, dict[str, Any]]]:
    """Label, kind of forest, X, y and options."""
    cancer, trial, rng = data.breast_cancer(), data.gbsg2(), np.random.default_rng(0)
    X = rng.normal(size=(20_000, 40))
    y = X[:, :5].sum(axis=1) + X[:, 5] * X[:, 6] + rng.normal(size=len(X))
    eighth = np.searchsorted(np.quantile(y, np.arange(1, 8) / 8), y)
    relapse, leaves = rng.exponential(np.exp(-y / 3)), rng.exponential(2, len(y))
    cohort = Surv.from_arrays(relapse < leaves, np.minimum(relapse, leaves))
    classifier, regressor, survival = RandomForestClassifier, RandomForestRegressor, RandomSurvivalForest
    leaf = {"min_samples_leaf": 15}

    yield "Classifier, breast cancer", classifier, cancer.X, cancer.y, {"n_estimators": 300}
    yield "Classifier, 20,000 × 40", classifier, X, y > 0, {"n_estimators": 10}
    yield "Classifier, 3,000 × 40, 8 classes", classifier, X[:3000], eighth[:3000], {"n_estimators": 30}
    yield "Regressor, 3,000 × 40", regressor, X[:3000], y[:3000], {"n_estimators": 10}
    yield (
        "Survival, GBSG2",
        survival,
        trial.X,
        Surv.from_arrays(trial.event, trial.time),
        {
            "n_estimators": 500,
            **leaf,
        },
    )
    yield "Survival, 2,000 × 40", survival, X[:2000], cohort[:2000], {"n_estimators": 10, **leaf}


def networks() -> Iterator[tuple[str, list[str], Floats, list[str], int]]:
    """Label, genes, X, regulators and the number of trees."""
    people, cells = simulate(), data.bsubtilis()
    yield "GENIE3, 36 × 200, 9 regulators", people.genes, np.log2(people.X), list(TFS), 50
    averaged, _ = average_replicates(cells.X, cells.conditions)
    yield "GENIE3, 800 × 104, 47 regulators", cells.genes, averaged, cells.regulators, 5


def own_times() -> dict[str, float]:
    times: dict[str, float] = {}
    for label, kind, X, y, options in forests():
        forest, label = kind(random_state=0, **options), f"{label}, {options['n_estimators']} trees"
        fit, predict = best_times(partial(forest.fit, X, y), partial(forest.predict, X), rounds=1)
        times |= {f"{label}: fit": fit, f"{label}: predict": predict}
    for label, genes, X, tfs, trees in networks():
        [times[f"{label}, {trees} trees"]] = best_times(
            partial(genie3_matrix, genes, X, tfs, trees), rounds=1
        )
    return times


def main() -> None:
    from sklearn import ensemble  # type: ignore[import-untyped]
    from sksurv import ensemble as survival  # type: ignore[import-untyped]

    def peer_genie3(genes: list[str], X: Floats, tfs: list[str], trees: int) -> None:
        for gene, y in zip(genes, X, strict=True):
            rows = [genes.index(tf) for tf in tfs if tf != gene]
            forest = ensemble.RandomForestRegressor(trees, max_features="sqrt").fit(X[rows].T, y / y.std())
            np.mean([tree.tree_.compute_feature_importances(normalize=False) for tree in forest], axis=0)

    def report(label: str, *calls: Call) -> None:
        own, peer = best_times(*calls, rounds=2)
        print(f"| {label} | {own:.3f} | {peer:.3f} | {peer / own:.1f} |", flush=True)

    print("| Task | `arac` (s) | scikit-learn or scikit-survival (s) | Times as fast |\n|---|---|---|---|")
    for label, kind, X, y, options in forests():
        peer_kind = getattr(survival if kind is RandomSurvivalForest else ensemble, kind.__name__)
        both = [make(random_state=0, **options) for make in (kind, peer_kind)]
        label = f"{label}, {options['n_estimators']} trees"
        report(f"{label}: fit", *(partial(forest.fit, X, y) for forest in both))
        report(f"{label}: predict", *(partial(forest.predict, X) for forest in both))
    for label, genes, X, tfs, trees in networks():
        calls = (partial(infer, genes, X, tfs, trees) for infer in (genie3_matrix, peer_genie3))
        report(f"{label}, {trees} trees", *calls)


if __name__ == "__main__":
    main()
