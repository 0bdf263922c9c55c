"""The writer's tools follow tests, triggers, typed text and scenes written in place."""

from rebellion.loader import load_story
from rebellion.paths import ROOT
from rebellion.writer.map.graph_export import as_dot, as_mermaid
from rebellion.writer.scene_outline import ways_out
from rebellion.writer.stats import statistics

TERM = load_story(ROOT / "benchmarks" / "stories" / "term.yaml")


def test_they_are_counted_and_the_hero_reaches_what_they_lead_to():
    counts = statistics(TERM)
    assert [counts["total"][key] for key in ("tests", "triggers", "asks", "endings")] == [3, 6, 1, 6]
    assert counts["heroes"]["student"] == counts["total"]


def test_a_test_has_a_way_for_each_outcome():
    choice, passing, failing = ways_out(TERM, TERM.scenes["finals"])
    assert (choice.to, choice.notes) == (None, ("test: wits - strain / 4 + random(1, 20) >= 60",))
    assert (passing.to, TERM.scenes[failing.to].exit.title) == ("results", "Sent down")


def test_diagrams_draw_the_triggers_that_lead_somewhere():
    assert as_dot(TERM).count("shape=hexagon") == as_mermaid(TERM).main.count('"}} -->') == 3
