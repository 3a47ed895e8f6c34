"""Bare addresses become links, as on GitHub: `https://…`, `www.…` and e-mail, but not `mydata.py`."""

import re
from functools import cache
from typing import Any, cast

from linkify_it import LinkifyIt  # type: ignore[import-untyped]
from markdown_it import MarkdownIt

PARTICLE = (
    "(?:에서|에게|으로|부터|까지|처럼|보다|이라고|라고|이라는|라는|입니다|이다|이며|이고|이나|참고|참조"
    "|므로|라면|라서|지만|인데|인지|였습니다|었습니다|대로|마다|밖에|하고|에요|예요"
    "|[란며면고랑은는이가을를에의와과로도만나])"
)
# No host's name runs on into Hangul. A path may (`/wiki/엔트로피`), so there only particles are cut off.
AFTER_HOST = re.compile(r"((?://|www\.|@)[A-Za-z0-9.:-]*[A-Za-z0-9])[가-힣]")
AFTER_PATH = re.compile(rf"""([)*"'”’])[가-힣]|([A-Za-z0-9/])(?={PARTICLE}{{1,3}}(?![\w/%=&#-]))[가-힣]""")


def _spaced(text: str) -> str:
    """The text at the same length, with a space where Korean goes on after an address."""
    return AFTER_PATH.sub(r"\1\2 ", AFTER_HOST.sub(r"\1 ", text))


def _is_address(link: Any) -> bool:
    return link.schema in ("http:", "https:", "mailto:") or link.raw.startswith("www.")


@cache
def _finder() -> Any:
    """Made at the first address, since its patterns are slow to compile."""
    return LinkifyIt(options={"fuzzy_link": True, "fuzzy_email": True})


class _Addresses:
    """What the parser asks of a `LinkifyIt`."""

    @property
    def re(self) -> Any:
        return _finder().re

    def pretest(self, text: str) -> bool:
        return any(sign in text for sign in ("://", "www.", "@"))

    def test(self, text: str) -> bool:
        return self.pretest(text)

    def match(self, text: str) -> list[Any]:
        return list(filter(_is_address, _finder().match(_spaced(text)) or []))

    def match_at_start(self, text: str) -> Any:
        link = _finder().match_at_start(_spaced(text))
        return link if link and _is_address(link) else None


def urls_plugin(parser: MarkdownIt) -> None:
    parser.options["linkify"] = True
    parser.linkify = cast(Any, _Addresses())
    parser.enable("linkify")
