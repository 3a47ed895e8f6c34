"""Short names for the types that the whole library passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Ints = NDArray[np.signedinteger[Any]]
Bits = NDArray[np.uint64]
Mask = NDArray[np.bool_]
Edge = tuple[str, str]
