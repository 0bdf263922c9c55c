"""The rows of the main screen's menu, in each mode."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rebellion.engine import actions
from rebellion.engine.actions import Action
from rebellion.frontends.tui.widgets.menu import Row
from rebellion.session import battles, splashes
from rebellion.session.modes import Mode
from rebellion.session.step_result import passing
from rebellion.session.views import menu, pack
from rebellion.story.scenes import Ending, Fight, Hiring, Riddle, Shop

if TYPE_CHECKING:
    from rebellion.frontends.tui.screen_router import ScreenRouter


def rows_for(router: "ScreenRouter") -> list[Row]:
    session = router.session

    def doing(deed: Callable[..., object], *arguments: object) -> Callable[[], None]:
        return partial(router.do, deed, *arguments)

    def acting(action: Action) -> Callable[[], None]:
        return partial(router.act, action)

    if session.mode is Mode.DEFEAT:
        return [
            *(Row(label, doing(session.resume, game)) for label, game in session.ways_back()),
            Row("Restart from the beginning", doing(session.begin, session.state.hero)),
            *([Row("Load another save", router.saves)] if session.modes.allows("resume") else []),
            Row("Make fights easier", router.settings, note="opens the settings"),
        ]
    match way := session.engine.exit(session.state):
        case Ending():
            return [Row("Close the book", partial(router.splash, splashes.closing(session.story, way), router.finish))]
        case Shop():
            return [Row("Look over the goods", router.form), Row("Leave", acting(actions.Leave()))]
        case Hiring():
            return [Row("Talk terms", router.form), Row("Leave", acting(actions.Leave()))]
        case Riddle():
            return [
                *(Row(option, acting(actions.Answer(option))) for option in way.options),
                *([Row("Ask for a hint", doing(session.hint))] if way.hints else []),
                *([Row("Skip this puzzle", acting(actions.Settle(True)))] if session.settings.skip_puzzles else []),
                *([Row("Leave it for now", acting(actions.Leave()))] if way.leave else []),
            ]
        case Fight():
            return [
                Row("To arms!", router.to_arms, note=pack.loadout(session.engine, session.state)),
                Row("Choose weapon and cards", router.pack),
                Row("Let a bot fight for you", partial(router.fight, by_bot=True)),
                *([Row("Run", doing(battles.run_away, session))] if way.flee else []),
            ]
    if action := passing(session.engine, session.state):
        skip = Row("Skip what you have read before", router.toggle_skipping)
        return [Row("Continue", acting(action)), *([skip] if session.read_before and not router.skipping else [])]
    rows = [
        Row(offer.text, acting(offer.action)) if offer.action else Row(offer.text, note=offer.reason)
        for offer in menu.offers(session.engine, session.state)
    ]
    if not any(row.live for row in rows):
        rows += [Row(menu.dead_end(session.engine, session.state)), Row("Load a save", router.saves)]
    return rows
