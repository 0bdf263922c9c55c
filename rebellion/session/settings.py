"""The player's settings. Each field says how it is shown, so both front ends list the same ones."""

import string
from collections.abc import Mapping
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
    """The settings, and a note for the player if the stored ones could not be used."""
    try:
        data = storage.read(FILE)
        return Settings() if data is None else _checked(FORMAT.parse(data, FILE)), None
    except StorageError as error:
        note = f"{error} The default settings are in use."
    try:
        return Settings(), f"{note} The old file is kept as {set_aside(storage, FILE)}."
    except StorageError:
        return Settings(), note


def _checked(stored: Mapping[str, Any]) -> Settings:
    values = {name: stored[name] for name in DIALS if name in stored}
    for name, value in values.items():
        allowed = DIALS[name].values
        if type(value) is not type(allowed[0]) or value not in allowed:
            raise StorageError(f"settings.json is damaged: {name} should be one of {', '.join(map(str, allowed))}.")
    bound = stored.get("keys", {})
    keys = {name: bound.get(name, key) for name, key in DEFAULT_KEYS.items()} if isinstance(bound, dict) else {}
    if keys and "swap" not in bound:
        # Settings from before this control may have given its key to another.
        keys["swap"] = next(key for key in "vbnmghjklu" + string.digits if key not in bound.values())
    if not keys or any(key not in BINDABLE_KEYS for key in keys.values()) or len(set(keys.values())) < len(keys):
        raise StorageError("settings.json is damaged: each control needs a key of its own.")
    return Settings(**values, keys=keys)
