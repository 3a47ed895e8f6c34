import numpy as np

import arac
from arac import aupr, data, edge_scores, precision_at_k, rank_transform
from arac.forest import genie3
from sitegen.kit import claim, exercise


def rankings(d, genes):
    """The genes' averaged matrix, and their pairs scored by Pearson and by MI."""
    X = arac.average_replicates(d.X, d.conditions)[0][[d.genes.index(gene) for gene in genes]]
    rows = arac.regulator_rows(genes, d.regulators)
    matrices = abs(arac.correlation_matrix(X, rows)), arac.mi_matrix(rank_transform(X), rows)
    return X, *(edge_scores(genes, d.regulators, matrix) for matrix in matrices)


@claim("meet")
def the_subset_is_as_described(d):
    assert (len(d.genes), len(d.regulators)) == (800, 48)
    assert d.samples[:3] == ["LBexp_1", "LBexp_2", "LBexp_3"] and len(set(d.conditions[:3])) == 1


@claim("replicates")
def replicates_break_alpha_and_averaging_mends_it(rows):
    assert 0.015 < rows[0][2] < 0.03 and rows[1][2] < 0.002


@claim("first-run")
def dpi_trades_recall_for_a_precision_near_a_tenth(rows):
    everything, passed, kept = rows
    assert passed[1] > everything[1] / 4 and kept[1] < passed[1] / 2
    assert everything[2] < passed[2] < kept[2] and 0.07 < kept[2] < 0.15 and kept[3] < passed[3] / 2


@claim("first-run")
def nine_in_ten_simulated_edges_were_true():
    genes, X, _ = arac.load_expr("arac_expr.bin")
    assert (
        arac.score(arac.aracne(genes, rank_transform(X), arac.TFS)[0], arac.true_edges())["precision"] > 0.9
    )


@claim("race")
def the_bars_fall_as_described(areas, chance):
    pearson, spearman, mi, pruned, few_trees, trees = areas
    assert 0.3 > trees > pearson > max(few_trees, spearman, mi)
    assert min(few_trees, spearman, mi) > pruned > chance and abs(mi - spearman) < 0.01


@claim("by-regulator")
def the_rna_of_ccpa_does_vary(gene):
    assert gene["ccpA"].std() > 0.5


@claim("race")
def two_other_tenths_give_the_same_order():
    d = data.bsubtilis()
    tfs = d.regulators
    for start in (1, 2):
        genes = tfs + [gene for gene in d.genes if gene not in tfs][start::10]
        known = [edge for edge in d.edges if edge[1] in genes]
        X, pearson, mi = rankings(d, genes)
        order = genie3(genes, X, tfs, n_trees=50), pearson, mi, arac.dpi_scores(mi, tfs)
        assert (np.diff([aupr(scores, known) for scores in order]) < 0).all()


@claim("top-edges")
def mi_leads_at_50_and_pearson_at_300():
    d = data.bsubtilis()
    _, pearson, mi = rankings(d, d.genes)
    (r50, r300), (mi50, mi300) = ([precision_at_k(s, d.edges, k) for k in (50, 300)] for s in (pearson, mi))
    assert 0 < mi50 - r50 < 0.15 and r300 > mi300 + 0.08 and r50 > 5 * len(d.edges) / len(mi)


@claim("top-ten")
def the_named_edges_are_in_the_top_ten(kept, d):
    listed, unlisted = {("sigB", "rsbX"), ("phoP", "phoR")}, {("ylxR", "nusA"), ("spoIIID", "glnQ")}
    assert listed | unlisted <= set(kept[:10]) and listed <= set(d.edges) and not unlisted & set(d.edges)
    assert ("sigE", "spoIIID") in d.signs and ("sigE", "glnQ") in d.signs


@claim("by-regulator")
def regulators_differ_and_signs_are_a_coin_toss(rows, rising):
    gain = {tf: precision / chance for tf, chance, precision in rows.values()}
    assert rows["sigA"][1] > 0.4 and max(gain, key=gain.get) == "sigB" and gain["ccpA"] <= 1
    assert 0.4 < rising < 0.6


SCORES = {
    ("sigB", "ctc"): 0.9,
    ("fur", "dhbA"): 0.2,
    ("ylxR", "nusA"): 1.4,
    ("spoIIID", "glnQ"): 0.7,
    ("sigD", "hag"): 1.1,
    ("codY", "hag"): 0.1,
}
KNOWN = [("ctc", "sigB"), ("sigD", "hag"), ("fur", "dhbA"), ("sigE", "glnQ"), ("sigG", "sspA")]


def hits(edges, known):
    return sum(edge in known or edge[::-1] in known for edge in edges)


@exercise("precision-at", cases=[(SCORES, KNOWN, k) for k in (3, 1, 2, 4, 6)], forbid="arac.precision_at_k")
def precision_at(scores, known, k):
    return precision_at_k(scores, known, k)


@precision_at.mistake(
    en="These are the k lowest scores. Sort with reverse=True.",
    ko="점수가 가장 낮은 k개를 골랐습니다. reverse=True로 정렬하십시오.",
)
def takes_the_lowest(scores, known, k):
    return hits(sorted(scores, key=scores.get)[:k], known) / k


@precision_at.mistake(
    en="The edges are being sorted by name. To sort them by score, add key=scores.get.",
    ko="간선을 이름순으로 정렬하고 있습니다. 점수순으로 정렬하려면 key=scores.get을 넣으십시오.",
)
def sorts_by_name(scores, known, k):
    return hits(sorted(scores, reverse=True)[:k], known) / k


@precision_at.mistake(
    en="A known edge that is written the other way round is being missed. Look for (b, a) too.",
    ko="거꾸로 적힌 간선을 놓치고 있습니다. (b, a)도 찾아보십시오.",
)
def minds_the_direction(scores, known, k):
    return sum(edge in known for edge in arac.top_edges(scores, k)) / k


@precision_at.mistake(
    en="Dividing by the number of known edges gives recall. Precision divides by k.",
    ko="알려진 간선의 수로 나누면 재현율입니다. 정밀도는 k로 나눕니다.",
)
def gives_recall(scores, known, k):
    return hits(arac.top_edges(scores, k), known) / len(known)
