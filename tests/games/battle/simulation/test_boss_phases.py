"""The parts that a boss's fight is made of, each in a small fight of its own."""

import pytest

from rebellion.games.battle import Battle, Controls
from rebellion.games.battle.view import boss_progress
from rebellion.rules.enemies.boss import Blow, Prop
from rebellion.rules.enemies.enemy import Enemy, Phase
from tests.support.battles import of_kind, run, setup_of, shoot_at, until

DUMMY = Enemy(health=10, damage=1, dive="hold", attacks=())
PAIR = (Prop(enemy="dummy", y=120, count=2, gap=200),)
GUARD = {"dummy": 6}


def facing(*phases, **traits):
    phases = tuple(Phase(**{"move": "hold", "attacks": (), **keys}) for keys in phases)
    enemies = {"boss": Enemy(health=1000, size=32, phases=phases, **traits), "dummy": DUMMY}
    battle = Battle(setup_of(enemies, encounter={"boss": "boss"}, invulnerable=True))
    until(battle, lambda: battle.boss and all(foe.state in ("boss", "formed") for foe in battle.foes))
    return battle


def dummies(battle):
    return [foe for foe in battle.foes if foe.kind == "dummy"]


def fell(battle, foes):
    for foe in foes:
        shoot_at(battle, foe, 99, careful=True)
    run(battle, 2)


def wound(battle):
    before = battle.boss.health
    shoot_at(battle, battle.boss, 10)
    return before - battle.boss.health


def marked(battle):
    until(battle, lambda: battle.hazards)
    return battle.hazards[0]


def test_a_phase_ends_on_time():
    battle = facing({"seconds": 5}, {})
    began = battle.steps - battle.boss_fight.clock
    until(battle, lambda: battle.phase)
    assert battle.steps - began == 300


@pytest.mark.parametrize("keys", [{"ends": "props", "props": PAIR}, {"ends": "guard", "guard": GUARD, "thinned": 4}])
def test_a_phase_ends_with_its_props_or_guard_and_the_last_wins_the_fight(keys):
    battle = facing(keys)
    fell(battle, dummies(battle)[:1])
    assert not battle.won
    fell(battle, dummies(battle)[:1])
    assert battle.won


@pytest.mark.parametrize("keys", [{"opens": "props", "props": PAIR}, {"opens": "guard", "guard": GUARD}])
def test_a_shielded_boss_takes_double_in_an_opening_and_then_all_is_put_back(keys):
    battle = facing({"shielded": True, "opening": 2, **keys})
    count = len(dummies(battle))
    fell(battle, dummies(battle)[1:])
    assert (wound(battle), battle.boss.fair_game) == (0, False)
    fell(battle, dummies(battle))
    assert wound(battle) == 20
    run(battle, 125)
    assert (wound(battle), len(dummies(battle))) == (0, count)


def test_each_prop_can_give_an_opening_and_openings_can_end_a_phase():
    battle = facing({"opens": "prop", "props": PAIR, "openings": 1, "opening": 1}, {})
    fell(battle, dummies(battle)[:1])
    assert (wound(battle), battle.phase) == (20, 0)
    run(battle, 60)
    assert (wound(battle), battle.phase, dummies(battle)) == (10, 1, [])


@pytest.mark.parametrize(("opens", "dx", "damage"), [("miss", 0, 0), ("miss", 1, 20), ("blow", 0, 20)])
def test_only_a_hero_who_steps_aside_earns_the_opening_of_a_miss(opens, dx, damage):
    battle = facing({"shielded": True, "opens": opens, "blows": (Blow(shape="lane"),)})
    events = run(battle, marked(battle).warning + 3, Controls(dx=dx))
    assert (len(of_kind(events, "hurt")), wound(battle)) == (1 - dx, damage)


@pytest.mark.parametrize(
    ("shape", "caught", "safe"),
    [
        ("row", (20, 212), (160, 190)),
        ("lane", (160, 100), (180, 212)),
        ("cross", (160, 140), (180, 190)),
        ("circle", (160, 70), (190, 60)),
        ("ranks", (160, 100), (160, 110)),
    ],
)
def test_a_blow_is_marked_before_it_strikes_its_ground(shape, caught, safe):
    for spot, hurts in ((caught, 1), (safe, 0)):
        battle = facing({"guard": {"dummy": 1}, "blows": (Blow(shape=shape),)})
        mark = marked(battle)
        battle.hero.x, battle.hero.y = mark.x if shape == "ranks" else spot[0], spot[1]
        assert mark.warning == 60
        assert not of_kind(run(battle, 60), "hurt")
        assert len(of_kind(run(battle, 1), "hurt")) == hurts


def test_a_thinned_guard_is_made_up_to_strength_and_counts_as_a_formation_meanwhile():
    battle = facing({"guard": GUARD, "thinned": 4, "reinforce": 1, "shape": "wings"})
    fell(battle, dummies(battle)[:2])
    run(battle, 300)
    assert (len(dummies(battle)), battle.boss_fight.formation_share) == (6, pytest.approx(1, abs=0.01))


def test_props_are_no_formation():
    assert facing({"props": (Prop(enemy="dummy", count=8),)}).boss_fight.formation_share == 0


def test_a_solid_prop_and_closing_walls_hold_the_hero():
    battle = facing({"room": 200, "props": (Prop(enemy="dummy", y=120, solid=True),)})
    run(battle, 120, Controls(dy=-1))
    assert battle.hero.y > 130
    run(battle, 300, Controls(dx=-1))
    assert battle.hero.x == pytest.approx(67)


def test_the_bar_of_a_boss_who_can_be_spared_runs_down_through_all_its_guard():
    battle, readings = facing({"guard": GUARD, "thinned": 2}, {"guard": GUARD}, spare=True), []
    while not battle.won:
        until(battle, lambda: all(foe.state == "formed" for foe in dummies(battle)))
        readings.append(boss_progress.guard_gauge(battle)[1:3])
        fell(battle, dummies(battle)[:1])
    assert readings == [(left, 12) for left in range(12, 0, -1)]


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"ends": "props"}, "`ends: props` needs `props`"),
        ({"opens": "guard"}, "`opens: guard` needs a `guard`"),
        ({"opens": "miss"}, "`opens: miss` needs `blows`"),
        ({"opens": "charge"}, "needs `move: charge`"),
        ({"openings": 2}, "Nothing makes an opening"),
        ({"shielded": True}, "could never be hurt"),
        ({"guard": GUARD, "thinned": 6}, "beaten from the start"),
        ({"room": 160, "props": PAIR}, "cannot reach it"),
    ],
)
def test_a_phase_that_could_not_be_played_is_refused(keys, fault):
    [(_, cause)] = Phase(**keys).problems()
    assert fault in cause


def test_only_the_last_phase_may_have_no_end():
    assert [key for key, _ in Enemy(phases=(Phase(), Phase(seconds=5))).problems()] == ["phases"]
    assert not list(Enemy(phases=(Phase(until=0.5), Phase(seconds=5), Phase())).problems())
