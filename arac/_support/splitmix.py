"""SplitMix64: random numbers that are a function of a key, so they need no generator and no order."""

import numpy as np

from arac._support.types import Bits

GAMMA = np.uint64(0x9E3779B97F4A7C15)
MULTIPLIERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


def mix(z: Bits, shifts: tuple[int, int]) -> Bits:
    """Two rounds of shift, xor and multiply, after which the high bits depend on every bit of z."""
    for shift, multiplier in zip(shifts, MULTIPLIERS, strict=True):
        z = (z ^ (z >> shift)) * multiplier
    return z


def splitmix64(seeds: Bits, steps: Bits) -> Bits:
    """The number that the generator gives at each of `steps`, when started from each of `seeds`."""
    z = mix(seeds + steps * GAMMA, (30, 27))
    return np.asarray(z ^ (z >> 31))
