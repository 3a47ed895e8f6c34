"""An author's `%%comments%%` and `<!-- notes -->`, taken out before anything else reads the lesson."""

import re

from sitegen.reading.dialect import span, tree

EMPTY_COMMENT = "<!---->"
ENDS = {"%%": "%%", "<!--": "-->"}
FENCED = r"^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})(?s:.*?)\n[ \t>]*(?P=fence)[`~]*"
# Code may run on into the next line of its paragraph, but not into the next block.
NEXT_LINE = r"\n(?![ \t>]*(?:$|[-*+#|]|\d+[.)]|```|~~~|%%|<!--))"
CODE = rf"(?<!`)(?P<ticks>`+)(?!`)(?:.|{NEXT_LINE})+?(?<!`)(?P=ticks)(?!`)"
OUTSIDE = re.compile(
    rf"{FENCED}|\\.|{CODE}|(?P<opening>%%|<!--)|(?P<gap>^[ \t>]*\n|^(?=#+ |> ?\[!))", re.MULTILINE
)


def _end(text: str, opening: re.Match[str]) -> int | None:
    """Where the comment ends. Code inside it, such as `%%time` or `A --> B`, does not end it."""
    mark = ENDS[opening[0]]
    inside = re.compile(rf"{FENCED}|`{mark}\w*`|(?P<end>{mark})", re.MULTILINE)
    return next((match.end() for match in inside.finditer(text, opening.end()) if match["end"]), None)


def _parts_blocks(before: str, after: str) -> bool:
    """A note at the margin parts two lists or paragraphs, as in CommonMark, but not a table or a box."""
    above = before.removesuffix("\n").rpartition("\n")[2]
    return not (above.startswith(("|", ">")) and re.match(rf"\n\{above[0]}(?! *\[!)", after))


def without_comments(text: str) -> tuple[str, list[tuple[int, str]]]:
    """The text, and (line, cause) for a comment that never ends.

    The lines that a comment took up are put back as empty ones at the next gap between blocks, so that
    later blocks keep their line numbers.
    """
    if not any(mark in text for mark in ENDS):
        return text, []
    listings = {i for node in tree(text).walk() if node.type == "code_block" for i in range(*span(node))}
    kept, done, owed = "", 0, 0
    while match := OUTSIDE.search(text, done):
        kept, done = kept + text[done : match.start()], match.end()
        line = text.count("\n", 0, match.start())
        if match["gap"] == "":  # a heading or a box
            kept, done, owed = kept + "\n" * owed + text[done], done + 1, 0
        elif match["gap"] or (match["fence"] and match[0].startswith(match["fence"])):
            kept, owed = kept + (match["gap"] or "\n") * owed + match[0], 0
        elif not match["opening"] or line in listings:
            kept += match[0]
        elif (end := _end(text, match)) is None:
            mend = f"Close it with {ENDS[match[0]]}, or write \\{match[0]} for the signs themselves."
            return kept, [(line + 1, f"this comment never ends. {mend}")]
        else:
            owed, done = owed + text.count("\n", done, end), end
            margin, rest = kept.rpartition("\n")[2], text[end:].partition("\n")[0]
            if margin.strip(" \t>"):
                if not rest.strip():  # two spaces left at the end of a line would break it
                    kept, done = kept.rstrip(" "), done + len(rest)
            elif rest.strip():
                done += len(rest) - len(rest.lstrip())
            elif match[0] == "<!--" and not margin and _parts_blocks(kept, text[end + len(rest) :]):
                kept += EMPTY_COMMENT
            else:
                kept, done, owed = kept.removesuffix(margin), done + len(rest) + 1, owed + 1
                if not kept or kept.endswith(("\n\n", "\n```\n")):
                    kept, owed = kept + "\n" * owed, 0
    kept += text[done:]
    # What looked like an indented listing below a comment may turn out to be part of a list.
    return without_comments(kept) if listings and kept != text else (kept, [])
