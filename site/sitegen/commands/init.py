"""`init`: an editable copy of the course."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

import yaml
from pydantic import ValidationError

from sitegen.cache import files_under
from sitegen.faults import BuildError
from sitegen.reading.course_settings import BUNDLED, CourseSettings, read_course_settings
from sitegen.reading.languages import FALLBACK
from sitegen.reading.text import read_text
from sitegen.reading.words import all_shipped, words_file

WORKFLOW = ".github/workflows/pages.yml"


def _builder_requirement() -> str:
    """How the workflow of a copy gets this builder. Only a public git address is of use to it."""
    installed = next(iter(metadata.distributions(name="arac-course")), None)
    origin = json.loads((installed and installed.read_text("direct_url.json")) or "{}")
    if "vcs_info" in origin and origin["url"].startswith("https://"):
        return f"arac-course @ git+{origin['url']}@{origin['vcs_info']['commit_id']}\n"
    return "# To publish from GitHub, name the builder's repository here:\n# arac-course @ git+https://...\n"


def _own_command(*arguments: str) -> str:
    """A command line that starts this same program from any folder."""
    program = Path(sys.argv[0]).absolute()
    on_path = shutil.which(program.name)
    if program.suffix == ".py":
        start = [sys.executable, str(program)]
    else:
        start = [program.stem if on_path and Path(on_path).parent == program.parent else str(program)]
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*start, *arguments])


def _left_out(languages: Sequence[str]) -> set[str]:
    """The names of the lesson files that a copy in these languages has no use for."""
    settings = read_course_settings(BUNDLED / "lessons")[0]
    try:
        CourseSettings.model_validate(settings.model_dump() | {"languages": list(languages)})
    except ValidationError:
        raise BuildError("--languages takes language codes, each once, as in ko or ko,en,ja.") from None
    if settings.languages.keys().isdisjoint(languages):
        raise BuildError(
            f"The lessons are in {', '.join(settings.languages)}. Keep one of them in --languages."
        )
    return {f"{code}.md" for code in settings.languages if code not in languages}


def _set_languages(lessons: Path, languages: Sequence[str]) -> None:
    """Name them in course.yaml, and list the interface's words that each has yet to translate."""
    path = lessons / "course.yaml"
    setting = f"languages: [{', '.join(languages)}]\n"
    text, found = re.subn(r"(?m)^languages:.*\n?([ -].*\n?)*", setting, read_text(path))
    path.write_text(text if found else f"{text}\n{setting}", "utf-8")
    for code in languages:
        english = {key: texts[FALLBACK] for key, texts in all_shipped().items() if code not in texts}
        if english and not words_file(lessons, code).exists():
            lines = yaml.safe_dump(english, allow_unicode=True, sort_keys=False, width=10_000).splitlines()
            heading = "Translate a line, and remove its #. Keep each {name} as it is."
            words_file(lessons, code).write_text(
                "".join(f"# {line}\n" for line in (heading, *lines)), "utf-8"
            )


def copy_course(folder: Path, languages: Sequence[str] = ()) -> None:
    if folder.exists() and (not folder.is_dir() or any(p.name != ".git" for p in folder.iterdir())):
        raise BuildError(f"{folder} is not empty, so it is left alone. Name a new folder.")
    left_out = _left_out(languages) if languages else set()
    sources = {
        f"{part}/{name}": path
        for part in ("lessons", "widgets")
        for name, path in files_under(BUNDLED / part).items()
        if path.name not in left_out
    }
    for name, path in (sources | {WORKFLOW: BUNDLED / WORKFLOW}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)
    if languages:
        _set_languages(folder / "lessons", languages)
    (folder / "requirements.txt").write_text(_builder_requirement(), "utf-8")
    (folder / ".gitignore").write_text("_site/\n__pycache__/\n")


def run(options: Namespace) -> None:
    copy_course(options.folder, (options.languages or "").replace(",", " ").split())
    print(f"Copied the course to {options.folder}. Go there and run: {_own_command('serve')}")
