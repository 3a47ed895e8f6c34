"""Takes one function out of a cell, with the imports and helpers that it needs, and nothing else."""

import ast
import symtable
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
WHOLE = "_whole"  # what a part calls the module that it is a part of


@dataclass
class Statement:
    node: ast.stmt
    text: str
    binds: set[str]
    reads: set[str]
    binds_when_called: set[str]


def _inner_globals(table: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    for inner in table.get_children():
        yield from (symbol for symbol in inner.get_symbols() if symbol.is_global())
        yield from _inner_globals(inner)


def _statements(source: str) -> Iterator[Statement]:
    for node in ast.parse(source).body:
        decorators = "".join(f"@{ast.unparse(mark)}\n" for mark in getattr(node, "decorator_list", []))
        text = decorators + (ast.get_source_segment(source, node) or "")
        table = symtable.symtable(text, "<part>", "exec")
        outer, inner = table.get_symbols(), list(_inner_globals(table))
        yield Statement(
            node,
            text,
            binds={s.get_name() for s in outer if s.is_assigned() or s.is_imported()},
            reads={s.get_name() for s in (*outer, *inner) if s.is_referenced()},
            binds_when_called={s.get_name() for s in inner if s.is_assigned()},
        )


def _is_star(node: ast.AST) -> bool:
    return isinstance(node, ast.ImportFrom) and node.names[0].name == "*"


def _only_shows(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Name("print" | "display"))) | ast.Assert():
            return True
        case ast.Expr(value):
            return not isinstance(value, ast.Call)
        case ast.For(body=body) | ast.If(body=body, orelse=[]):
            return all(map(_only_shows, body))
    return False


def _needed(source: str, wanted: set[str], function: str) -> list[Statement]:
    """The statements that make or change the `wanted` names, to which it adds those that they read."""
    statements = [s for s in _statements(source) if not _only_shows(s.node)]
    helpers = [s for s in statements if isinstance(s.node, ast.FunctionDef)]
    data = {name for s in statements if not isinstance(s.node, DEFINITIONS) for name in s.binds}

    def is_needed(statement: Statement) -> bool:
        if statement.binds & wanted or _is_star(statement.node):
            return True
        called = [helper for helper in helpers if helper.binds & statement.reads]
        reads = statement.reads.union(*(helper.reads for helper in called))
        if isinstance(statement.node, DEFINITIONS) or function in reads:  # the latter only tries it out
            return False
        return bool(reads & data & wanted) or any(helper.binds_when_called & wanted for helper in called)

    kept: list[Statement] = []
    while len(found := list(filter(is_needed, statements))) > len(kept):
        kept = found
        wanted.update(*(statement.reads for statement in kept))
    return kept


def _text(statement: Statement, wanted: set[str]) -> str:
    node = statement.node
    if isinstance(node, ast.Import | ast.ImportFrom) and not _is_star(node):
        node.names = [a for a in node.names if (a.asname or a.name.partition(".")[0]) in wanted]
        return ast.unparse(node)
    return f"\n{statement.text}\n" if isinstance(node, ast.FunctionDef) else statement.text


def extract(function: str, sources: Sequence[str]) -> str:
    """`sources` are the cell, and then the places to look for a name that it uses and does not define."""
    wanted = {function}
    lines: list[str] = []
    for source in sources:
        kept = _needed(source, wanted, function)
        lines[:0] = [_text(statement, wanted) for statement in kept]
        wanted.difference_update(*(statement.binds for statement in kept))
    return "\n".join(lines).strip()


def _redirected(
    node: ast.Import | ast.ImportFrom, tree: ast.AST, offered: dict[str, Collection[str]]
) -> Iterator[str]:
    """Statements to stand for an import. `offered` has, for a module, the names to take from the whole."""
    for alias in node.names:
        name = alias.asname or alias.name
        uses = [use for use in ast.walk(tree) if isinstance(use, ast.Name) and name in (use.id, "*")]
        if isinstance(node, ast.Import):
            taken = [a.attr for a in ast.walk(tree) if isinstance(a, ast.Attribute) and a.value in uses]
            whole = alias.name in offered and sum(a in offered[alias.name] for a in taken) == len(uses)
            yield f"{name} = {WHOLE}" if whole else ast.unparse(ast.Import([alias]))
        elif alias.name in offered[node.module or ""]:
            yield f"{name} = {WHOLE}.{alias.name}"
        elif name == "*" and node.module == "mine":
            yield from (f"{n} = {WHOLE}.{n}" for n in sorted({u.id for u in uses} & {*offered["mine"]}))
        else:
            yield ast.unparse(ast.ImportFrom(node.module, [alias], 0))


def imports(tree: ast.AST) -> Iterator[tuple[ast.Import | ast.ImportFrom, list[str]]]:
    """Each import, with the dotted names that it asks for."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield node, [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            yield node, [f"{node.module}.{alias.name}" for alias in node.names]


def redirect_imports(source: str, offered: dict[str, Collection[str]]) -> str:
    tree, lines = ast.parse(source), source.encode().split(b"\n")
    nodes = [
        node
        for node, names in imports(tree)
        if offered.keys() & (names if isinstance(node, ast.Import) else [node.module])
    ]
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        between = "; " if node.col_offset else "\n"
        text = between.join(_redirected(node, tree, offered)) or "pass"
        lines[first : last + 1] = [before + text.encode() + after]
    return b"\n".join(lines).decode()
