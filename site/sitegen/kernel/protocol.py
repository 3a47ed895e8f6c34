"""What the page and the build ask of the kernel, and what it answers.

On the wire each is a JSON object of its fields, and a request also has its `op`. The page's requests are
declared again in web/python/protocol.ts, and both are tested against web/python/protocol-examples.ts.
"""

from dataclasses import dataclass, field
from typing import Any, ClassVar, NotRequired, TypedDict

from sitegen.kernel.outputs import Output

Opened = dict[str, bool]  # for each name in the folder, whether its content was there to be read
Problem = tuple[str, int, str]  # the source that it is in, the line there, and the cause


class Verdict(TypedDict):
    """What came of checking an exercise. `code` and `values` make one of the interface's strings."""

    code: str
    values: dict[str, str | int]
    mistake: NotRequired[str | None]  # the feedback, unless the page has it
    mistakeName: NotRequired[str]
    input: NotRequired[str]
    got: NotRequired[str]
    expected: NotRequired[str]


class Part(TypedDict):
    """The code for one part of `mine`. With no sources, a call of it raises an error."""

    name: str
    function: str  # its name in the code
    sources: list[str]  # the cell, and then where to look for a name that it does not define
    where: str  # whose it is, and from which exercise


class Mine(TypedDict):
    """`source` is lessons/mine.py, with a placeholder for each part."""

    library: str
    source: str
    parts: list[Part]


class PartsUsed(TypedDict):
    """Names of parts. `failed` is the one that raised the cell's error."""

    used: list[str]
    failed: str | None


class Task(TypedDict):
    """A check that is written in the lesson: of a function on cases, or else of variables."""

    function: str
    cases: list[str]  # each an expression for a tuple of arguments
    variables: list[str]
    inputs: list[str]  # the names that `vary` sets
    vary: list[str]  # an assignment for each further run
    forbid: list[str]
    tolerance: float | None


@dataclass(kw_only=True)
class Request:
    """A change of folder starts afresh. With none, the kernel stays where it is."""

    op: ClassVar[str]
    folder: str = ""
    language: str = "en"
    setup: str = ""  # the lesson's, whose names every cell and exercise starts with
    mine: Mine | None = None  # what `import mine` gives from now on

    def to_json(self) -> dict[str, Any]:
        return {"op": self.op, **vars(self)}


# The page's requests


@dataclass
class Run(Request):
    """Run a cell, sending its outputs as they come. With a rubric, check what it defines."""

    op = "run"
    id: str
    source: str
    rubric: str | None = None


@dataclass
class RunReply:
    """`failed` says that the cell, or a call of its function by the check, raised an error."""

    failed: bool
    verdict: Verdict | None
    parts: PartsUsed | None = None


@dataclass
class Assemble(Request):
    """Ask for `mine` as one file."""

    op = "assemble"


@dataclass
class AssembleReply:
    """`needs` has each part that cannot run with NumPy alone, with what else it imports."""

    source: str
    needs: dict[str, list[str]]


@dataclass
class Warm(Request):
    """Run imports ahead of need, outside the student's variables. There is no reply."""

    op = "warm"
    source: str


@dataclass
class Complete(Request):
    """Ask what may follow `name.` in the cell `source`."""

    op = "complete"
    name: str
    source: str


@dataclass
class CompleteReply:
    """The public names, in order."""

    names: list[str]


@dataclass
class Signature(Request):
    """Ask how the function `name` is called."""

    op = "signature"
    name: str
    source: str


@dataclass
class SignatureReply:
    """The call and the first line of its documentation. Both are empty for an unknown name."""

    call: str
    summary: str


@dataclass
class Draw(Request):
    """Ask for the frame of the widget `source`, given the state of each of its controls."""

    op = "draw"
    source: str
    states: dict[str, Any]


@dataclass
class DrawReply:
    """`frame` is a `Frame` of web/chart/frames.ts as JSON. If the widget `failed`, `error` says how."""

    failed: bool
    frame: str
    error: str


# The build's requests


@dataclass(kw_only=True)
class JobReply:
    """What every job of the build reports."""

    problems: list[Problem] = field(default_factory=list)
    opened: dict[str, Opened] = field(default_factory=dict)  # by source
    packs: list[str] = field(default_factory=list)  # that the job read; web/node/host.ts fills this in
    ended: bool = True  # false if Python crashed or ran out of time


@dataclass
class CellReply(JobReply):
    """`values` has the text of each inline value, by its expression."""

    outputs: list[Output] = field(default_factory=list)
    values: dict[str, str] = field(default_factory=dict)
    changes_setup: bool = False


@dataclass
class ExerciseReply(JobReply):
    """`rubric` is packed as `Run` takes it, and is empty if the check has a problem."""

    rubric: str = ""


@dataclass
class WidgetReply(JobReply):
    """`frames` has a `WidgetData` of web/chart/frames.ts for each language, or none after a problem."""

    frames: dict[str, dict[str, Any]] = field(default_factory=dict)


class Drawn(TypedDict):
    """One variant of a question. `values` has the text of each inline value, by its expression."""

    outputs: list[Output]
    values: dict[str, str]


@dataclass
class QuestionReply(JobReply):
    """`variants` are in the order of their seeds, and there are none after a problem."""

    variants: list[Drawn] = field(default_factory=list)


@dataclass
class Cell(Request):
    """Run a cell, then the inline values and the claims that use its variables."""

    op = "cell"
    Reply = CellReply
    source: str
    downloads: list[str] = field(default_factory=list)
    expressions: list[str] = field(default_factory=list)
    claims: list[str] = field(default_factory=list)  # functions of `checks`
    checks: str = ""
    hidden: dict[str, list[str]] = field(default_factory=dict)  # by source, the files that it must not see


@dataclass
class Claim(Request):
    """Run a function of `checks` that takes no variables."""

    op = "claim"
    Reply = JobReply
    function: str
    checks: str


@dataclass
class Exercise(Request):
    """Make the rubric of `task` or of a function of `checks`; prove that only `solution` passes it."""

    op = "exercise"
    Reply = ExerciseReply
    function: str
    line: int
    checks: str
    source: str
    solution: str
    task: Task | None = None
    mistakes: dict[str, str] = field(default_factory=dict)  # the code of each, by its name


@dataclass
class Widget(Request):
    """Compute every frame or, of a live widget, the first, and try the others."""

    op = "widget"
    Reply = WidgetReply
    source: str
    languages: list[str]


@dataclass
class Question(Request):
    """Run a question's code and inline values: once, or for each draw of a function of `checks`."""

    op = "question"
    Reply = QuestionReply
    source: str
    expressions: list[str] = field(default_factory=list)
    function: str = ""
    line: int = 0
    checks: str = ""


PageRequest = Run | Assemble | Warm | Complete | Signature | Draw
JobRequest = Cell | Claim | Question | Exercise | Widget
REQUESTS: dict[str, type[PageRequest | JobRequest]] = {
    kind.op: kind
    for kind in (Run, Assemble, Warm, Complete, Signature, Draw, Cell, Claim, Question, Exercise, Widget)
}


def read_request(fields: dict[str, Any]) -> PageRequest | JobRequest:
    """An unknown operation or field is an error, and so is a missing one."""
    return REQUESTS[fields["op"]](**{name: value for name, value in fields.items() if name != "op"})
