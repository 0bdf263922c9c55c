"""Scores a battle by watching its steps, so that a recording always gives the score that its player saw.

Waiting never pays. Only as many enemies count as the fight lists, however many come back, and close calls come in no
faster than the points for speed run out.
"""

from dataclasses import dataclass

from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.simulation.geometry import STEPS_A_SECOND
from rebellion.rules.battle.score_terms import ScoreTerms

ENEMY = 50
LINK = 10
LONGEST_CHAIN = 10
LEADER = 300
BYSTANDER = -300
SECOND = 50
CLOSE_CALL = 100
CLOSE_CALL_REST = CLOSE_CALL * STEPS_A_SECOND // SECOND
UNHURT = 4000
HIT = 500
VICTORY, BOSS_VICTORY = 1000, 10_000
SECONDS, BOSS_SECONDS = 120, 200
"""When the points for speed have run out."""
_BRISK, _BOSS_BRISK = 30, 70
"""The seconds that a flawless fight takes."""
_STAND = 100
"""How many enemies count in a stand, whose waves have no end."""


@dataclass(frozen=True, slots=True)
class Part:
    label: str
    detail: str
    points: int


@dataclass(frozen=True, slots=True)
class Score:
    parts: tuple[Part, ...]
    percent: int
    merit: int
    """The parts, as a percentage of what a flawless fight would earn."""

    @property
    def points(self) -> int:
        return max(0, sum(part.points for part in self.parts)) * self.percent // 100


class Scorekeeper:
    def __init__(self, battle: Battle) -> None:
        encounter = battle.setup.encounter
        self._battle, self._terms = battle, battle.setup.score or ScoreTerms()
        self._timed = bool(encounter.stand or encounter.contest or encounter.challenge)
        """Its length is not the player's to choose."""
        self._last_step = (BOSS_SECONDS if encounter.boss else SECONDS) * STEPS_A_SECOND
        self._listed = _STAND if encounter.stand else _listed(battle)
        self._beaten = self._links = self._leaders = self._close_calls = self._bystanders = 0
        self._next_close_call = 0

    def watch(self) -> None:
        """Call after every step."""
        steps, self._beaten = self._battle.steps, self._battle.feats.beaten
        for event in self._battle.events:
            if event.kind == "lost" and event.target == "bystander":
                self._bystanders += 1
            elif event.kind == "chain" and self._paid == self._beaten:
                self._links += min(event.amount, LONGEST_CHAIN)
            elif event.kind == "escorts" and self._paid == self._beaten:
                self._leaders += 1
            elif event.kind == "close_call" and steps >= self._next_close_call:
                self._close_calls += self._timed or steps <= self._last_step
                self._next_close_call = steps + CLOSE_CALL_REST

    @property
    def running_total(self) -> int:
        return self._terms.before + self.score().points

    def score(self) -> Score:
        battle, result = self._battle, self._battle.result
        won = result is not None and result.verdict == "win"
        parts = [
            Part("Enemies", f"{self._paid} beaten", self._paid * ENEMY),
            Part("Chains", f"longest {battle.feats.best_chain}", self._links * LINK),
            Part("Escorts first", _counted(self._leaders, "leader"), self._leaders * LEADER),
        ]
        if self._bystanders:
            parts.append(Part("Bystanders", f"{self._bystanders} hurt", self._bystanders * BYSTANDER))
        # A defeat has no points for speed, against which to set those for lingering among the shots.
        if (won or not result) and not battle.harmless:
            parts.append(Part("Close calls", str(self._close_calls), self._close_calls * CLOSE_CALL))
        if not won:
            return Score(tuple(parts), self._terms.percent, 0)
        boss = battle.setup.encounter.is_boss
        flawless = max(self._paid, self._listed * battle.harmless) * (ENEMY + LINK * LONGEST_CHAIN)
        if not self._timed:
            left = max(0, self._last_step - battle.steps) * SECOND // STEPS_A_SECOND
            parts.append(Part("Speed", _counted(battle.steps // STEPS_A_SECOND, "second"), left))
            flawless += (BOSS_SECONDS - _BOSS_BRISK if boss else SECONDS - _BRISK) * SECOND
        if not battle.harmless:
            hits = battle.feats.hits_taken
            parts.append(Part("Unhurt", f"{_counted(hits, 'hit')} taken", max(0, UNHURT - hits * HIT)))
            flawless += UNHURT
        merit = max(1, 100 * sum(part.points for part in parts) // max(1, flawless))
        return Score((*parts, Part("Victory", "", BOSS_VICTORY if boss else VICTORY)), self._terms.percent, merit)

    @property
    def _paid(self) -> int:
        return min(self._beaten, self._listed)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _listed(battle: Battle) -> int:
    """How many there would be to beat if nobody came twice."""
    enemies, encounter = battle.setup.enemies, battle.setup.encounter
    companies = [*battle.companies]
    if encounter.boss:
        companies += [{encounter.boss: 1}, *(dict(phase.guard) for phase in enemies[encounter.boss].phases)]
    if encounter.principal:
        companies.append({encounter.principal: encounter.chase.count if encounter.chase else 1})
    return sum(
        count * (1 + sum(enemies[kind].splits.values()))
        for company in companies
        for kind, count in company.items()
        if enemies[kind].role != "bystander"
    )
