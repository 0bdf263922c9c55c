"""What a cause says of small slips, and that two slips stay two."""

import pytest

from rebellion.check import check_story
from tests.support.stories import story_from

YARD = """heroes: {{page: {{start: yard, strength: 2, items: {{map: 1, boots: 1}}}}, smith: {{start: yard}}}}
items: {{map: {{max: 1}}, boots: {{max: 1}}, rope: {{max: 1}}, hook: {{max: 1}}}}
vars: {{raised: false, clues: {{start: 0, max: 2}}}}
scenes:
  out: {{ending: {{title: Out, failure: false}}}}
  yard:
    choices:
      - {{text: Wait}}
      - {}
{}"""
STARVE = "{text: Starve, goto: {ending: {title: Starved, failure: true}}}"
SMITH = "{text: Walk out, if: hero == smith, goto: out}"


def causes(*choices, more=""):
    findings = check_story(story_from(YARD.format("\n      - ".join(choices), more))).findings
    return [finding for finding in findings if finding.follows_from is None and finding.severity == "error"]


@pytest.mark.parametrize("quitting", [[], [STARVE]])
def test_two_things_that_can_be_lost_are_two_causes(quitting):
    burn, trade = causes(
        "{text: Burn, if: has(map), do: take map}",
        "{text: Trade, if: has(boots), do: take boots}",
        "{text: Climb, if: has(map) and has(boots), goto: out}",
        SMITH,
        *quitting,
    )
    assert (burn.at.line, trade.at.line) == (9, 10)
    assert "the map is spent" in burn.message
    assert "the boots are spent" in trade.message


def test_two_things_that_nothing_gives_are_two_causes():
    found = causes(
        "{text: Go down, if: has(rope), goto: {goto: yard}}",
        "{text: Fish, if: has(hook), goto: {goto: yard}}",
        "{text: Climb, if: has(rope) and has(hook), goto: out}",
    )
    assert len(found) == 2
    assert all(any(f"`{item}`" in finding.message for finding in found) for item in ("rope", "hook"))


@pytest.mark.parametrize("quitting", [[], [STARVE]])
def test_a_spent_once_that_would_mend_a_loss_is_named(quitting):
    [finding] = causes(
        "{text: Wind, once: true, do: raised = true}",
        "{text: Let go, do: raised = false}",
        "{text: Go through, if: raised, goto: out}",
        *quitting,
    )
    assert "but for the `once` on choosing “Wind” in `yard` (story.yaml:9)" in finding.message


def test_a_doom_names_the_once_that_shuts_the_way():
    [finding] = causes("{text: Pick, once: true, test: 'random(1, 2) > 1', pass: out, fail: {reply: No.}}", STARVE)
    assert "(story.yaml:9), is marked `once`, and has been used up." in finding.message


def test_a_count_that_cannot_rise_so_far_is_told_with_its_limit():
    [finding] = causes("{text: Search, do: clues += 1}", "{text: Accuse, if: clues >= 3, goto: out}")
    assert "`clues` stops at its `max` of 2 (story.yaml:3)." in finding.message


def test_a_test_that_a_hero_cannot_pass_is_quoted_as_written():
    [finding] = causes(
        "text: Force\n        test: strength + random(1, 6) >= 10\n        pass: out\n        fail: yard"
    )
    assert finding.at.line == 10
    assert "needs `strength + random(1, 6) >= 10`" in finding.message


def test_an_ending_that_is_closed_from_the_start_is_told_with_its_condition():
    [finding] = causes(
        SMITH, "{text: Stay, goto: {ending: {title: Old, failure: false}}}", more="rules: {r: {open: out}}"
    )
    assert finding.message.endswith("(story.yaml:9), needs the hero to be the smith.")


def test_one_reason_for_several_ways_in_is_told_once():
    [finding] = causes("{text: Walk, if: raised, goto: out}", "{text: Run, if: raised, goto: out}")
    assert finding.message.count("never holds") == 1
    assert "as is that by choosing “Run”" in finding.message


def test_one_step_that_dooms_two_heroes_and_breaks_a_rule_is_one_cause():
    [finding] = causes(
        "{text: Bar the door, do: raised = true}",
        "{text: Leave, if: not raised, goto: out}",
        STARVE,
        more="rules: {r: {open: out}}",
    )
    assert (finding.code, finding.at.line, finding.heroes) == ("doomed", 9, ("page", "smith"))
    assert "The same can doom the" in finding.message


def test_a_fatal_sale_stands_at_its_ware():
    shop = """  pawn:
    shop:
      leave: yard
      buys:
        - {item: map, price: 2}
        - {item: boots, price: 2}"""
    [sale] = causes("{text: Pawn, goto: pawn}", "{text: Climb, if: has(boots), goto: out}", SMITH, more=shop)
    assert sale.at.line == 17
