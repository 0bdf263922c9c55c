"""The settings that make a difference to a story."""

from collections.abc import Mapping
from dataclasses import replace

from rebellion.session.settings import DIALS, SettingSpec
from rebellion.session.views.features import Features

_OF_FIGHTS = (
    *("difficulty", "battles", "battle_speed", "auto_fire"),
    *("invulnerable", "ask_before_fights", "flashing", "shake"),
)


def settings_offered(uses: Features) -> Mapping[str, SettingSpec]:
    needs = dict.fromkeys(_OF_FIGHTS, uses.fights)
    needs |= {"classic": uses.classic, "skip_puzzles": uses.riddles, "place_splashes": uses.places}
    offered = {name: spec for name, spec in DIALS.items() if needs.get(name, True)}
    if uses.classic and not uses.fights:
        offered["classic"] = replace(DIALS["classic"], label="Classic", help="No choice can be taken back.")
    return offered
