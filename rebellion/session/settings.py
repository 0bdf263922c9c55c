"""The player's settings. Each field says how it is shown, so both front ends list the same ones."""

import string
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal

from rebellion.rules.battle.battle_options import DEFAULT_KEYS, NAMED_KEYS, Difficulty
from rebellion.session.saves.storage import Storage, set_aside
from rebellion.stored_json import Format, StorageError

FORMAT = Format("rebellion settings")
FILE = "settings.json"
BINDABLE_KEYS = (*NAMED_KEYS, *string.ascii_lowercase, *string.digits)
CONTROLS = {control: control.replace("card", "card ").capitalize() for control in DEFAULT_KEYS}
CONTROLS["swap"] = "Next skill"

Value = bool | int | str


@dataclass(frozen=True)
class SettingSpec:
    label: str
    help: str
    values: tuple[Value, ...]


def _dial(default: Value, label: str, help: str, values: tuple[Value, ...] = (False, True)) -> Any:
    return field(default=default, metadata={"dial": SettingSpec(label, help, values)})


_PERCENT = tuple(range(0, 101, 10))


@dataclass(frozen=True, kw_only=True)
class Settings:
    difficulty: Difficulty = _dial(  # noqa: RUF009
        "normal", "Difficulty", "How sharp and how fast enemies are, from the next fight.", ("easy", "normal", "hard")
    )
    battles: Literal["window", "terminal", "bot"] = _dial(
        "window", "Battles are played", "In a window, in this terminal, or by a bot.", ("window", "terminal", "bot")
    )
    battle_speed: int = _dial(100, "Battle speed", "Percent of full speed.", _PERCENT[5:])
    auto_fire: bool = _dial(False, "Automatic fire", "Attack without holding a key.")
    invulnerable: bool = _dial(False, "Invulnerable", "The hero takes no harm in fights.")
    classic: bool = _dial(
        False, "Classic death", "No going back: after a death you begin again, and no choice can be undone."
    )
    skip_puzzles: bool = _dial(False, "Puzzle skipping", "Offer to pass any riddle as if it had been answered.")
    ask_before_fights: bool = _dial(
        False, "Ask before plain fights", "With --plain, stop before each fight so that you can run or change gear."
    )
    flashing: bool = _dial(True, "Flashing", "Hit flashes and lightning.")
    shake: bool = _dial(True, "Screen shake", "The window shakes at heavy blows.")
    music_volume: int = _dial(60, "Music volume", "Percent.", _PERCENT)
    effects_volume: int = _dial(70, "Effects volume", "Percent.", _PERCENT)
    text_speed: Literal["instant", "fast", "slow"] = _dial(
        "instant", "Text speed", "How fast story text appears. A key shows the rest.", ("instant", "fast", "slow")
    )
    theme: Literal["dark", "light"] = _dial(
        "dark", "Theme", "Light words on a dark screen, or dark words on a light one.", ("dark", "light")
    )
    place_splashes: bool = _dial(True, "Pictures on arriving", "A full-screen picture of each new place.")
    keys: Mapping[str, str] = field(default_factory=lambda: dict(DEFAULT_KEYS))

    def turned(self, name: str, value: Value) -> "Settings":
        changes: dict[str, Any] = {name: value}
        return replace(self, **changes)

    def rebound(self, control: str, key: str) -> "Settings":
        """A key that was in use is swapped, so that no control is left without one."""
        swapped = {other: self.keys[control] for other, taken in self.keys.items() if taken == key}
        return replace(self, keys={**self.keys, **swapped, control: key})


DIALS: Mapping[str, SettingSpec] = {each.name: each.metadata["dial"] for each in fields(Settings) if each.metadata}


def spoken(value: Value) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def save_settings(storage: Storage, settings: Settings) -> None:
    storage.write(FILE, FORMAT.encode(settings, indent=1))


def load_settings(storage: Storage) -> tuple[Settings, str | None]:
    """The settings, and a note for the player if any of the stored ones could not be used."""
    try:
        data = storage.read(FILE)
        settings, faults = _usable({} if data is None else FORMAT.parse(data, FILE))
        if not faults:
            return settings, None
        note = f"{FILE} is damaged: {'; '.join(faults)}. Defaults are in use there, and the other settings stand."
    except StorageError as error:
        settings, faults, note = Settings(), [], f"{error} The default settings are in use."
    with suppress(StorageError):
        note += f" The old file is kept as {set_aside(storage, FILE)}."
        if faults:
            save_settings(storage, settings)
    return settings, note


def _usable(stored: Mapping[str, Any]) -> tuple[Settings, list[str]]:
    """What can be used, and what is wrong with the rest."""
    values, faults = {}, []
    for name in filter(stored.__contains__, DIALS):
        allowed = DIALS[name].values
        if type(stored[name]) is type(allowed[0]) and stored[name] in allowed:
            values[name] = stored[name]
        else:
            faults.append(f"{name} should be one of {', '.join(map(str, allowed))}")
    if keys := _keys(stored.get("keys", {})):
        values["keys"] = keys
    else:
        faults.append("each control needs a key of its own")
    return Settings(**values), faults


def _keys(bound: object) -> dict[str, str] | None:
    if not isinstance(bound, dict):
        return None
    keys = {name: bound.get(name, key) for name, key in DEFAULT_KEYS.items()}
    if "swap" not in bound:
        # Settings from before this control may have given its key to another.
        keys["swap"] = next((key for key in "vbnmghjklu" + string.digits if key not in bound.values()), "")
    sound = all(key in BINDABLE_KEYS for key in keys.values()) and len(set(keys.values())) == len(keys)
    return keys if sound else None
