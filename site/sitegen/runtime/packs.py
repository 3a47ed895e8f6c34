"""Python's files in packs: compiled, compressed, and grouped by when they are first read.

A pack is its files end to end, gzipped. A layer is a folder of packs, and an index of what each holds.
"""

import gzip
import importlib.util
import json
import shutil
import zipfile
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sitegen import cache
from sitegen.console import step
from sitegen.faults import BuildError
from sitegen.runtime import node, wheels

HERE = Path(__file__).parent
PACKAGES = ("numpy", "matplotlib", "charset-normalizer")
EXTRAS = HERE / "extras.txt"
NEVER_READ = (".pyi", ".h", ".a", ".c", ".pxd", ".pyx", ".f90", ".pc")
PACK_BYTES = 1_000_000  # of files that nobody is expected to need, before compression
SMALL_TEXT = (".pyc", ".toml", ".mplstyle", ".json", ".yaml", ".txt", ".md", ".typed")


@dataclass(frozen=True)
class Runtime:
    key: str
    settings: dict[str, Any]  # `Runtime` in web/python/boot.ts
    files: dict[str, Path]  # by their names in the site's static/
    stages: dict[str, list[str]]  # what any lesson needs to "start", and what "plots" and "files" add
    data_packs: frozenset[str]  # the library's data sets and fonts
    pyodide: Path
    wheels: list[Path]
    library: dict[str, Path]  # the course's own package, by name under site-packages


def _write(folder: Path, stem: str, content: bytes, suffix: str = "pack") -> str:
    """Named by the bytes that a host sends, which is what the browser checks.

    Not called .gz, since some hosts would then mark it as an encoding and have it inflated twice.
    """
    sent = gzip.compress(content, 9, mtime=0) if suffix == "pack" else content
    name = f"{stem}-{cache.digest(sent)}.{suffix}"
    (folder / name).write_bytes(sent)
    return name


def _write_layer(folder: Path, files: dict[str, Path], group_of: Callable[[str], str]) -> dict[str, Any]:
    groups: dict[str, list[str]] = defaultdict(list)
    sizes: dict[str, int] = defaultdict(int)
    for name, path in files.items():
        group = group_of(name)
        if group in ("source", "rest"):
            sizes[group] += path.stat().st_size
            group = f"{group}{sizes[group] // PACK_BYTES}"
        groups[group].append(name)
    index, stages = {}, {}
    for group, names in groups.items():
        contents = [files[name].read_bytes() for name in names]
        stages[group] = _write(folder, Path(group).stem, b"".join(contents))
        index[stages[group]] = {name: len(content) for name, content in zip(names, contents, strict=True)}
    return {
        "index": _write(folder, "index", json.dumps(index, separators=(",", ":")).encode()),
        "groups": stages,
    }


def _prepare(pyodide: Path, tree: Path, *task: str | Path) -> str:
    return node.run(
        "node", node.bundle() / "node/prepare.js", pyodide, tree, HERE / "prepare.py", *task, cwd=tree
    )


def _make_python(folder: Path, pyodide: Path, archives: list[Path]) -> None:
    tree, out = folder / "tree", folder / "static"
    out.mkdir()
    for archive in [pyodide / "python_stdlib.zip", *archives]:
        with zipfile.ZipFile(archive) as zipped:
            wanted = [name for name in zipped.namelist() if not name.endswith(NEVER_READ)]
            zipped.extractall(tree / "site-packages" if archive.suffix == ".whl" else tree, wanted)
    # Pyodide reads every package's record as it starts. The kernel puts them back on the path afterwards.
    (tree / "records").mkdir()
    for record in list(tree.glob("site-packages/*.dist-info")):
        record.rename(tree / "records" / record.name)
    with step("Compiling Python for a fast start (once, about a minute)"):
        _prepare(pyodide, tree, "compile")
        stages = json.loads(_prepare(pyodide, tree, "trace"))
        layer = _write_layer(
            out,
            _all_files(tree),
            lambda name: stages.get(name) or ("source" if name.endswith(".py") else "rest"),
        )
    layer["wasm"] = _write(out, "python", (pyodide / "pyodide.asm.wasm").read_bytes())
    layer["loader"] = _write(out, "pyodide", (pyodide / "pyodide.mjs").read_bytes(), "js")
    layer["glue"] = _write(out, "pyodide-asm", (pyodide / "pyodide.asm.mjs").read_bytes(), "js")
    (folder / "layer.json").write_text(json.dumps(layer))


def _all_files(tree: Path) -> dict[str, Path]:
    return dict(
        sorted((path.relative_to(tree).as_posix(), path) for path in tree.rglob("*") if path.is_file())
    )


def _make_library(folder: Path, pyodide: Path, python_tree: Path, sources: dict[str, Path]) -> None:
    tree, out = folder / "tree", folder / "static"
    out.mkdir()
    for name, path in sources.items():
        (tree / "site-packages" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, tree / "site-packages" / name)
    with step("Compiling the course's library"):
        _prepare(pyodide, python_tree, "compile", tree)

    def group_of(name: str) -> str:  # a data set or a font is a pack of its own
        return "source" if name.endswith(".py") else "course" if name.endswith(SMALL_TEXT) else name

    (folder / "layer.json").write_text(json.dumps(_write_layer(out, _all_files(tree), group_of)))
    shutil.rmtree(tree)


def library_files(package: str) -> dict[str, Path]:
    spec = importlib.util.find_spec(package)
    if not spec or not spec.submodule_search_locations:
        raise BuildError(f'course.yaml names the library "{package}", which is not installed.')
    folder = Path(spec.submodule_search_locations[0])
    return {f"{package}/{name}": path for name, path in cache.files_under(folder).items()}


def get_runtime(package: str, figure_setup: str) -> Runtime:
    pyodide = node.packages() / "pyodide"
    wheels.official_wheels(pyodide, [*PACKAGES, "micropip"])  # the lab's too, in the same download
    archives = wheels.official_wheels(pyodide, PACKAGES) + wheels.pinned_wheels(EXTRAS)
    recipe = {path.name: path for path in (Path(__file__), HERE / "prepare.py", pyodide / "package.json")}
    python_key = cache.digest([path.name for path in archives], cache.digest_files(recipe))
    python = cache.folder(f"python-{python_key}", lambda folder: _make_python(folder, pyodide, archives))

    library = library_files(package)
    own = cache.files_under(HERE.parent).items()
    sources = library | {f"sitegen/{n}": p for n, p in own if n.startswith(("kernel/", "kit/", "__init__"))}
    key = cache.digest(python_key, cache.digest_files(sources))
    course = cache.folder(
        f"library/{key}", lambda folder: _make_library(folder, pyodide, python / "tree", sources)
    )

    base, top = (json.loads((folder / "layer.json").read_bytes()) for folder in (python, course))
    files = cache.files_under(python / "static") | cache.files_under(course / "static")
    settings = {
        "loader": base["loader"],
        "glue": base["glue"],
        "wasm": base["wasm"],
        "indexes": [base["index"], top["index"]],
        "core": [base["groups"]["core"], top["groups"]["course"]],
        "plot": base["groups"]["plot"],
        "info": wheels.read_lock(pyodide)["info"],
        "library": package,
        "figureSetup": figure_setup,
    }
    first = [base["wasm"], *settings["indexes"], *settings["core"]]
    settings["bytes"] = sum(files[name].stat().st_size for name in first)
    groups = base["groups"]
    stages = {
        "start": [base["loader"], base["glue"], *first],
        "plots": [groups["plot"], groups["common"]],
        "files": [groups["files"]],
    }
    host = [path.read_bytes() for path in (node.WEB / "node/host.ts", node.WEB / "python/boot.ts")]
    data = frozenset(pack for group, pack in top["groups"].items() if "/" in group)
    return Runtime(
        cache.digest(key, figure_setup, host), settings, files, stages, data, pyodide, archives, library
    )
