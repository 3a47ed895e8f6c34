"""Node: installs the page's libraries, bundles its scripts, and runs the build's services."""

import json
import math
import queue
import shutil
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from functools import cache as memoized
from pathlib import Path
from typing import Any

from sitegen import cache
from sitegen.console import step
from sitegen.faults import BuildError

WEB = Path(__file__).parents[1] / "web"
OLDEST_NODE = 20
GRACE_SECONDS = 2  # before an outdated request is given up, since starting again takes about as long


@memoized
def program(name: str) -> str:
    advice = f"Building the site needs Node {OLDEST_NODE} or newer, from https://nodejs.org"
    path = shutil.which(name)
    if not path:
        raise BuildError(f"`{name}` was not found. {advice}")
    if name == "node":
        version = subprocess.run([path, "--version"], capture_output=True, text=True).stdout.strip()
        if int(version[1:].partition(".")[0] or 0) < OLDEST_NODE:
            raise BuildError(f"This is Node {version}. {advice}")
    return path


def run(name: str, *arguments: str | Path, cwd: Path) -> str:
    command = [program(name), *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"`{name} {arguments[0]}` failed:\n{done.stderr.strip()[-3000:]}")
    return done.stdout


def packages() -> Path:
    """The `node_modules` of the lock file."""
    files = {name: WEB / name for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        program("node")
        for path in files.values():
            shutil.copy(path, folder)
        with step("Installing the page's libraries (once)"):
            run("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    return cache.folder(f"npm-{cache.digest_files(files)}", install) / "node_modules"


def bundle() -> Path:
    """A folder with `static/` and `sw.js` for the site, `node/` for the build, and `bundle.json`."""
    sources = cache.files_under(WEB)

    def make(folder: Path) -> None:
        for name, path in sources.items():
            (folder / "src" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, folder / "src" / name)
        with step("Bundling the page's scripts"):
            run("node", "src/bundle.mjs", cwd=folder)

    return cache.folder(f"{packages().parent.name}/bundle-{cache.digest_files(sources)}", make)


class ServiceStopped(Exception):
    """The process died, or took too long and was ended."""


class Service:
    """A Node script that answers each line of JSON with one. It starts whenever it is needed."""

    def __init__(self, script: Path, *arguments: str) -> None:
        self.arguments = [str(script), *arguments]
        self.process: subprocess.Popen[str] | None = None
        self.replies: queue.Queue[str] = queue.Queue()

    def start(self) -> subprocess.Popen[str]:
        if self.process:
            return self.process
        with tempfile.TemporaryFile() as log:
            pipe = subprocess.PIPE
            command = [program("node"), *self.arguments]
            self.process = process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=log, encoding="utf-8"
            )
            self.replies = replies = queue.Queue[str]()

            def listen() -> None:
                assert process.stdout
                with process.stdout:
                    for line in process.stdout:
                        replies.put(line)
                replies.put("")

            threading.Thread(target=listen, daemon=True).start()
            if not replies.get():  # the script says when it is ready, so that starting is not timed
                self.close()
                log.seek(0)
                raise BuildError(f"Node could not start:\n{log.read().decode(errors='replace')[-3000:]}")
        return process

    def _reply(self, seconds: float, outdated: threading.Event | None) -> str:
        began = time.monotonic()
        while (waited := time.monotonic() - began) < seconds:
            if outdated and outdated.is_set() and waited > GRACE_SECONDS:
                break
            with suppress(queue.Empty):
                return self.replies.get(timeout=0.1)
        raise TimeoutError

    def ask(self, request: object, seconds: float = math.inf, outdated: threading.Event | None = None) -> Any:
        stdin = self.start().stdin
        assert stdin
        try:
            print(json.dumps(request), file=stdin, flush=True)
            if reply := self._reply(seconds, outdated):
                return json.loads(reply)
        except TimeoutError as error:
            self.close()
            raise ServiceStopped(f"it did not end within {seconds:g} s") from error
        except OSError:
            pass
        self.close()
        raise ServiceStopped("it crashed Python")

    def close(self) -> None:
        process, self.process = self.process, None
        if process:
            process.kill()
            process.wait()
