"""A story's fights in the order in which they are met, and the hero's strength at each."""

from dataclasses import replace

from rebellion.engine.fighters.fighter_setup import built_state, fighter
from rebellion.engine.state import State
from rebellion.rules.battle.damage import attacks_a_second, dealt, share_taken
from rebellion.rules.battle.expected_strength import Build
from rebellion.rules.enemies.encounter import Encounter, Tuning
from rebellion.story.story import Story

_LEAST_TUNING, _MOST_TUNING = 0.1, 20.0


class Roster:
    def __init__(self, story: Story) -> None:
        self.story = story
        staged = [name for stage in story.stages.values() for name in stage.encounters]
        self.fights = list(dict.fromkeys([*staged, *story.encounters]))
        self.bosses = [name for name in self.fights if story.encounters[name].is_boss]
        self.ordinary = [name for name in self.fights if name not in self.bosses]

    def name_of(self, fight: str) -> str:
        name = self.story.encounters[fight].name
        return name if name and name != fight else fight.replace("_", " ").capitalize()

    def state_at(self, hero: str, fight: str) -> State:
        builds = (stage.heroes.get(hero, Build()) for stage in self.story.stages.values() if fight in stage.encounters)
        return built_state(self.story, hero, next(builds, Build()))

    def moved(self, fight: str, beside: str, hero: str) -> Encounter:
        """The fight, as hard for the hero who meets `beside` as it is for the one who meets it in the story."""
        encounter = self.story.encounters[fight]
        (blows, life), (usual_blows, usual_life) = self._strength(hero, beside), self._strength(hero, fight)
        toughness, force = (
            round(max(_LEAST_TUNING, min(_MOST_TUNING, scale)), 3)
            for scale in (encounter.tuning.toughness * blows / usual_blows, encounter.tuning.force * life / usual_life)
        )
        return replace(encounter, tuning=Tuning(toughness=toughness, force=force, against=encounter.tuning.against))

    def _strength(self, hero: str, fight: str) -> tuple[float, float]:
        usual = fighter(self.story, self.state_at(hero, fight))
        blows = dealt(usual) * attacks_a_second(usual) * usual.weapon.count
        return blows, usual.max_health / share_taken(usual.attributes)
