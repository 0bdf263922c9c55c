"""The three commanders: sluggish, defensive and attacking. None gives more than one order at a time."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from rebellion.games.siege.bots.survey import Survey
from rebellion.games.siege.simulation.pieces import GREY, Garrison, Orders, Send
from rebellion.games.siege.simulation.war import War

TARGETS_WEIGHED = 8


class Temper(NamedTuple):
    wait: int
    """Steps between orders, give or take a quarter."""
    guard: int
    """The percentage of a town's limit that stays at home."""
    sources: int
    """How many towns may join in one attack."""
    margin: int
    """The percentage more than it needs that it sends against the enemy."""
    zeal: int
    """What an enemy's town is worth, as a percentage of a grey one."""
    defends: bool = True


TEMPERS: Mapping[str, Temper] = {
    "easy": Temper(wait=110, guard=0, sources=1, margin=0, zeal=100, defends=False),
    "normal": Temper(wait=50, guard=20, sources=2, margin=30, zeal=70),
    "hard": Temper(wait=34, guard=0, sources=4, margin=15, zeal=200),
}


class Commander:
    def __init__(self, name: str, side: int, seed: int) -> None:
        self._temper, self._side = TEMPERS[name], side
        self._chance = Random(f"commander {side} {seed}")
        # A person needs a moment to read the map.
        self._next = 30 + self._wait()

    def orders(self, war: War) -> Orders:
        if war.now < self._next:
            return ()
        self._next = war.now + self._wait()
        survey = Survey(war, self._side)
        if not survey.own or not survey.others:
            return ()
        if not self._temper.defends:
            return self._amble(survey)
        spare = {town.index: self._spare(survey, town) for town in survey.own}
        return self._defend(survey) or self._attack(survey, spare) or self._bring_up(survey, spare)

    def _wait(self) -> int:
        return self._temper.wait * self._chance.randint(75, 125) // 100

    def _amble(self, survey: Survey) -> Orders:
        """Half of a strong town against a weak neighbour, without counting."""
        source = self._chance.choice(sorted(survey.own, key=lambda town: -town.troops)[:2])
        near = sorted(survey.others, key=lambda town: survey.steps(source, town))[:3]
        target = min(near, key=lambda town: town.troops + self._chance.randrange(10))
        return (Send(source.index, target.index, source.troops // 2),) if source.troops >= 8 else ()

    def _spare(self, survey: Survey, town: Garrison) -> int:
        guard = town.limit * self._temper.guard // 100 if survey.enemies else 0
        return max(0, min(town.troops, survey.safety(town)) - guard)

    def _defend(self, survey: Survey) -> Orders:
        for town in sorted(survey.own, key=lambda town: -town.growth):
            if (short := -survey.safety(town)) <= 0:
                continue
            sends, short = [], short + 2
            for helper in sorted(
                (each for each in survey.own if each is not town), key=lambda h: survey.steps(h, town)
            ):
                if short > 0 and (troops := min(short, helper.troops, survey.safety(helper))) > 1:
                    sends.append(Send(helper.index, town.index, troops))
                    short -= troops
            if short <= 0 and len(sends) <= self._temper.sources:
                return tuple(sends)
        return ()

    def _attack(self, survey: Survey, spare: Mapping[int, int]) -> Orders:
        ready = [town for town in survey.own if spare[town.index] > 1]
        if not ready:
            return ()
        near = sorted(survey.others, key=lambda town: town.troops * 4 + min(survey.steps(each, town) for each in ready))
        plans = [self._plan(survey, spare, ready, target) for target in near[:TARGETS_WEIGHED]]
        return max(plans, key=lambda plan: plan[0])[1]

    def _plan(
        self, survey: Survey, spare: Mapping[int, int], ready: list[Garrison], target: Garrison
    ) -> tuple[int, Orders]:
        """Its merit, and the orders that would take the town."""
        temper, sends, blows, spent = self._temper, [], 0, 0
        if survey.price(target, survey.foes_due[target.index] + 1) <= 0:
            return 0, ()
        marches = ((survey.steps(town, target), town) for town in ready)
        for steps, source in sorted(marches, key=lambda march: march[0] * 100 // (10 + spare[march[1].index])):
            price, toll = survey.price(target, steps), survey.toll(source, target)
            wanted = price + 1 if target.side == GREY else price * (100 + temper.margin) // 100 + 3
            troops = min(spare[source.index], -((blows - wanted - toll) // source.kind.health))
            if troops <= 0 or troops * source.kind.health <= toll:
                continue
            sends.append(Send(source.index, target.index, troops))
            blows, spent = blows + troops * source.kind.health - toll, spent + troops
            if blows >= wanted:
                worth = (target.growth + 2500 * (target.town.kind != "plain")) * self._chance.randint(80, 120)
                return worth * (100 if target.side == GREY else temper.zeal) // (spent * 10 + steps + 40), tuple(sends)
            if len(sends) == temper.sources:
                break
        return 0, ()

    def _bring_up(self, survey: Survey, spare: Mapping[int, int]) -> Orders:
        """A full town raises nobody, so its troops go to the front."""
        danger = {town.index: survey.danger(town) for town in survey.own}
        front = min(survey.own, key=lambda town: danger[town.index] // town.kind.health)
        idle = [town for town in survey.own if town is not front and 4 * town.troops >= 3 * town.limit]
        idle = sorted((town for town in idle if spare[town.index]), key=lambda town: -danger[town.index])
        return tuple(Send(town.index, front.index, spare[town.index]) for town in idle[: self._temper.sources])
