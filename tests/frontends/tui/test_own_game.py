"""A story with no fights, one hero and a look of its own, on screen."""

import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from textual.color import Color

from rebellion.frontends.tui.map_looks import MAP_LOOKS
from rebellion.frontends.tui.themes import themes_for
from rebellion.session.views.features import features_of
from rebellion.session.views.palette import contrast
from rebellion.story.about import About, Colours
from rebellion.writer.new_story import STARTER
from tests.support.sessions import in_square, rewritten
from tests.support.stories import story_from
from tests.support.tui import playing
from tools.harness.sample_session import new_session

NIGHT_SHIFT = Path(__file__).parents[2] / "support/night_shift.yaml"
MEDIEVAL = r"(?i)\b(health|gold|strength|level|fights?|boss|battles?|pack|map|journal|shop|difficulty|death)\b|❖"


def styles_of(player, words):
    segments = [segment for strip in player.app.screen._compositor.render_strips() for segment in strip]
    return [segment.style for segment in segments if words in segment.text]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_whole_game_shows_only_what_the_story_uses(size):
    async with playing(new_session(NIGHT_SHIFT), size) as player:
        seen = []
        for keys, words in [
            ([], ["Achievements (0 of 2 earned)"]),
            (["1"], ["Chapter One", "press Enter for Ada"]),
            ([*"*Su?*", "enter"], ["dark, *Su?*.", "Nerve", "night nurse", "Force the door (Nerve: 25% chance)"]),
            (["1"], ["bright", "Achievement: Let there be", "Nerve +12 (now 52)."]),
            (["u"], ["dark, *Su?*.", "You take that back."]),
            (["4"], ["▀", "A dog looks back."]),
            (["question_mark"], ["Take back your last choice"]),
            (["escape", "escape"], ["Achievements", "Title screen"]),
            (["3"], ["✓ Let there be", "A hidden achievement"]),
            (["escape", "escape", "5"], ["Text speed"]),
        ]:
            await player.press(*keys)
            await player.sees(*words)
            seen.append(player.text)
        assert not re.findall(MEDIEVAL, "\n".join(seen))


async def test_a_story_with_its_own_look_has_no_medieval_words_or_pictures_round_a_fight():
    async with playing(new_session(STARTER)) as player:
        await player.press("1", "enter", "x", "3", "x", "3")
        await player.sees("1 Fight")
        await player.press("1")
        await player.sees("THE GEESE")
        assert player.app.screen._sprite() is player.app.gallery.get("goose")


async def test_emphasis_is_drawn_and_the_storys_colours_are_used():
    async with playing(new_session(NIGHT_SHIFT)) as player:
        await player.press("1", "enter")
        await player.sees("It is much too quiet", "*really*")
        assert [style.italic for words in ("much too", " quiet") for style in styles_of(player, words)] == [True, False]
        assert styles_of(player, "much too")[0].bgcolor.triplet.hex == "#0b1020"
        assert not re.search("[\u206a-\u206d]", player.text)


async def test_emphasis_runs_on_over_the_end_of_a_line(tmp_path):
    session = in_square(rewritten(tmp_path, ("You have {gold} pence.", f"So *{'very ' * 30}long* then.")))
    async with playing(session) as player:
        await player.sees("long then.")
        assert len(lines := styles_of(player, "very")) > 2 and all(style.italic for style in lines)


@pytest.mark.parametrize("look", get_args(get_type_hints(About)["map"]))
async def test_each_look_of_the_map_is_drawn(tmp_path, look):
    async with playing(in_square(rewritten(tmp_path, ("money: pence", f"money: pence, map: {look}")))) as player:
        await player.press("m")
        await player.sees("◉ The Square", MAP_LOOKS[look].border[:2])
        assert ("♣" in player.text) is (look == "country")


@pytest.mark.parametrize("given", [{"background": "#000000"}, {"background": "#ffffff"}, {"accent": "#ffee00"}])
def test_colours_left_out_are_legible_on_those_given(given):
    for name, theme in themes_for(Colours(**given), "plain").items():
        for role in ("text", "faint", "title", "speaker", "own", "gain", "loss", "key"):
            style = theme.styles[role]
            assert contrast(Color.from_rich_color(style.color).hex, Color.from_rich_color(style.bgcolor).hex) >= 4.5
        assert name == "dark" or not theme.theme.dark


@pytest.mark.parametrize(
    ("hero", "scene", "stats"),
    [
        ("", "", set()),
        (", gold: 3, speed: 9", "", {"gold", "speed"}),
        ("", "do: max_health += 1, ", {"health"}),
        ("", "text: 'It is {strength > 3 ? light | heavy}, at level {level}.', ", {"strength", "level"}),
    ],
)
def test_a_stat_is_shown_if_the_story_gives_reads_or_changes_it(hero, scene, stats):
    story = story_from(f"heroes: {{me: {{start: a{hero}}}}}\nscenes: {{a: {{{scene}ending: Done}}}}")
    assert features_of(story).stats == stats
