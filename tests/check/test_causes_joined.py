"""Findings that lie far apart, and come of one slip, are one cause."""

from rebellion.check import check_story
from tests.support.stories import story_from


def the_cause(text, findings):
    first, *rest = check_story(story_from(text)).findings
    assert [finding.follows_from for finding in rest] == [0] * (findings - 1)
    return first


def test_all_that_is_for_a_hero_who_is_sent_to_an_early_ending_follows_from_the_lost_link():
    cause = the_cause(
        """
heroes: {a: {start: gate}, b: {start: gate}}
scenes:
  gate: {branch: [{if: hero == a, goto: road}, {goto: alone}]}
  parish: {goto: road}
  road: {choices: [{text: Home, if: hero == b, goto: {goto: {goto: town}}}, {text: On, goto: town}]}
  town: {text: [{if: hero == b, text: So many roofs.}], goto: alone}
  alone: {ending: Alone}
""",
        findings=5,
    )
    assert cause.scene == "parish"


def test_all_that_is_for_a_hero_who_is_kept_out_of_one_street_is_one_cause():
    cause = the_cause(
        """
heroes: {a: {start: gate}, b: {start: gate}}
scenes:
  gate: {choices: [{text: Look round, if: hero != b, goto: street}, {text: Go, goto: {ending: Gone}}]}
  street: {text: [{if: hero == b, text: You were born here.}], goto: yard}
  yard: {text: [{if: hero == b, text: You played here.}], goto: gate}
""",
        findings=2,
    )
    assert "“Look round” in `gate` (story.yaml:4), needs `hero != b`" in cause.message


def test_a_link_that_leads_into_a_lock_is_named_for_the_scene_that_has_lost_its_way_in():
    cause = the_cause(
        """
heroes: {h: {start: quay}}
vars: {days: {start: 2, min: 0, max: 2}}
scenes:
  weir: {choices: [{text: Fish, do: days -= 1, goto: quay}, {text: Back, goto: quay}]}
  quay:
    choices:
      - {text: Row, if: days > 1, goto: weir}
      - {text: Drink, goto: inn}
      - {text: Sail, if: days >= 1, goto: {ending: Over}}
  inn: {goto: yard}
  yard: {goto: wager}
  wager: {goto: weir}
  won: {goto: quay}
""",
        findings=2,
    )
    assert cause.scene == "won"
    assert "the link from `wager` (story.yaml:13) to `weir` gets stuck" in cause.message


def test_what_can_be_had_only_by_getting_stuck_follows_from_the_lock():
    cause = the_cause(
        """
heroes: {h: {start: quay}}
vars: {days: {start: 1, min: 0, max: 1}, helped: false}
scenes:
  quay:
    choices:
      - {text: Help, if: days > 0, do: [days -= 1, helped = true]}
      - {text: Sail, if: days > 0, goto: river}
      - {text: Wait}
  river: {text: [{if: helped, text: They wave.}], ending: Away}
""",
        findings=2,
    )
    assert (cause.code, cause.at.line) == ("soft-lock", 7)


def test_locks_that_end_in_one_distant_empty_menu_are_one_cause_that_names_it():
    cause = the_cause(
        """
heroes: {a: {start: farm}, b: {start: keep}}
vars: {told: false}
scenes:
  farm: {choices: [{text: Ask, do: told = true, goto: road}, {text: Go, goto: road}]}
  keep: {choices: [{text: Read, do: told = true, goto: road}, {text: Ride, goto: road}]}
  road: {goto: table}
  table: {branch: [{if: told, goto: paper}, {goto: {ending: Blind}}]}
  paper: {choices: [{text: Sign, if: not told, goto: table}]}
""",
        findings=3,
    )
    assert "as far as the menu of `paper` (story.yaml:9), which then has nothing to offer" in cause.message


def test_rules_about_different_errands_that_one_free_errand_breaks_are_one_cause():
    cause = the_cause(
        """
heroes: {h: {start: street}}
vars: {watches: {start: 1, min: 0, max: 1}, paid: false, fed: false}
rules:
  one_call: {in: dawn, never: visited(court) and visited(mint)}
  one_thing: {in: dawn, never: paid and fed}
scenes:
  street:
    choices:
      - {text: Court, if: watches >= 1, goto: court}
      - {text: Mint, if: watches >= 1, do: watches -= 1, goto: mint}
      - {text: Sleep, if: watches >= 1, do: watches -= 1}
      - {text: Wait, goto: dawn}
  court: {choices: [{text: Pay, do: paid = true, goto: street}, {text: Plead, do: watches -= 1, goto: street}]}
  mint: {choices: [{text: Eat, do: fed = true, goto: street}]}
  dawn: {ending: Dawn}
""",
        findings=2,
    )
    assert "“Court” in `street` (story.yaml:10) asks for `watches >= 1`, but that game spends no" in cause.message
