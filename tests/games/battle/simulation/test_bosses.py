import pytest

from rebellion.games.battle import Battle, Controls
from rebellion.games.battle.simulation.objects import Hazard, Shot
from rebellion.rules.enemies.enemy import Enemy
from tests.support.battles import (
    FIRE,
    POST,
    campaign,
    drawn_up,
    fought,
    of_kind,
    run,
    sampled,
    setup_of,
    shoot_at,
    staged,
    until,
)

BOSSES = [name for name, encounter in campaign().encounters.items() if encounter.is_boss]


def facing(boss, *twists):
    battle = Battle(staged(boss, twists=twists, invulnerable=True))
    until(battle, lambda: battle.boss and battle.boss.state == "boss")
    return battle


def first(battle, kind):
    def found():
        return next((hazard for hazard in battle.hazards if hazard.kind == kind), None)

    until(battle, found)
    return found()


def those(battle, kind):
    return [foe for foe in battle.foes if foe.kind == kind]


def test_there_are_seven():
    assert len(BOSSES) == 7


@pytest.mark.parametrize("boss", BOSSES)
def test_each_takes_the_average_bot_through_every_phase_with_a_formation_for_two_thirds_of_it(boss):
    battle = fought(staged(boss, invulnerable=True))
    assert (battle.result.verdict, battle.phase + 1) == ("win", len(battle.boss.enemy.phases))
    assert battle.boss_fight.formation_share > 2 / 3


def test_no_two_are_built_alike():
    def structure(boss):
        phases = campaign().enemies[boss].phases
        return tuple((phase.until > 0, phase.ends, phase.seconds > 0, phase.opens) for phase in phases)

    assert len({structure(boss) for boss in BOSSES}) == len(BOSSES)


@pytest.mark.parametrize("bot", ["idle", "sweep", "hug"])
@pytest.mark.parametrize("boss", BOSSES)
def test_play_without_dodging_loses(boss, bot):
    assert {fought(staged(boss, hero), bot).result.verdict for hero in campaign().heroes} == {"lose"}


def test_any_enemy_can_be_a_boss():
    assert fought(setup_of({"ogre": Enemy(health=80)}, encounter={"boss": "ogre"})).result.verdict == "win"


def test_a_boss_stamps_on_a_hero_who_stays_close():
    battle = Battle(setup_of({"ogre": Enemy(health=80)}, encounter={"boss": "ogre"}, invulnerable=True))
    until(battle, lambda: battle.boss)
    while not any(hazard.kind == "landing" for hazard in battle.hazards):
        assert battle.steps < 500
        battle.hero.x, battle.hero.y = battle.boss.x, battle.boss.y + 50
        run(battle, 1)
    assert first(battle, "landing").warning >= 48


def test_the_distrainer_hides_behind_sheep_less_when_the_dog_herds_them():
    def hidden(*twists):
        battle = facing("distrainer", *twists)
        return sum(sampled(battle, 200, lambda: any(abs(one.x - battle.boss.x) < 4 for one in those(battle, "sheep"))))

    assert hidden() > 60 > hidden("dog_herds")


def test_gunnoras_current_pushes_the_hero_and_bends_shots():
    battle = facing("gunnora")
    current = first(battle, "current")
    until(battle, lambda: not current.warning)
    battle.hero.x, battle.hero.y = 160.0, current.y
    arrow = Shot("shot_arrow", 20.0, current.y + 20, 0.0, -5.0, 1.0, 30)
    battle.hero_shots.append(arrow)
    run(battle, 10)
    assert (battle.hero.x - 160) / current.vx == pytest.approx(10)
    assert arrow.vx / current.vx > 0.5
    assert abs(first(facing("gunnora", "sluice_jammed"), "current").vx) < abs(current.vx)


def test_the_pageant_masters_players_come_among_revellers():
    battle = facing("pageant_master", "knows_tell")
    until(battle, lambda: battle.phase == 2, limit=4000)
    assert {foe.kind for foe in battle.foes if foe.state == "roaming"} == {"reveller", "masked_player"}
    assert battle.modifiers.reveal


def test_piers_walls_grow_bar_the_way_and_break():
    battle = facing("piers")
    wall = first(battle, "wall")
    run(battle, 500)
    assert wall.w > 100
    battle.hero.x, battle.hero.y = wall.x, wall.y + 20
    run(battle, 30, Controls(dy=-1))
    assert battle.hero.y == wall.y + 12
    until(battle, lambda: wall not in battle.hazards, FIRE, 300)


def test_the_cellarers_lanterns_fire_chaff_and_burn_the_bays():
    battle = facing("cellarer")
    until(battle, lambda: battle.outcomes["bays_burnt"], limit=6000)
    assert battle.counts["blasts", ""] >= 1


def test_burning_chaff_spreads_and_harms_both_sides():
    battle = drawn_up()
    post = battle.foes[0]
    post.stunned = 999
    battle.hero.x, battle.hero.y = post.x, post.y + 60
    for y in (battle.hero.y, post.y + 10):
        cloud = battle.lay(Hazard("chaff", post.x, y, 52.0, 52.0, 999))
        cloud.damage = cloud.damage_to_foes = 10.0
    battle.lay(Hazard("flame", post.x, battle.hero.y + 30, 24.0, 24.0, 5))
    assert len(of_kind(run(battle, 120), "blast")) == 2
    assert (battle.hero.health, post.max_health - post.health) == (90, 10)


def test_cutting_one_of_lammas_banners_seats_its_signers_until_she_calls_them_back():
    battle = facing("lammas")
    until(battle, lambda: all(foe.state != "entering" for foe in battle.foes))
    ranks = those(battle, "signer")
    left, *others = those(battle, "banner")
    shoot_at(battle, left, 9999)
    run(battle, 400)
    assert [foe.label for foe in ranks if not foe.hostile] == ["Pook", "Hodge", "Ranulf", "Colin"]
    for banner in others:
        shoot_at(battle, banner, 9999, careful=True)
    assert (battle.phase, battle.outcomes) == (1, {"signers_felled": 0})
    assert [foe for foe in those(battle, "signer") if foe.hostile] == ranks


def test_twists_bring_rivals_and_keep_signers_away():
    battle = facing("lammas", "hamon_against", "wat_against", "signers_doubt")
    assert [len(those(battle, kind)) for kind in ("rival_hamon", "rival_idony", "rival_wat", "signer")] == [1, 0, 1, 9]


def test_the_kings_counters_mark_the_heros_square_and_leave_one_beside_it_free():
    battle = facing("king")
    square, hero = first(battle, "counter"), battle.hero
    marked = [hazard for hazard in battle.hazards if hazard.kind == "counter"]
    assert square.covers(hero.x + 1, hero.y)
    assert not all(any(mark.covers(square.x + step, square.y) for mark in marked) for step in (-40, 40))
    assert "crush" in [event.harm for event in of_kind(run(battle, square.warning + 2), "hurt")]
    assert first(facing("king", "knows_counters"), "counter").full_warning == square.full_warning + 24


def test_the_king_steps_into_the_line_of_fire():
    battle = facing("king")
    battle.hero.x = 60.0
    run(battle, 500)
    assert abs(battle.boss.x - battle.hero.x) < 2


@pytest.mark.parametrize("spared", [0, 1])
def test_the_kings_fight_ends_with_his_guard_whether_or_not_he_lives(spared):
    battle = facing("king")
    if not spared:
        shoot_at(battle, battle.boss, 99999)
    while battle.result is None:
        guard = [foe for foe in battle.foes if foe.fair_game]
        shoot_at(battle, guard[0], 9999, heavy=True, careful=True) if guard else run(battle, 1)
    assert (battle.result.verdict, battle.phase, battle.result.outcomes) == ("win", 3, {"king_spared": spared})


def test_surprise_leaves_a_boss_stunned():
    assert facing("distrainer", "by_surprise").boss.stunned == 360


def test_snow_slows():
    reached = []
    for weather in ("clear", "snow"):
        battle = drawn_up(encounter={"weather": weather})
        run(battle, 50, Controls(dx=1))
        reached.append(battle.hero.x - 160)
    assert reached[1] == pytest.approx(reached[0] * 0.8)


def test_a_flood_pushes_one_way_and_then_the_other():
    battle = drawn_up(encounter={"weather": "flood"})
    places = sampled(battle, 60, lambda: battle.hero.x)
    assert max(places) > 250
    assert min(places[places.index(max(places)) :]) < 200


def test_lightning_strikes_either_side():
    battle = drawn_up({"post": POST}, {"post": 10}, encounter={"weather": "storm"})
    assert {event.target for event in run(battle, 2000) if event.harm == "shock"} >= {"hero", "foe"}
