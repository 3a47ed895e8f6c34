"""What waits behind a prediction, in a page and in search. web/quiz/waiting.ts shows it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from sitegen.resolving import blocks as r


@dataclass(frozen=True)
class Stretch:
    """Blocks in a row that wait for the same prediction, or for none."""

    blocks: list[r.Block]
    guess: str
    anchor: str  # only if they wait whole; of a prediction's own cell, just the output waits


def stretches(blocks: Sequence[r.Block]) -> Iterator[Stretch]:
    cells = {block.cell for block in blocks if isinstance(block, r.Guess) and block.cell}
    counts: Counter[str] = Counter()
    for (guess, is_cell), run in groupby(blocks, lambda block: (block.waits_for, block.id in cells)):
        counts[guess] += not is_cell
        yield Stretch(list(run), guess, f"{guess}--answer-{counts[guess]}" if guess and not is_cell else "")


def with_waiting(blocks: Sequence[r.Block], write: Callable[[r.Block], Markup]) -> Iterator[Markup]:
    for stretch in stretches(blocks):
        html = Markup("\n").join(map(write, stretch.blocks))
        if stretch.anchor:
            yield Markup('<div id="{}" data-reveal="{}">\n{}\n</div>').format(
                stretch.anchor, stretch.guess, html
            )
        elif stretch.guess:
            marked = Markup('<div data-reveal="{}" data-output').format(stretch.guess)
            yield html.replace(Markup("<div data-output"), marked, 1)
        else:
            yield html
