"""Stories with too many states for the reference search, whose answers are known by construction."""

import subprocess
import sys
import textwrap

import pytest

from benchmarks.stories.towns import HEROES, Towns
from rebellion.check import can_finish, check_story
from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.full_check import inspect
from rebellion.check.model.model import Model
from rebellion.check.proof.bdd import memory
from rebellion.check.proof.forward_invariant import possible_states
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.check.proof.soft_locks.escape_proof import EscapeProof
from rebellion.check.solver import route_to
from rebellion.engine import Engine
from rebellion.engine.actions import Choose, Fought
from rebellion.loader import parse_condition
from rebellion.rules.battle.battle_setup import BattleResult
from tests.support.stories import story_from

TOLL = """
    heroes: {{knight: {{start: square, gold: {gold}}}}}
    scenes:
      square:
        choices:
          - {{text: Work, goto: mill}}
          - {{text: Drink, if: gold >= 2, do: gold -= 2}}
          - {{text: Pay, if: {toll}, goto: over}}
      mill: {{text: Sacks., do: {wage}, goto: square}}
      over: {{ending: Across}}
"""


def game_to(story, scene):
    return route_to(story, ["knight"], scene, None, Budget(60))


def messages(text, code):
    return [finding.message for finding in check_story(story_from(text)).findings if finding.code == code]


@pytest.mark.parametrize(("kind", "stuck"), [("sound", set()), ("vow", set(HEROES))])
def test_two_towns(kind, stuck):
    report = check_story(story_from(Towns(2, kind).text()), 600)
    assert not report.open
    assert {finding.hero for finding in report.findings if finding.severity == "error"} == stuck
    assert all(len(endings) == 4 for endings in report.endings.values())


@pytest.mark.parametrize(
    ("gold", "wage", "toll", "verdict"),
    [
        (0, "gold += 1", "gold >= 9000", "ok"),
        (9999, "gold += 3", "gold == 1", "ok"),
        # The purse stays even until it stops at 9999, after which it is odd for ever.
        (0, "gold += 2", "gold == 4", "faults"),
    ],
)
def test_money_is_followed_to_the_last_coin(gold, wage, toll, verdict):
    report = check_story(story_from(TOLL.format(gold=gold, wage=wage, toll=toll)), 600)
    assert report.verdict == verdict


def test_running_out_at_any_moment_never_passes_a_faulty_story():
    class Countdown(Budget):
        def spend(self, work=10):
            self.left -= 1
            if self.left < 0:
                raise OutOfBudget("time")

    story, verdicts = story_from(TOLL.format(gold=6, wage="gold += 0", toll="gold >= 5")), set()
    for steps in (*range(60), 10**9):
        budget = Countdown(600)
        budget.left = steps
        report = inspect(story, budget)
        verdicts.add(report.verdict)
        assert {finding.code for finding in report.findings} <= {"soft-lock"}
    assert verdicts == {"undecided", "faults"}


def test_a_game_in_progress():
    story = story_from(TOLL.format(gold=6, wage="gold += 0", toll="gold >= 5"))
    engine = Engine(story)
    start, _ = engine.start("knight")
    drunk, _ = engine.step(start, Choose(1))
    assert (can_finish(story, start), can_finish(story, drunk), can_finish(story, start, 0)) == (True, False, None)
    assert (game_to(story, "over").actions, game_to(story, "square").actions) == ([Choose(2)], [])


def test_each_cause_gives_one_finding_for_each_hero_it_catches():
    story = story_from("""
        heroes: {knight: {start: hall}, clerk: {start: hall}}
        vars: {burnt: false}
        scenes:
          hall:
            choices:
              - {text: Burn the boat, do: burnt = true}
              - {text: Jump, if: hero == knight, goto: pit}
              - {text: Walk, goto: shore}
          pit: {choices: [{text: Shout}]}
          shore: {choices: [{text: Wait}, {text: Sail, if: not burnt, goto: sea}]}
          sea: {ending: Away}
    """)
    locks = sorted((finding.hero, finding.at.line) for finding in check_story(story).findings)
    assert locks == [("clerk", 7), ("knight", 7), ("knight", 8)]


@pytest.mark.parametrize(
    ("scenes", "code", "reason"),
    [
        ("hall: {choices: [{text: A, goto: end}, {text: B, fallback: true}]}", "dead-choice", "It is a fallback"),
        (
            "hall: {choices: [{text: A, goto: end}, {text: B, if: gold > 3}], do: gold = 2}",
            "dead-choice",
            "`gold` is 2",
        ),
        ("hall: {branch: [{if: gold < 1, goto: end}, {goto: b}]}, b: {goto: end}", "unreachable-scene", "earlier row"),
        ("hall: {call: {scene: end, then: b}}, b: {goto: end}", "unreachable-scene", "that call never returns"),
        ("hall: {goto: end}, a: {goto: b}, b: {goto: end}", "unreachable-scene", "entered only from `a`"),
        ("hall: {choices: [{text: A, goto: end}, {text: B, goto: b}]}, b: {goto: b}", "soft-lock", "only go round `b`"),
        (
            "hall: {choices: [{text: A, goto: end}, {text: B, goto: b}]}, b: {choices: [{text: C, once: true}]}",
            "soft-lock",
            "menu of `b` is then left",
        ),
        ("hall: {choices: [{text: A, if: speed > 9, goto: end}, {text: Wait}]}", "soft-lock", "needs `speed > 9`"),
        (
            "hall: {choices: [{text: A, if: speed > 9}, {text: B, goto: b}]}, b: {do: speed = 10, goto: end}",
            "dead-choice",
            "never comes before",
        ),
        ("hall: {choices: [{text: A, once: true}]}", "soft-lock", "from the very start"),
    ],
)
def test_findings_say_why(scenes, code, reason):
    text = f"heroes: {{knight: {{start: hall}}}}\nscenes: {{{scenes}, end: {{ending: End}}}}"
    assert any(reason in message for message in messages(text, code))


def test_everything_that_shows_a_variable_reads_it():
    text = """
        heroes: {knight: {start: hall}}
        vars: {a: false, b: false, c: false, d: false, e: 0, f: 0, idle: 0}
        journal: {lead: {text: A lead., done: a}}
        places: {yard: {known: b}}
        speakers: {cook: {about: [{if: c, text: Cooks.}]}}
        scenes:
          hall:
            do: [e = f, idle += 1, idle = idle + 1]
            text: [{if: not d, text: "{e}"}]
            ending: End
    """
    assert messages(text, "unread-variable") == ["The variable `idle` is set (story.yaml:9) but never read."]


def test_a_solved_game_leaves_the_hero_fit_to_go_on():
    story = story_from("""
        heroes: {knight: {start: road, health: 30, max_health: 40}}
        enemies: {rat: {}}
        encounters: {rats: {waves: [{rat: 2}], loot: 10}}
        scenes:
          road: {battle: {encounter: rats, win: gate, flee: gate, lose: gate}}
          gate: {choices: [{text: In, goto: inn}, {text: Leech, if: health < 5, goto: leech}]}
          inn: {ending: Inn}
          leech: {ending: Leech}
    """)
    assert game_to(story, "inn").actions[0] == Fought(BattleResult(verdict="win", health=30, gold=5))
    assert game_to(story, "leech").actions[0].result.health < 5


@pytest.mark.parametrize(("condition", "count"), [("rung", 1), ("not rung", 0)])
def test_first_words_behind_a_condition_that_holds_only_later(condition, count):
    text = f"""
        heroes: {{knight: {{start: hall}}}}
        vars: {{rung: false}}
        scenes:
          hall:
            text: [{{if: {condition}, first: They stare., later: They nod.}}]
            choices: [{{text: Ring, do: rung = true, goto: hall}}, {{text: Go, goto: end}}]
          end: {{ending: End}}
    """
    assert len(messages(text, "dead-text")) == count


def test_copies_of_a_large_number_taken_at_different_moments_may_differ():
    story = story_from("""
        heroes: {knight: {start: hall}}
        vars: {before: {start: 0, min: 0, max: 3}, after: {start: 0, min: 0, max: 3}}
        scenes:
          hall:
            choices:
              - {text: Work, do: [before = gold, gold += 1, after = gold]}
              - {text: Go, if: before == after, goto: end}
          end: {ending: End}
    """)
    search = ReachabilitySearch(model := Model(story, ["knight"], Budget(60)), Budget(60))
    [hall] = model.graph.resting["hall"]
    differ = parse_condition(story, "before != after").expr
    possible = possible_states(search, model.nodes[hall].component, model.layout.reads(differ))
    assert (possible[hall] & search.sets.where(differ)).satisfiable()


def test_a_system_that_refuses_memory_leaves_the_story_undecided(monkeypatch):
    def refuse(*_, **__):
        raise OSError("Cannot allocate memory")

    monkeypatch.setattr(memory.mmap, "mmap", refuse)
    report = check_story(story_from(TOLL.format(gold=6, wage="gold += 1", toll="gold >= 5")))
    assert (report.verdict, report.ran_out_of) == ("undecided", "memory")


@pytest.mark.parametrize(("kilobytes", "verdict"), [(100_000, "undecided: "), (200_000, "faults: ")])
def test_a_limit_on_data_never_aborts_the_check(kilobytes, verdict, tmp_path):
    story = tmp_path / "story.yaml"
    story.write_text(textwrap.dedent(TOLL.format(gold=0, wage="gold += 0", toll="gold >= 5")))
    limited = f'ulimit -d {kilobytes} && exec "$0" -m rebellion check "$1"'
    run = subprocess.run(["sh", "-c", limited, sys.executable, story], capture_output=True, text=True)
    assert run.stdout.splitlines()[-1].startswith(verdict), run.stderr


def test_running_out_of_nodes_at_any_moment_gives_a_report(monkeypatch):
    text = TOLL.format(gold=6, wage="gold += 0", toll="gold >= 5 and speed < 99")
    story = story_from(
        text.replace("{text: Work,", "{text: Boast, if: gold > 6 and speed > 1}\n          - {text: Work,")
    )
    verdicts = set()
    for nodes in (*range(1, 1500, 37), 1 << 20):
        monkeypatch.setattr(memory, "MOST_NODES", nodes)
        report = check_story(story, 60)
        verdicts.add(report.verdict)
        assert not report.open or report.ran_out_of == "memory"
        assert can_finish(story, Engine(story).start("knight")[0]) in (True, None)
    assert verdicts == {"undecided", "faults"}


@pytest.mark.parametrize(
    ("slip", "need", "words"),
    [
        ("take key", "has(key)", "There the iron key is spent."),
        ("take 2 egg", "has(egg)", "There the last of the egg is spent."),
        ("take egg", "count(egg) == 2", "There the count of the egg falls from 2 to 1."),
        ("gold -= 1", "gold >= 3", "There the purse falls from 3 to 2."),
        ("rung = true", "not rung", "There `rung` becomes true."),
    ],
)
def test_a_loss_is_told_in_a_writers_words(slip, need, words):
    text = f"""
        heroes: {{knight: {{name: Sir Odo, start: hall, gold: 3, items: {{key: 1, egg: 2}}}}}}
        vars: {{rung: false}}
        items: {{key: {{name: Iron key}}, egg: {{}}}}
        scenes:
          hall: {{choices: [{{text: Slip, do: {slip}}}, {{text: Go, if: {need}, goto: end}}]}}
          end: {{ending: End}}
    """
    [message] = messages(text, "soft-lock")
    assert message.startswith("Sir Odo (`knight`) can get stuck.")
    assert words in message


def test_a_choice_for_a_hero_who_never_comes():
    text = """
        heroes: {knight: {start: end}, clerk: {start: hall}}
        scenes:
          hall: {choices: [{text: Joust, if: hero == knight}, {text: Go, goto: end}]}
          end: {ending: End}
    """
    assert "It is only for the knight, who never comes there." in messages(text, "dead-choice")[0]


def test_towns_with_ways_back_are_cleared_one_at_a_time():
    """To track them all at once takes many times the work."""
    story, budget = story_from(Towns(6, way_back=True).text()), Budget(600)
    search = ReachabilitySearch(Model(story, list(story.heroes), budget), budget)
    towns = search.model.nodes[search.model.graph.resting["t0_cross"][0]].component
    traps = []
    with budget.at_most(30_000_000):
        traps.append(EscapeProof(search, Destination(search), towns).find_trap())
    assert traps == [None]
