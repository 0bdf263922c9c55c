"""The score rewards good play, never waiting, and is the same on the panel as from the recording."""

from dataclasses import replace

from rebellion.arcade.results import replayed
from rebellion.arcade.run import Mode
from rebellion.games.battle import Battle, Controls
from rebellion.games.battle.scoring import Scorekeeper
from rebellion.games.battle.simulation import hits
from rebellion.games.runner import Runner
from rebellion.rules.battle.score_terms import ScoreTerms
from rebellion.rules.game_options import GameOptions
from tests.support.arcade import arcade_of


def rematch(fight):
    arcade = arcade_of().arcade
    return arcade.setup(arcade.begin(Mode.REMATCH, "digger", fight))


def farmed(seconds):
    """Fells each new guard at once and has a close call at every step, and only then fells the boss."""
    battle = Battle(replace(rematch("worm"), invulnerable=True))
    keeper = Scorekeeper(battle)
    while not battle.result:
        battle.hero.safe = 9
        battle.step(Controls())
        battle.tell("close_call", 0, 0)
        for foe in battle.foes:
            if not foe.gone and (foe is not battle.boss or battle.steps > seconds * 60):
                hits.hurt_foe(battle, foe, 999)
        keeper.watch()
    return battle.feats.beaten, keeper.score().points


def test_stalling_earns_nothing_however_well_it_is_done():
    (few, quick), (more, slow), (most, slowest) = map(farmed, (10, 60, 300))
    assert few < more < most
    assert quick >= slow >= slowest


def test_the_panel_shows_what_the_recording_scores():
    setup = replace(rematch("moles"), score=ScoreTerms(before=1000, percent=150))
    runner = Runner(setup, GameOptions(record_to="unused"), "expert")
    while not runner.done:
        runner.advance(1)
    battle, score = replayed(runner.recording)
    assert runner.drawing().panel.counters[0] == ("Score", f"{1000 + score.points:,}")
    points = {part.label: part.points for part in score.parts}
    assert points["Enemies"] == 7 * 50
    assert points["Unhurt"] == 4000 - 500 * battle.feats.hits_taken
    assert points["Speed"] == (120 * 60 - battle.steps) * 50 // 60
    assert score.points == sum(points.values()) * 3 // 2


def test_the_story_shows_no_score():
    runner = Runner(replace(rematch("moles"), score=None), GameOptions())
    assert "Score" not in dict(runner.drawing().panel.counters)
