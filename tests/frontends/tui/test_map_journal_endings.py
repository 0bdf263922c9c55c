"""The map, the journal and the list of endings."""

import pytest

from rebellion.frontends.tui.map_looks import MAP_LOOKS
from rebellion.frontends.tui.text_layout import length
from rebellion.frontends.tui.widgets.menu import MenuWidget
from rebellion.frontends.tui.widgets.region_map import RegionMap
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.paths import CAMPAIGN
from rebellion.session.views.region_map import Landmark
from tests.support.sessions import choose, in_square, rewritten
from tests.support.tui import playing
from tools.harness.sample_session import new_session


def test_no_place_of_the_campaign_hides_anothers_name_on_the_chart():
    story, gallery = new_session(CAMPAIGN).play.story, SpriteLibrary(CAMPAIGN)
    for region in story.regions:
        marks = [Landmark(each, False, True, ("!",), None) for each in story.places.values() if each.region == region]
        for width, height in ((78, 10), (76, 36), (156, 56)):
            lines = RegionMap(marks, MenuWidget(), gallery, MAP_LOOKS["country"]).draw(width, height)
            text = "\n".join("".join(words for words, _ in line) for line in lines)
            assert [mark.place.name for mark in marks if mark.place.name not in text] == []
            assert (set(map(length, lines)), len(lines), "▀" in text) == ({width}, height, height > 10)


@pytest.mark.parametrize("size", [(80, 24), (200, 60)])
async def test_the_goal_is_in_sight_and_a_place_is_travelled_to_by_clicking_the_chart(size):
    session = in_square(place_splashes=False)
    choose(session, "squire")
    async with playing(session, size) as player:
        await player.sees("── Goal", "Cross the bridge.", "Knife")
        await player.press("m", "m", "m")
        await player.click("? The Mill")
        await player.sees("Thieves drink here.")
        assert session.play.state.place == "square"
        await player.click("? The Mill")
        assert session.play.state.place == "mill"


async def test_a_long_journal_has_the_leads_before_the_records_and_turns_to_a_heading(tmp_path):
    roll = "".join(f"  name{n}: {{under: Signed, text: Name {n}.}}\n" for n in range(40))
    session = in_square(rewritten(tmp_path, ("\ncompanions:", f"{roll}\ncompanions:")))
    choose(session, "squire")
    async with playing(session) as player:
        await player.press("j")
        await player.sees("Thieves are on the east road.", "▼ more")
        await player.click("People met")
        await player.sees("He watches the weather.")


async def test_endings_are_counted_by_hero_and_named_only_once_found(tmp_path):
    more = "ending: {title: Home by dark, for: [knight]}\n  ditch: {ending: {title: Ditched, for: [beggar]}}"
    session = new_session(rewritten(tmp_path, ("ending: Home by dark", more)))
    session.play.saves.profile.found("home")
    async with playing(session) as player:
        await player.press("3")
        await player.sees("1 of 2 found", "Sir Hamon: 1 of 1", "✓ Home by dark", "Tib: 0 of 1")
        assert "Ditched" not in player.text
