"""Which names in a lesson's front matter are mistakes, and which are an editor's own."""

import re
from difflib import get_close_matches

HARMLESS = {"subtitle", "linktitle", "filters"}  # other editors' names that look like ours
HIDES = re.compile(r"draft|private|hidden|hide|secret|unlisted|unpublished|wip|초안|비공개", re.IGNORECASE)
SHOWS = re.compile(r"(dg-)?(publish(ed)?|public|share|visible|공개)", re.IGNORECASE)


def mistake_in(name: str, value: object, settings: tuple[str, ...]) -> str | None:
    """What is wrong with a name that is not among `settings`. None for `tags`, `aliases` and their like."""
    if name in HARMLESS:
        return None
    if close := get_close_matches(name.lower(), settings, n=1, cutoff=0.72):
        return f'there is no setting "{name}". Did you mean {close[0]}?'
    said = str(value).lower()
    is_off = said in ("false", "no")
    if (HIDES.fullmatch(name) and not is_off) or HIDES.fullmatch(said) or (SHOWS.fullmatch(name) and is_off):
        return f'"{name}" does not keep a lesson out of the site. Write `draft: true`, or remove this line.'
    return None
