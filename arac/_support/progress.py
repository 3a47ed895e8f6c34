"""A progress line for long loops, which works in a terminal, a notebook and a web page."""

import math
import sys
import time
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
QUIET_SECONDS = 0.7
WIDTH = 20
_inside_a_loop = ContextVar("inside_a_loop", default=False)


def track(steps: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Yield `steps`. Once the loop proves slow, stderr shows a bar and the time left, until it ends."""
    if _inside_a_loop.get():  # only the outermost loop knows how far the whole job is
        yield from steps
        return
    _inside_a_loop.set(True)
    start = time.monotonic()
    next_report, line = start + QUIET_SECONDS, ""
    try:
        for done, step in enumerate(steps):
            if (now := time.monotonic()) >= next_report:
                next_report = now + 0.2
                bar = f"{label} {'█' * (WIDTH * done // total):░<{WIDTH}} {done}/{total}"
                if done:
                    minutes, seconds = divmod(math.ceil((now - start) * (total - done) / done), 60)
                    bar += f", {minutes}:{seconds:02} left"
                line = bar.ljust(len(line))  # covers a longer line before it
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield step
    finally:
        _inside_a_loop.set(False)
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
