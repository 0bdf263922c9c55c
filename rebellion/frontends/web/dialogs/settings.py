"""Describes the settings, each of which takes effect and is stored as it is changed."""

from dataclasses import replace
from functools import partial

from rebellion.frontends.web.navigation import Json, Navigation
from rebellion.rules.battle.battle_options import DEFAULT_KEYS
from rebellion.session.prompts import replies
from rebellion.session.settings import BINDABLE_KEYS, CONTROLS, Settings, SettingSpec, spoken
from rebellion.session.views.settings_offered import settings_offered

_OF_THE_TERMINAL = ("ask_before_fights",)
_REWORDED = {
    "battles": SettingSpec("Battles are played", "By you, or by a bot.", ("window", "bot")),
    "shake": SettingSpec("Screen shake", "The field shakes at heavy blows.", (False, True)),
    "auto_fire": SettingSpec("Automatic fire", "Attack without holding a key. Always on by touch.", (False, True)),
}
_VALUES = {"window": "by you", "bot": "by a bot"}


def settings(nav: Navigation) -> Json:
    session, now = nav.session, nav.session.settings
    offered = settings_offered(session.features).items()
    keys = [
        {"label": label, "value": now.keys[name], "act": nav.taking(partial(_rebind, nav, name))}
        for name, label in CONTROLS.items()
    ]
    return {
        "title": "Settings",
        "dials": [
            _dial(nav, name, _REWORDED.get(name, spec)) for name, spec in offered if name not in _OF_THE_TERMINAL
        ],
        "keys": keys * session.features.fights,
        "bindable": BINDABLE_KEYS,
        "reset": nav.doing(lambda: _change(nav, replace(now, keys=dict(DEFAULT_KEYS)))),
    }


def _dial(nav: Navigation, name: str, spec: SettingSpec) -> Json:
    value = getattr(nav.session.settings, name)
    return {
        "name": name,
        "label": spec.label,
        "help": spec.help,
        "values": [_VALUES.get(spoken(each), spoken(each)) for each in spec.values],
        "chosen": spec.values.index(value) if value in spec.values else 0,
        "act": nav.taking(lambda index: _change(nav, nav.session.settings.turned(name, spec.values[index]))),
    }


def _rebind(nav: Navigation, control: str, key: str) -> None:
    _change(nav, nav.session.settings.rebound(control, key))


def _change(nav: Navigation, changed: Settings) -> None:
    nav.session.reply(replies.ChangeSettings(changed))
    nav.session.sound.effect("move")
