"""What code printed and drew at build time, as HTML with its figures."""

import base64
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from sitegen.kernel.outputs import Output
from sitegen.reading.blocks import Markdown
from sitegen.reading.words import strings
from sitegen.resolving.prose import ProseResolver
from sitegen.resolving.text import STATIC, Attachment


@dataclass(frozen=True)
class Shown:
    figures: tuple[Attachment, ...]
    alts: tuple[str, ...]  # one for each figure
    html: Markup  # from the renderer that the page itself uses

    def with_figures_at(self, address: Callable[[Attachment], str]) -> Markup:
        """For a format that has no static/ folder."""
        html = self.html
        for figure in self.figures:
            html = html.replace(STATIC + figure.name, address(figure))
        return html


def _figures(outputs: Sequence[Output]) -> Iterator[Attachment]:
    for data in (output.get("data", {}) for output in outputs):
        if "image/svg+xml" in data:
            yield Attachment(data["image/svg+xml"].encode(), ".svg")
        elif "image/png" in data:
            yield Attachment(base64.b64decode(data["image/png"]), ".png")


def show(
    prose: ProseResolver, name: str, outputs: Sequence[Output], described: Sequence[Markdown], is_whole: bool
) -> Shown:
    """`name` is the block's, as in a message. `is_whole` says that its code ran to the end."""
    figures = tuple(_figures(outputs))
    alts = tuple(" ".join(prose.filled(text).split()) for text in described)
    if len(figures) > len(alts):
        prose.fault(f"a figure of {name} has no text alternative. Add `> [!figure] What it shows`.")
    elif len(figures) < len(alts) and is_whole:
        prose.fault(f"{name} has more [!figure] boxes than it draws figures. Remove one.")
    sources = [STATIC + figure.name for figure in figures]
    context = {"strings": strings(prose.language, "live"), "alts": alts, "sources": sources}
    drawn = prose.typeset(op="outputs", outputs=outputs, context=context)
    return Shown(figures, alts, Markup(drawn.get("html", "")))
