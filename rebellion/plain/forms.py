"""Names, and orders in a shop, typed as lines."""

import re
from collections.abc import Mapping

from rebellion.engine import IllegalAction, actions
from rebellion.play.session import Session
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
