"""One slip gives one cause, which comes first and stands at the line to change."""

import json
from itertools import islice
from pathlib import Path

import pytest

from rebellion.check import check_story
from rebellion.check.report.printing import Printer
from rebellion.loader import load_story
from tests.support.stories import story_from
from tools.slips.trials import trials

STORIES = Path(__file__).parent / "stories"
HARBOUR = (STORIES / "harbour" / "story.yaml").read_text(encoding="utf-8")


def harbour_with(*edits):
    text = HARBOUR
    for old, new in edits:
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text, check_story(story_from(text))


def causes(report):
    return [finding for finding in report.findings if finding.follows_from is None]


def test_the_harbour_is_sound():
    assert harbour_with()[1].findings == []


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("[give permit, stage", "[stage", "Go aboard", "Nothing ever gives or takes `permit`"),
        ("[take oil, lit = true]", "[take oil]", "Climb,", "Nothing ever changes `lit`"),
        ("Go aboard,", "Go aboard, once: true,", "Go aboard", "`once`"),
        ("Hoist a crate,", "Hoist a crate, once: true,", "Hoist", "that is marked `once`"),
        ("Go back,", "Go back, once: true,", "Go back", "but for the `once`"),
        ("Climb down,", "Climb down, fallback: true,", "Climb down", "but for the `fallback`"),
        ("if: has(chart)", "if: has(chart) and hero != clerk", "Step on", "`hero != clerk`"),
        ("tower, if: asked", "tower, if: lit", "Go to the tower", "behind this very condition"),
        ("stock: 2", "stock: 1", "Light the lamp", "`stock` of 1"),
        ("random(1, 6) >= 10", "random(1, 6) >= 13", "Take the helm", "whatever the dice show"),
        ("goto: gangway", "goto: store", "gangway:", "Nothing links to it"),
        ("stage = cleared]", "stage = cleared, take permit]", "Go aboard", "`take permit`"),
        ("Leave,", "Leave, fallback: true,", "Leave", "held off by another choice"),
        ("Leave,", "Leave, once: true,", "Leave", "but for the `once`"),
        ("Go down,", "Go down, once: true,", "Go down", "but for the `once`"),
        ("Climb,", "Climb, once: true,", "Climb,", "that is marked `once`"),
        ("Sweep the floor,", "Sweep the floor, fallback: true,", "Sweep", "but for the `fallback`"),
        ("gold < 3", "gold < 3 and hero != pilot", "Sweep", "but for the `hero != pilot`"),
        ("clerk, goto: ledger", "pilot, goto: ledger", "Read the ledger", "needs the hero to be the pilot"),
        ("- {text: Climb down, goto: ladder}", "", "loft:", "out of which no link leads"),
        ("- {text: Leave, goto: quay}", "", "office:", "out of which no link leads"),
        ("- {text: Step on, if: has(chart), goto: deck}", "", "deck:", "Nothing asks for `chart`"),
    ],
)
def test_one_slip_gives_one_cause(old, new, line, words):
    text, report = harbour_with((old, new))
    [cause] = causes(report)
    assert report.findings[0] is cause
    assert line in text.split("\n")[cause.at.line - 1]
    assert words in cause.message
    assert {finding.follows_from for finding in report.findings[1:]} <= {0}


def test_a_cause_is_for_all_the_heroes_that_it_stops_and_blames_no_true_condition():
    _, report = harbour_with(("Go aboard,", "Go aboard, once: true,"))
    assert report.findings[0].heroes == ("pilot", "clerk")
    assert not any("permit" in finding.message + finding.walkthrough.split("\n")[0] for finding in report.findings)


@pytest.mark.parametrize(
    "other",
    [("do: warned = true", "do: []"), ("goto: gangway", "goto: store"), ("do: give chart", "do: []")],
)
def test_two_slips_give_two_causes_even_if_one_lies_behind_the_other(other):
    _, report = harbour_with(("[take oil, lit = true]", "[take oil]"), other)
    assert [finding.follows_from for finding in report.findings[:2]] == [None, None]
    assert len(causes(report)) == 2


def test_dead_content_is_not_blamed_for_a_lock_of_its_own():
    report = check_story(
        story_from("""
heroes: {h: {start: hall, items: {key: 1}}}
items: {key: {max: 1}, rope: {max: 1}}
scenes:
  hall:
    choices:
      - {text: Pantry, if: has(key), do: take key}
      - {text: Postern, if: has(key), goto: {ending: Free}}
      - {text: Window, if: has(rope), goto: {ending: Down}}
  loft: {goto: hall}
""")
    )
    assert sorted(cause.at.line for cause in causes(report)) == [7, 9, 10]


def test_the_text_counts_what_follows_and_json_points_to_the_cause():
    _, report = harbour_with(("[take oil, lit = true]", "[take oil]"))
    printer, following = Printer(report, None, strict=False), len(report.findings) - 1
    assert printer.as_text().count(": error [") == 1
    assert f"{following} more findings follow from this" in printer.as_text()
    assert printer.as_text(in_full=True).count(": error [") == report.count("error")
    first, *rest = json.loads(json.dumps(printer.as_json()))["findings"]
    assert (first["follows_from"], first["followed_by"]) == (None, following)
    assert {finding["follows_from"] for finding in rest} == {0}


def test_slips_of_every_kind_are_named_by_the_first_finding():
    found = [trial for trial in islice(trials(STORIES / "harbour", seed=7), 45) if trial.report.findings]
    assert len({trial.slip.kind for trial in found}) >= 13
    assert sum(bool(trial.named) for trial in found) == len(found)
    assert sum(trial.causes == 1 for trial in found) >= 0.95 * len(found)


def test_what_is_only_for_a_hero_who_is_shut_out_follows_from_that_even_past_a_call():
    report = check_story(
        story_from("""
heroes: {a: {start: gate}, b: {start: gate}}
scenes:
  gate: {choices: [{text: Wait}, {text: Go in, if: hero != b, goto: hall}]}
  hall: {branch: [{if: hero == b, goto: own}, {goto: other}]}
  own: {call: {scene: song, then: {ending: {title: B, for: [b]}}}}
  other: {call: {scene: song, then: {ending: A}}}
  song: {return: true}
""")
    )
    assert [(cause.hero, cause.at.line) for cause in causes(report)] == [("b", 4)]
    assert len(report.findings) == 4


def test_a_spent_once_is_blamed_and_not_the_condition_beside_it():
    report = check_story(
        story_from("""
heroes: {h: {start: quay}}
vars: {paid: false}
scenes:
  quay:
    choices:
      - {text: Pay, do: paid = true}
      - {text: Take the boat, if: paid, once: true, goto: jetty}
  jetty: {choices: [{text: Get in, goto: {ending: Away}}, {text: Not yet, goto: quay}]}
""")
    )
    [finding] = report.findings
    assert finding.at.line == 8
    assert finding.message.endswith("is marked `once`, and has been used up.")
    assert "paid" not in finding.message + finding.walkthrough


def test_a_toll_is_blamed_before_the_wager_that_might_pay_it():
    report = check_story(
        story_from("""
heroes: {a: {start: gate, gold: 1}, b: {start: gate}, c: {start: gate, gold: 9}}
scenes:
  gate:
    choices:
      - {text: Wager, if: gold >= 3, do: gold += 9, once: true}
      - {text: Pay, if: gold >= 8, goto: {ending: Over}}
      - {text: Beg, do: gold += 1, once: true}
      - {text: Wait}
""")
    )
    assert [(cause.heroes, cause.at.line) for cause in causes(report)] == [(("a", "b"), 7)]


def test_a_doom_follows_from_the_slip_that_shuts_a_way_out_of_its_menu():
    report = check_story(
        story_from("""
heroes: {a: {start: gate}, b: {start: gate}}
vars: {warned: false}
scenes:
  gate:
    choices:
      - {text: Hear the warning, do: []}
      - {text: Walk out, if: hero == a, goto: {ending: Free}}
      - {text: Slip out, if: warned, goto: {ending: Away}}
      - {text: Starve, goto: {ending: {title: Starved, failure: true}}}
""")
    )
    [cause] = causes(report)
    assert "Nothing ever changes `warned`" in cause.message
    assert "doomed" in [finding.code for finding in report.findings]


def test_a_hero_or_item_whose_name_has_a_gap_is_called_by_its_id():
    report = check_story(
        story_from("""
heroes: {squire: {start: hall, name: "Sir {name}", items: {key: 1}}}
vars: {name: {text: Hal}}
items: {key: {name: "key of {name}", max: 1}}
scenes:
  hall:
    choices:
      - {text: Pantry, if: has(key), do: take key}
      - {text: Postern, if: has(key), goto: {ending: Free}}
      - {text: Wait}
""")
    )
    assert report.findings[0].message.startswith("The squire can get stuck.")
    assert "{" not in report.findings[0].message


def test_endless_gains_behind_one_condition_are_one_cause_that_names_it():
    report = check_story(
        story_from("""
heroes: {h: {start: yard}}
items: {pie: {description: Hot.}}
scenes:
  yard: {choices: [{text: Knock, goto: door}, {text: Go home, goto: {ending: Home}}]}
  door:
    branch:
      - {if: gold < 0, goto: {ending: Never}}
      - {goto: kitchen}
  kitchen: {choices: [{text: Coin, do: gold += 1, goto: yard}, {text: Pie, do: give pie, goto: yard}]}
""")
    )
    [gain] = [cause for cause in causes(report) if cause.code == "endless-money"]
    assert "not stopped by `gold < 0` (story.yaml:8)" in gain.message


def test_text_that_only_one_hero_could_earn_follows_from_the_row_that_sends_that_hero_elsewhere():
    report = check_story(
        story_from("""
heroes: {a: {start: inn}, b: {start: road}}
vars: {slept: false, fed: false}
scenes:
  inn: {choices: [{text: Stay, do: [slept = true, fed = true], goto: road}, {text: Go, goto: road}]}
  road:
    branch:
      - {if: hero != b, goto: north}
      - {goto: south}
  north: {ending: North}
  south:
    text:
      - {if: slept, text: You are rested.}
      - {if: fed, text: You are full.}
    ending: South
""")
    )
    [cause] = causes(report)
    assert "`hero != b` (story.yaml:8)" in cause.message


def test_a_hero_whose_opening_lost_its_link_is_not_taken_to_go_where_the_others_do():
    report = check_story(
        story_from("""
heroes: {a: {start: town}, b: {start: farm}}
scenes:
  farm: {choices: [{text: Sleep, goto: farm}]}
  dawn: {goto: town}
  town:
    text: [{if: hero == b, text: So many roofs.}]
    choices:
      - {text: See your aunt, if: hero == b, goto: {goto: {goto: town}}}
      - {text: Sail, goto: {ending: Away}}
""")
    )
    [cause] = causes(report)
    assert cause.message.startswith("No hero can enter `dawn`")


def test_distant_dead_text_follows_from_the_choice_that_bars_the_hero_it_is_for():
    report = check_story(
        story_from("""
heroes: {a: {start: street}, b: {start: street}}
vars: {rich: false}
scenes:
  street: {choices: [{text: Bank, if: hero != b, goto: bank}, {text: Leave, goto: road}]}
  bank: {do: rich = true, goto: street}
  road: {branch: [{if: hero == b, goto: south}, {goto: {ending: North}}]}
  south: {text: [{if: rich, text: You jingle.}], ending: South}
""")
    )
    [cause] = causes(report)
    assert cause.message.endswith("choosing “Bank” in `street` (story.yaml:5), needs `hero != b`.")


def test_a_hero_doomed_from_the_start_is_told_which_condition_does_it():
    report = check_story(
        story_from("""
heroes: {a: {start: hall}, b: {start: hall}}
items: {key: {max: 1}}
scenes:
  hall:
    choices:
      - {text: Search, if: hero != b, do: give key}
      - {text: Unlock, if: has(key), goto: {ending: Free}}
      - {text: Starve, goto: {ending: {title: Starved, failure: true}}}
""")
    )
    [cause] = causes(report)
    assert "“Search” in `hall` (story.yaml:7), which needs `hero != b`" in cause.message


def test_an_unlinked_ring_is_named_by_its_entry_whichever_file_is_read_first(tmp_path):
    (tmp_path / "a.yaml").write_text("scenes:\n" + "".join(f"  {name}: {{goto: child}}\n" for name in "pqrs"))
    (tmp_path / "story.yaml").write_text("""
heroes: {h: {start: yard}}
scenes:
  yard: {choices: [{text: Leave, goto: {ending: Away}}]}
  child:
    choices: [{text: P, goto: p}, {text: Q, goto: q}, {text: R, goto: r}, {text: S, goto: s}, {text: Go, goto: yard}]
""")
    [cause] = causes(check_story(load_story(tmp_path)))
    assert cause.scene == "child"
    assert cause.message.endswith("They lead out to `yard`.")


def test_a_doom_follows_from_a_shut_way_to_an_ending_that_is_also_reached_elsewhere():
    report = check_story(
        story_from("""
heroes: {h: {start: hall}}
vars: {lame: false}
scenes:
  hall: {choices: [{text: Ride, goto: bus}, {text: Walk, goto: lane}, {text: Jump, do: lame = true, goto: lane}]}
  lane:
    choices:
      - {text: Run, if: not lame, goto: {ending: Won}}
      - {text: Hail the bus, fallback: true, goto: bus}
      - {text: Lie down, goto: {ending: {title: Frozen, failure: true}}}
  bus: {ending: Away}
""")
    )
    [cause] = causes(report)
    assert cause.code == "doomed"
    assert "“Hail the bus” in `lane` (story.yaml:9) is a `fallback`" in cause.message


def test_an_endless_gain_names_the_link_that_leads_back_to_it():
    report = check_story(
        story_from("""
heroes: {h: {start: gate}}
scenes:
  gate: {goto: bounty}
  bounty: {choices: [{text: Take it, do: gold += 4, goto: green}]}
  green: {choices: [{text: Shop, goto: store}, {text: Go home, goto: {ending: Home}}]}
  store: {choices: [{text: Leave, goto: bounty}]}
""")
    )
    assert report.findings[0].message.endswith("The round leads back from `store` to `bounty`.")


def test_one_door_that_several_menus_offer_is_one_cause():
    story = story_from("""
        heroes: {knight: {start: hall, gold: 5}}
        scenes:
          hall:
            choices:
              - {text: Retire, if: gold >= 200, goto: rich}
              - {text: Beg, once: true, do: gold += 1}
              - {text: Go out, goto: yard}
          yard: {choices: [{text: Retire, if: gold >= 200, goto: rich}, {text: Give up, goto: poor}]}
          rich: {ending: Rich}
          poor: {ending: Poor}
    """)
    report = check_story(story)
    assert (len(report.findings), [finding.code for finding in causes(report)]) == (3, ["unreachable-scene"])


def test_a_link_to_the_wrong_scene_is_one_cause_with_the_first_visit_that_it_spoils():
    report = check_story(
        story_from("""
heroes: {h: {start: gate}}
scenes:
  gate: {goto: stores}
  post: {goto: hall}
  stores: {goto: hall}
  hall: {choices: [{text: Stores, if: not visited(stores), goto: stores}, {text: Go, goto: {ending: Gone}}]}
""")
    )
    assert [cause.scene for cause in causes(report)] == ["post"]
    assert len(report.findings) == 2


def test_doors_that_are_shut_by_the_same_flag_are_one_cause():
    report = check_story(
        story_from("""
heroes: {h: {start: loft}}
vars: {torn: false, home: false}
scenes:
  loft: {choices: [{text: Lower it, goto: street}, {text: Throw it, do: torn = true, goto: house}]}
  house: {do: home = true, text: [{if: not torn, text: It is whole.}], goto: street}
  street: {choices: [{text: Show it, if: home and not torn, goto: {ending: Shown}}, {text: Go, goto: {ending: Gone}}]}
""")
    )
    assert (len(causes(report)), len(report.findings)) == (1, 3)
