"""Typed answers, however fast the keys come."""

import contextlib
from pathlib import Path

import pytest
from textual.events import Key, Paste
from textual.keys import key_to_character

from rebellion.session.prompts import replies
from tests.support.tui import playing
from tools.harness.sample_session import new_session

RIDDLES = Path(__file__).with_name("riddles.yaml")


@contextlib.asynccontextmanager
async def in_hall():
    session = new_session(RIDDLES)
    session.reply(replies.Begin("h"))
    session.output.splashes.clear()
    async with playing(session) as player:
        await player.sees("The hall.")
        yield player


async def burst(player, *keys):
    """With no pause between them, unlike `press`."""
    for key in keys:
        event = Key(key, key if len(key) == 1 else key_to_character(key)) if isinstance(key, str) else key
        player.app.post_message(event)
    await player.pilot.pause()


def box(player):
    return player.app.router.story_screen.answer.value


def scene(player):
    return player.app.session.play.state.scene


@pytest.mark.parametrize("text", ["107", "-40", "it's a well-worn key", 'é"(１ключ\u3000鍵 👩\u200d🌾'])
async def test_the_box_holds_what_was_typed_after_up(text):
    async with in_hall() as player:
        await burst(player, "1", "up", *text)
        assert box(player) == text
        await burst(player, "ctrl+u", "up", Paste(f"\n{text}\r\n"))
        assert box(player) == text
        await burst(player, "ctrl+u", "up")
        for letter in text:
            await burst(player, letter)
        assert box(player) == text


async def test_corrections_and_enter_keep_their_places_in_a_burst():
    async with in_hall() as player:
        await burst(player, "1", *"19", "backspace", "7", "left", "0", "enter", "1", "3", "2")
        assert scene(player) == "right"


async def test_a_paste_too_long_is_cut_and_holds_no_escape_codes():
    async with in_hall() as player:
        await burst(player, "1", Paste("\x1b[31m" + "a" * 500))
        assert box(player) == "a" * 200


@pytest.mark.parametrize("again", ["107", "it's a well-worn key"])
async def test_typing_again_after_a_wrong_answer_opens_and_picks_nothing(again):
    async with in_hall() as player:
        await burst(player, "1", *"jim", "enter", *again, "enter")
        await player.sees("WRONG", "That question has passed")
        assert (scene(player), len(player.app.screen_stack)) == ("wrong", 2)
        await burst(player, "enter")
        assert (scene(player), box(player)) == ("sheep", again)
        await burst(player, "enter")
        assert scene(player) == "right"


async def test_keys_are_commands_again_once_the_player_has_gone_on():
    async with in_hall() as player:
        await burst(player, "1", "x", "enter", "y", "up", "down", "enter")
        await player.sees("1 Sheep")
        assert box(player) == ""
        await burst(player, "i")
        assert type(player.app.screen).__name__ == "PackScreen"


@pytest.mark.parametrize(("typed", "leads_to"), [("3", "right"), ("2", "wrong"), ("4", "wrong"), ("1", "stool")])
async def test_a_digit_means_the_option_that_it_spells(typed, leads_to):
    async with in_hall() as player:
        await burst(player, "2", typed, "enter")
        assert scene(player) == leads_to


async def test_options_that_are_numbers_can_be_chosen_with_arrows():
    async with in_hall() as player:
        await burst(player, "2", "down", "enter")
        assert scene(player) == "right"


@pytest.mark.parametrize("keys", ['"é', "３２"])
async def test_other_options_are_picked_by_number_on_any_layout(keys):
    async with in_hall() as player:
        await burst(player, *keys)
        assert scene(player) == "right"
