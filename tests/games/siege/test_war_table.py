"""The siege's pages, and what they store."""

import pytest

from rebellion.lobby.offers import offers_of
from rebellion.lobby.siege.records import PLACES
from rebellion.lobby.siege.sieges import Asked
from rebellion.rules.siege.draft import DesignSetup
from rebellion.session.saves.storage import MemoryStorage
from rebellion.stored_json import StorageError
from tests.support.arcade import PIT, labels, story_at, take
from tests.support.sessions import play_plain
from tests.support.sieges import SAMPLES, Player, war_table
from tests.support.stories import story_from

FORD = (SAMPLES / "ford.yaml").read_text(encoding="utf-8")
STORY = FORD + "heroes: {me: {start: end}}\nscenes: {end: {ending: Over}}\n"


def test_only_a_story_with_a_siege_offers_it():
    assert (list(offers_of(story_from(STORY))), list(offers_of(story_at(PIT)))) == (["siege"], ["arcade"])


def test_a_win_leads_to_the_next_map_and_is_kept():
    storage = MemoryStorage()
    menus = war_table(storage)
    assert take(menus, "Campaign", "First Furrow").title == "Victory: First Furrow"
    rows = menus.page.card.tables[0].rows
    assert sum(int(points) for _, points in rows[:-1]) == int(rows[-1][1])
    assert take(menus, "On to The Horse Fair").title == "Victory: The Horse Fair"
    assert take(war_table(storage), "Campaign").choices[0].label == "Map 3: The Causeway"


def test_the_difficulty_reaches_the_siege_and_a_season_leads_home():
    player = Player()
    menus = war_table(games=player)
    assert take(menus, "Difficulty: medium", "Difficulty: hard", "single season", "Winter", "main page").back is None
    assert (player.shown[0].setup.difficulty, player.shown[0].setup.map.tune) == ("easy", "winter")


def test_two_games_share_a_table_that_keeps_five_and_can_be_watched():
    storage, player = MemoryStorage(), Player()
    games = [war_table(storage, player), war_table(storage)]
    for menus in games:
        take(menus, "Campaign", "First Furrow", "Play it again", "Play it again")
    assert len(storage.files) == 2 * PLACES
    assert len(take(war_table(storage, player), "Best scores", "First Furrow", "Watch").card.tables[0].rows) == PLACES
    assert any(player.shown[-1].pilot)


def test_a_damaged_win_is_reported_and_costs_no_other():
    storage = MemoryStorage()
    take(war_table(storage), "Campaign", "First Furrow", "On to")
    first = next(name for name, data in storage.files.items() if name.endswith(".json") and b"first_furrow" in data)
    storage.files[first] = b"{"
    menus = war_table(storage)
    assert "is damaged" in menus.take_notices()[0]
    take(menus, "Campaign", "Map 3")
    assert storage.files[first] == b"{"


class FullDisk(MemoryStorage):
    def write(self, name, data):
        raise StorageError("The disk is full.")


def test_a_win_or_a_map_that_cannot_be_stored_is_not_lost_at_once():
    menus = war_table(FullDisk(), Player("plain plain save"))
    take(menus, "Campaign", "First Furrow")
    assert menus.take_notices() == ["The disk is full. This win is not stored."]
    menus.page.back()
    assert labels(menus)[0] == "Map 2: The Horse Fair"
    menus.page.back()
    take(menus, "Map designer", "Design a new map")
    assert (labels(menus)[:2], menus.take_notices()) == (["Go on designing", "Save"], ["The disk is full."])


@pytest.mark.parametrize(("in_browser", "file"), [(False, "siege-map-hill.yaml"), (True, "siege-map-hill.json")])
def test_a_map_is_designed_tested_saved_renamed_and_played(in_browser, file):
    storage, player = MemoryStorage(), Player("plain troops=90 keep test", "season save", "tower save")
    menus = war_table(storage, player, in_browser)
    take(menus, "Map designer", "Design a new map")
    assert [isinstance(each.setup, DesignSetup) for each in player.shown] == [True, False, True]
    menus.do(take(menus, "Rename").entry.given(" Hill\x1b "))
    take(menus, "Edit")
    assert list(storage.files) == [file]
    take(war_table(storage, player, in_browser), "Map designer", "Hill", "Play")
    played = player.shown[-1].setup.map
    assert (played.season, [town.kind for town in played.towns.values()]) == ("summer", ["plain", "keep", "tower"])


def test_work_outlasts_a_program_that_is_stopped():
    storage, player = MemoryStorage(), Player("plain save")
    take(war_table(storage, Player("tower", crashes=True)), "Map designer", "Design a new map")
    take(war_table(storage, player), "Map designer", "My map 1", "Go on designing")
    assert list(storage.files) == ["siege-map-my_map_1.yaml"] and b"tower" in storage.files["siege-map-my_map_1.yaml"]


def test_a_file_written_by_hand_is_never_replaced_and_a_bad_one_is_explained():
    storage = MemoryStorage()
    storage.files = {
        "siege-map-the_ford.yaml": FORD.encode(),
        "siege-map-bad.yaml": FORD.replace("x: 8", "x: q").encode(),
    }
    before, menus = dict(storage.files), war_table(storage, Player("next next remove save"))
    assert take(menus, "Map designer").choices[-1].card.lines[0].startswith("siege-map-bad.yaml:7:")
    take(menus, "The Ford", "Edit a copy")
    copy = storage.files.pop("siege-map-the_ford_2.yaml")
    assert storage.files == before and b"mill:" not in copy and b"from: north" in copy


def test_two_games_that_edit_one_map_both_keep_their_work():
    storage = MemoryStorage()
    take(war_table(storage, Player("plain plain save")), "Map designer", "Design a new map")
    games = [war_table(storage, Player(f"{kind} save")) for kind in ("keep", "tower")]
    for menus in games:
        take(menus, "Map designer", "My map 1")
    for menus in games:
        take(menus, "Edit")
    assert [(b"keep" in data, b"tower" in data) for data in storage.files.values()] == [(True, False), (False, True)]


def test_a_siege_is_handed_to_the_command_and_its_recording_can_be_watched():
    kept, games = [], Player()
    menus = war_table(subject=Asked(keep=kept.append))
    for label in ("Campaign", "Map 1"):
        take(menus, label)
    take(war_table(games=games, subject=Asked(replay=kept[0])), "Watch the recording")
    assert (games.shown[0].setup, games.shown[0].pilot) == (kept[0].setup, kept[0].inputs()[0])


def test_the_stored_samples_open():
    storage, player = MemoryStorage(), Player()
    storage.files = {file.name: file.read_bytes() for file in SAMPLES.glob("siege-*")}
    menus = war_table(storage, player)
    take(menus, "Best scores", "First Furrow", "Watch")
    assert player.shown and not menus.take_notices()
    menus = war_table(storage)
    take(menus, "Map designer")
    assert sorted(labels(menus)[2:]) == ["My map 1", "My map 2"]


def test_plain_play_reaches_it_from_the_title(tmp_path):
    (story := tmp_path / "story.yaml").write_text(STORY, encoding="utf-8")
    said = play_plain("4", "1", "1", story=story, options=()).stdout
    assert "Victory: First Furrow." in said and ", bot." in said
