"""The card game's pages, its stored files, its place in a story, and plain play."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from rebellion.check import check_story
from rebellion.games.cards.simulation.orders import written
from rebellion.loader import StoryError
from rebellion.lobby.cards.collection import FILE, Collection
from rebellion.lobby.launcher import recorded_by_bot
from rebellion.lobby.offers import Opening, open_lobby
from rebellion.paths import CAMPAIGN
from rebellion.rules.attributes import Attributes
from rebellion.rules.cards.setup import dealt, seat_of
from rebellion.rules.match import Entrant
from rebellion.session.saves.storage import MemoryStorage
from rebellion.story.scenes import CardGame
from tests.support.cards import BACK_ROOM
from tests.support.commands import run
from tests.support.sessions import COMMAND, play_plain
from tests.support.stories import story_from
from tools.campaign_bot.games import campaign
from tools.harness.sample_session import new_session

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def story(tmp_path):
    path = tmp_path / "story.yaml"
    path.write_text(BACK_ROOM.replace("    level: easy\n", "    level: easy\n    prize: warwolf\n"), encoding="utf-8")
    return path


class Seat:
    """Plays each game by a bot."""

    has_screen = False

    def __init__(self, level, rival):
        self.level, self.rival = level, rival

    def start(self, showing, ended):
        self.setup = showing.setup
        ended(recorded_by_bot(showing.setup, self.level, [self.rival]), "")


def lobby(story, level="normal", rival="easy"):
    session, seat = new_session(story), Seat(level, rival)
    session.play.seed = 2
    return open_lobby(Opening("cards"), session, seat), Collection(session.play.saves.folder.storage, print), seat


def take(menus, *labels):
    for label in labels:
        menus.do(next(choice for choice in menus.page.choices if choice.label.startswith(label)).do)


def labels(menus):
    return [choice.label for choice in menus.page.choices]


def test_a_win_earns_the_prize_and_two_cards_and_a_loss_earns_one(story):
    winner, won, _ = lobby(story)
    take(winner, "Play Old Nan")
    assert (winner.page.title, sum(won.winnings().cards.values())) == ("You win", 3)
    assert won.winnings().cards["warwolf"] == 1
    loser, lost, _ = lobby(story, "easy", "normal")
    take(loser, "Opponents", "Play Old Nan")
    assert (loser.page.title, sum(lost.winnings().cards.values())) == ("Old Nan wins", 4)


def test_a_deck_is_built_by_search_and_filter_saved_and_played(story):
    menus, collection, seat = lobby(story)
    with collection.changing() as winnings:
        winnings.cards["warwolf"] = 1
    take(menus, "Decks", "Build a new deck")
    assert labels(menus)[5:7] == ["Filter", "Warwolf"]
    take(menus, "Filter", "Cost", "7")
    assert labels(menus)[-2:] == ["Filter", "Warwolf"]
    take(menus, "Warwolf", "Filter", "Clear all", "Search")
    menus.do(menus.page.entry.given("PALIS"))
    assert labels(menus)[-2:] == ["Filter", "Palisade"]
    take(menus, "Palisade", "Save")
    menus.do(menus.page.back)
    take(menus, "Play Old Nan")
    assert (seat.setup.seats[0].deck.get("warwolf"), seat.setup.seats[0].deck.get("palisade")) == (1, None)


def test_a_deck_that_is_too_small_is_not_saved(story):
    menus, collection, _ = lobby(story)
    take(menus, "Decks", "Build a new deck", "Foresters", "Pikemen", "Volley", "Save")
    assert menus.take_notices() == ["A deck holds 20 to 30 cards, and this has 18."]
    assert collection.decks() == []


def test_stored_files_open():
    storage = MemoryStorage()
    for sample in SAMPLES.glob("cards-*.json"):
        storage.write(sample.name, sample.read_bytes())
    collection = Collection(storage, pytest.fail)
    assert (collection.winnings().cards, collection.winnings().wins) == ({"warwolf": 1}, {"nan": 1})
    assert [(deck.name, deck.house, deck.cards["warwolf"]) for deck in collection.decks()] == [("Wolves", "wolf", 1)]


def test_a_damaged_collection_is_set_aside():
    storage, warnings = MemoryStorage(), []
    storage.write(FILE, b"{broken")
    with Collection(storage, warnings.append).changing() as winnings:
        winnings.cards["mire"] = 1
    assert storage.read(f"{FILE}.kept1") == b"{broken"
    assert "It is kept as" in warnings[0]


def test_the_manuals_story_is_sound_and_its_items_join_the_deck():
    story = story_from(BACK_ROOM)
    assert check_story(story).findings == []
    entrant = Entrant(name="Me", attributes=Attributes(), items={"ram_card": 1}, twists=(), seed=1)
    own, nan = story.card_players["nan"].setup(entrant).seats
    assert (own.deck["battering_ram"], sum(own.deck.values()), nan.deck["goose"]) == (1, 25, 3)


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("cost: 2", "cost: 12", "9"),
        ("resource: wheat", "resource: oil", "oil"),
        ("does: {damage: 1, morale: -1}", "does: {walls: 1}", "changes a town"),
        ("adds: {goose: 3}", "adds: {gose: 3}", "gose"),
        ("adds: {goose: 3}", "adds: {warwolf: 2}", "may hold 1, not 2"),
        ("adds: {goose: 3}", "deck: {goose: 3}", "20 to 30 cards"),
        ("house: bell", "house: ball", "ball"),
        ("card: battering_ram", "card: ram", "ram"),
    ],
)
def test_a_bad_card_or_deck_is_an_error_with_its_line(right, wrong, words):
    with pytest.raises(StoryError) as caught:
        story_from(BACK_ROOM.replace(right, wrong))
    assert f"story.yaml:{BACK_ROOM[: BACK_ROOM.index(right)].count(chr(10)) + 1}:" in str(caught.value)
    assert words in str(caught.value)


@pytest.mark.parametrize(("line", "missing"), [("picture: war_gooose", "war_gooose"), ("set: Farm", "war_goose")])
def test_check_names_a_picture_that_a_card_lacks(line, missing):
    (finding,) = check_story(story_from(BACK_ROOM.replace("picture: war_rats", line))).findings
    assert f"`{missing}`" in finding.message
    assert finding.at.line == BACK_ROOM.splitlines().index("  goose:") + 1


def test_a_whole_game_is_typed_over_two_sittings(story):
    def sit(*lines):
        command = [*COMMAND, "cards", "--plain", "--seed", "2", "--story", str(story)]
        return subprocess.run(
            command, input="\n".join(lines), capture_output=True, encoding="utf-8", timeout=120
        ).stdout

    nan = story_from(BACK_ROOM).card_players["nan"]
    setup = dealt(nan.pack, seat_of("You", nan.pack.houses["wolf"]), nan.seat(), 2)
    turns = [f"clear\n{written(orders)} end" for orders in recorded_by_bot(setup, "normal").inputs()[0]]
    first = sit("1", "a1-z9", *turns[:3], "leave")
    assert "Hint: " in first
    assert "There is no square z9" in first
    assert "Go on against Old Nan (turn 4)" in first
    assert "You gain Warwolf" in sit("1", *turns[3:])


def test_a_storys_game_is_kept_and_its_outcome_reported(story):
    played = play_plain("1", "end", "end", "leave", "1", "concede", "concede", story=story, options=("--hero", "me"))
    before, after = played.stdout.split("Go on with the game", 1)
    assert "Mind the goose" in before
    assert "Turn 3 of 16" in after
    assert "You conceded" in after


def test_a_recorded_game_is_read_back_as_a_score_and_an_altered_one_is_refused(tmp_path):
    file = tmp_path / "game.rec"
    played = json.loads(run("cards", "--bots", "normal,easy", "--seed", "3", "--json", "--record", file).output)
    replayed = json.loads(run("cards", "--replay", file, "--json").output)
    assert (replayed["winner"], replayed["turns"]) == (played["winner"], played["outcomes"]["turns"])
    assert re.match(r"1\. work=\w+ .* \| .*\n2\. ", run("cards", "--replay", file).output)
    file.write_text(file.read_text().replace('"seed":3', '"seed":4'))
    assert run("cards", "--replay", file).exit_code == 1


def test_two_bots_print_one_object_and_the_seed_fixes_it():
    first, second = (run("cards", "--bots", "easy,normal", "--seed", "8", "--json").output for _ in range(2))
    assert first == second
    assert json.loads(first)["winner"] == 1


def test_each_tavern_has_a_player_and_the_campaign_reads_nothing_of_the_cards():
    story = campaign()
    games = [scene.exit for scene in story.scenes.values() if isinstance(scene.exit, CardGame)]
    assert len({game.subject for game in games}) == len(story.regions)
    assert all(game.leave for game in games)
    elsewhere = [file for file in CAMPAIGN.glob("*/*.yaml") if file.parent.name not in ("cards", "walkthroughs")]
    mentions = [found for file in elsewhere for found in re.findall(r"\S* ?\b(?:cards|pack)_", file.read_text("utf-8"))]
    assert mentions == ["call: cards_"] * len(story.regions)


def test_gaps_are_filled_in_the_names_of_cards_and_houses(story):
    house = "houses:\n  wolf: {name: '{Hero} and Co', resources: [iron, salt], deck: {%s}}\n"
    deck = ", ".join(f"{card}: {count}" for card, count in story_from(BACK_ROOM).houses["wolf"].deck.items())
    story.write_text(BACK_ROOM.replace("Angry Goose", "Goose of {rounds}") + house % deck, encoding="utf-8")
    menus, _, seat = lobby(story)
    take(menus, "Play Old Nan")
    assert (seat.setup.seats[0].house, seat.setup.cards["goose"].name) == ("Me and Co", "Goose of 0")
    assert "You, Me and Co, against" in play_plain("1", "leave", story=story, options=("--hero", "me")).stdout


def test_a_card_too_rare_for_the_bundled_decks_is_one_error_in_the_writers_file():
    card = "  whetstone: {cost: 1, resource: iron, target: army, rarity: special, does: {attack: 1}}"
    text = BACK_ROOM.replace("  goose:\n", f"{card}\n  goose:\n")
    with pytest.raises(StoryError) as caught:
        story_from(text)
    (fault,) = caught.value.diagnostics
    assert (fault.at.file, fault.at.line) == ("story.yaml", text.splitlines().index(card) + 1)
    assert "wolf" in str(fault)


def test_bots_can_try_a_house_before_the_story_has_a_card_player(story):
    deck = json.dumps(dict(story_from(BACK_ROOM).houses["wolf"].deck))
    house = f"houses:\n  Gander: {{resources: [iron, salt], deck: {deck}}}\n"
    story.write_text("heroes: {me: {start: end}}\nscenes: {end: {ending: Over}}\n" + house, encoding="utf-8")
    played = run("cards", "--story", story, "--bots", "easy,easy", "--houses", "Gander,Wolf", "--seed", "1", "--json")
    assert json.loads(played.output)["houses"] == ["Gander", "wolf"]


def test_a_renamed_item_does_not_give_its_card_again(story):
    text = BACK_ROOM.replace("{start: inn}", "{start: inn, items: {ram_card: 1}}")
    for edition in (text, text.replace("ram_card", "ram") + "renamed:\n  items: {ram_card: ram}\n"):
        story.write_text(edition, encoding="utf-8")
        play_plain("quit", story=story, options=("--hero", "me"))
        assert lobby(story)[1].winnings().cards == {"battering_ram": 1}


def test_a_recording_of_another_game_is_not_replaced(tmp_path):
    other = (SAMPLES.parents[1] / "tourney" / "recordings" / "bailey.rec").read_bytes()
    (file := tmp_path / "game.rec").write_bytes(other)
    command = ("cards", "--bots", "easy,easy", "--seed", "1", "--record", file)
    assert (run(*command).exit_code, file.read_bytes()) == (2, other)
    assert (run(*command, "--force").exit_code, run(*command).exit_code) == (0, 0)
    assert run("battle", "distrainer", "--record", file).exit_code == 2


def test_a_file_too_large_for_a_recording_is_refused_as_such(tmp_path):
    (file := tmp_path / "film.rec").write_bytes(bytes(5_000_001))
    assert "none is over 5 MB" in run("cards", "--replay", file).output
