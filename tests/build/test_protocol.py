"""The kernel answers the examples that tsc holds the page's types to."""

import dataclasses
import json
import os
import subprocess
import sys
from typing import get_args

import pytest

from sitegen.kernel import protocol
from sitegen.kernel.grading import Mistake, Rubric
from tests.scripts_of_the_page import evaluated
from tests.support import ROOT

# In a process of its own, since the kernel takes over the builtins and the standard streams.
KERNEL = """
import json, sys
from sitegen.kernel.server import start
handle, exchanges = start("", ""), []
for request in json.load(sys.stdin):
    outputs = []
    try:
        reply = handle(json.dumps(request), outputs.append)
    finally:
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    exchanges.append({"outputs": list(map(json.loads, outputs)), "reply": json.loads(reply)})
json.dump(exchanges, sys.stdout)
"""


@pytest.fixture(scope="module")
def examples():
    return evaluated("python/protocol-examples.ts", "exported.EXAMPLES")


def test_the_page_and_the_kernel_have_the_same_requests_and_fields(examples):
    declared = {
        kind.op: {"op", *(field.name for field in dataclasses.fields(kind))}
        for kind in get_args(protocol.PageRequest)
    }
    assert {op: set(example["request"]) for op, example in examples.items()} == declared
    assert set(examples["run"]["reply"]["verdict"]) == set(protocol.Verdict.__annotations__)


def test_the_kernel_gives_the_replies_that_the_page_expects(examples, tmp_path):
    squared = Mistake([4, 9], {"en": "That is the square.", "ko": "제곱입니다."}, "squares")
    rubric = Rubric("double", ["x"], [(2,), (3,)], [4, 6], [squared], 0, True).pack()
    requests = [example["request"] | {"folder": str(tmp_path)} for example in examples.values()]
    requests[0]["rubric"] = rubric
    done = subprocess.run(
        [sys.executable, "-c", KERNEL],
        input=json.dumps(requests),
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT / "site")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == [
        {"outputs": example["outputs"], "reply": example["reply"]} for example in examples.values()
    ]


@pytest.mark.parametrize("fields", [{"op": "warm"}, {"op": "warm", "source": "", "sorce": ""}])
def test_a_missing_or_unknown_field_is_refused(fields):
    with pytest.raises(TypeError, match="rce'"):
        protocol.read_request(fields)
