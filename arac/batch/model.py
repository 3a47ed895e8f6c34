"""The model behind a correction: each value is batch level + condition effect + residual."""

import zlib
from itertools import combinations

import numpy as np

from arac._support.messages import AracError
from arac._support.types import Floats, Indices

LEAST_FREEDOM = 2  # degrees of freedom that a batch needs for its spread to be estimated
HARMLESS_INFLATION = 1.05  # of a variance: left alone, it takes a test's level from 5% to 5.6%


class Model:
    """B is samples × batches and C is samples × conditions, with a 1 where the sample belongs."""

    def __init__(self, B: Floats, C: Floats) -> None:
        self.B, self.C, self.design = B, C, np.hstack([B, C[:, 1:]])
        if np.linalg.matrix_rank(self.design) < self.design.shape[1]:
            raise AracError("batch_confounded")
        self.solver = np.linalg.pinv(self.design)
        self.freedom = (1 - np.sum(self.design * self.solver.T, axis=1)) @ B
        self.enough = self.freedom > LEAST_FREEDOM - 1e-6

        # The difference between two conditions varies `inflation` times as much as a test that knows nothing
        # of batches assumes (Nygaard et al. 2016). `sources` has each batch's part in it, for each pair.
        n, k = C.shape
        effect, size = np.vstack([np.zeros(n), self.solver[B.shape[1] :]]), C.sum(axis=0)
        pairs = combinations(range(k), 2)
        parts = [(effect[i] - effect[j]) ** 2 @ B / (1 / size[i] + 1 / size[j]) for i, j in pairs]
        self.sources = np.reshape(parts, (-1, B.shape[1])) * (n - k) / max(self.freedom.sum(), 1)
        self.inflation = float(self.sources.sum(axis=1).max(initial=1))

    def split(self, X: Floats, scale: bool) -> tuple[Floats, Floats]:
        """The corrected values in two parts: average level + condition effect, and residual."""
        B = self.B
        centred = X - X[:, :1]  # exactly 0 for a constant gene, which so stays exactly constant
        effects = centred @ self.solver.T
        level = effects[:, : B.shape[1]] @ B.T
        residual = centred - effects @ self.design.T
        signal = X - residual - (level - level.mean(axis=1, keepdims=True))

        squares = residual**2 @ B
        # A spread that is only rounding error must not be stretched into a signal.
        real = self.enough & (squares > 1e-20 * np.sum(centred**2, axis=1, keepdims=True))
        pooled = squares.sum(axis=1, keepdims=True) / max(self.freedom.sum(), 1)
        noise = np.divide(squares, pooled * self.freedom, out=np.ones_like(squares), where=real)
        if scale:
            residual /= np.sqrt(noise) @ B.T
        if self.inflation > HARMLESS_INFLATION:  # and more so where the batches that compare are noisy
            residual *= np.sqrt((noise @ self.sources.T).max(axis=1, keepdims=True, initial=self.inflation))
        return signal, residual

    def order(self, values: Floats) -> Indices:
        """One gene's samples from lowest to highest, once every batch has the same spread of ranks.

        Chance decides among equal values. It is seeded by the gene, so no two genes share it.
        """
        rng = np.random.default_rng(zlib.crc32(values.argsort(kind="stable").astype("<u4").tobytes()))
        ranks = np.lexsort((rng.random(len(values)), values)).argsort()
        (signal,), (residual,) = self.split(ranks[None].astype(float), scale=False)
        quantile = rng.random(len(values))
        for members in self.B.T == 1:
            below = residual[members].round(6).argsort(kind="stable").argsort()
            quantile[members] = (below + quantile[members]) / len(below)
        residual[quantile.argsort()] = np.sort(residual)
        # The residual must add no difference between conditions.
        residual -= self.C @ (residual @ self.C / self.C.sum(axis=0))
        return np.lexsort((quantile, (signal + residual).round(6)))
