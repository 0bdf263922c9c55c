"""A player's orders as rules of the fight, so that no stray shot, companion or card can break them."""

from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.rules.battle.orders import PROPERTY, at_mercy, questions


class Obedience:
    """All empty when there are no orders."""

    def __init__(self, setup: BattleSetup) -> None:
        self.spared: set[str] = set()
        """Kinds who go home where they would have fallen."""
        self.doomed: set[str] = set()
        """Kinds who fall where they would have gone home."""
        self.protected: set[str] = set()
        """Counts of harm to property that stay at nothing."""
        self.given_up: dict[str, int] = {}
        """Those that the hero lets run once the fight is won, and how far."""
        if setup.orders is None:
            return
        for question in questions(setup.encounter, setup.enemies):
            outcome = setup.encounter.outcomes[question.id]
            if question.id in setup.orders.harm:
                self.doomed.update(question.kinds)
                if not question.kinds:
                    self.given_up[outcome.counts] = outcome.max * outcome.per
        self.spared = {kind for kind, enemy in setup.enemies.items() if at_mercy(enemy)} - self.doomed
        self.protected = set(PROPERTY.values()) - {PROPERTY[counts] for counts in self.given_up}
