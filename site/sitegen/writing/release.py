"""The list of the site's files, which lets a browser keep it for offline use."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sitegen import cache


def release_list(
    files: Mapping[str, bytes | Path], shell: list[str], needs: dict[str, list[str]]
) -> dict[str, Any]:
    """`Release` in web/offline.ts."""

    def size(name: str) -> int:
        file = files[name]
        return file.stat().st_size if isinstance(file, Path) else len(file)

    names = [name for name in files if name.startswith("static/")]
    pages = {name: file for name, file in files.items() if name.endswith("index.html")}
    return {
        "id": cache.digest(list(pages), *pages.values()),
        "shell": shell,
        "pages": needs,
        "static": [name.removeprefix("static/") for name in names],
        "bytes": sum(map(size, [*names, *pages])),
    }
