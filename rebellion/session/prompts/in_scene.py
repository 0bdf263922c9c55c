"""Builds the prompt for the scene that a living hero is in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from typing import assert_never

from rebellion.engine import Engine, State, actions
from rebellion.engine.trade import quote
from rebellion.session.output import splashes
from rebellion.session.progress.game import Game
from rebellion.session.prompts import model, replies
from rebellion.session.prompts.model import Option, Prompt
from rebellion.session.settings import Settings
from rebellion.session.views.items import pack, shop_rows
from rebellion.story import scenes
from rebellion.story.story import Story

_LEAVE = (Option("Leave", actions.Leave()),)


def scene_prompt(engine: Engine, game: Game, settings: Settings) -> Prompt:
    story, state = engine.story, game.state
    match way := engine.exit(state):
        case scenes.Menu():
            return menu_prompt(engine, state, way)
        case scenes.Jump() | scenes.Branch() | scenes.Call() | scenes.Return():
            return model.PagePrompt((Option("Continue", actions.Continue()),))
        case scenes.Chance():
            return model.PagePrompt((Option("Continue", actions.Roll()),))
        case scenes.Shop():
            way = engine.shop(state)
            prices = {"buy": story.asking_prices(way, state.hero), "sell": story.offers(way)}
            return model.ShopPrompt(
                _LEAVE,
                visit=(game.id, state.visits),
                gold=state.numbers["gold"],
                rows=cache(partial(shop_rows.wares, story, state, way, engine.stock_left(state))),
                names={verb: {item: story.items[item].name for item in goods} for verb, goods in prices.items()},
                quote=partial(quote, story, state, way),
            )
        case scenes.Hiring():
            present = story.companions[state.hireling.companion].name if state.hireling else ""
            candidates = {name: story.companions[name] for name in way.companions}
            return model.HirePrompt(_LEAVE, state.numbers["gold"], candidates, present, _terms_of_hire(story, state))
        case scenes.Riddle():
            return _riddle(way, settings, story.about.language)
        case scenes.Ask():
            return model.TextPrompt(engine.reader.shown(way.into, state), way.longest)
        case scenes.Fight():
            setup, loadout = engine.battle_setup(state), pack.loadout(engine, state)
            return model.GameOfferPrompt(
                (Option("Fight", replies.StartGame()), *[Option("Run", replies.RunAway())] * bool(way.flee)),
                name=setup.encounter.name,
                twists=tuple(filter(None, (setup.encounter.twists[twist].note for twist in setup.twists))),
                splash=splashes.to_arms(setup),
                loadout=loadout,
                has_choice_of_arms=pack.has_choice_of_arms(engine, state),
            )
        case scenes.Match():
            return _match_offer(engine, state, way)
        case scenes.Ending():
            again = "Begin again with any hero" if len(story.heroes) > 1 else "Begin again"
            return model.EndingPrompt((Option(again, replies.NewGame()),), splashes.closing(story, way))
        case _:
            assert_never(way)


def _match_offer(engine: Engine, state: State, match: scenes.Match) -> model.MatchOfferPrompt:
    terms, entrant = engine.match_on_offer(state)
    kind = terms.setup(entrant).KIND
    notes = (terms.hint, *(terms.twists[twist].note for twist in entrant.twists))
    return model.MatchOfferPrompt(
        (
            Option(f"Play the {kind.noun}", replies.StartGame()),
            Option("Let a bot play for you", replies.StartGame(by_bot=True)),
            *[Option("Decline", actions.Leave())] * bool(match.leave),
        ),
        terms.name or kind.title,
        tuple(filter(None, notes)),
        kind.in_turns,
    )


def _terms_of_hire(story: Story, state: State) -> str:
    if story.about.hired_for == "story":
        return "A hired companion stays with you until they fall in a fight."
    region = story.places[state.place].region if state.place else None
    where = story.regions[region].name if region else "the next region that you come to"
    return f"The wage is for {where}. A hired companion goes home when you leave it, or if they fall in a fight."


def menu_prompt(engine: Engine, state: State, menu: scenes.Menu) -> model.MenuPrompt:
    open_ = engine.offered(state)
    options = tuple(_menu_options(engine, state, menu, open_))
    scene = engine.story.scenes[state.scene]
    where = f", {scene.at}" * bool(scene.at.file)
    dead_end = (
        f"The story offers no choice here (scene “{scene.id}”{where}). Use something that you carry, or load a "
        "save. The writer can find the cause with `rebellion check`."
    )
    return model.MenuPrompt(options, any(choice.travel_to for choice in open_.values()), "" if open_ else dead_end)


def _menu_options(engine: Engine, state: State, menu: scenes.Menu, open_: dict[int, scenes.Choice]) -> Iterator[Option]:
    """Travel belongs to the map, and is listed only when it is the only way on."""
    reader = engine.reader
    only_travel = all(choice.travel_to for choice in open_.values())
    for index, choice in enumerate(menu.choices):
        if index in open_:
            if only_travel or not choice.travel_to:
                odds = engine.odds(state, choice)
                note = f"{odds.what[:1].upper()}{odds.what[1:]}: {odds.percent}% chance" if odds else ""
                yield Option(reader.fill(choice.text, state), actions.Choose(index), note)
        elif choice.locked and not engine.spent(state, index, choice) and not reader.holds(choice.when, state):
            reason = reader.words(choice.locked, state)
            if reason:
                yield Option(reader.fill(choice.text, state), None, reason)


def _riddle(riddle: scenes.Riddle, settings: Settings, language: str) -> model.RiddlePrompt:
    from rebellion.story.answers import is_right  # Only a riddle pays for this import.

    aids = (
        *[Option("Ask for a hint", replies.Hint())] * bool(riddle.hints),
        *[Option("Skip this puzzle", actions.Settle(right=True))] * settings.skip_puzzles,
        *[Option("Leave it for now", actions.Leave())] * bool(riddle.leave),
    )
    is_listed = partial(is_right, replace(riddle, answers=(*riddle.answers, *riddle.options)), language=language)
    numbers = map(str, range(max(10, len(riddle.options) + 1)))
    return model.RiddlePrompt(
        answers=tuple(Option(option, actions.Answer(option)) for option in riddle.options),
        aids=aids,
        question=riddle,
        has_numbers=bool(riddle.options) and any(map(is_listed, numbers)),
        is_right=partial(is_right, riddle, language=language),
        is_listed=is_listed,
    )
