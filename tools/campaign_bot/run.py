"""One whole game, and what was measured in it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rebellion.engine import Engine, State
from rebellion.engine.actions import Action, Fought
from rebellion.games.battle import fight_by_bot
from rebellion.rules.battle.battle_setup import BattleResult, BattleSetup
from rebellion.story.scenes import Fight, Menu
from rebellion.story.story import Story
from tools.campaign_bot.player import Player
from tools.campaign_bot.reading import Reading, Stretch, stretches
from tools.campaign_bot.styles import Style

MOST_ACTIONS = 6000
PATIENCE = 10
"""After so many deaths in one fight the bot tries it on easy."""
MOST_DEATHS = 30


class Stuck(Exception):
    pass


@dataclass(frozen=True)
class FightRecord:
    encounter: str
    state: State
    """As the hero went in."""
    deaths: int


@dataclass
class Run:
    style: Style
    states: list[State]
    """The first, and the one after each action."""
    actions: list[Action] = field(default_factory=list)
    fight_records: list[FightRecord] = field(default_factory=list)
    stretches: list[Stretch] = field(default_factory=list)
    words: int = 0
    special_words: int = 0

    @property
    def last(self) -> State:
        return self.states[-1]

    @property
    def deaths(self) -> int:
        return sum(fight_record.deaths for fight_record in self.fight_records)


def play(
    story: Story,
    hero: str,
    style: Style,
    seed: int,
    ending: str | None = None,
    fight: Callable[[BattleSetup], BattleResult] = fight_by_bot,
) -> Run:
    """Plays to an ending: the one named, if the choices made on the way have left it open. Raises Stuck."""
    engine, player = Engine(story), Player(story, style, seed, ending)
    reading = engine.reader = Reading(story)
    steps = [engine.start(hero, seed)]
    run = Run(style, [steps[0][0]])
    while not engine.ended(state := run.last):
        if len(run.actions) >= MOST_ACTIONS:
            raise Stuck(f"The {style.name} {hero} of seed {seed} is going round in circles at {state.scene}.")
        way = engine.exit(state)
        action = player.train(state) if isinstance(way, Menu | Fight) else None
        action = action or (
            _fight_until_alive(engine, run, way, fight) if isinstance(way, Fight) else player.act(state)
        )
        run.actions.append(action)
        steps.append(engine.step(state, action))
        run.states.append(steps[-1][0])
    run.stretches = stretches(run.actions, steps)
    run.words, run.special_words = reading.total(), reading.special_to(hero)
    return run


def _fight_until_alive(engine: Engine, run: Run, way: Fight, fight: Callable[[BattleSetup], BattleResult]) -> Fought:
    """A death is followed by loading the save from just before the fight, which then goes differently."""
    setup = engine.battle_setup(run.last)
    for deaths in range(MOST_DEATHS):
        result = fight(replace(setup, seed=setup.seed + deaths, difficulty="normal" if deaths < PATIENCE else "easy"))
        if result.verdict != "lose" or way.lose:
            run.fight_records.append(FightRecord(way.encounter, run.last, deaths))
            return Fought(replace(result, tally={}))
    raise Stuck(f"The {run.style.name} {run.last.hero} of seed {run.last.seed} cannot win {way.encounter}.")
