import pytest

from rebellion.desktop import window_process
from rebellion.session.prompts import replies
from tests.support.sessions import choose, in_square
from tests.support.tui import playing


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
    choose(session, "east road")
    return playing(session)


async def test_the_process_started_at_the_offer_is_given_the_fight(started):
    async with offered_a_fight() as player:
        assert [process.alive for process in started] == [True]
        await player.press("1", "z")
        await player.sees("no display")
        await player.press("z", "q")
        await player.sees("The fight was broken off.")
        assert [process.alive for process in started] == [False, True]
    assert not started[1].alive


async def test_it_is_dismissed_with_the_offer(started):
    async with offered_a_fight() as player:
        player.app.router.send(replies.ToTitle())
        assert [process.alive for process in started] == [False]


async def test_none_is_started_for_a_fight_in_the_terminal(started):
    async with offered_a_fight(battles="terminal") as player:
        await player.sees("To arms!")
    assert not started
