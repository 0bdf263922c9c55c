"""Builds the prompts that no scene asks: the title, the choice of hero, a death and a troubled save."""

from rebellion.session.progress.game import Game
from rebellion.session.prompts import model, replies
from rebellion.session.prompts.model import Option
from rebellion.session.saves.recovery import OpenedSave
from rebellion.session.saves.save_file import Save
from rebellion.session.views.features import Features
from rebellion.session.views.hero_cards import hero_cards
from rebellion.story.story import Story


def title_prompt(latest: Save | None) -> model.TitlePrompt:
    going_on = [Option("Continue", replies.Load(latest), latest.summary)] if latest else []
    return model.TitlePrompt((Option("New game", replies.NewGame()), *going_on), latest)


def hero_prompt(story: Story, features: Features) -> model.HeroPrompt:
    options = (Option(hero.name, replies.Begin(hero.id), hero.title) for hero in story.heroes.values())
    return model.HeroPrompt(tuple(options), hero_cards(story, features))


def death_prompt(hero: str, before_fight: Game | None, last_choice: Game | None, can_load: bool) -> model.DeathPrompt:
    ways = (
        ("Load the last save, and fight again", before_fight),
        ("Go back to the last choice before the fight", last_choice),
    )
    back = [Option(label, replies.Resume(game)) for label, game in ways if game and can_load]
    return model.DeathPrompt((*back, Option("Restart from the beginning", replies.Begin(hero))), can_load)


def troubled_save_prompt(story: Story, opened: OpenedSave) -> model.TroubledSavePrompt:
    options = []
    if opened.earlier:
        state = opened.earlier.state
        where = story.places[state.place].name if state.place else f"the scene “{state.scene}”"
        options.append(Option(f"Go back to the nearest point that works: {where}", replies.Resume(opened.earlier)))
    if opened.game:
        options.append(Option("Load it all the same", replies.Resume(opened.game)))
    words = f"{opened.trouble} The save is left as it is.{'' if opened.earlier else ' No earlier point works.'}"
    return model.TroubledSavePrompt((*options, Option("Do not load it", replies.Dismiss())), words)
