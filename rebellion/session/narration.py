"""Puts the engine's events into words, for both front ends."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, assert_never

from rebellion.engine import Engine, State, events
from rebellion.engine.events import Event
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.party.equipment import SKILL_WORDS
from rebellion.story.story import Story

Kind = Literal[
    "story", "speech", "choice", "heading", "chapter", "picture", "gain", "loss", "note", "reading", "page", "skipped"
]
"""A `picture` names a sprite. A `reading` says how the writer's own variables have changed.

The last two have no text. What came before a `page` is another game's, and before `skipped` was passed over.
"""

_PLAYED = {"win": "you won", "lose": "you lost", "draw": "a draw"}
VERDICTS = {"win": "Victory", "flee": "You got away", "lose": "Defeat"}


class Entry(NamedTuple):
    kind: Kind
    text: str
    speaker: str = ""
    """Their name."""


def narrate(story: Story, happened: Iterable[Event]) -> list[Entry]:
    return [entry for event in happened for entry in _entries(story, event)]


def retell(engine: Engine, state: State) -> list[Event]:
    """The present scene's text as it reads now, without entering the scene again."""
    return list(engine.reader.retold(engine.story.scenes[state.scene], state))


def stat_name(story: Story, stat: str) -> str:
    return {"gold": story.about.money, "max_health": "full health"}.get(stat, stat)


def counted(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"


def battle_figures(story: Story, encounter_id: str, result: BattleResult) -> list[tuple[str, int]]:
    outcomes = story.encounters[encounter_id].outcomes
    reported = [(outcomes[name].label or name, n) for name, n in result.outcomes.items() if name in outcomes]
    return [*result.tally.items(), *reported]


def _entries(story: Story, event: Event) -> Iterator[Entry]:
    match event:
        case events.Said(text, None):
            yield Entry("story", text)
        case events.Said(text, speaker):
            yield Entry("speech", text, story.speakers[speaker].name if speaker else "")
        case events.Chose(text):
            yield Entry("choice", text)
        case events.Arrived(place):
            yield Entry("heading", story.places[place].name)
        case events.StatChanged("level", old, new):
            yield Entry("gain", f"You rise to level {new}") if new > old else Entry("loss", f"You fall to level {new}")
        case events.StatChanged("gold", old, new):
            kind: Kind = "gain" if new > old else "loss"
            yield Entry(kind, f"{'+' * (new > old)}{story.about.amount(new - old)} (now {new})")
        case events.StatChanged(name, old, new):
            yield Entry("gain" if new > old else "loss", f"{new - old:+} {stat_name(story, name)} (now {new})")
        case events.ItemChanged(item, by):
            name = counted(story.items[item].name, abs(by))
            yield Entry("gain", f"Gained: {name}") if by > 0 else Entry("loss", f"Gone: {name}")
        case events.Hired(companion):
            yield Entry("gain", f"Hired: {story.companions[companion].name or companion}")
        case events.WentHome(companion, region):
            name = story.companions[companion].name or companion
            yield Entry("loss", f"{name} was paid for {story.regions[region].name}, and goes home at the border")
        case events.Learnt(skill):
            words = SKILL_WORDS[skill]
            yield Entry("gain", f"New skill: {words.name}, to {words.does}. Take it up in the pack")
        case events.Picked(talent):
            yield Entry("gain", f"Talent: {story.talents[talent].name or talent}")
        case events.SecretFound(name):
            yield Entry("gain", f"Secret found: {name}")
        case events.BattleOver(encounter, result):
            figures = "".join(f" {label}: {count}." for label, count in battle_figures(story, encounter, result))
            yield Entry("note", f"{VERDICTS[result.verdict]}.{figures}")
            if result.hireling_fell:
                yield Entry("loss", "Your hired companion is out of the fight for good")
        case events.MatchOver(match, played):
            yield Entry("note", f"{story.terms_of(match).name or match.KEY.capitalize()}: {_PLAYED[played.verdict]}.")
        case events.Died():
            yield Entry("heading", "You have died")
        case events.Ended(_, title):
            yield Entry("heading", f"The End: {title}")
        case events.Heading(text):
            yield Entry("chapter", text)
        case events.Pictured(picture):
            yield Entry("picture", picture)
        case events.Tested(what, passed):
            yield Entry(
                "gain" if passed else "loss", f"{what[:1].upper()}{what[1:]}: {'passed' if passed else 'failed'}"
            )
        case events.Awarded(achievement):
            yield Entry("gain", f"Achievement: {story.achievements[achievement].name}")
        case events.Entered() | events.Rolled() | events.Fired():
            pass
        case _:
            assert_never(event)
