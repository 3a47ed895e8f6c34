"""One frame of a live widget, for the page."""

from functools import lru_cache
from pathlib import Path

from sitegen.kernel import protocol
from sitegen.kernel.errors import describe
from sitegen.kernel.shell import Shell
from sitegen.kernel.widgets.packing import to_json
from sitegen.kernel.widgets.widget import Widget, load


@lru_cache(maxsize=8)
def _loaded(source: str, folder: Path) -> Widget:
    """A module's top level runs once. In another lesson's folder it may find other files."""
    return load(source)


def draw(shell: Shell, request: protocol.Draw) -> protocol.DrawReply:
    frame = ""
    with shell.capturing(lambda output: None):
        frame = to_json(_loaded(request.source, shell.folder).frame(request.states), request.language)
    if not shell.error:
        return protocol.DrawReply(False, frame, "")
    output, _ = describe(shell.error, request.language)
    return protocol.DrawReply(True, "", f"{output['ename']}: {output['evalue']}")
