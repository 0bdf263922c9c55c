"""Every shape of story is decided, both when it is sound and when it has a lock."""

import json
from functools import partial

import pytest

from benchmarks.stories.parishes import KINDS, Parishes
from benchmarks.stories.shapes import SHAPES, calendar, fortune, novel, suitors
from rebellion.check import check_story
from rebellion.loader import load_story
from rebellion.paths import ROOT
from tests.support.stories import story_from

SMALLER = {novel: {"pages": 100}, suitors: {"talks": 16}, fortune: {"days": 12, "room": 2}, calendar: {"days": 20}}
QUICK = {name: partial(shape, **SMALLER.get(shape, {})) for name, shape in SHAPES.items()}


@pytest.mark.parametrize("lock", [False, True], ids=["sound", "locked"])
@pytest.mark.parametrize("shape", QUICK)
def test_a_shape_is_decided(shape, lock):
    report = check_story(story_from(json.dumps(QUICK[shape](lock))), 300)
    assert not report.open
    assert {finding.code for finding in report.findings if finding.severity == "error"} == (
        {"soft-lock"} if lock else set()
    )


@pytest.mark.parametrize("kind", KINDS)
def test_two_parishes(kind):
    report = check_story(story_from(Parishes(2, kind).text()), 300)
    assert (report.verdict, report.open) == ("ok" if kind == "sound" else "faults", [])


def test_a_life_simulation_is_proved():
    report = check_story(load_story(ROOT / "benchmarks" / "stories" / "term.yaml"), 300)
    assert (report.verdict, report.findings, len(report.endings["student"])) == ("ok", [], 6)
