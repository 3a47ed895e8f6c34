"""A quiz answer is judged from a key in plain JSON, with no page."""

import json

from tests.scripts_of_the_page import evaluated


def judged(key, *answers):
    whole = [
        {"picked": [], "typed": a} if isinstance(a, str) else {"picked": a, "typed": ""} for a in answers
    ]
    return evaluated("quiz/judge.ts", f"{json.dumps(whole)}.map((a) => exported.judge({json.dumps(key)}, a))")


def choice(kind, *rights):
    return {"kind": kind, "question": "Which?", "options": [{"right": right} for right in rights]}


def near(value, tolerance, right):
    return {"right": right, "number": {"value": value, "tolerance": tolerance, "percent": True}}


def test_one_choice():
    assert judged(choice("one", False, True), [1], [0], []) == [
        {"result": "right", "chosen": [1]},
        {"result": "wrong", "chosen": [0]},
        {"result": "unanswered", "chosen": []},
    ]


def test_several_choices_are_right_only_all_together():
    answers = [2, 0], [0], [0, 0], [0, 1], [0, 1, 2], [0, 2, 7]
    results = [judgement["result"] for judgement in judged(choice("several", True, False, True), *answers)]
    assert results == ["right", "incomplete", "incomplete", "wrong", "wrong", "wrong"]


def test_a_number_falls_under_the_right_option_first_and_under_any_other_last():
    options = [{"right": False, "number": None}, near(40, 5, False), near(37, 1, True)]
    key = {"kind": "number", "question": "How many mice?", "options": options}
    assert judged(key, "0.37", "3/8", "37 mice", "44%", "90", "37 rats", "") == [
        {"result": "right", "chosen": [2]},
        {"result": "right", "chosen": [2], "readAs": "0.375"},
        {"result": "right", "chosen": [2]},
        {"result": "wrong", "chosen": [1]},
        {"result": "wrong", "chosen": [0]},
        {"result": "unanswered", "chosen": []},
        {"result": "unanswered", "chosen": []},
    ]


def test_a_number_that_no_option_foresees_is_wrong():
    key = {"kind": "number", "question": "", "options": [near(37, 1, True)]}
    assert judged(key, "5") == [{"result": "wrong", "chosen": []}]
