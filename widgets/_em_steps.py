"""The E and M buttons, which are pressed in turn, for the widgets that take EM a step at a time."""

from sitegen.kit import History, Text

STEPS = {"E": 1, "M": 1, "ten": 20}


def buttons(guess: str) -> History:
    """The control `presses`, which starts again when the control `guess` is moved."""
    words = {
        "E": Text(en="E step", ko="E 단계"),
        "M": Text(en="M step", ko="M 단계"),
        "ten": Text(en="Both × 10", ko="10회 반복"),
    }
    return History("presses", Text(en="EM steps", ko="EM의 단계"), words, limit=60, reset_by=[guess])


def progress(presses: list[str]) -> tuple[int, bool]:
    """How many iterations are complete, and whether the E step of the next is done."""
    iterations, extra = divmod(sum(STEPS[press] for press in presses), 2)
    return iterations, bool(extra)
