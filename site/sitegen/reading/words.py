"""A course's languages, and the interface's words in each."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Self

from sitegen.reading.text import read_settings

WORDS = Path(__file__).parents[1] / "templates/words"
FALLBACK = "en"


class Language(str):
    """A code such as "ko", with the interface's words that the course itself gives in that language.

    Pass on those of `Course.languages` and `Edition.language`: a plain code has only the words that we ship.
    """

    words: Mapping[str, str]

    def __new__(cls, code: str, words: Mapping[str, str] | None = None) -> Self:
        language = super().__new__(cls, code)
        language.words = words or {}
        return language

    def __repr__(self) -> str:
        """With the words, since keys in the cache are made from this."""
        return f"Language({str(self)!r}, {self.words!r})" if self.words else repr(str(self))

    @property
    def name(self) -> str:
        """What the language calls itself, for the switch."""
        return self.words.get("languageName") or shipped("built")["languageName"].get(self, str(self))


@cache
def shipped(kind: str) -> dict[str, dict[str, str]]:
    """For each key, its text in each language that the builder comes with."""
    return {
        key: texts
        for path in sorted((WORDS / kind).glob("*.yaml"))
        for key, texts in read_settings(path.read_text("utf-8"), path).items()
    }


def strings(language: str, kind: str = "built") -> dict[str, str]:
    """`built` words are written into pages by the build; `live` ones are for the page's scripts."""
    own = language.words if isinstance(language, Language) else {}
    return {key: own.get(key) or texts.get(language, texts[FALLBACK]) for key, texts in shipped(kind).items()}
