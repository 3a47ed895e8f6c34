"""The kernel's one entry point: a request in JSON, outputs as they come, and a reply in JSON."""

import json
import sys
from collections.abc import Callable
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from pathlib import Path
from types import ModuleType

from sitegen.kernel import protocol
from sitegen.kernel.outputs import Output
from sitegen.kernel.shell import Shell


def _run(shell: Shell, request: protocol.Run, send: Callable[[Output], object]) -> protocol.RunReply:
    verdict = None
    if request.rubric is None:
        with shell.capturing(send):
            shell.execute(request.source, request.id)
    else:
        with shell.capturing(send):  # a download may fail
            from sitegen.kernel.checking import Answer, check
            from sitegen.kernel.grading import Rubric

            rubric = Rubric.unpack(request.rubric)
        if not shell.error:
            verdict = check(Answer(shell, request.source, request.id), rubric, send)
    parts = None
    if request.mine:
        from sitegen.kernel.mine import parts_used

        parts = parts_used(request.mine, request.source, shell.error)
    failed, shell.error = shell.error is not None, None  # its frames may hold a great deal of memory
    return protocol.RunReply(failed, verdict, parts)


def answer(
    shell: Shell, request: protocol.PageRequest | protocol.JobRequest, send: Callable[[Output], object]
) -> object:
    """The reply. What only some requests need is imported when one comes, to keep the start short."""
    shell.language = request.language
    if request.folder not in ("", str(shell.folder)):
        shell.start_afresh(request.folder)
    shell.use_setup(request.setup)
    shell.mine = request.mine
    reply: object = None
    match request:
        case protocol.Run():
            reply = _run(shell, request, send)
        case protocol.Assemble():
            from sitegen.kernel.mine import assemble

            reply = request.mine and assemble(request.mine)
        case protocol.Warm():
            with shell.capturing(lambda output: None):
                exec(request.source, {})
        case protocol.Complete():
            from sitegen.kernel.assist import complete

            reply = protocol.CompleteReply([])
            with shell.capturing(lambda output: None):
                reply = protocol.CompleteReply(complete(request.name, request.source, shell.known_names()))
        case protocol.Signature():
            from sitegen.kernel.assist import signature

            reply = protocol.SignatureReply("", "")
            with shell.capturing(lambda output: None):
                reply = protocol.SignatureReply(*signature(request.name, request.source, shell.known_names()))
        case protocol.Draw():
            from sitegen.kernel.widgets.live import draw

            reply = draw(shell, request)
        case _:
            from sitegen.kernel.jobs import do

            reply = do(shell, request)
    return reply


def _download_before_linking() -> None:
    """Emscripten never tries again to link a library that it once failed to read, so read it first."""
    link = ExtensionFileLoader.create_module

    def create_module(self: ExtensionFileLoader, spec: ModuleSpec) -> ModuleType:
        with Path(self.path).open("rb") as library:
            library.read(1)
        return link(self, spec)

    ExtensionFileLoader.create_module = create_module  # type: ignore[method-assign]


def start(figure_setup: str, packages: str) -> Callable[[str, Callable[[str], object]], str]:
    sys.path.append(str(Path(json.__file__).parents[1] / "records"))  # for importlib.metadata
    _download_before_linking()
    shell = Shell(figure_setup, packages)
    loads, dumps = json.loads, json.dumps

    def handle(message: str, emit: Callable[[str], object]) -> str:
        reply = answer(shell, protocol.read_request(loads(message)), lambda output: emit(dumps(output)))
        return dumps(reply, default=vars)

    return handle
