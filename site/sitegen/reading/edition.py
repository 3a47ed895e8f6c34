"""One lesson file, parsed into blocks."""

import re
import shlex
from functools import lru_cache
from pathlib import Path
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from sitegen.faults import CourseError, Fault
from sitegen.reading import blocks as b
from sitegen.reading.comments import EMPTY_COMMENT, without_comments
from sitegen.reading.dialect import span, tidy, tree
from sitegen.reading.footnotes import give_footnotes
from sitegen.reading.front_matter import mistake_in
from sitegen.reading.quiz import read_quiz
from sitegen.reading.text import read_settings

FRONT_MATTER = re.compile(r"(?>\s|%%.*?%%|<!--.*?-->)*---[ \t]*\n(|.*?\n)---[ \t]*(?=\n|$)", re.DOTALL)
BOX = re.compile(r"\s*\[!\s*([^\[\]|\s]+)\s*(?:\|\s*([^\]]*?)\s*)?\]([+-](?!\d))?[ \t]*")
FENCE = re.compile(r"(?:python|py|yaml)\s*\{(.*)\}", re.IGNORECASE)
HEADING_MARKS = re.compile(r"\s*\{((?:\s*(?:#[\w-]+|\.optional))+)\s*\}$")
NAME = re.compile(r"\w[\w.-]*")
ROLES = ("run", "exercise", "solution", "widget", "native")
PAGE_IDS = ("page", "main", "settings", "announcer", "faults")
SETTINGS = ("title", "question", "minutes", "draft", "files")
FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.faults: list[Fault] = []
        self.blocks: list[b.Block] = []
        self.unread: list[str] = []
        self.env: dict[str, Any] = {}
        self.settings: dict[str, Any] = {}
        self.front = ""
        if front := FRONT_MATTER.match(text):
            self.front = front[0]
            try:
                self.settings = read_settings(front[1], path, text.count("\n", 0, front.start(1)) + 1)
            except CourseError as error:
                self.faults += error.faults
                self.settings = {"title": path.parent.name}
            text = "\n" * front[0].count("\n") + text[front.end() :]
        text, unclosed = without_comments(text)
        text, problems = tidy(text)
        self.lines = text.split("\n")
        root = tree(text, self.env)
        for node in root.children:
            try:
                self.read(node)
            except ValueError as error:
                self.fault(span(node)[0] + 1, str(error))
                self.unread += re.findall(r"[#|]\s*([\w.-]+)", self.lines[span(node)[0]])
            except CourseError as error:
                self.faults += error.faults
        problems += [*unclosed, *give_footnotes(root, self.lines, self.blocks)]
        self.faults += [Fault(path, line, cause) for line, cause in problems]
        if any(block.notes or "^[" in part.text for block in self.blocks for part in block.parts()):
            self.blocks.append(b.Footnotes("", len(self.lines)))

    def fault(self, line: int, message: str) -> None:
        self.faults.append(Fault(self.path, line, message))

    def read(self, node: SyntaxTreeNode) -> None:
        start, end = span(node)
        source = "\n".join(self.lines[start:end])
        for inner in node.walk():
            if inner.type == "fence":
                self.check_fence(inner, nested=inner is not node)
            elif (
                inner.type == "blockquote"
                and inner is not node
                and BOX.match(self.lines[span(inner)[0]].lstrip("> \t-*+.)0123456789"))
            ):
                self.fault(
                    span(inner)[0] + 1,
                    "a box cannot stand inside a list, a box or <details>. Move it to the left margin.",
                )
        unquoted = re.sub(r"(?m)^ {0,3}> ?", "", source)
        if node.type == "fence" and FENCE.fullmatch(node.info.strip()):
            self.read_fence(node)
        elif node.type == "blockquote" and (box := BOX.match(unquoted)):
            self.read_box(box[1].lower(), box[2], box[3] or "", b.Markdown(unquoted[box.end() :], start + 1))
        elif node.type == "heading":
            self.read_heading(node)
        elif node.type == "paragraph" and BOX.match(source):
            raise ValueError("start each line of a box with `> `.")
        elif node.type != "footnote_reference" and source != EMPTY_COMMENT:
            self.blocks.append(b.Prose("", start + 1, b.Markdown(source, start + 1)))

    def check_fence(self, node: SyntaxTreeNode, nested: bool) -> None:
        start, end = span(node)
        info = node.info.strip()
        swallowed = re.search(rf"(?m)^{node.markup}(python|yaml)", node.content)
        if swallowed or end - start < 2 or not self.lines[end - 1].lstrip("> ").startswith(node.markup):
            raise ValueError(
                f"the code on line {start + 1} is never closed. End it with a line of {node.markup}."
            )
        if FENCE.fullmatch(info):
            if nested:
                self.fault(
                    start + 1,
                    "a cell cannot stand inside a list, a box or <details>. Move it to the left margin.",
                )
        elif not re.fullmatch(r"[\w+-]*", info):
            self.fault(
                start + 1, f'"{info}" is not understood. A cell opens with ```python {{#some-id .run}}.'
            )

    def read_heading(self, node: SyntaxTreeNode) -> None:
        line, title = span(node)[0] + 1, node.children[0].content
        if node.tag == "h1" and "title" not in self.settings:
            self.settings["title"] = title
            return
        marks = HEADING_MARKS.search(title)
        words = marks[1].split() if marks else []
        count = sum(isinstance(block, b.Heading) for block in self.blocks) + 1
        anchor = next((word[1:] for word in words if word[0] == "#"), f"section-{count}")
        text = b.Markdown(HEADING_MARKS.sub("", title), line)
        self.blocks.append(b.Heading(anchor, line, max(2, int(node.tag[1])), text, ".optional" in words))

    def read_fence(self, node: SyntaxTreeNode) -> None:
        line, source = span(node)[0] + 1, node.content.rstrip()
        words = shlex.split(node.info.strip().partition("{")[2][:-1])
        ids = [word[1:] for word in words if word.startswith("#")]
        options = dict(word.split("=", 1) for word in words if "=" in word)
        marks = {word.removeprefix(".") for word in words if not word.startswith("#") and "=" not in word}
        if unknown := sorted(marks - {*ROLES, "predict"} | options.keys() - {"upload", "download"}):
            known = ", ".join(f".{role}" for role in (*ROLES, "predict"))
            raise ValueError(f'"{unknown[0]}" means nothing here. Use {known}, upload= or download=.')
        roles = marks - {"predict"} or ({"run"} if marks else set())
        if len(roles) != 1:
            raise ValueError(f"give this block exactly one of {', '.join('.' + role for role in ROLES)}.")
        if "solution" in roles:
            exercise = self.exercise_above("a solution")
            if exercise.solution:
                raise ValueError(f'exercise "{exercise.id}" already has a solution. Remove one.')
            exercise.solution = b.Code(exercise.id, line, source)
            return
        if len(ids) != 1 or not NAME.fullmatch(ids[0]):
            raise ValueError("give this block one id of letters, digits and hyphens, as in {#my-cell .run}.")
        if "widget" in roles:
            settings = read_settings(source, self.path, line + 1)
            if settings.keys() - {"name"}:
                raise ValueError("a widget takes only `name: ...`. Its settings are in its Python file.")
            self.blocks.append(b.Widget(ids[0], line, str(settings.get("name", ids[0]))))
        elif "run" in roles:
            uploads, downloads = (tuple(options.get(key, "").split()) for key in ("upload", "download"))
            if not all(map(NAME.fullmatch, uploads + downloads)):
                raise ValueError("upload= and download= take plain names, with no folder in them.")
            self.blocks.append(b.Cell(ids[0], line, source, "predict" in marks, uploads, downloads))
        else:
            self.blocks.append((b.Exercise if "exercise" in roles else b.Listing)(ids[0], line, source))

    def read_box(self, kind: str, box_id: str | None, fold: str, content: b.Markdown) -> None:
        if second := re.search(r"\n\[![\w]", content.text):
            line = content.line + content.text.count("\n", 0, second.end())
            self.fault(
                line, "this box runs into the one above. Leave an empty line, with no >, between them."
            )
        elif kind == "quiz":
            if not box_id or not NAME.fullmatch(box_id):
                raise ValueError(
                    "give this quiz an id, as in > [!quiz | my-quiz]. Answers are saved under it."
                )
            try:
                self.blocks.append(read_quiz(box_id, content))
            except ValueError as error:
                raise ValueError(f'quiz "{box_id}" {error}') from None
        elif kind == "hint" and any(isinstance(block, b.Exercise) for block in self.blocks):
            self.exercise_above("a hint").hints.append(content)
        elif kind == "figure":
            if not self.blocks or not isinstance(cell := self.blocks[-1], b.Cell):
                raise ValueError("[!figure] describes the figure of a cell. Put it straight after that cell.")
            cell.figures.append(content)
        elif (kind := b.BOX_ALIASES.get(kind, kind)) in (*b.BOX_KINDS, "hint"):
            title, _, body = content.text.partition("\n")
            if kind == "hint":  # with no exercise to belong to, it is still not given away
                fold = fold or "-"
                title, body = (title, body) if body.strip() else ("", title)
            parts = b.Markdown(title, content.line), b.Markdown(body, content.line + 1)
            self.blocks.append(b.Box(box_id or "", content.line, kind, *parts, fold))
        else:
            kinds = ", ".join((*b.BOX_KINDS, "quiz", "hint", "figure"))
            raise ValueError(f'there is no box called "{kind}". Use one of: {kinds}.')

    def exercise_above(self, what: str) -> b.Exercise:
        for block in reversed(self.blocks):
            if isinstance(block, b.Exercise):
                return block
        raise ValueError(f"{what} belongs to the exercise above it, and there is none.")

    def line_of(self, setting: str) -> int:
        return self.front.count("\n", 0, self.front.find(f"\n{setting}") + 1) + 1

    def public(self, setting: str, value: str) -> str:
        text, unclosed = without_comments(value)
        for _, cause in unclosed:
            self.fault(self.line_of(setting), cause)
        return text.replace(EMPTY_COMMENT, "").strip()

    def finish(self) -> b.Edition:
        seen: dict[str, int] = {}
        for block in self.blocks:
            if block.id and seen.setdefault(block.id, block.line) != block.line:
                self.fault(
                    block.line, f'the id "{block.id}" is taken by line {seen[block.id]}. Choose another.'
                )
                block.id += f"-at-line-{block.line}"  # so that its other faults are still found
                self.unread.append(block.id)
            if block.id in PAGE_IDS:
                self.fault(block.line, f'the page itself uses the id "{block.id}". Choose another.')
            if isinstance(block, b.Exercise) and not block.solution:
                self.fault(block.line, f'exercise "{block.id}" has no solution. Add ```python {{.solution}}.')
        definitions = self.env.get("references", {})
        for label, definition in definitions.items():
            if "\n".join(self.lines).upper().count(f"[{label}]") < 2:
                message = "this line defines a link that nothing uses, so it would vanish. Start it with \\[."
                self.fault(definition["map"][0] + 1, message)
        title, question, minutes, draft = (
            self.settings.pop(key, default)
            for key, default in {"title": "", "question": "", "minutes": "30", "draft": "false"}.items()
        )
        listed = self.settings.pop("files", "") or []
        files = tuple(map(str, listed if isinstance(listed, list) else [listed]))
        named = self.settings.pop("aliases", "") or []
        aliases = tuple(map(str, named if isinstance(named, list) else [named]))
        for key, value in self.settings.items():
            if mistake := mistake_in(key, value, SETTINGS):
                self.fault(self.line_of(key), mistake)
        if not title or not isinstance(title, str) or not isinstance(question, str):
            self.fault(1, "start the lesson with three lines: ---, `title: 'Some title'`, ---.")
        if not str(minutes).isdecimal() or str(draft).lower() not in FLAGS:
            self.fault(1, "`minutes` must be a whole number, and `draft` true or false.")
            minutes = 0
        held_back = FLAGS.get(str(draft).lower(), False)
        title, question = self.public("title", str(title)), self.public("question", str(question))
        about = self.path.stem.lower(), title, question, int(minutes), held_back
        return b.Edition(self.path, *about, self.blocks, definitions, self.unread, files, aliases)


@lru_cache(maxsize=1024)
def read_edition(path: Path, text: str) -> tuple[b.Edition, list[Fault]]:
    reader = _Reader(path, text)
    return reader.finish(), reader.faults
