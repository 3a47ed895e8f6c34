"""Finds the glossary's terms in prose."""

import re

from markupsafe import Markup, escape

from sitegen.reading.course import Term
from sitegen.resolving.text import leading_particle

TERM = Markup(
    '<span class="whole"><button type="button" class="term" popovertarget="term-{}">{}</button>{}</span>'
)


def _pattern(name: str) -> str:
    """Korean may space a term either way and add a particle; English may add a plural."""
    if name.isascii():
        return rf"\b{re.escape(name) if name.isupper() else f'(?i:{re.escape(name)})'}(?:e?s)?\b"
    return r"(?<![가-힣])" + " ?".join(map(re.escape, name.replace(" ", "")))


class Terms:
    def __init__(self, glossary: list[Term], language: str) -> None:
        self.glossary = sorted(glossary, key=lambda term: -len(term.name[language]))  # the longest match wins
        self.pattern = re.compile(
            "|".join(f"({_pattern(term.name[language])})" for term in self.glossary) or "(?!)"
        )
        self.used: list[Term] = []

    def _term(self, match: re.Match[str]) -> Term:
        return self.glossary[(match.lastindex or 1) - 1]

    def annotate(self, text: str) -> str:
        """HTML in which a term's first use on the page opens its definition."""
        html, done = Markup(), 0
        for match in self.pattern.finditer(text):
            if (term := self._term(match)) not in self.used and match.start() >= done:
                self.used.append(term)
                tail = leading_particle(text[match.end() :])
                html += text[done : match.start()] + TERM.format(term.id, match[0], tail)
                done = match.end() + len(tail)
        return html + escape(text[done:])

    def translations(self, text: str) -> str:
        """Every name of each term in `text`, so that a search in either language finds it."""
        return " | ".join(
            dict.fromkeys(n for m in self.pattern.finditer(text) for n in self._term(m).name.values())
        )
