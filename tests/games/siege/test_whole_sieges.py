"""The bots, the bundled maps, recordings and the command."""

import json
from dataclasses import replace

import pytest

from rebellion.games.pilots import play_by_bots
from rebellion.games.recording import Recording, RecordingError
from rebellion.games.siege.game import GAME
from rebellion.lobby.launcher import recorded_by_bot
from rebellion.rules.siege.campaign import BUNDLED, CAMPAIGN, FAIR_MAPS
from rebellion.rules.siege.siege_map import SEASONS, SiegeSetup
from tests.support.commands import run
from tests.support.sieges import SAMPLES


@pytest.mark.parametrize(("lower", "higher"), [("easy", "normal"), ("normal", "hard")])
def test_each_bot_beats_the_one_below_from_either_side(lower, higher):
    duels = [SiegeSetup(map=chart, duel=True) for chart in FAIR_MAPS.values()]
    wins = sum(play_by_bots(each, higher, lower).verdict == "win" for each in duels)
    assert wins + sum(play_by_bots(each, lower, higher).verdict == "lose" for each in duels) >= 6


def test_the_campaign_has_three_sound_maps_a_season():
    assert [chart.season for chart in CAMPAIGN] == [season for season in SEASONS for _ in range(3)]
    assert len(BUNDLED) == 16 and not [fault for chart in BUNDLED.values() for fault in chart.problems()]


@pytest.mark.parametrize("chart", CAMPAIGN, ids=lambda chart: chart.id)
def test_a_map_can_be_won_on_hard_and_not_by_doing_nothing(chart):
    setups = (SiegeSetup(map=chart, difficulty="hard", seed=seed) for seed in range(30))
    assert any(play_by_bots(setup).verdict == "win" for setup in setups)
    for difficulty in ("easy", "hard"):
        war = GAME.start(SiegeSetup(map=chart, difficulty=difficulty))
        while not war.result:
            GAME.step(war, {0: ()})
        assert war.result.verdict == "lose"


@pytest.mark.parametrize("name", GAME.bots)
def test_a_bot_needs_nothing_that_is_hidden(name):
    setup = SiegeSetup(map=BUNDLED["relief"])
    war, bot = GAME.start(setup), GAME.bot(name, setup, 0)
    sent = 0
    while war.seconds < 30:
        hidden = war.weather, war.awaited, war.enemy, war.setup
        war.weather = war.awaited = war.enemy = None
        war.setup = replace(setup, seed=None)
        orders = bot(war)
        war.weather, war.awaited, war.enemy, war.setup = hidden
        GAME.step(war, {0: orders})
        sent += len(orders)
    assert sent


def test_a_recording_replays_exactly_and_a_changed_one_is_caught():
    recording = recorded_by_bot(SiegeSetup(map=BUNDLED["relief"], seed=4), "hard")
    data = recording.encode()
    assert Recording.decode(data, "file").verify().result == play_by_bots(recording.setup)
    with pytest.raises(RecordingError, match="differs from the recorded siege"):
        Recording.decode(data.replace(b'"seed":4', b'"seed":5'), "file").verify()
    with pytest.raises(RecordingError, match="is not an order"):
        Recording.decode(data.replace(b'[["",', b'[["0>1",', 1), "file")


def test_the_command_prints_the_winner():
    for bots, winner in (("easy,hard", 1), ("hard,easy", 0)):
        assert json.loads(run("siege", "--bots", bots, "--seed", 3, "--json").output)["winner"] == winner
    assert "wins" in run("siege", "--bots", "hard,easy", "--map", SAMPLES / "ford.yaml").output


def test_the_command_records_a_siege_and_replays_it(tmp_path):
    file = tmp_path / "siege.rec"
    assert "second bot" in run("siege", "--bots", "easy,hard", "--seed", 3, "--record", file).output
    told = json.loads(run("siege", "--replay", file, "--json").output)
    assert (told["seed"], told["finished"], told["winner"]) == (3, True, 1)
    assert f"Red wins after {told['seconds']} seconds" in run("siege", "--replay", file).output
    assert "leave out" in run("siege", "--replay", file, "--seed", 1).output
    assert "not a recording of a tourney" in run("tourney", "--replay", file).output


@pytest.mark.parametrize(
    ("words", "said"),
    [(("--bots", "easy"), "give two of"), (("--json",), "needs --bots"), (("--map", "frod"), "first_furrow")],
)
def test_the_command_names_a_slip(words, said):
    refused = run("siege", *words)
    assert refused.exit_code == 2 and said in refused.output
