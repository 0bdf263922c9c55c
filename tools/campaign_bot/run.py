"""One whole game, and what was measured in it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from rebellion.engine import Engine, State
from rebellion.engine.actions import Action, Fought
from rebellion.engine.engine import Step
from rebellion.games.battle import fight_by_bot
from rebellion.rules.battle.battle_setup import BattleResult, BattleSetup
from rebellion.story.scenes import Fight, Menu
from rebellion.story.story import Story
from tools.campaign_bot.player import Player
from tools.campaign_bot.reading import Paragraph, Reading, Stretch, stretches
from tools.campaign_bot.styles import ORDINARY, Style

MOST_ACTIONS = 6000
PATIENCE = 10
"""After so many deaths in one fight the bot tries it on easy."""
MOST_DEATHS = 30
_RELOADS = 8
"""So many times, a player who is after one ending fights again because a win has spoilt it."""


class Stuck(Exception):
    pass


@dataclass(frozen=True)
class FightRecord:
    encounter: str
    state: State
    """As the hero went in."""
    deaths: int
    won: bool
    """If not, the loss was told, or the hero ran."""


@dataclass
class Run:
    style: Style
    states: list[State]
    """The first, and the one after each action."""
    actions: list[Action] = field(default_factory=list)
    fight_records: list[FightRecord] = field(default_factory=list)
    stretches: list[Stretch] = field(default_factory=list)
    paragraphs: dict[str, Paragraph] = field(default_factory=dict)
    words: int = 0
    special_words: int = 0

    @property
    def last(self) -> State:
        return self.states[-1]

    @property
    def deaths(self) -> int:
        return sum(fight_record.deaths for fight_record in self.fight_records)


Fighter = Callable[[BattleSetup], BattleResult]


class _Recorder:
    def __init__(self, story: Story, style: Style, start: State | tuple[str, int]) -> None:
        self.story, self.engine, self._reading = story, Engine(story), Reading(story)
        self.engine.reader = self._reading
        self._steps: list[Step] = [(start, []) if isinstance(start, State) else self.engine.start(*start)]
        self.run = Run(style, [self._steps[0][0]])

    def step(self, action: Action) -> None:
        self._steps.append(self.engine.step(self.run.last, action))
        self.run.actions.append(action)
        self.run.states.append(state := self._steps[-1][0])
        self._reading.note_region(self.story.places[state.place].region if state.place else None)

    def finished(self) -> Run:
        run, reading = self.run, self._reading
        run.stretches, run.paragraphs = stretches(run.actions, self._steps), reading.paragraphs()
        run.words, run.special_words = reading.total(), reading.special_to(run.last.hero)
        return run


def replayed(story: Story, hero: str, seed: int, taken: Iterable[Action]) -> Run:
    """A game that has been played already, such as a walkthrough's."""
    recorder = _Recorder(story, ORDINARY, (hero, seed))
    for action in taken:
        recorder.step(action)
    return recorder.finished()


def play(
    story: Story, hero: str, style: Style, seed: int, ending: str | None = None, fight: Fighter = fight_by_bot
) -> Run:
    """Plays to an ending: the one named, if it can earn it. Raises Stuck."""
    return _play_out(_Recorder(story, style, (hero, seed)), Player(story, style, seed, ending), fight)


def play_on(story: Story, state: State, style: Style, fight: Fighter) -> Run:
    """From a save to an ending. Raises Stuck."""
    return _play_out(_Recorder(story, style, state), Player(story, style, state.seed), fight)


def win_unhurt(setup: BattleSetup) -> BattleResult:
    """Settles a fight without simulating it."""
    return BattleResult(verdict="win", health=setup.hero.health, gold=setup.encounter.loot)


def _play_out(recorder: _Recorder, player: Player, fight: Fighter) -> Run:
    run, engine = recorder.run, recorder.engine
    while not engine.ended(state := run.last):
        if len(run.actions) >= MOST_ACTIONS:
            raise Stuck(f"{_who(run)} is going round in circles at {state.scene}.")
        way = engine.exit(state)
        action = player.train(state) if isinstance(way, Menu | Fight) else None
        recorder.step(action or (_fight_on(player, run, way, fight) if isinstance(way, Fight) else player.act(state)))
    return recorder.finished()


def _fight_on(player: Player, run: Run, way: Fight, fight: Fighter) -> Fought:
    """A death is followed by loading the save from just before the fight, which then goes differently."""
    setup, deaths = player.engine.battle_setup(run.last), 0
    for tries in range(MOST_DEATHS):
        result = fight(replace(setup, seed=setup.seed + tries, difficulty="normal" if deaths < PATIENCE else "easy"))
        if result.verdict == "lose" and not way.lose:
            deaths += 1
        elif tries - deaths >= _RELOADS or not player.regrets(run.last, way, result):
            run.fight_records.append(FightRecord(way.encounter, run.last, deaths, result.verdict == "win"))
            return Fought(replace(result, tally={}))
    raise Stuck(f"{_who(run)} cannot win {way.encounter}.")


def _who(run: Run) -> str:
    return f"The {run.style.name} {run.last.hero} of seed {run.last.seed}"
