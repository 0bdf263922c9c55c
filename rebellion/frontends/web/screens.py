"""Describes the screen for each kind of prompt."""

from dataclasses import asdict
from functools import partial
from typing import assert_never

from rebellion.emphasis import bare
from rebellion.engine import actions
from rebellion.frontends.web import forms
from rebellion.frontends.web.navigation import Json, Navigation
from rebellion.frontends.web.standing import standing, tools
from rebellion.lobby.offers import Opening, offered
from rebellion.session.prompts import model, replies
from rebellion.session.views.hero_cards import HeroCard
from rebellion.session.views.own_look import has_own_look
from rebellion.session.views.records import achievements, endings

LONGEST_ANSWER = 200


def screen(nav: Navigation) -> Json:
    match prompt := nav.session.prompt:
        case model.TitlePrompt():
            return _title(nav, prompt)
        case model.HeroPrompt():
            cards = zip(prompt.cards, nav.choices(prompt.options), strict=True)
            settings = "Difficulty" if nav.session.features.fights else "Settings"
            return {
                "kind": "heroes",
                "heroes": [_hero(card) | choice for card, choice in cards],
                "tools": [
                    nav.choice("Back", nav.sending(replies.ToTitle())) | {"key": "Escape"},
                    nav.choice(settings, nav.opening("settings")) | {"key": "o"},
                ],
            }
        case model.TroubledSavePrompt():
            choices = nav.choices(prompt.options)
            return {"kind": "question", "title": "The story has changed", "words": prompt.words, "choices": choices}
        case _:
            return {"kind": "story", "prompt": _asking(nav), "standing": standing(nav.session), "tools": tools(nav)}


def _title(nav: Navigation, prompt: model.TitlePrompt) -> Json:
    session, about = nav.session, nav.session.about
    new_game, *going_on = nav.choices(prompt.options)
    choices = [*going_on, new_game, nav.choice("Load a save", nav.opening("saves"))]
    choices.append(nav.choice("Endings", nav.opening("endings"), f"{endings.tally(*session.endings().values())} found"))
    if listed := session.achievements():
        choices.append(nav.choice("Achievements", nav.opening("achievements"), f"{achievements.tally(listed)} earned"))
    for name, offer in offered(session).items():
        choices.append(nav.choice(offer.label, partial(setattr, nav, "lobby", Opening(name)), offer.note))
    return {
        "kind": "title",
        **{name: getattr(about, name) for name in ("title", "subtitle", "author", "picture")},
        "choices": choices,
        "tools": [
            nav.choice("Settings", nav.opening("settings")) | {"key": "o"},
            nav.choice("Help", nav.opening("help")) | {"key": "?"},
        ],
    }


def _hero(card: HeroCard) -> Json:
    words = {name: getattr(card.hero, name) for name in ("portrait", "description", "strengths", "weaknesses")}
    return {**words, "figures": [*map(asdict, card.figures)], "kit": card.kit}


def _asking(nav: Navigation) -> Json:
    """What stands under the story's text."""
    session, prompt = nav.session, nav.session.prompt
    choices, own_look = nav.choices(prompt.options), has_own_look(session.about)
    answer = nav.taking(lambda typed: nav.send(actions.Answer(typed)))
    match prompt:
        case model.PagePrompt():
            skip = nav.choice("Skip what you have read before", nav.sending(replies.ToggleSkipping()))
            return {"choices": [*choices, *[skip] * (session.output.read_before and not session.skipping)]}
        case model.MenuPrompt():
            load = nav.choice("Load a save", nav.opening("saves"))
            return {"words": prompt.dead_end, "choices": [*choices, *[load] * bool(prompt.dead_end)]}
        case model.ShopPrompt():
            return {"shop": forms.shop(nav, prompt) | {"choices": choices}, "choices": []}
        case model.HirePrompt():
            return {"hire": forms.hire(nav, prompt) | {"choices": choices}, "choices": []}
        case model.RiddlePrompt():
            field = {"label": "Your answer", "longest": LONGEST_ANSWER, "required": True, "act": answer}
            return {"field": None if prompt.answers else field, "choices": choices, "unnumbered": _has_digits(prompt)}
        case model.TextPrompt():
            field = {"label": "Your answer", "longest": prompt.longest, "default": bare(prompt.default), "act": answer}
            return {"field": field, "choices": choices}
        case model.GameOfferPrompt():
            fight = nav.splashing(prompt.splash, nav.sending(replies.StartGame()))
            has_skills = sum(bool(each.action) for each in session.view.abilities) > 1
            arms = nav.choice(f"Choose weapon{', skill' * has_skills} and cards", nav.opening("pack"))
            return {
                "choices": [
                    nav.choice("Fight" if own_look else "To arms!", fight, prompt.loadout),
                    *[arms] * session.features.pack,
                    nav.choice("Let a bot fight for you", nav.sending(replies.StartGame(by_bot=True))),
                    *choices[1:],
                ]
            }
        case model.MatchOfferPrompt():
            return {"title": prompt.title, "words": " ".join(prompt.notes), "choices": choices}
        case model.TalentPrompt():
            return {"title": prompt.title, "choices": choices}
        case model.OrdersPrompt():
            back = nav.choice("Back", nav.sending(replies.Dismiss()))
            return {"title": prompt.title, "words": prompt.question, "choices": [*choices, back]}
        case model.DeathPrompt():
            load = nav.choice("Load another save", nav.opening("saves"))
            easier = nav.choice("Make fights easier", nav.opening("settings"), "opens the settings")
            return {"choices": [*choices, *[load] * prompt.can_load, easier]}
        case model.EndingPrompt():
            ways = (
                model.Option("Back to the title" if own_look else "Close the book", replies.ToTitle()),
                *prompt.options,
            )
            closing = partial(nav.splashing, prompt.splash)
            return {"choices": [nav.choice(way.label, closing(nav.sending(way.reply))) for way in ways if way.reply]}
        case model.TitlePrompt() | model.HeroPrompt() | model.TroubledSavePrompt() | model.GamePrompt():
            raise AssertionError("these have screens of their own")
        case _:
            assert_never(prompt)


def _has_digits(riddle: model.RiddlePrompt) -> bool:
    """Then a digit must not also stand for a row."""
    return riddle.has_numbers or any(letter.isdecimal() for option in riddle.answers for letter in option.label)
