import asyncio

import pytest

from rebellion.desktop import window_process
from rebellion.session import battles
from rebellion.session.modes import Mode
from tests.support.sessions import choose, in_square


@pytest.fixture
def started(monkeypatch):
    processes = []

    class Counted(window_process.WindowProcess):
        def __init__(self):
            super().__init__()
            processes.append(self)

    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    monkeypatch.setattr(window_process, "WindowProcess", Counted)
    return processes


def offered_a_fight(**settings):
    session = in_square(**settings)
    session.standby.enabled = True
    choose(session, "east road")
    session.read_on()
    assert session.mode is Mode.MUSTER
    return session


async def broken_off(setup, options):
    return None


def test_the_process_started_at_the_offer_is_given_the_fight(started):
    session = offered_a_fight()
    assert [process.alive for process in started] == [True]
    asyncio.run(battles.fight(session, broken_off))
    assert "no display" in session.notices[-1]
    assert [process.alive for process in started] == [False, True]
    session.close()
    assert not started[1].alive


def test_it_is_dismissed_with_the_offer(started):
    offered_a_fight().to_title()
    assert [process.alive for process in started] == [False]


def test_none_is_started_for_a_fight_in_the_terminal(started):
    offered_a_fight(battles="terminal").close()
    assert not started
