"""Joins the story's fight or match to the player's settings, and its result to the story."""

from dataclasses import replace
from typing import cast

from rebellion.engine import Engine, actions
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.battle.orders import Orders, Question, questions
from rebellion.rules.game_options import GameOptions
from rebellion.rules.game_setup import GameResult
from rebellion.rules.match import MatchResult, MatchVerdict
from rebellion.session.progress.game import Game
from rebellion.session.progress.history import has_fought, has_played
from rebellion.session.prompts.model import GamePrompt, Option, OrdersPrompt
from rebellion.session.prompts.replies import StartGame
from rebellion.session.settings import Settings
from rebellion.story.scenes import Match
from rebellion.story.story import Story


def game_prompt(
    engine: Engine, game: Game, settings: Settings, games_begun: int, start: StartGame
) -> GamePrompt | OrdersPrompt:
    """The game, or else the next thing that the bot must be told."""
    if isinstance(match := engine.exit(game.state), Match):
        terms, entrant = engine.match_on_offer(game.state)
        entrant = replace(entrant, seed=entrant.seed + games_begun, difficulty=settings.difficulty)
        teach = not has_played(game.history, match.KEY, terms.bounds)
        return GamePrompt(terms.setup(entrant), game_options(engine.story, settings, teach), start.by_bot)
    setup, by_bot = engine.battle_setup(game.state), start.by_bot or settings.battles == "bot"
    if by_bot:
        asked = questions(setup.encounter, setup.enemies)
        if len(start.spares) < len(asked):
            return _orders_prompt(asked, start.spares)
        harm = (question.id for question, spares in zip(asked, start.spares, strict=False) if not spares)
        setup = replace(setup, orders=Orders(tuple(harm)))
    # Without the count, a fight that a bot has lost would be lost the same way after every reload.
    seed = setup.seed + games_begun
    return GamePrompt(
        replace(setup, seed=seed, difficulty=settings.difficulty, invulnerable=settings.invulnerable),
        game_options(engine.story, settings, teach=not has_fought(game.history)),
        by_bot,
    )


def game_options(story: Story, settings: Settings, teach: bool) -> GameOptions:
    return GameOptions(
        keys=dict(settings.keys),
        auto_fire=settings.auto_fire,
        speed=settings.battle_speed,
        flashing=settings.flashing,
        shake=settings.shake,
        effects_volume=settings.effects_volume,
        teach=teach,
        frame=story.about.frame,
        story_folder=str(story.folder),
    )


def _orders_prompt(asked: list[Question], so_far: tuple[bool, ...]) -> OrdersPrompt:
    question = asked[len(so_far)]
    answers = ((question.spare, True), (question.harm, False))
    return OrdersPrompt(
        tuple(Option(label, StartGame(by_bot=True, spares=(*so_far, spares))) for label, spares in answers),
        "Orders for the bot" + f" ({len(so_far) + 1} of {len(asked)})" * (len(asked) > 1),
        question.ask,
    )


def action_for(result: GameResult) -> actions.Fought | actions.Played:
    if isinstance(result, BattleResult):
        return actions.Fought(result)
    return actions.Played(MatchResult(cast(MatchVerdict, result.verdict), dict(result.outcomes)))
