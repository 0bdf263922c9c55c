"""The rows of the main screen's menu, in each mode."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rebellion.engine import actions
from rebellion.engine.actions import Action
from rebellion.play import battles, menu, pack, splashes
from rebellion.play.landing import passing
from rebellion.play.modes import Mode
from rebellion.story.scenes import Ending, Fight, Hiring, Riddle, Shop
from rebellion.tui.widgets.menu import Row

if TYPE_CHECKING:
    from rebellion.tui.director import Director


def rows_for(director: "Director") -> list[Row]:
    session = director.session

    def doing(deed: Callable[..., object], *arguments: object) -> Callable[[], None]:
        return partial(director.do, deed, *arguments)

    def acting(action: Action) -> Callable[[], None]:
        return partial(director.act, action)

    if session.mode is Mode.DEFEAT:
        return [
            *(Row(label, doing(session.resume, game)) for label, game in session.ways_back()),
            Row("Restart from the beginning", doing(session.begin, session.state.hero)),
            *([Row("Load another save", director.saves)] if session.modes.allows("resume") else []),
            Row("Make fights easier", director.settings, note="opens the settings"),
        ]
    match way := session.engine.exit(session.state):
        case Ending():
            return [
                Row("Close the book", partial(director.splash, splashes.closing(session.story, way), director.finish))
            ]
        case Shop():
            return [Row("Look over the goods", director.form), Row("Leave", acting(actions.Leave()))]
        case Hiring():
            return [Row("Talk terms", director.form), Row("Leave", acting(actions.Leave()))]
        case Riddle():
            return [
                *(Row(option, acting(actions.Answer(option))) for option in way.options),
                *([Row("Ask for a hint", doing(session.hint))] if way.hints else []),
                *([Row("Skip this puzzle", acting(actions.Settle(True)))] if session.settings.skip_puzzles else []),
                *([Row("Leave it for now", acting(actions.Leave()))] if way.leave else []),
            ]
        case Fight():
            return [
                Row("To arms!", director.to_arms, note=pack.loadout(session.engine, session.state)),
                Row("Choose weapon and cards", director.pack),
                Row("Let a bot fight for you", partial(director.fight, by_bot=True)),
                *([Row("Run", doing(battles.run_away, session))] if way.flee else []),
            ]
    if action := passing(session.engine, session.state):
        skip = Row("Skip what you have read before", director.toggle_skipping)
        return [Row("Continue", acting(action)), *([skip] if session.read_before and not director.skipping else [])]
    rows = [
        Row(offer.text, acting(offer.action)) if offer.action else Row(offer.text, note=offer.reason)
        for offer in menu.offers(session.engine, session.state)
    ]
    if not any(row.live for row in rows):
        rows += [Row(menu.dead_end(session.engine, session.state)), Row("Load a save", director.saves)]
    return rows
