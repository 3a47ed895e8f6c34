"""What lets a browser keep the site for offline use: names that it can check, and the list of files."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from sitegen import cache

BUNDLED_NAME = re.compile(rb"[\w-]+-[A-Z0-9]{8}\.\w+")


@lru_cache(maxsize=1)
def checkable_bundle(bundle: Path) -> tuple[dict[str, Any], dict[str, bytes]]:
    """`bundle.json` and the bundle's files, with a hash added to each name. esbuild's own cannot be checked.

    Scripts name each other in circles, so the hash is of a file as esbuild wrote it.
    web/offline/static-files.ts takes the added hashes out of a script before it checks it.
    """
    files = {name: path.read_bytes() for name, path in cache.files_under(bundle / "static").items()}
    names = {name: f"{Path(name).stem}.{cache.digest(files[name])}{Path(name).suffix}" for name in files}

    def renamed(text: bytes) -> bytes:
        return BUNDLED_NAME.sub(lambda old: names.get(old[0].decode(), old[0].decode()).encode(), text)

    return json.loads(renamed((bundle / "bundle.json").read_bytes())), {
        names[name]: renamed(content) if name.endswith((".js", ".css")) else content
        for name, content in files.items()
    }


def release_list(
    files: Mapping[str, bytes | Path], shell: list[str], needs: dict[str, list[str]], notebooks: list[str]
) -> dict[str, Any]:
    """`Release` in web/offline/saving.ts."""
    names = [name for name in files if name.startswith("static/")]
    documents = {name: file for name, file in files.items() if name.endswith(("index.html", ".ipynb"))}
    kept = [*(files[name] for name in names), *documents.values()]
    return {
        "id": cache.digest(list(documents), *documents.values()),
        "shell": shell,
        "pages": needs,
        "notebooks": notebooks,
        "static": [name.removeprefix("static/") for name in names],
        "bytes": sum(file.stat().st_size if isinstance(file, Path) else len(file) for file in kept),
    }
