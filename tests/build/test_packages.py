"""runtime/packages.toml is the one list of packages, and what is written by hand agrees with it."""

import pytest

from sitegen.reading.words import strings
from sitegen.runtime import node, packages, wheels
from tests.support import ROOT


def test_a_pin_is_at_the_version_in_pyodides_lock():
    lock = wheels.read_lock(node.packages() / "pyodide")["packages"]
    pins = {p.name: p.version for p in packages.ALL if p.version and p.name in lock}
    assert pins
    assert pins == {name: lock[name]["version"] for name in pins}


def test_the_limits_name_every_package_of_the_page():
    row = next(
        line for line in (ROOT / "docs/limits.md").read_text("utf-8").splitlines() if "| Packages" in line
    )
    needed_by_others = {name for package in packages.PAGE for name in package.depends}
    assert {p.name for p in packages.PAGE if p.name not in row.lower()} <= needed_by_others


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_downloaded_notebook_names_what_it_does_not_carry(language):
    sentence = strings(language)["notebookCarries"].lower()
    assert all((package.name in sentence) != bool(package.carried) for package in packages.PAGE)
