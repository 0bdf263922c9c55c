"""The talents that a hero has picked, and those still to pick."""

from rebellion.engine.state import State
from rebellion.rules.party.talents import TalentOffer
from rebellion.story.story import Story


def _reached(story: Story, state: State) -> list[TalentOffer]:
    offers = story.heroes[state.hero].talents
    level = state.level if offers else 0
    return sorted((offer for offer in offers if offer.level <= level), key=lambda offer: offer.level)


def offers_due(story: Story, state: State) -> list[TalentOffer]:
    """The lowest level first."""
    return [offer for offer in _reached(story, state) if set(offer.pick).isdisjoint(state.talents)]


def on_offer(story: Story, state: State, talent: str) -> bool:
    return any(talent in offer.pick for offer in offers_due(story, state))


def talents_in_force(story: Story, state: State) -> list[str]:
    """A hero who falls below a talent's level is without it until they rise again."""
    reached = {talent for offer in _reached(story, state) for talent in offer.pick}
    return [talent for talent in state.talents if talent in reached]
