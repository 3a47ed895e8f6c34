"""Reading a user's table: bytes to `lines`, their `shape`, the `values`, then which of those are genes."""

from arac._support.types import Floats

Expression = tuple[list[str], Floats, list[str]]  # genes, genes × samples, samples
