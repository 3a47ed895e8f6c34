import numpy as np
import pytest

import arac
from arac import TFS, AracError
from arac._support.labels import aligned
from arac._support.names import named_matrix
from arac.batch import confounding, correct
from arac.em import allele_frequencies
from arac.forest import RandomForestRegressor, permutation_importance
from arac.survival import concordance_index_censored, kaplan_meier, logrank

pytestmark = pytest.mark.native
STUDY = arac.simulate(60, condition_effect=1.5, driver="TP53", batch_effect=1)
GENES, X = list(STUDY.genes), np.log2(STUDY.X)
SAMPLES = [f"s{i}" for i in range(60)]


@pytest.fixture
def pd():
    import pandas

    return pandas


@pytest.fixture
def frame(pd):
    return pd.DataFrame(X, GENES, SAMPLES)


@pytest.fixture
def shuffled(pd):
    return lambda values: pd.Series(values, SAMPLES).sample(frac=1, random_state=0)


@pytest.mark.parametrize(
    ("have", "wanted", "result"),
    [
        ("cab", "abc", [1, 2, 0]),
        ("cab", "bc", [2, 0]),
        ("aab", "aab", [0, 1, 2]),
        ([30, 10, 20], ["10", "20", "30"], [1, 2, 0]),
        (range(3), "cab", [0, 1, 2]),
        ([7, 2, 4], range(3), [0, 1, 2]),
        ([2, 4, 7], "cab", [0, 1, 2]),
        ("abc", "xyz", "labels_absent"),
        ([2, 0, 1], "abc", "labels_absent"),
        ([1, 2, 3], [1, 2, 4], "labels_absent"),
        ("aba", "aab", "labels_repeat"),
        ([2, 0, 1], range(3), "labels_renumbered"),
    ],
)
def test_a_series_is_aligned_to_the_columns_or_refused(pd, have, wanted, result):
    series, table = pd.Series([0, 1, 2], list(have)), pd.DataFrame(columns=list(wanted))
    if isinstance(result, str):
        with pytest.raises(AracError) as caught:
            aligned(series, "groups", table, "columns")
        assert caught.value.code == result
    else:
        assert aligned(series, "groups", table, "columns").tolist() == result


@pytest.mark.filterwarnings("ignore:The samples fall into groups")
def test_the_rows_of_a_data_frame_are_found_by_name(pd, frame):
    assert arac.consensus(GENES, frame.sort_index(), TFS, 10) == arac.consensus(GENES, X, TFS, 10)
    with_ids = frame.rename(index=lambda gene: f"{gene}|{GENES.index(gene)}")
    for table in (with_ids.sort_index(), pd.DataFrame(X), frame.set_axis([f"id{i}" for i in range(36)])):
        assert np.array_equal(named_matrix(GENES, table)[1], X)


def test_a_column_of_names_follows_its_own_labels(pd):
    ids = [f"id{i}" for i in range(36)]
    names, matrix = named_matrix(pd.Series(GENES, ids).sort_values(), pd.DataFrame(X, ids))
    assert np.array_equal(matrix[names.index("MYC")], X[GENES.index("MYC")])


def test_names_that_contradict_the_labels_are_refused(frame):
    with pytest.raises(AracError, match="only in part"):
        named_matrix(GENES, frame.sort_index().rename(index={"MYC": "other"}))
    with pytest.raises(AracError, match=r"X\.T"):
        named_matrix(GENES, frame.iloc[:, :36].T)


@pytest.mark.parametrize("mi", [arac.mi_bins, arac.mi_adaptive, arac.mi_gauss, arac.mi_knn, arac.mi_kernel])
def test_two_series_are_paired_by_sample(pd, shuffled, mi):
    u, v = arac.rank_transform(X[:2])
    assert mi(pd.Series(u, SAMPLES), shuffled(v)) == mi(u, v)


def test_conditions_and_batches_follow_the_columns(pd, frame, shuffled):
    regulons = arac.regulons(GENES, X, TFS, arac.true_edges()[:5])
    ours = arac.enrichment(GENES, frame, regulons, shuffled(STUDY.condition))
    plain = arac.enrichment(GENES, X, regulons, STUDY.condition)
    assert [test.z for test in ours.values()] == pytest.approx([test.z for test in plain.values()])
    fixed = correct(frame, shuffled(STUDY.batch), shuffled(STUDY.condition)[::-1])
    assert np.allclose(fixed, correct(X, STUDY.batch, STUDY.condition))
    assert confounding(pd.Series(STUDY.batch, SAMPLES), shuffled(STUDY.batch)) == 1


def test_times_groups_and_risks_follow_the_events(pd, shuffled):
    event, time, group = X[0] > np.median(X[0]), STUDY.X[1], STUDY.condition
    labelled = pd.Series(event, SAMPLES), shuffled(time)
    assert np.array_equal(kaplan_meier(*labelled).y, kaplan_meier(event, time).y)
    assert logrank(*labelled, shuffled(group)[::-1])[:2] == logrank(event, time, group)[:2]
    assert concordance_index_censored(*labelled, shuffled(-time)[::-1]).cindex == 1
    with pytest.raises(AracError, match="row numbers"):
        logrank(pd.Series(event), pd.Series(time), pd.Series(group).sort_values())


def test_a_forest_pairs_y_with_the_rows_of_x(pd, frame, shuffled):
    table, y = frame.T.iloc[:, :3], shuffled(X[0])
    ours, plain = (RandomForestRegressor(5, random_state=0).fit(table, given) for given in (y, X[0]))
    assert ours.score(table, y) == plain.score(pd.DataFrame(X[:3].T), X[0]) > 0.8
    assert permutation_importance(ours, table, y, random_state=0).importances_mean[0] > 1


def test_moths_are_counted_by_name(pd):
    expected = allele_frequencies((85, 196, 341)).frequencies
    for names in (["T", "I", "C"], ["pale", "intermediate", "dark"]):
        assert np.array_equal(allele_frequencies(pd.Series([341, 196, 85], names)).frequencies, expected)
    with pytest.raises(AracError, match="none called C"):
        allele_frequencies(pd.Series([341, 196, 85], list("xyz")))


def test_pandas_durations_are_days(pd):
    for kind in ("timedelta64[ns]", object):
        assert kaplan_meier([1, 1], pd.Series(pd.to_timedelta([2, 9], "D")).astype(kind)).x.tolist() == [2, 9]


def test_labels_last_through_ranking_scaling_and_correcting(pd, frame, shuffled):
    for step in (arac.rank_transform, arac.standardise, lambda table: correct(table, STUDY.batch)):
        result = step(frame.sort_index())
        assert np.allclose(named_matrix(GENES, result)[1], step(X))
        assert (type(result.max()), type(result + 1), result[::-1].index) == (np.float64, np.ndarray, None)
    u, v = arac.rank_transform(pd.Series(X[0], SAMPLES)), arac.rank_transform(shuffled(X[1]))
    assert arac.mi_bins(u, v) == arac.mi_bins(*arac.rank_transform(X[:2]))


def test_labels_outlast_preparing_and_choosing_genes_and_name_a_score_matrix():
    import pandas as pd

    study = arac.simulate(60, condition_effect=2)
    table = pd.DataFrame(study.X.round(), study.genes, study.samples)
    condition = pd.Series(study.condition, study.samples)
    steps = (
        arac.log_cpm,
        lambda *both: arac.most_variable(*both, 20),
        lambda *both: arac.prepare_table(*both)[:2],
    )
    for step in steps:
        X = step(study.genes, table)[1]
        by_label = arac.average_replicates(X, condition.sort_values(kind="stable"))[0]
        assert by_label == pytest.approx(arac.average_replicates(np.array(X), study.condition)[0])
    r = abs(arac.correlation_matrix(study.X, range(9)))
    shuffled = pd.DataFrame(r, arac.TFS, study.genes).iloc[::-1, ::-1]
    assert arac.edge_scores(study.genes, arac.TFS, shuffled) == arac.edge_scores(study.genes, arac.TFS, r)
