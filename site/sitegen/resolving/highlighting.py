"""Highlighted code."""

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound


def highlighted(source: str, language: str = "python") -> Markup:
    try:
        lexer = get_lexer_by_name(language, stripnl=False, ensurenl=False)
    except ClassNotFound:
        lexer = TextLexer()
    html = highlight(source, lexer, HtmlFormatter(nowrap=True)).removesuffix("\n")
    return Markup(f'<pre class="code" tabindex="0"><code>{html}</code></pre>')
