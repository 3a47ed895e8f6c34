"""Runs a notebook as on a student's computer that has only NumPy, matplotlib and ipykernel."""

import tempfile
import venv
from importlib import metadata
from pathlib import Path

import nbformat
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpec
from nbclient import NotebookClient
from packaging.requirements import Requirement


def _with_dependencies(names):
    found, waiting = {}, list(names)
    while waiting:
        package = metadata.distribution(waiting.pop())
        if package.name not in found:
            found[package.name] = package
            needs = map(Requirement, package.requires or [])
            waiting += [need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
    return found.values()


def _bare_python(folder):
    """A new virtual environment. Its packages are links to the installed ones, so it needs no network."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    for package in _with_dependencies(["numpy", "matplotlib", "ipykernel"]):
        for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(package.locate_file(name))
    return folder / "bin/python"


def run_notebook(text, folder, before="", after=""):
    """The outputs of all its cells, with a cell of code `before` and `after` them."""
    notebook = nbformat.reads(text, as_version=4)
    bare = "import importlib.util as u\nassert not any(map(u.find_spec, ['openpyxl', 'charset_normalizer']))"
    first, second, last = map(nbformat.v4.new_code_cell, (bare, before, after))
    notebook.cells = [first, second, *notebook.cells, last]
    with tempfile.TemporaryDirectory() as scratch:
        command = [
            str(_bare_python(Path(scratch))),
            "-E",
            "-m",
            "ipykernel_launcher",
            "-f",
            "{connection_file}",
        ]

        class Manager(AsyncKernelManager):
            kernel_spec = KernelSpec(argv=command, language="python")

        client = NotebookClient(notebook, kernel_manager_class=Manager, startup_timeout=180)
        client.execute(cwd=str(folder))
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def printed(outputs):
    return "".join(output.get("text", "") for output in outputs)
