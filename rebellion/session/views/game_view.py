"""All that a front end may look at in a game, as it stands after one step."""

from functools import cached_property

from rebellion.engine import Engine, State
from rebellion.rules.enemies.encounter import Encounter
from rebellion.session.views import debug_info, journal, region_map, status, training
from rebellion.session.views.features import Features
from rebellion.session.views.items import item_descriptions, pack
from rebellion.session.views.items.pack import PackItem
from rebellion.session.views.journal import JournalNote


class GameView:
    def __init__(self, engine: Engine, state: State, features: Features, speaker: str | None) -> None:
        self._engine, self._state, self.features, self._speaker = engine, state, features, speaker

    @cached_property
    def status(self) -> status.Status:
        return status.status(self._engine, self._state, self.features, self._speaker)

    @property
    def scene(self) -> str:
        return self._state.scene

    def portrait_of(self, speaker: str) -> str:
        """By the name that an entry gives them."""
        return next((each.portrait for each in self._engine.story.speakers.values() if each.name == speaker), "")

    @cached_property
    def landmarks(self) -> list[region_map.Landmark]:
        return region_map.landmarks(self._engine, self._state)

    def why_no_travel(self, mark: region_map.Landmark) -> str:
        return region_map.why_no_travel(self._engine, self._state, mark)

    @cached_property
    def goals(self) -> list[str]:
        return journal.goals(self._engine, self._state)

    @cached_property
    def journal(self) -> dict[str, list[JournalNote]]:
        return journal.pages(self._engine, self._state)

    @cached_property
    def pack(self) -> list[PackItem]:
        return pack.belongings(self._engine, self._state)

    @cached_property
    def abilities(self) -> list[training.Ability]:
        return training.abilities(self._engine.story, self._state)

    def would_be_wasted(self, held: PackItem) -> bool:
        return pack.would_be_wasted(self._engine, self._state, held)

    def if_equipped(self, held: PackItem) -> str:
        return item_descriptions.preview(self._engine.story, self._state, held.item, self._fights_ahead)

    @cached_property
    def debug(self) -> debug_info.DebugInfo:
        return debug_info.debug_info(self._engine, self._state)

    @cached_property
    def _fights_ahead(self) -> list[Encounter]:
        return item_descriptions.fights_ahead(self._engine.story, self._state)
