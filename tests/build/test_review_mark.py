"""Keeping a quiz out of review."""

import pytest

from sitegen.reading.blocks import Markdown
from sitegen.reading.boxes import OPENING, read_box
from sitegen.reading.drift import _must_agree

BODY = Markdown("Which?\n\n- [x] This\n- [ ] That", 1)


def read(opening):
    return read_box(OPENING.match(opening), BODY, [])


def test_the_mark_keeps_the_id_and_must_be_in_every_language():
    plain, marked = read("[!quiz | v1.2]"), read("[!quiz | v1.2 .no-review]")
    assert [(quiz.id, quiz.in_review) for quiz in (plain, marked)] == [("v1.2", True), ("v1.2", False)]
    assert _must_agree(plain) != _must_agree(marked)


@pytest.mark.parametrize(
    "opening, cause", [("[!quiz | a .noreview]", "Only .no-review"), ("[!quiz | .no-review]", "an id")]
)
def test_a_mistyped_mark_is_reported(opening, cause):
    with pytest.raises(ValueError, match=cause):
        read(opening)
