"""Orders in a shop and terms of hire, typed as lines."""

import re
from collections.abc import Mapping

from rebellion.engine import IllegalAction, actions
from rebellion.plain.console import ask, pick, say
from rebellion.play.session import Session
from rebellion.rules.hiring import HIGHEST_RANK, LEAST_WAGE, LOWEST_RANK, WAGE_A_RANK, Ranks
from rebellion.story.answers import plain_form
from rebellion.story.scenes import Shop


def named(typed: str, names: Mapping[str, str], lacking: str) -> str:
    """The id that `typed` spells, or whose name it spells or is a part of."""
    wanted = plain_form(typed)
    exact = [key for key, name in names.items() if wanted in (key.casefold(), plain_form(name))]
    found = exact[:1] or [key for key, name in names.items() if wanted and wanted in plain_form(name)]
    if len(found) > 1:
        raise IllegalAction(f"Which do you mean: {', '.join(names[key] for key in found)}?")
    if not found:
        raise IllegalAction(f"{lacking} “{typed}”." if typed else "Say which, by its name.")
    return found[0]


def order(session: Session, line: str) -> None:
    """`buy 2 bread, rope, sell 3 wool`: all of it or none."""
    story, state = session.story, session.state
    shop = session.engine.exit(state)
    if not isinstance(shop, Shop):
        raise IllegalAction("There is no shop here.")
    stock = {"buy": story.asking_prices(shop, state.hero), "sell": story.offers(shop)}
    wanted: dict[str, dict[str, int]] = {"buy": {}, "sell": {}}
    verb = "buy"
    for part in filter(str.strip, line.split(",")):
        words = re.fullmatch(r"\s*(?:(buy|sell)\b)?\s*(?:([0-9]{1,9})\s)?(.*)", part, re.IGNORECASE | re.DOTALL)
        assert words
        verb = (words[1] or verb).lower()
        lacking = f"This shop {'sells' if verb == 'buy' else 'buys'} nothing called"
        item = named(words[3].strip(), {key: story.items[key].name for key in stock[verb]}, lacking)
        wanted[verb][item] = wanted[verb].get(item, 0) + int(words[2] or 1)
    session.act(actions.Trade(**wanted))


def hire(session: Session, companion: str) -> None:
    money = session.story.about.money
    say(f"The least wage is {LEAST_WAGE} {money}. Give each rank from {LOWEST_RANK} to {HIGHEST_RANK}.")
    ranks: dict[str, int] = {}
    for name, cost in WAGE_A_RANK.items():
        typed = ask(f"{name.capitalize()}, {cost} a rank above the first: ")
        if not (typed.isdecimal() and len(typed) < 4 and LOWEST_RANK <= int(typed) <= HIGHEST_RANK):
            raise IllegalAction(f"A rank is a number from {LOWEST_RANK} to {HIGHEST_RANK}. Nobody is hired.")
        ranks[name] = int(typed)
        say(f"Wage so far: {Ranks(**ranks).wage}.")
    replacing = ", in place of your present companion" if session.state.hireling else ""
    if pick([f"Hire for {Ranks(**ranks).wage} {money}{replacing}", "Think again"]) == 0:
        session.act(actions.Hire(companion, Ranks(**ranks)))
