"""A session needs nothing from the system, and front ends need nothing but its prompts."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import rebellion.frontends
from rebellion.frontends.plain.pages import page_for
from rebellion.frontends.tui.menu_rows import rows_for
from rebellion.session.prompts import model, replies
from tests.support.sessions import choose, finish_fight, in_square, rewritten
from tools.harness.sample_session import new_session
from tools.mode_diagram import PAGE, diagram

WHOLE_CAMPAIGN = """
import _thread, sys
from rebellion import walkthrough
from rebellion.engine import actions
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.session.host import BotLauncher, Host
from rebellion.session.prompts import model, replies
from rebellion.session.session import Session

story = load_story(CAMPAIGN)
hero, seed, taken = walkthrough.follow(story, min((CAMPAIGN / "walkthroughs").glob("*.yaml")))
used, IMPORTED = [], (sys.base_prefix, str(CAMPAIGN.parent))

def watch(event, arguments):
    if event.startswith(("open", "os.", "subprocess.", "socket.", "_thread.start", "tempfile.")):
        # Python reads code, and libraries their own tables, on first use.
        path = str(arguments[0])
        if not (".py" in path or "site-packages" in path or (event == "os.listdir" and path.startswith(IMPORTED))):
            used.append((event, path))

def no_thread(*arguments):
    used.append("a thread")

class Scripted(BotLauncher):
    def start(self, game, send):
        # The bot really fights the first, but the walkthrough's results are the ones that lead on.
        if not fought:
            super().start(game, fought.append)
        send(replies.GameEnded(action.result))

import threading
threading.Thread.start = _thread.start_new_thread = no_thread
sys.dont_write_bytecode, fought = True, []
sys.addaudithook(watch)
session = Session(story, host=Host(games=Scripted()))
session.reply(replies.NewGame())
session.reply(replies.Begin(hero, seed))
picks = 0
for step, action in enumerate(taken):
    if step + picks < len(session.play.game.history):
        continue
    if step == 100:
        session.reply(replies.SaveAs("on the way"))
        session.reply(replies.ToTitle())
        session.reply(session.prompt.options[1].reply)
    while isinstance(action, actions.Choose) and isinstance(session.prompt, model.TalentPrompt):
        session.reply(session.prompt.options[0].reply)
        picks += 1
    offered = [option.reply for option in session.prompt.options]
    assert not isinstance(action, actions.Choose) or action in offered or session.prompt.can_travel
    session.reply(replies.StartGame() if isinstance(action, actions.Fought | actions.Played) else action)
assert isinstance(session.prompt, model.EndingPrompt) and fought[0].result.verdict == "win"
assert sum(each.found for some in session.endings().values() for each in some) == 1
print(len(taken) > 300, len(session.saves()), used, [name for name in sys.modules if ".desktop" in name])
"""


def test_a_whole_campaign_is_played_with_no_threads_processes_or_files():
    run = subprocess.run([sys.executable, "-P", "-c", WHOLE_CAMPAIGN], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("True 2 [] []\n", "")


class Recorder:
    """Stands in for the TUI's router, and goes straight through any splash."""

    def __init__(self):
        self.sent = []
        self.send = self.sent.append

    def load(self, save):
        self.sent.append(replies.Load(save))

    def splash(self, splash, then):
        then()

    def open(self, overlay):
        pass

    def visit(self, opening):
        pass


def every_prompt(tmp_path):
    session = in_square(rewritten(tmp_path), skip_puzzles=True)
    for choice in ("store", "tavern", "beggar", "quiz", "Throw", "east road"):
        yield session
        choose(session, choice)
        yield session
        session.reply(replies.StepBack())
    choose(session, "east road")
    finish_fight(session, "lose")
    yield session
    for reply in (replies.ToTitle(), replies.NewGame()):
        session.reply(reply)
        yield session
    session.reply(replies.Begin("knight"))
    session.reply(replies.ReadOn())
    choose(session, "tavern")
    session.reply(replies.SaveAs("drinking"))
    later = new_session(rewritten(tmp_path, ("tavern", "inn"), ("if: has(pass), locked: You need a toll pass, ", "")))
    later.reply(replies.Load(later.save_called("drinking")))
    yield later
    later.reply(later.prompt.options[0].reply)
    choose(later, "bridge")
    yield later
    asking = new_session(Path(__file__).parents[1] / "support/night_shift.yaml")
    asking.reply(replies.NewGame())
    yield asking
    drilling = in_square(Path(__file__).parents[1] / "support/drill.yaml", "ann")
    choose(drilling, "Train")
    yield drilling
    choose(drilling, "Fight")
    drilling.reply(replies.StartGame(by_bot=True))
    yield drilling
    playing = new_session(Path(__file__).parents[1] / "support/card_table.yaml")
    playing.reply(replies.NewGame())
    yield playing


def test_both_front_ends_offer_every_option_of_every_prompt(tmp_path, monkeypatch):
    kinds = set()
    for session in every_prompt(tmp_path):
        prompt, router = session.prompt, Recorder()
        kinds.add(type(prompt))
        rows, page = [row for row in rows_for(session, router) if row.option], page_for(session)
        items = [item for item in page.items if item.option]
        # Only the title's two are in another order, which scripts for plain play rely on.
        rows = rows[::-1] if isinstance(prompt, model.TitlePrompt) else rows
        assert [row.option for row in rows] == [item.option for item in items] + [*page.words.values()]
        assert [row.option for row in rows] == list(prompt.options)
        with monkeypatch.context() as patch:
            patch.setattr(session, "reply", (typed := []).append)
            for row in filter(lambda row: row.do, rows):
                row.do()
            for item in filter(lambda item: item.do and item.option, page_for(session).items):
                item.do()
        wanted = [option.reply for option in prompt.options if option.reply]
        assert router.sent == wanted
        # Plain play leaves a fight to a bot, but cards are played in typed lines.
        start = replies.StartGame(by_bot=isinstance(prompt, model.GameOfferPrompt))
        in_plain = [start if reply == replies.StartGame() else reply for reply in wanted]
        assert typed + [option.reply for option in page.words.values()] == in_plain
    assert kinds == set(model.Prompt.__args__) - {model.GamePrompt}


@pytest.mark.parametrize("front_end", ["tui", "plain"])
def test_no_front_end_reaches_past_the_session(front_end):
    files = list((Path(rebellion.frontends.__file__).parent / front_end).rglob("*.py"))
    assert files and [file.name for file in files if re.search(r"\.play\b", file.read_text(encoding="utf-8"))] == []


def test_the_picture_in_the_docs_is_of_the_machine():
    assert diagram() in PAGE.read_text(encoding="utf-8"), "run python -m tools.mode_diagram"
