"""Keys from other layouts, the number pad and the kitty protocol."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from textual.events import Key

from rebellion.cli import common
from rebellion.frontends.tui.keyboard import Keyboard
from tests.support.sessions import COMMAND

Terminal = pytest.importorskip("tools.harness.terminal", reason="this system has no pseudo-terminals").Terminal

SHIFT, ALT, CAPS_LOCK = "\x1b[57441;2u", "\x1b[57443;3u", "\x1b[57358;65u"
PAD_1, PAD_PLUS, PAD_MINUS, PAD_ENTER = "\x1b[57400;129;49u", "\x1b[57413;129;43u", "\x1b[57412u", "\x1b[57414;129u"


def names(typed, typing=False):
    keyboard, events = Keyboard(), [Key(letter, letter) for letter in typed]
    for event in events:
        keyboard.rename(event, typing)
    assert "".join(event.character for event in events) == typed
    return " ".join(event.key for event in events)


@pytest.fixture(autouse=True)
def english_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("&é\"'(-è_çà", "1 2 3 4 5 6 7 8 9 0"),
        ("'-", "' minus"),
        ("é1-", "2 1 minus"),
        ("шОьыл", "i j m s k"),
        ("цфів", "w a s d"),
        ("ιξμσ", "i j m s"),
        ("ןחצ'", "i j m w"),
        ("هتة", "i j m"),
        ("ㅑㅓㅡ", "i j m"),
        ("２ｊ？＋٣", "2 j question_mark plus 3"),
    ],
)
def test_a_key_is_known_by_its_place(typed, meant):
    assert names(typed) == meant


def test_a_french_locale_means_azerty_from_the_first_key(monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert names("'-") == "4 6"


def test_text_is_not_renamed():
    assert names("éш２", typing=True) == "é ш ２"


@pytest.mark.parametrize(
    ("platform", "piped", "expected"),
    [("win32", "stdout", False), ("win32", "stderr", True), ("linux", "stdout", True), ("linux", "stderr", False)],
)
def test_the_stream_that_is_drawn_on_must_be_a_terminal(monkeypatch, platform, piped, expected):
    streams = {name: SimpleNamespace(isatty=lambda name=name: name != piped) for name in ("stdin", "stdout", "stderr")}
    monkeypatch.setattr(common, "sys", SimpleNamespace(platform=platform, **streams))
    assert common.at_a_terminal() is expected


def game():
    return Terminal([*COMMAND, "play", "--story", Path(__file__).with_name("riddles.yaml"), "--hero", "h"])


def test_a_modifier_alone_is_no_key_and_the_number_pad_works():
    with game() as terminal:
        # Had a modifier dismissed the splash, the 1 would pick a choice.
        terminal.sees("any key", then=SHIFT + ALT + CAPS_LOCK + "1")
        terminal.sees("The hall.", then="4")
        terminal.sees("Quantity", then=PAD_1 + "é" + PAD_PLUS * 3 + PAD_MINUS)
        terminal.sees("Buying 14", then="\x1b")
        terminal.sees("The hall.", then=PAD_1)
        terminal.sees("How many sheep?", then="\x1b[A" + PAD_MINUS + PAD_1 + "é")
        terminal.sees("-1é", then="\x7f\x7f\x7fключ" + PAD_ENTER)
        terminal.sees("RIGHT", then="\x1b[1089;5u")
        assert terminal.exit_code() == 0
        assert terminal.restored


def test_a_byte_that_is_not_utf8_loses_neither_the_game_nor_the_keys_around_it():
    with game() as terminal:
        terminal.sees("any key", then="z")
        terminal.sees("The hall.", then=b"\xff\xe91")
        terminal.sees("How many sheep?", then="107\r")
        terminal.sees("RIGHT")
