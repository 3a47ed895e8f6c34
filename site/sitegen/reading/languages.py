"""Language codes, and texts that a course gives in each of its languages."""

from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, StringConstraints

SHIPPED_LANGUAGES = ("ko", "en")  # those of the interface's words, and a course's unless it says otherwise
FALLBACK = "en"
CODE = r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*"
EVERY_LANGUAGE = "mul"  # ISO 639's code for a text in several languages
A_TEXT = "a text, or one for each language, as in {ko: 글, en: Text}"

Code = Annotated[str, StringConstraints(pattern=f"^{CODE}$")]
Texts = Annotated[
    dict[Code, str],
    Field(min_length=1),
    BeforeValidator(lambda value: {EVERY_LANGUAGE: value} if isinstance(value, str) else value),
]
Translated = dict[str, str]  # has every language of the course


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
        return f"Language({str(self)!r}, {self.words!r})"

    @property
    def name(self) -> str:
        """What the language calls itself, for the switch."""
        return self.words.get("languageName", str(self))


def best_of(available: Collection[str], language: str) -> str:
    """`language` or, failing that, English or, failing that, the first."""
    return next(code for code in (language, FALLBACK, *available) if code in available)


def translated(texts: Mapping[str, str], languages: Iterable[str]) -> Translated:
    return {str(language): texts[best_of(texts, language)] for language in languages}


def lacks(texts: Mapping[str, str], language: str) -> bool:
    return language not in texts and EVERY_LANGUAGE not in texts
