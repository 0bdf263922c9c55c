"""Grounds in YAML, in a story, on the pages and on the command line."""

import json
import textwrap

import pytest
from click.testing import CliRunner

from rebellion.cli.commands.tourney import command
from rebellion.engine import Engine
from rebellion.games.recording import Recording
from rebellion.games.runner import Runner
from rebellion.loader.diagnostics import StoryError
from rebellion.lobby.launcher import UnseenLauncher
from rebellion.lobby.offers import Opening, offered, open_lobby
from rebellion.lobby.tourney.menus import Asked
from rebellion.session.session import Session
from tests.support.stories import story_from
from tests.support.tourneys import PLAN, ROWS
from tools.campaign_bot.games import campaign

GROUNDS = "grounds:\n  bailey:\n    plan: |\n" + textwrap.indent("\n".join(ROWS), " " * 6) + "\n"
STORY = (
    GROUNDS
    + """\
    rival: easy
    twists:
      friend: {note: Tam is with you., joins: {name: Tam, look: hood}, points: -20}
      brute: {rivals: {name: Brute, health: 100}}
heroes: {squire: {start: lists}}
vars: {friendly: true, beaten: 0}
scenes:
  lists:
    tourney:
      ground: bailey
      twists: {friend: friendly, brute: not friendly}
      report: {felled: beaten}
      win: {ending: Champion}
      lose: {ending: Bruised}
"""
)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("#.....c......#", "#.....c.....#", 7, "13 letters, but most have 14"),
        ("#.....c......#", "#.....Q......#", 7, "`Q` means nothing"),
        ("#.....c......#", "#..... ......#", 7, "A space"),
        ("#.....c......#", "#.....c.......", 7, "edge of a plan must be wall"),
        ("HHWHHDH", "HHHHHHH", 10, "walled off"),
        ("      #............#\n", "", 4, "8 to 22 rows"),
        ("      #.....c......#", "     #.....c......#", 7, "by 5, and the others of its block by 6"),
        ("      #.....c......#", "#.....c......#", 7, "by 0, and the others of its block by 6"),
        ("|\n      T", "|\n       T", 4, "by 7, and the others of its block by 6"),
        ("plan: |", "plan: >", 3, "Write `plan: |`"),
        ("look: hood", "look: hod", 15, "hood"),
    ],
)
def test_a_slip_is_given_its_line(right, wrong, line, words):
    with pytest.raises(StoryError) as caught:
        story_from(STORY.replace(right, wrong))
    assert f":{line}" in str(caught.value)
    assert words in str(caught.value)


def test_a_row_that_is_taken_for_a_comment_is_named():
    walled = STORY.replace("T############T", "#" * 14)
    with pytest.raises(StoryError, match=r":7:.*taken for a comment"):
        story_from(walled.replace("      #.....c......#", "     #.....c......#"))
    assert story_from(walled.replace("    rival:", f"    {'#' * 14}\n    rival:")).grounds["bailey"].rival == "easy"


def test_line_ends_and_trailing_spaces_change_nothing():
    assert story_from(STORY.replace("#\n", "#  \n").replace("\n", "\r\n")).grounds["bailey"].plan == PLAN


def test_twists_make_the_companies():
    engine = Engine(story_from(STORY))
    terms, entrant = engine.match_on_offer(engine.start("squire")[0])
    made = terms.setup(entrant)
    assert ([each.name for each in made.red.named], made.red.points) == (["Tam"], 80)
    assert (made.blue.named, made.blue.points, made.rival) == ((), 100, "easy")


def test_a_bot_can_play_it_in_a_story():
    session = Session(story_from(STORY))
    for _ in range(5):
        options = session.prompt.options
        session.reply(next((each for each in options if "bot" in each.label), options[0]).reply)
        if type(session.prompt).__name__ == "EndingPrompt":
            return
    pytest.fail("The story did not end.")


def test_the_pages_lead_to_a_result():
    session = Session(story_from(STORY))
    assert "tourney" in offered(session)
    menus = open_lobby(Opening("tourney"), session, UnseenLauncher())
    for _ in range(3):
        menus.do(menus.page.choices[0].do)
    assert menus.page.title in ("Red wins", "Blue wins")


class Leaver:
    """Leaves its first game after the hiring, and lets a bot finish any other."""

    has_screen = True

    def __init__(self):
        self.shown = []

    def start(self, showing, ended):
        self.shown.append(showing)
        runner = Runner(showing.setup, showing.options, "normal")
        runner.recording = runner.recording or Recording(showing.setup)
        while not (runner.result if showing.options.resume else runner.state.items):
            runner.advance(0.15)
        ended(runner.recording, "")


def test_an_unfinished_game_is_kept_until_it_is_finished():
    session, launcher = Session(story_from(STORY)), Leaver()

    def choose(*labels):
        menus = open_lobby(Opening("tourney"), session, launcher)
        for label in labels:
            menus.do(next(each for each in menus.page.choices if each.label.startswith(label)).do)
        return menus.page

    choose("Play against", "Easy", "")
    assert choose("Unfinished", "Go on").title.endswith("wins")
    assert launcher.shown[0].setup == launcher.shown[1].setup
    assert "Unfinished games" not in [each.label for each in choose().choices]


class Crasher(Leaver):
    """The program ends in the middle of the game."""

    def start(self, showing, ended):
        super().start(showing, lambda recording, _: showing.so_far(recording.encode().decode()))


@pytest.mark.parametrize("launcher", [Leaver, Crasher])
def test_each_game_of_the_same_seed_is_kept_however_it_stops(launcher):
    session, opening = Session(story_from(STORY)), Opening("tourney", Asked(seed=1))
    for _ in range(2):
        menus = open_lobby(opening, session, launcher())
        for _ in range(3):
            menus.do(menus.page.choices[0].do)
    menus = open_lobby(opening, session, launcher())
    menus.do(menus.page.choices[-1].do)
    assert [each.label for each in menus.page.choices] == ["Go on: bailey", "Go on: bailey", "Throw them all away"]


def test_the_command_fills_the_gaps_in_a_grounds_name(tmp_path):
    (story := tmp_path / "story.yaml").write_text(STORY.replace("rival: easy", "name: Yard {beaten}"))
    kept = tmp_path / "game.rec"
    CliRunner().invoke(command, ["--bots", "easy,easy", "--seed", "1", "--story", str(story), "--record", str(kept)])
    assert Recording.load(kept).setup.name == "Yard 0"


@pytest.mark.parametrize(
    ("hero", "trust", "company", "points"),
    [
        ("knight", {}, ["Hamon"], 66),
        ("countess", {"trust_hamon": 1, "trust_wat": -1}, ["Hamon", "Idony"], 49),
        ("yeoman", {"trust_hamon": 3, "trust_idony": 1}, ["Hamon", "Idony", "Wat"], 32),
    ],
)
def test_at_tallow_fair_those_who_trust_the_hero_join(hero, trust, company, points):
    engine = Engine(campaign())
    state = engine.start(hero)[0]
    terms, entrant = engine.match_on_offer(state._replace(scene="tf_company", numbers={**state.numbers, **trust}))
    red = terms.setup(entrant).red
    assert ([each.name for each in red.named], red.points) == (company, points)


def test_the_command_plays_records_and_replays(tmp_path):
    (ground := tmp_path / "mine.yaml").write_text(GROUNDS)
    kept = str(tmp_path / "game.rec")
    options = ["--bots", "hard,easy", "--seed", "4", "--companies", "3,10", "--ground", str(ground), "--json"]
    played = json.loads(CliRunner().invoke(command, [*options, "--record", kept]).stdout)
    replayed = json.loads(CliRunner().invoke(command, ["--replay", kept, "--json"]).stdout)
    assert (played["winner"], played["outcomes"]["felled"], replayed["winner"]) == (0, 10, 0)
    assert CliRunner().invoke(command, [*options, "--record", str(ground)]).exit_code == 2
