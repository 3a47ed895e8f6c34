import numpy as np
import pytest

import arac
from arac import TFS, AracError, AracWarning, activity, enrichment

STUDY = arac.simulate(condition_effect=1.5, driver="TP53")
GENES, X = STUDY.genes, np.log2(STUDY.X)
REGULONS = arac.regulons(GENES, X, TFS, arac.true_edges())


def test_signs_follow_the_simulated_links_and_a_u_has_none():
    assert next(iter(REGULONS)) == "MYC"
    for link in arac.true_links():
        if link.sign and abs(link.weight) > 0.5:
            assert REGULONS[link.regulator][link.target] == link.sign
    assert REGULONS["NFKB1"]["IL10"] == 0
    assert REGULONS["MYC"]["DDX54"] == REGULONS["DDX54"]["MYC"] == 1


def test_activity_is_the_mean_signed_z_score():
    with pytest.warns(AracWarning, match="no activity: S"):
        found = activity(
            list("abc"), [[0, 2], [9, 1], [5, 7]], {"R": {"a": 1, "b": -1, "c": 0}, "S": {"c": 0}}
        )
    assert {tf: values.tolist() for tf, values in found.items()} == {"R": [-1, 1]}


def test_enrichment_finds_the_driver():
    tests = enrichment(GENES, X, REGULONS, np.where(STUDY.condition, "tumour", "normal"))
    assert next(iter(tests)) == "TP53"
    assert tests["TP53"].difference > 0
    assert tests["TP53"].p == 1 / 1001


def test_random_labels_are_rejected_at_the_rate_alpha():
    rng = np.random.default_rng(0)
    runs = [enrichment(GENES, X, REGULONS, rng.permutation(STUDY.condition), 199, seed) for seed in range(60)]
    assert 0.025 < np.mean([test.p <= 0.05 for run in runs for test in run.values()]) < 0.08


@pytest.mark.parametrize(
    ("labels", "code"),
    [
        ([0, 1], "input_length"),
        (np.zeros(200), "condition_not_two_groups"),
        (np.arange(200) % 3, "condition_not_two_groups"),
        ([1, np.nan] * 100, "input_not_labels"),
        (["normal", np.nan] * 100, "input_not_labels"),
        (np.array(["normal", np.nan] * 100), "input_not_labels"),
        (["normal", None] * 100, "input_not_labels"),
        (["basal", "luminal"] * 100, "condition_reference"),
        (["normal", "control"] * 100, "condition_reference"),
    ],
)
def test_a_condition_needs_two_groups_and_a_reference(labels, code):
    with pytest.raises(AracError) as caught:
        enrichment(GENES, X, REGULONS, labels)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("group", "reference"),
    [
        (1, 0),
        (True, False),
        ("case", "control"),
        ("Primary Tumor", "Solid Tissue Normal"),
        ("treated", "untreated"),
        ("KO", "WT"),
        ("암", "정상"),
        ("not normal", "normal"),
    ],
)
def test_the_sign_is_against_the_control_however_the_groups_are_spelt(group, reference):
    labels = np.where(STUDY.condition, group, reference)
    test = enrichment(GENES, X, REGULONS, labels, 99)["TP53"]
    assert (test.group, test.reference) == (group, reference)
    assert test.z == enrichment(GENES, X, REGULONS, STUDY.condition, 99)["TP53"].z > 5
    assert enrichment(GENES, X, REGULONS, labels, 99, reference=group)["TP53"].z == -test.z


def test_a_result_unpacks_as_four_values():
    test = enrichment(GENES, X, REGULONS, STUDY.condition, 99)["TP53"]
    difference, z, p, null = test
    assert (difference, z, p, len(null), test[1]) == (test.difference, test.z, test.p, 99, test.z)


@pytest.mark.native
def test_adjusted_p_values_match_scipy():
    from scipy.stats import false_discovery_control

    tests = enrichment(GENES, X, REGULONS, STUDY.condition).values()
    assert [t.p_adjusted for t in tests] == pytest.approx(false_discovery_control([t.p for t in tests]))


def test_a_target_that_was_not_measured_is_left_out_and_named():
    with pytest.warns(AracWarning, match=r"\(1 of 2\): NOPE"):
        found = activity(GENES, X, {"MYC": {"NPM1": 1, "NOPE": 1}})
    assert np.array_equal(found["MYC"], activity(GENES, X, {"MYC": {"NPM1": 1}})["MYC"])
    with pytest.raises(AracError, match="NOPE"):
        activity(GENES, X, {"MYC": {"NOPE": 1}})


@pytest.mark.filterwarnings("ignore:Matched regulators")
def test_regulons_carry_over_to_a_cohort_with_ids_in_its_names():
    with_ids = [f"{gene} ({i})" for i, gene in enumerate(GENES)]
    expected = activity(GENES, X, REGULONS)["TP53"]
    assert np.array_equal(activity(with_ids, X, REGULONS)["TP53"], expected)
    theirs = arac.regulons(with_ids, X, TFS, arac.true_edges())
    assert np.allclose(activity(GENES, X, theirs)[with_ids[GENES.index("TP53")]], expected)
