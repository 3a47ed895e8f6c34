"""A widget's Python as a reader sees it."""

import ast
from itertools import accumulate


def in_one_language(source: str, language: str) -> str:
    """`source` with only the words of `language` in each `Text(...)` that has them. It still runs."""
    code = source.encode()  # the parser counts columns in bytes
    lines = [0, *accumulate(map(len, code.splitlines(keepends=True)))]
    kept = bytearray(b"\1" * len(code))
    for call in ast.walk(ast.parse(code)):
        if not (isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Text"):
            continue
        codes = [(words.arg or "").replace("_", "-") for words in call.keywords]
        if language not in codes:
            continue
        own = call.keywords[codes.index(language)]
        starts = [lines[one.lineno - 1] + one.col_offset for one in (call.keywords[0], own)]
        ends = [
            lines[(one.end_lineno or 1) - 1] + (one.end_col_offset or 0) for one in (own, call.keywords[-1])
        ]
        for start, end in (starts, ends):
            kept[start:end] = bytes(end - start)
    return bytes(byte for byte, keep in zip(code, kept, strict=True) if keep).decode()
