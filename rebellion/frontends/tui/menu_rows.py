"""The rows of a screen's menu, for each kind of prompt."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import assert_never

from rebellion.frontends.tui.navigation import Router
from rebellion.frontends.tui.widgets.menu import Row
from rebellion.lobby.offers import Opening, offered
from rebellion.session.prompts import model, replies
from rebellion.session.prompts.model import Option
from rebellion.session.session import Session
from rebellion.session.views.own_look import has_own_look
from rebellion.session.views.records import achievements, endings


def rows_for(session: Session, router: Router) -> list[Row]:
    """A row that stands for one of the prompt's options has it as `option`."""
    prompt, own_look = session.prompt, has_own_look(session.about)
    rows = _rows(router, prompt.options)
    match prompt:
        case model.TitlePrompt():
            found = f"{endings.tally(*session.endings().values())} found"
            going_on = [row.doing(partial(router.load, prompt.latest)) for row in rows[1:] if prompt.latest]
            load = Row("Load a save", partial(router.open, "saves"))
            earned = f"{achievements.tally(session.achievements())} earned"
            return [
                *going_on,
                rows[0],
                load,
                Row("Endings", partial(router.open, "endings"), note=found),
                *[Row("Achievements", partial(router.open, "achievements"), note=earned)]
                * bool(session.achievements()),
                *(
                    Row(offer.label, partial(router.visit, Opening(name)), note=offer.note)
                    for name, offer in offered(session).items()
                ),
            ]
        case model.PagePrompt():
            skip = Row("Skip what you have read before", partial(router.send, replies.ToggleSkipping()))
            return [*rows, *[skip] * (session.output.read_before and not session.skipping)]
        case model.MenuPrompt():
            stuck = [Row(prompt.dead_end), Row("Load a save", partial(router.open, "saves"))]
            return [*rows, *stuck * bool(prompt.dead_end)]
        case model.ShopPrompt():
            return [Row("Look over the goods", partial(router.open, "form")), *rows]
        case model.HirePrompt():
            return [Row("Talk terms", partial(router.open, "form")), *rows]
        case model.GameOfferPrompt():
            to_arms = partial(router.splash, prompt.splash, rows[0].do)
            has_skills = sum(bool(each.action) for each in session.view.abilities) > 1
            return [
                Row("Fight" if own_look else "To arms!", to_arms, note=prompt.loadout, option=rows[0].option),
                Row(f"Choose weapon{', skill' * has_skills} and cards", partial(router.open, "pack")),
                Row("Let a bot fight for you", partial(router.send, replies.StartGame(by_bot=True))),
                *rows[1:],
            ]
        case model.MatchOfferPrompt():
            return [Row(prompt.title, is_heading=True), *map(Row, prompt.notes), *rows]
        case model.TalentPrompt():
            talents = (replace(row, label=f"{row.label}: {row.note}", note="") for row in rows)
            return [Row(prompt.title, is_heading=True), *talents]
        case model.DeathPrompt():
            load = Row("Load another save", partial(router.open, "saves"))
            easier = Row("Make fights easier", partial(router.open, "settings"), note="opens the settings")
            return [*rows, *[load] * prompt.can_load, easier]
        case model.EndingPrompt():
            close = Row("Back to the title" if own_look else "Close the book", partial(router.send, replies.ToTitle()))
            return [row.doing(partial(router.splash, prompt.splash, row.do)) for row in (close, *rows)]
        case (
            model.HeroPrompt()
            | model.RiddlePrompt()
            | model.TextPrompt()
            | model.OrdersPrompt()
            | model.GamePrompt()
            | model.TroubledSavePrompt()
        ):
            return rows
        case _:
            assert_never(prompt)


def _rows(router: Router, options: Iterable[Option]) -> list[Row]:
    return [
        Row(each.label, partial(router.send, each.reply) if each.reply else None, note=each.note, option=each)
        for each in options
    ]
