"""Words in each of a course's languages."""

import re

CODE = re.compile(r"[a-z]{2,3}([-_][A-Za-z0-9]{2,8})*")


class Text:
    """Words under language codes, as in `Text(en="People", ko="사람 수")`. Write pt-BR as `pt_BR`.

    `text.ko` and `text["ko"]` give the Korean or, failing that, the English or, failing that, the first.
    """

    def __init__(self, **words: str) -> None:
        if not words or not all(map(CODE.fullmatch, words)):
            raise TypeError('give the words under language codes, as in en="Hello", ko="안녕하십니까"')
        vars(self).update({code.replace("_", "-"): text for code, text in words.items()})

    def __getitem__(self, language: str) -> str:
        words: dict[str, str] = vars(self)
        return next(words[code] for code in (language.replace("_", "-"), "en", *words) if code in words)

    def __getattr__(self, language: str) -> str:
        if not CODE.fullmatch(language):
            raise AttributeError(f"Text has no attribute {language!r}")
        return self[language]

    __iter__ = None  # or else Python, and NumPy, would take it for a sequence

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(frozenset(vars(self).items()))

    def __repr__(self) -> str:
        return f"Text({', '.join(f'{code}={text!r}' for code, text in vars(self).items())})"


Words = Text | str  # a plain string reads the same in every language
