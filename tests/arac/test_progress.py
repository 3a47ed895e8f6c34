from types import SimpleNamespace

import pytest

import arac
from arac._support import progress
from arac._support.progress import track


@pytest.fixture
def slow(monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)


def test_a_quick_loop_prints_nothing(capsys, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", float("inf"))
    assert list(track("abc", 3, "quick")) == ["a", "b", "c"]
    assert capsys.readouterr() == ("", "")


def test_only_the_outer_loop_shows_a_bar_and_it_is_wiped(slow, capsys):
    assert [list(track("ab", 2, "inner")) for _ in track(range(2), 2, "outer")] == [["a", "b"]] * 2
    out, err = capsys.readouterr()
    assert "outer" in err
    assert "inner" not in err
    assert (out, err.split("\r")[-2].strip()) == ("", "")


def test_a_loop_that_failed_does_not_silence_the_next(slow, capsys):
    with pytest.raises(ZeroDivisionError):
        for step in track([0, 1], 2, "first"):
            print(1 / step)
    list(track([1], 1, "second"))
    assert "second" in capsys.readouterr().err


def test_bootstrap_rounds_report_progress(slow, capsys):
    study = arac.simulate()
    arac.bootstrap_counts(study.genes, study.X, arac.TFS, 3, thr=0.5)
    assert "bootstrap_counts" in capsys.readouterr().err


def test_the_bar_gives_the_time_left_and_covers_its_last_line(capsys, monkeypatch):
    clock = iter([0, 0, 400, 800])
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    list(track("abc", 3, "slow"))
    _, first, second, *_ = capsys.readouterr().err.split("\r")
    assert first.endswith("1/3, 13:20 left")
    assert second.endswith("2/3, 6:40 left ")
