"""Templates and highlighted code."""

from itertools import takewhile
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

from sitegen.reading.course import Course
from sitegen.reading.words import FALLBACK, Language
from sitegen.reading.words import strings as strings

TEMPLATES = Path(__file__).parents[1] / "templates"


def leading_particle(text: str) -> str:
    """The particle or punctuation that `text` opens with. A line must not break before it."""
    return "".join(takewhile(lambda letter: letter in ".,;:?!)" or "가" <= letter <= "힣", text))


def root_language(course: Course) -> Language:
    """For a visitor who asks for none of the course's: the interface's fallback, or else the first."""
    return next((code for code in course.languages if code == FALLBACK), course.languages[0])


def highlighted(source: str, language: str = "python") -> Markup:
    try:
        lexer = get_lexer_by_name(language, stripnl=False, ensurenl=False)
    except ClassNotFound:
        lexer = TextLexer()
    html = highlight(source, lexer, HtmlFormatter(nowrap=True)).removesuffix("\n")
    return Markup(f'<pre class="code" tabindex="0"><code>{html}</code></pre>')


_environment = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.filters["highlighted"] = highlighted
_environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}


def render(template: str, language: str, **values: Any) -> Markup:
    return Markup(
        _environment.get_template(template).render(language=language, t=strings(language), **values)
    )
