"""What the default preparation does to the accuracy of a network on real data, with and without a flaw."""

import warnings

import numpy as np

import arac
from arac import data


def main() -> None:
    warnings.simplefilter("ignore")
    study, rng = data.bsubtilis(), np.random.default_rng(0)
    averaged, _ = arac.average_replicates(study.X, study.conditions)
    rna = 2**averaged / 2 ** np.median(averaged) * 200
    tables = {
        "as published": study.X,
        "replicates averaged": averaged,
        "sequenced at depths from 1 to 5": rng.poisson(rna * rng.uniform(1, 5, rna.shape[1])).astype(float),
    }
    print("B. subtilis: table, prepare, samples, edges, known edges among them, AUPR of MI")
    for name, X in tables.items():
        for prepare in (False, True):
            edges = arac.consensus(study.genes, X, study.regulators, prepare=prepare)
            values = arac.prepare_table(study.genes, X).X if edges.steps else X
            mi = arac.aracne(study.genes, arac.rank_transform(values), study.regulators, prepare=False).mi
            known, area = arac.score(edges, study.edges)["tp"], arac.aupr(mi, study.edges)
            print(f"{name:32} {prepare!s:6} {edges.n_samples:4} {len(edges):5} {known:4} {area:.3f}")

    for name, X in {"bladder": data.bladder().X, "breast cancer": data.breast_cancer().X.T}.items():
        prepared = arac.prepare_table(map(str, range(len(X))), X)
        print(f"{name}: {len(prepared.samples)} of {X.shape[1]} people stay apart; steps: {prepared.steps}")


if __name__ == "__main__":
    main()
