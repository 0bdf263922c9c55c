"""Describes the shop's form and the hiring form. The page asks here for every sum."""

from collections.abc import Mapping

from rebellion.engine import IllegalAction, actions
from rebellion.frontends.web.navigation import Json, Navigation, nothing
from rebellion.rules.party.hiring import HIGHEST_RANK, LOWEST_RANK, WAGE_A_RANK, Ranks
from rebellion.safe_text import one_line
from rebellion.session.prompts.model import HirePrompt, ShopPrompt
from rebellion.session.views.items.shop_rows import ShopRow

Fields = Mapping[str, str]
"""A form's values by name, as they were typed."""


def shop(nav: Navigation, prompt: ShopPrompt) -> Json:
    rows = {f"{'buy' if row.buying else 'sell'} {row.item.id}": row for row in prompt.rows()}
    money = nav.session.about.money

    def trade(fields: Fields) -> actions.Trade:
        counts = {row: _whole(fields.get(name, ""), row.item.name) for name, row in rows.items()}
        buy, sell = ({r.item.id: n for r, n in counts.items() if n and r.buying is side} for side in (True, False))
        return actions.Trade(buy=buy, sell=sell)

    def quote(fields: Fields) -> Json:
        try:
            order = trade(fields)
        except IllegalAction as refusal:
            return {"sums": [("You have", prompt.gold)], "problem": str(refusal), "worth": {}}
        bill = prompt.quote(order)
        worth = {f"buy {item}": f"−{n * rows[f'buy {item}'].price}" for item, n in order.buy.items()}
        worth |= {f"sell {item}": f"+{n * rows[f'sell {item}'].price}" for item, n in order.sell.items()}
        sums = [("You have", prompt.gold), ("Buying", bill.cost), ("Selling", bill.proceeds)]
        return {"sums": [*sums, ("Left", f"{bill.gold_left} {money}")], "problem": bill.problem, "worth": worth}

    def confirm(fields: Fields) -> None:
        order = trade(fields)
        if not (order.buy or order.sell):
            raise IllegalAction("Nothing is on the order. Set a quantity first.")
        try:
            nav.session.reply(order)
        except IllegalAction as refusal:
            raise IllegalAction(f"{refusal} Nothing has changed hands.") from None

    sides = {
        title: [_ware(name, row) for name, row in rows.items() if row.buying is (title == "Buy")]
        for title in ("Buy", "Sell")
    }
    return {"sides": sides, "quote": nav.taking(quote), "act": nav.taking(confirm)}


def _ware(name: str, row: ShopRow) -> Json:
    return {
        "field": name,
        **{key: getattr(row.item, key) for key in ("name", "picture", "description")},
        **{key: getattr(row, key) for key in ("price", "held", "most", "properties", "preview", "why_none")},
    }


def hire(nav: Navigation, prompt: HirePrompt) -> Json:
    about, ids = nav.session.about, list(prompt.candidates)

    def ranks(fields: Fields) -> Ranks:
        return Ranks(**{name: int(fields[name]) for name in WAGE_A_RANK})

    def quote(fields: Fields) -> Json:
        wage = ranks(fields).wage
        sums = [("You have", prompt.gold), ("Wage", wage), ("Left", f"{prompt.gold - wage} {about.money}")]
        return {"sums": sums, "problem": "You cannot pay that wage." * (wage > prompt.gold), "worth": {}}

    def confirm(fields: Fields) -> None:
        action = actions.Hire(ids[int(fields["who"])], ranks(fields))
        if action.companion != ids[0] or action.ranks != Ranks():
            nav.send(action)
            return
        # The Enter that was reading the story a moment ago must not spend money.
        words = f"Hire {prompt.candidates[ids[0]].name} at the lowest ranks, for {about.amount(action.ranks.wage)}?"
        nav.ask("Hire a companion", words, ("Think again", nothing), ("Hire", nav.sending(action)))

    return {
        "candidates": [
            {"name": each.name, "description": each.description, "picture": each.sprite}
            for each in prompt.candidates.values()
        ],
        "ranks": [
            {"field": name, "label": name.capitalize(), "note": f"{cost} {about.money} a rank"}
            for name, cost in WAGE_A_RANK.items()
        ],
        "lowest": LOWEST_RANK,
        "highest": HIGHEST_RANK,
        "terms": prompt.terms + f" Hiring another sends away your {prompt.replacing}." * bool(prompt.replacing),
        "quote": nav.taking(quote),
        "act": nav.taking(confirm),
    }


def _whole(typed: str, what: str) -> int:
    digits = typed.strip() or "0"
    if not digits.isdecimal() or len(digits) > 9:
        raise IllegalAction(f"{what}: “{one_line(digits)[:20]}” is not a quantity. Type a whole number.")
    return int(digits)
