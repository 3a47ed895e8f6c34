import numpy as np
import pytest

from arac import top_edges
from arac._support.messages import AracError, AracWarning
from arac.forest import genie3, genie3_matrix

GENES, TFS = ["B", "A", "C", "line", "bend", "noise"], ["B", "A", "C"]


def expression(n=150):
    a, c, *noise = np.random.default_rng(0).normal(size=(6, n))
    return np.array([a + 0.5 * noise[0], a, c, 1000 * (c + 0.3 * noise[1]), c**2 + 0.3 * noise[2], noise[3]])


def test_true_edges_come_first_and_each_pair_comes_once():
    weights = genie3(GENES, expression(), TFS, n_trees=20, max_features=None)
    assert set(top_edges(weights, 3)) == {("A", "B"), ("C", "line"), ("C", "bend")}
    assert len(weights) == 3 + 3 * 3


def test_a_gene_never_predicts_itself_even_when_the_other_regulators_are_mostly_zero():
    X = expression()
    X[1:3] *= X[1:3] > 1
    assert not np.diag(genie3_matrix(GENES, X, TFS, n_trees=10)).any()
    assert not np.diag(genie3_matrix(GENES, X[[1, 0, 2, 3, 4, 5]], TFS, n_trees=10)).any()
    assert genie3_matrix(GENES, X, ["B"], n_trees=2)[0, 0] == 0


def test_the_order_of_genes_and_regulators_changes_nothing():
    X = expression()
    assert genie3(GENES, X, TFS, n_trees=5) == genie3(GENES[::-1], X[::-1], TFS[::-1], n_trees=5)


def test_a_seed_gives_the_same_weights_on_every_machine():
    assert genie3(GENES, expression(), TFS, n_trees=5)["A", "noise"] == pytest.approx(0.3077830789, abs=1e-9)


def test_constant_genes_get_no_weight_and_are_reported():
    X = expression()
    X[[0, 5]] = 0.1
    with pytest.warns(AracWarning, match=r"do not vary.*\(2\)"):
        weights = genie3_matrix(GENES, X, TFS, n_trees=5)
    assert not weights[0].any()
    assert weights.sum(axis=0) == pytest.approx([0, 1, 1, 1, 1, 0], abs=0.25)


@pytest.mark.parametrize(
    ("genes", "tfs", "words"),
    [
        (GENES[:5], TFS, "needs one name"),
        (["A", *GENES[1:]], TFS, "more than one row"),
        (GENES, ["Z"], "No regulator"),
    ],
)
def test_bad_names_are_refused(genes, tfs, words):
    with pytest.raises(AracError, match=words):
        genie3(genes, expression(), tfs)


@pytest.mark.native
def test_weights_agree_with_a_scikit_learn_forest_for_each_gene():
    from sklearn.ensemble import RandomForestRegressor

    X = expression()
    ours = genie3_matrix(GENES, X, TFS, n_trees=150, max_features=2)
    for target, y in enumerate(X):
        rows = [row for row in range(3) if row != target]
        forest = RandomForestRegressor(150, max_features=2, random_state=0).fit(X[rows].T, y / y.std())
        peer = np.mean([tree.tree_.compute_feature_importances(normalize=False) for tree in forest], axis=0)
        assert ours[rows, target] == pytest.approx(peer, abs=0.05)
