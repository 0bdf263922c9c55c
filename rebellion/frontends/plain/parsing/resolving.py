"""Acts on names, and orders in a shop, typed as lines. Where one is unclear, it asks."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rebellion.engine import IllegalAction, actions
from rebellion.frontends.plain.parsing.name_matching import candidates
from rebellion.frontends.plain.parsing.shop_orders import LONGEST_ORDER, OrderLine, Stock, best_readings


def named(typed: str, names: Mapping[str, str], lacking: str) -> str:
    """The id that `typed` spells, or whose name it spells or is a part of."""
    found = candidates(typed, names)[1] if len(typed) <= LONGEST_ORDER else []
    return _the_only(found, typed, names, lacking)


def _the_only(found: Sequence[str], typed: str, names: Mapping[str, str], lacking: str) -> str:
    if len(found) > 1:
        shared = Counter(names[key] for key in found)
        labels = [f"{names[key]} (type {key})" if shared[names[key]] > 1 else names[key] for key in found]
        raise IllegalAction(f"Which do you mean: {('; ' if ',' in ''.join(labels) else ', ').join(labels)}?")
    if not found:
        raise IllegalAction(f"{lacking} “{typed}”." if typed else "Say which, by its name.")
    return found[0]


def trade_in(line: str, stock: Stock) -> actions.Trade:
    readings = best_readings(line, stock)
    if not any(readings):
        raise IllegalAction("Say which, by its name.")
    settled = [[(entry, _item_of(entry, stock)) for entry in entries] for entries in readings]
    if len(settled) > 1:
        ways = (", ".join(f'{e.verb} {e.quantity} "{stock[e.verb][item]}"' for e, item in way) for way in settled)
        raise IllegalAction("\n".join(["Which do you mean? Type one of these, with its quotation marks:", *ways]))
    wanted: dict[str, dict[str, int]] = {"buy": {}, "sell": {}}
    for entry, item in settled[0]:
        wanted[entry.verb][item] = wanted[entry.verb].get(item, 0) + entry.quantity
    return actions.Trade(**wanted)


def _item_of(entry: OrderLine, stock: Stock) -> str:
    lacking = f"This shop {'sells' if entry.verb == 'buy' else 'buys'} nothing called"
    return _the_only(entry.found, entry.typed, stock[entry.verb], lacking)
