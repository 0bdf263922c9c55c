"""What a commander can work out by looking at the map: who is marching where, and what a town would cost."""

from rebellion.games.siege.simulation.pieces import GATE, GREY, RANK_GAP, RECRUIT, RELOAD, USUAL_RANKS, Garrison
from rebellion.games.siege.simulation.war import War


class Survey:
    def __init__(self, war: War, side: int) -> None:
        self._war, self.side = war, side
        self.own = [town for town in war.towns if town.side == side]
        self.others = [town for town in war.towns if town.side != side]
        self.enemies = [town for town in self.others if town.side != GREY]
        self.friends_coming = [0] * len(war.towns)
        self.foes_coming = [0] * len(war.towns)
        self.foes_due = [0] * len(war.towns)
        """Steps until the last of them arrives."""
        for column in war.columns:
            target = column.road.target
            worth = column.men if target.side == column.side else column.strength
            if column.side == side:
                self.friends_coming[target.index] += worth
            else:
                self.foes_coming[target.index] += worth
                due = (column.road.length - GATE - column.head) // column.speed
                self.foes_due[target.index] = max(due, self.foes_due[target.index])

    def steps(self, source: Garrison, target: Garrison) -> int:
        """Until the last rank is in."""
        road = self._war.road(source.index, target.index)
        length = road.length - 2 * GATE + USUAL_RANKS * RANK_GAP + sum(end - start for start, end in road.marshes)
        return length // self._war.speed_of(source.town.kind)

    def toll(self, source: Garrison, target: Garrison) -> int:
        """The arrows on the way."""
        towers = self._war.road(source.index, target.index).towers
        exposed = sum(end - start + USUAL_RANKS * RANK_GAP for tower, start, end in towers if tower.side != self.side)
        return exposed * self._war.pace // (self._war.speed_of(source.town.kind) * RELOAD * 100)

    def grown(self, town: Garrison, steps: int) -> int:
        if town.side == GREY:
            return town.troops
        return max(town.troops, min(town.limit, town.troops + town.growth * steps // RECRUIT))

    def safety(self, town: Garrison) -> int:
        """What one of our towns will have left when all who are on the way have come."""
        at = town.index
        return self.grown(town, self.foes_due[at]) + self.friends_coming[at] - self.foes_coming[at]

    def price(self, target: Garrison, steps: int) -> int:
        """The blows still needed to take it, if they fall after that many steps."""
        at, foes = target.index, self.foes_coming[target.index]
        if target.side != GREY:
            holding = self.grown(target, steps) + foes
        elif self.foes_due[at] < steps:
            holding = abs(target.troops - foes) + (foes > target.troops) * target.growth * steps // RECRUIT
        else:
            holding = max(target.troops, foes)
        return holding + 1 - self.friends_coming[at]

    def danger(self, town: Garrison) -> int:
        """How far it is from the enemy."""
        return min((self._war.road(town.index, each.index).length for each in self.enemies or self.others), default=0)
