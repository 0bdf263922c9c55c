"""Builds the prompt at which a hero who has gained a level picks a talent."""

from rebellion.engine import State, actions
from rebellion.engine.fighters.training import offers_due
from rebellion.session.prompts.model import Option, TalentPrompt
from rebellion.session.views import training
from rebellion.story.story import Story


def talent_prompt(story: Story, state: State) -> TalentPrompt | None:
    due = offers_due(story, state)
    if not due:
        return None
    offered = (training.talent(story, name) for name in due[0].pick)
    more = f" ({len(due) - 1} more to come)" * (len(due) > 1)
    return TalentPrompt(
        tuple(Option(each.name, actions.PickTalent(each.id), each.does) for each in offered),
        f"Level {due[0].level}: pick a talent{more}",
    )
