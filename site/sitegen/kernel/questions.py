"""Works out what a question shows: for each of its variants, the inline values and its code's outputs."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from sitegen.kernel import protocol
from sitegen.kernel.jobs import Job, run_module
from sitegen.kernel.shell import Shell


def _as_text(value: object) -> str:
    """The author cannot look at every draw, so 0.1 + 0.2 must read 0.3."""
    return f"{value + 0:.12g}" if isinstance(value, float) else " ".join(str(value).split())


def _draw(maker: Any, seed: int) -> Mapping[str, Any]:
    names = maker(np.random.default_rng(seed))
    if not isinstance(names, Mapping):
        raise TypeError('return the values by name, as in {"n": n, "answer": n / 2}')
    return names


def _variant(job: Job, request: protocol.Question, names: Mapping[str, Any]) -> protocol.Drawn:
    drawn = protocol.Drawn(outputs=[], values={})
    job.shell.start_afresh(str(job.shell.folder))
    job.shell.use_setup("")  # run below, and only once, so that a drawn name outweighs one of the set-up's
    with job.step("setup"):
        job.shell.execute(request.setup, "setup")
    job.shell.namespace.update(names)
    with job.step("source", outputs=drawn["outputs"]):
        job.shell.execute(request.source, "source")
    for i, expression in enumerate([] if job.reply.problems else request.expressions):
        with job.step("expression", i):
            drawn["values"][expression] = _as_text(eval(expression, job.shell.namespace))
    return drawn


def work_out(shell: Shell, request: protocol.Question) -> protocol.QuestionReply:
    reply = protocol.QuestionReply()
    job = Job(shell, reply)
    draws: list[Mapping[str, Any]] = [{}]
    if request.function:
        with job.step("checks", request.line):
            maker = run_module(request.checks, "checks")[request.function]
            draws = [_draw(maker, seed) for seed in range(maker.count)]
    for seed, names in enumerate([] if reply.problems else draws):
        reply.variants.append(_variant(job, request, names))
        if reply.problems:
            which = f" (with seed {seed})" if request.function else ""
            problems = [(source, line, cause + which) for source, line, cause in reply.problems]
            return protocol.QuestionReply(problems=problems)
    return reply
