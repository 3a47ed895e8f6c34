"""`## Title {#id .optional}`."""

import re

from sitegen.reading import blocks as b

MARKS = re.compile(r"\s*\{((?:\s*(?:#[\w-]+|\.optional))+)\s*\}$")


def read_heading(title: str, level: int, line: int, above: list[b.Block]) -> b.Heading:
    marks = MARKS.search(title)
    words = marks[1].split() if marks else []
    count = sum(isinstance(block, b.Heading) for block in above) + 1
    anchor = next((word[1:] for word in words if word[0] == "#"), f"section-{count}")
    return b.Heading(
        anchor, line, max(2, level), b.Markdown(MARKS.sub("", title), line), ".optional" in words
    )
