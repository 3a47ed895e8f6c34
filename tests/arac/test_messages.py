import ast
import pickle
import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import arac
from arac import AracError, AracWarning

ROOT = Path(arac.__file__).parent
TABLES = [
    item
    for file in sorted(ROOT.glob("_support/wording/*.toml"))
    for item in tomllib.loads(file.read_text("utf-8")).items()
]


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def test_every_code_is_worded_once_in_both_languages_with_the_same_fields():
    assert len(dict(TABLES)) == len(TABLES)
    for code, texts in TABLES:
        assert set(texts) == {"en", "ko"}, code
        assert fields(texts["en"]) == fields(texts["ko"]), code
        assert re.search("[가-힣]", texts["ko"]), code


def test_every_message_in_the_source_has_wording_and_fills_its_fields():
    nodes = (node for file in ROOT.rglob("*.py") for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    calls = [
        n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") in ("warn", "AracError")
    ]
    assert calls
    for call in calls:
        given = {keyword.arg for keyword in call.keywords}
        if isinstance(call.args[0], ast.Constant) and None not in given:
            assert fields(dict(TABLES)[call.args[0].value]["en"]) <= given, call.args[0].value


@pytest.mark.parametrize("kind", [AracError, AracWarning])
def test_a_message_survives_pickling(kind):
    sent = kind("gene_names_repeat", names="{MYC}")
    received = pickle.loads(pickle.dumps(sent))
    assert (type(received), received.code, received.translations) == (kind, sent.code, sent.translations)
    assert "{MYC}" in str(received)
