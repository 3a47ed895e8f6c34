"""The commands of `python build.py` and `arac-course`."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from sitegen.builder import Builder
from sitegen.console import console
from sitegen.faults import BuildError, CourseError
from sitegen.preview import serve
from sitegen.reading.course import BUNDLED
from sitegen.scaffold import copy_course, new_lesson
from sitegen.writing.folder import refuse_foreign, write_site

SITE = Path("_site")
COMMANDS = """commands:
  build      write the site (the default)
  serve      preview the course, drafts too, as it changes; writes nothing
  check      report every fault, and write nothing
  new SLUG   add a lesson with one of each block
  init DIR   make an editable copy of the course"""


def _parse(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Turn lessons into a static site.",
        epilog=COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("command", nargs="?", default="build", choices=["build", "serve", "check", "new", "init"])
    add("name", nargs="?", help="the SLUG of `new`, or the DIR of `init`")
    add("--lessons", type=Path, metavar="DIR", help="default: ./lessons, or else the bundled course")
    add("--out", type=Path, metavar="DIR", help="for build; default: _site")
    add("--no-solutions", action="store_true", help="leave the exercises' solutions out")
    add(
        "--only",
        action="append",
        default=[],
        metavar="LESSON",
        help="run only this lesson, by slug or number",
    )
    add("--port", type=int, default=8000, help="for serve; default: 8000")
    add("--host", default="127.0.0.1", help="for serve; default: this machine alone")
    options = parser.parse_intermixed_args(argv)
    if (options.name is None) == (options.command in ("new", "init")):
        parser.error("`new` and `init` take one name, and the other commands none")
    if not 0 <= options.port <= 65535:
        parser.error("--port is a number from 0 to 65535")
    if options.only and options.command == "build" and options.out in (None, SITE):
        parser.error("--only leaves the other lessons empty, so name a scratch folder with --out")
    return options


def _own_command(*arguments: str) -> str:
    """A command line that starts this same program from any folder."""
    program = Path(sys.argv[0]).absolute()
    on_path = shutil.which(program.name)
    if program.suffix == ".py":
        start = [sys.executable, str(program)]
    else:
        start = [program.stem if on_path and Path(on_path).parent == program.parent else str(program)]
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*start, *arguments])


def _check(builder: Builder) -> None:
    """A draft's faults are told, but fail only a check that names the draft."""
    builder.drafts = True
    site = builder.build(lab=False)
    for note in site.notes:
        console.print(note)
    if site.faults or (site.draft_faults and builder.only):
        raise CourseError(site.faults + site.draft_faults)
    for fault in site.draft_faults:
        console.print(str(fault))
    print("No faults outside the drafts." if site.draft_faults else "No faults.")


def _build(builder: Builder, out: Path) -> None:
    refuse_foreign(out)
    site = builder.build(lab=not builder.only)
    write_site(site.files, out)
    for line in [*site.notes, *site.faults]:
        console.print(str(line))
    print(f"Built {out}")


def _run(options: argparse.Namespace) -> None:
    here = Path("lessons")
    lessons = (options.lessons or (here if here.is_dir() else BUNDLED / "lessons")).resolve()
    if options.command == "init":
        copy_course(Path(options.name))
        print(f"Copied the course to {options.name}. Go there and run: {_own_command('serve')}")
    elif options.command == "new":
        print("Made {} and {}".format(*new_lesson((options.lessons or here).resolve(), options.name)))
    else:
        with Builder(lessons, not options.no_solutions, options.only) as builder:
            if options.command == "check":
                _check(builder)
            elif options.command == "serve":
                if options.out:
                    console.print(f"The preview writes nothing. To write {options.out}, use `build`.")
                serve(builder, options.host, options.port)
            else:
                _build(builder, options.out or SITE)


def main(argv: list[str] | None = None) -> int:
    try:
        _run(_parse(argv))
    except (BuildError, OSError) as error:
        console.print(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
