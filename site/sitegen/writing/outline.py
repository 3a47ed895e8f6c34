"""The blocks that a student works on, for the pages that show progress: `Step` in web/work/progress.ts."""

from markdown_it import MarkdownIt

from sitegen.reading import blocks as b

KINDS: dict[type[b.Block], str] = {b.Cell: "cell", b.Exercise: "exercise", b.Quiz: "quiz"}
_markdown = MarkdownIt()


def steps(edition: b.Edition) -> list[dict[str, str]]:
    """Cells, exercises and quizzes in order, each with the plain title of its section."""
    found, section = [], ""
    for block in edition.blocks:
        if isinstance(block, b.Heading):
            tokens = _markdown.parseInline(block.title.text)[0].children or []
            section = "".join(token.content for token in tokens if token.type != "html_inline")
        elif kind := KINDS.get(type(block)):
            found.append({"id": block.id, "kind": kind, "section": section})
    return found


def tasks(edition: b.Edition) -> list[dict[str, str]]:
    """The steps that count as progress, without their titles."""
    return [{"id": step["id"], "kind": step["kind"]} for step in steps(edition) if step["kind"] != "cell"]
