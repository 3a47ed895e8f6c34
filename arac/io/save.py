"""The .bin format: a header, the names as JSON, then the matrix. Every number is little-endian."""

import json
import struct
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from arac._support.messages import AracError

MAGIC = b"ARAC"
VERSION = 1
HEADER = struct.Struct("<4sIIII")  # magic, version, genes, samples, bytes of names


def save_expr(path: str | Path, genes: Sequence[str], X: ArrayLike, samples: Sequence[str]) -> None:
    """Write a genes × samples matrix and its names as a .bin file, which `load_expr` reads back exactly."""
    values = np.asarray(X, dtype="<f8")
    if Path(path).suffix.lower() != ".bin":
        raise AracError("save_suffix", file=Path(path).name, suffixes=".bin")
    if values.shape != (len(genes), len(samples)):
        raise AracError("save_shape", shape=values.shape, genes=len(genes), samples=len(samples))
    names = json.dumps(
        [[str(name) for name in axis] for axis in (genes, samples)], ensure_ascii=False
    ).encode()
    Path(path).write_bytes(HEADER.pack(MAGIC, VERSION, *values.shape, len(names)) + names + values.tobytes())
