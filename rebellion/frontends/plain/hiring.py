"""Terms of hire, asked for a rank at a time."""

from rebellion.engine import IllegalAction, actions
from rebellion.frontends.plain import commands, reports
from rebellion.frontends.plain.console import WAYS_BACK, ask, number_in, pick, say
from rebellion.rules.party.hiring import HIGHEST_RANK, LEAST_WAGE, LOWEST_RANK, WAGE_A_RANK, Ranks
from rebellion.session.prompts.model import HirePrompt
from rebellion.session.session import Session
from rebellion.stored_json import StorageError

_ASIDES = ("status", "pack", "journal", "save", "saves", "settings", "help", "quit")
"""Commands that leave the game where it is, so that the question can be put again."""
_HOW = f"Give a rank from {LOWEST_RANK} to {HIGHEST_RANK}, nothing for {LOWEST_RANK}, or back to stop."


def hire(session: Session, prompt: HirePrompt, companion: str) -> None:
    amount = session.about.amount
    purse = reports.purse(session, prompt.gold)
    say(f"The least wage is {amount(LEAST_WAGE)}. {purse} There are four ranks to set. {_HOW}")
    ranks: dict[str, int] = {}
    for name, cost in WAGE_A_RANK.items():
        rank = _rank(session, f"{name.capitalize()}, {amount(cost)} for each rank above the first: ")
        if rank is None:
            say("Nobody is hired.")
            return
        ranks[name] = rank
        say(f"Wage so far: {Ranks(**ranks).wage}.")
    replacing = ", in place of your present companion" if prompt.replacing else ""
    if pick([f"Hire for {amount(Ranks(**ranks).wage)}{replacing}", "Think again"]) == 0:
        session.reply(actions.Hire(companion, Ranks(**ranks)))


def _rank(session: Session, question: str) -> int | None:
    while (typed := ask(question)).lower() not in WAYS_BACK:
        if (index := number_in(typed or str(LOWEST_RANK), HIGHEST_RANK)) is not None:
            return index + 1
        name, rest = commands.parse(typed)
        try:
            commands.COMMANDS[name].run(session, rest) if name in _ASIDES else say(_HOW)
        except (IllegalAction, StorageError) as refusal:
            say(str(refusal))
    return None
