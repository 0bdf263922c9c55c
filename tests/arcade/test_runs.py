"""Playing the arcade through its pages."""

from dataclasses import replace
from datetime import date

import pytest

from rebellion.arcade import cards, floors
from rebellion.arcade.results import replayed
from rebellion.arcade.rewards import rewards
from rebellion.arcade.run import Floor, Mode
from rebellion.games.battle import Battle, Controls
from rebellion.games.battle.bots import Bot
from rebellion.games.battle.scoring import Score
from rebellion.games.recording import Recording
from rebellion.paths import CAMPAIGN
from rebellion.session.saves.storage import MemoryStorage
from tests.support.arcade import PIT, StandIn, arcade_of, labels, take


def climbed(run, setup):
    floor = Floor(name=setup.encounter.name, won=True, score=Score((), 100, 1), recording="")
    return replace(run, floors=(*run.floors, floor))


def setups(arcade, run, count):
    for _ in range(count):
        yield (setup := arcade.setup(run))
        run = climbed(run, setup)


def test_a_climb_carries_its_score_and_its_picks_and_enters_the_table():
    menus = arcade_of()
    take(menus, "The climb", "Digger", "Fight", "Pick", "Pickaxe", "Fight", "Pick", "Echo", "Raise the stakes")
    first, second, third = (showing.setup for showing in menus.arcade.host.games.shown)
    assert [setup.hero.weapon_name for setup in (first, second)] == ["Spade", "Pickaxe"]
    assert list(third.hero.talents) == ["echo"]
    assert [setup.score.percent for setup in (first, second, third)] == [100, 110, 180]
    page = take(menus, "Pick", "Breath", "End the run", "Yes")
    (run,) = menus.arcade.book.table(Mode.CLIMB)
    assert third.score.before == run.floors[0].score.points + run.floors[1].score.points > 0
    assert page.card.tables[0].rows[0][:2] == ("1", f"{run.points:,}")
    assert [replayed(menus.arcade.book.recording(floor))[1] for floor in run.floors] == [f.score for f in run.floors]


def test_a_fall_ends_the_run():
    menus = arcade_of(games=StandIn("idle"))
    arcade, ended = menus.arcade, []
    arcade.fight(replace(arcade.begin(Mode.CLIMB, "digger"), health=1), ended.append)
    assert (ended[0].over, ended[0].health, ended[0].wins) == (True, 0, 0)


def quit_after(stops, pilot=None, **settings):
    """The storage of a game that ended on the second floor once `stops` held, and the run before that fight."""

    class Quitter(StandIn):
        def start(self, showing, ended):
            battle, recording, bot = Battle(showing.setup), Recording(showing.setup), pilot and Bot(pilot)
            while not (battle.result or stops(battle)):
                battle.step(controls := bot.controls(battle) if bot else Controls())
                recording.add({0: controls}, battle)
            showing.so_far(recording.encode().decode())

    take(arcade_of(storage=(storage := MemoryStorage())), "The climb", "Digger", "Fight", "Pick", "Echo")
    menus = arcade_of(storage=storage, games=Quitter(), **settings)
    take(menus, "The climb", "Go on", "Fight")
    return storage, menus.arcade.book.runs[0]


def test_quitting_the_program_in_a_fight_keeps_its_wounds_once():
    storage, before = quit_after(lambda battle: battle.feats.hits_taken == 2)
    menus = arcade_of(storage=storage)
    (after,) = menus.arcade.book.runs
    assert after.health < before.health
    assert after.floors == before.floors
    assert menus.take_notices() == ["The floor begins again, and your wounds stay."]
    again = arcade_of(storage=storage)
    assert (again.arcade.book.runs, again.take_notices()) == ([after], [])


def test_a_fight_that_ended_just_before_the_program_counts_with_its_assists():
    storage, _ = quit_after(lambda battle: battle.result, "expert", battle_speed=50)
    (after,) = arcade_of(storage=storage).arcade.book.runs
    assert (after.wins, after.assists, after.picking) == (2, ("slowed",), True)


def test_a_damaged_draft_is_reported_and_costs_nothing():
    storage, before = quit_after(lambda battle: battle.feats.hits_taken)
    storage.write(f"arcade-{before.id}.fight", b"{")
    menus = arcade_of(storage=storage)
    assert menus.arcade.book.runs == [before]
    assert "cut off" in menus.take_notices()[0]


def test_leaving_a_fight_keeps_its_wounds():
    class Leaver(StandIn):
        def start(self, showing, ended):
            battle, recording = Battle(showing.setup), Recording(showing.setup)
            while battle.feats.hits_taken < 2:
                battle.step(Controls())
                recording.add({0: Controls()}, battle)
            ended(recording, "")

    menus = arcade_of()
    take(menus, "The climb", "Digger", "Fight", "Pick", "Echo")
    (before,) = menus.arcade.book.runs
    menus.arcade.host.games = Leaver()
    assert take(menus, "Fight").title == "The climb: floor 2"
    (after,) = menus.arcade.book.runs
    assert after.health < before.health
    assert after.floors == before.floors


@pytest.mark.parametrize(
    ("settings", "way", "assists"),
    [
        ({"auto_fire": True, "difficulty": "hard"}, "Fight", ()),
        ({}, "Let a bot", ("bot",)),
        ({"invulnerable": True}, "Fight", ("invulnerable",)),
        ({"battle_speed": 90}, "Fight", ("slowed",)),
        ({"difficulty": "easy"}, "Fight", ("easy",)),
    ],
)
def test_one_assisted_floor_marks_the_whole_run(settings, way, assists):
    first = arcade_of(**settings)
    take(first, "The climb", "Digger", way)
    menus = arcade_of(storage=first.arcade.host.storage)
    take(menus, "The climb", "Go on", "Echo", "Fight", "Pick", "Breath", "End the run", "Yes")
    assert [run.assists for run in menus.arcade.book.table(Mode.CLIMB, assisted=bool(assists))] == [assists]
    assert not menus.arcade.book.table(Mode.CLIMB, assisted=not assists)


def test_the_daily_run_depends_on_the_date_alone():
    def daily(**options):
        arcade = arcade_of(CAMPAIGN, **options).arcade
        return list(setups(arcade, arcade.begin_daily(), floors.DAILY_FLOORS))

    usual = daily()
    assert daily(met=["distrainer", "king"], seed=9, difficulty="hard") == usual
    assert daily(day=date(2027, 3, 2)) != usual
    assert not any(setup.encounter.boss for setup in usual)


def test_a_daily_run_ends_after_its_floors_and_counts_towards_a_streak():
    menus = arcade_of()
    take(menus, "daily", "Digger", "Fight", *["Pick", "", "Fight"] * 4, "See how")
    book = menus.arcade.book
    assert [run.wins for run in book.table(Mode.DAILY, "2027-03-01")] == [5]
    assert [cards.streak(book, date(2027, 3, day)) for day in (1, 2, 3)] == [1, 1, 0]


def test_unmet_bosses_are_hidden_until_asked_for():
    menus = arcade_of(met=["moles"])
    arcade = menus.arcade
    assert not any(setup.encounter.boss for setup in setups(arcade, arcade.begin(Mode.CLIMB, "digger"), 11))
    for mode in ("Rematch", "Boss rush"):
        assert "Worm" not in str([*labels(menus), take(menus, mode).card, *labels(menus)])
        menus.page.back()
    take(menus, "Rematch", "not met", "No")
    assert labels(menus) == ["Moles", "Show the fights that you have not met"]
    take(menus, "not met", "Yes")
    assert labels(menus) == ["Moles", "Bats", "The Worm"]


def test_a_boss_rush_can_be_watched_again():
    menus = arcade_of(met=["worm"])
    take(menus, "Boss rush", "Digger", "Fight", "See how", "Look back", "Watch: The Worm")
    fought, watched = menus.arcade.host.games.shown
    battle = Battle(watched.setup)
    for controls in watched.pilot:
        battle.step(controls)
    assert (battle.result.verdict, watched.setup.seed) == ("win", fought.setup.seed)


def test_a_story_with_only_a_boss_has_a_climb_once_it_is_known(tmp_path):
    lines = PIT.read_text(encoding="utf-8").replace("encounter: moles", "encounter: worm").splitlines()
    path = tmp_path / "lair.yaml"
    path.write_text("\n".join(line for line in lines if "waves" not in line), encoding="utf-8")
    menus = arcade_of(path)
    take(menus, "The climb")
    assert labels(menus) == ["Show the bosses that you have not met"]
    assert take(menus, "not met", "Yes", "Digger", "Fight", "Pick", "Echo").title == "The climb: floor 2"


@pytest.mark.parametrize("hero", ["knight", "countess", "yeoman"])
def test_every_floor_of_a_long_climb_is_new_has_picks_and_can_be_recorded(hero):
    arcade = arcade_of(CAMPAIGN, met=["distrainer", "king"]).arcade
    run, before = arcade.begin(Mode.CLIMB, hero), None
    for number in range(1, 81):
        setup = arcade.setup(run, raised=True)
        assert setup.encounter.is_boss == (number % 5 == 0)
        assert setup.encounter_id != before
        if number < 12 or number > 77:
            assert Recording.decode(Recording(setup).encode(), "it").setup.hero.weapon == setup.hero.weapon
        offers = rewards(arcade.roster, climbed(run, setup))
        assert len(offers) == 3
        run, before = offers[0].taken, setup.encounter_id
