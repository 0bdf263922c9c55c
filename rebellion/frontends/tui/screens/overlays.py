"""The screens that open over another. They are imported when the first is asked for, and not for the title."""

from collections.abc import Mapping

from rebellion.frontends.tui.navigation import Overlay
from rebellion.frontends.tui.screens.base import BaseScreen
from rebellion.frontends.tui.screens.map import MapScreen
from rebellion.frontends.tui.screens.pack import PackScreen
from rebellion.frontends.tui.screens.reading.achievements import AchievementsScreen
from rebellion.frontends.tui.screens.reading.endings import EndingsScreen
from rebellion.frontends.tui.screens.reading.help import HelpScreen
from rebellion.frontends.tui.screens.reading.journal import JournalScreen
from rebellion.frontends.tui.screens.saves import SavesScreen
from rebellion.frontends.tui.screens.settings import SettingsScreen

OVERLAYS: Mapping[Overlay, type[BaseScreen]] = {
    "help": HelpScreen,
    "pack": PackScreen,
    "journal": JournalScreen,
    "map": MapScreen,
    "saves": SavesScreen,
    "settings": SettingsScreen,
    "endings": EndingsScreen,
    "achievements": AchievementsScreen,
}
