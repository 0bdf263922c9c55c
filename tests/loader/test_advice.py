"""Advice is near in spelling or meaning, loads, and uses the writer's words."""

import re

import pytest

from tests.loader.test_repair import mended
from tests.support.loader import FRAME, errors_in, framed, only_error
from tests.support.stories import story_from


@pytest.mark.parametrize(
    "line", ["title: Chapter One", "player: X", "exit: home", "next: home", "body: Dry", "name: X"]
)
def test_no_key_is_suggested_that_is_far_off_or_cannot_stand_there(line):
    error = only_error(framed("It is dry.", f"It is dry.\n    {line}"))
    assert error.message.startswith(f"This scene has no key `{line.partition(':')[0]}`. It may have")
    assert not error.fix


@pytest.mark.parametrize(("wrong", "right"), [("title", "name"), ("text", "description"), ("mame", "name")])
def test_a_key_of_the_same_meaning_is_suggested(wrong, right):
    assert mended(framed("max: 5", f"{wrong}: Loaf")) == framed("max: 5", f"{right}: Loaf")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("price: 4", "cost: cheap"),
        ("price: 4", "price: 5k"),
        ("price: 4", "price: 1,5"),
        ("  knight:\n    start: gate", "  knight: Sir Guy"),
        ("if: warned", "if: [warned, trust]"),
        ("if: warned", "when: x > 1"),
        ("do: trust += 1", "do: {give: cake}"),
        ("scenes:", "enemies: {rat: {yields: 50%}}\nscenes:"),
    ],
)
def test_a_line_that_would_not_load_is_not_suggested(old, new):
    assert not only_error(framed(old, new)).fix


def test_a_decimal_comma():
    assert story_from(mended(f"{FRAME}enemies:\n  rat:\n    speed: 1,5\n")).enemies["rat"].speed == 1.5


def test_two_slips_on_one_line_are_mended_together():
    errors = errors_in(framed("{text: Leave, goto: home}", "{txet: Leave, goto: hmoe}"))
    assert [error.fix for error in errors] == ["      - {text: Leave, goto: home}"] * 2


@pytest.mark.parametrize(
    ("more", "called"),
    [
        ("story: {zzz: 1}", "`story` section"),
        ("renamed: {zzz: 1}", "`renamed` section"),
        ("  x: {battle: {zzz: 1}}", "battle"),
        ("  x: {hire: {zzz: 1}}", "`hire`"),
        ("  x: {text: {text: Hi, zzz: 1}, goto: home}", "paragraph"),
        ("  x: {shop: {sells: {zzz: 1}, leave: home}}", "entry of `sells` or `buys`"),
    ],
)
def test_a_part_is_called_what_the_writer_calls_it(more, called):
    assert re.match(f"This {called} has no key `zzz`", only_error(FRAME + more).message)


def test_a_title_outside_its_section():
    assert "under `story:`" in only_error(f"title: The gate\n{FRAME}").message
