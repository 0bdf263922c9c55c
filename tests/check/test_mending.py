"""A scene that few games or none come to is decided without tracking all that feeds its conditions."""

import json
import math

import pytest

from benchmarks.stories.shapes import menu, number
from benchmarks.stories.towns import choice
from rebellion.check.budget import Budget
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD
from rebellion.check.model.playthrough import played
from rebellion.check.proof import side_searches
from rebellion.check.proof.high_prices import rule_out_high_prices
from rebellion.check.proof.playouts.mending import mended
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from tests.support.stories import story_from

TOWNS, LENDERS = 5, 4
WORK = 200_000

pytestmark = pytest.mark.usefixtures("as_if_long")


def petition(toll, pardons_in):
    """Names are gathered and money is earned from town to town. An optional errand gives both away again."""
    scenes, flags, items = {}, {}, {}
    everyone = [f"{town}_{lender}" for town in range(TOWNS) for lender in range(LENDERS)]
    for town in range(TOWNS):
        choices = [choice(f"town{town + 1}"), choice(f"shop{town}")]
        for name in everyone[town * LENDERS : (town + 1) * LENDERS]:
            flags |= dict.fromkeys((f"asked{name}", f"signed{name}", f"pardoned{name}"), False)
            items[f"ware{name}"] = {"price": 4 + len(items), "max": 1}
            choices.append(choice(f"door{name}", f"not asked{name}", f"asked{name} = true"))
            scenes[f"door{name}"] = menu(
                choice(f"town{town}", "", f"signed{name} = true", "names += 1", "gold += 3"),
                choice(f"town{town}", "", f"give ware{name}"),
                choice(f"town{town}", "", "gold += 5"),
            )
        scenes[f"town{town}"] = menu(*choices, *([choice(call="pardon")] if town in pardons_in else []))
        scenes[f"shop{town}"] = {"shop": {"sells": list(items)[-LENDERS:], "buys": list(items), "leave": f"town{town}"}}
    scenes["pardon"] = menu(
        *(
            choice(
                "pardon",
                f"signed{name} and not pardoned{name} and gold >= 2",
                f"pardoned{name} = true",
                "friends += 1",
                "gold -= 2",
            )
            for name in everyone
        ),
        choice("back"),
    )
    scenes["back"] = {"return": True}
    scenes[f"town{TOWNS}"] = menu(choice("home"), choice("crowned", toll))
    scenes |= {"home": {"ending": "Home"}, "crowned": {"ending": "Crowned"}}
    numbers = {"names": number(len(everyone)), "friends": number(len(everyone))}
    parts = {"heroes": {"h": {"start": "town0"}}, "vars": flags | numbers, "items": items, "scenes": scenes}
    return story_from(json.dumps(parts))


def crowning(story):
    model = Model(story, ["h"], budget := Budget(600))
    search = ReachabilitySearch(model, budget)
    probe = search.witnesses.watch(Query(model.graph.arriving["crowned"]))
    with budget.at_most(WORK):
        search.settle(probe)
    return model, probe


@pytest.mark.parametrize("pardons_in", [(), (4,), (2, 4)])
def test_an_optional_errand_does_not_put_a_rare_ending_out_of_reach(pardons_in):
    model, probe = crowning(petition("names + friends >= 14 and gold >= 50", pardons_in))
    assert played(model, probe.witness).state.scene == "crowned"


def test_diagrams_alone_would_not_find_it(monkeypatch):
    monkeypatch.setattr(side_searches, "FIRST_MENDING", math.inf)
    assert crowning(petition("names + friends >= 14 and gold >= 50", (2, 4)))[1].open


@pytest.mark.parametrize(("price", "is_shut"), [(142, False), (143, True), (1200, True)])
def test_a_price_above_all_earnings_is_shut_for_every_search(price, is_shut):
    """Each door gives fivepence or a ware that sells at half its price, which comes to 142 at best."""
    model = Model(petition(f"gold >= {price}", ()), ["h"], budget := Budget(600))
    search = ReachabilitySearch(model, budget)
    [toll] = (edge for edge in model.graph.edges if edge.enters == "crowned")
    probe = Query([toll.source], toll.move.guard)
    rule_out_high_prices(search, [probe], WORK)
    assert (probe.impossible, search.clusters.shut) == (is_shut, {toll} if is_shut else set())


def test_the_best_of_luck_is_not_thrown_away_in_playing_a_game_again():
    """Each fight's loot must be at its most, whatever was in the purse before."""
    fights = {f"fight{n}": {"battle": {"encounter": "rats", "win": f"camp{n}"}} for n in range(12)}
    camps = {f"camp{n}": menu(choice(f"fight{n + 1}"), choice(f"fight{n + 1}", "", "gold += 1")) for n in range(12)}
    end = {"fight12": menu(choice("home"), choice("crowned", "gold >= 612")), "home": {"ending": "Home"}}
    parts = {
        "heroes": {"h": {"start": "fight0"}},
        "enemies": {"rat": {"health": 1}},
        "encounters": {"rats": {"waves": [{"rat": 1}], "loot": 50}},
        "scenes": fights | camps | end | {"crowned": {"ending": "Crowned"}},
    }
    model = Model(story_from(json.dumps(parts)), ["h"], budget := Budget(600))
    search = ReachabilitySearch(model, budget)
    search.settle(probe := Query(model.graph.resting["fight12"]))
    purse = model.layout.slots[GOLD]
    game = mended(search.walker, probe.witness, lambda state: 612 - purse.get(state), purse.mask, bool, WORK)
    assert played(model, game).state.numbers["gold"] == 612
