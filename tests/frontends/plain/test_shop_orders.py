import pytest

from rebellion.engine import IllegalAction
from rebellion.frontends.plain.parsing.resolving import named, trade_in
from tests.support.sessions import play_plain

GOODS = {
    "rope": "Rope, 50 feet",
    "league_boots": "7 league boots",
    "ale": "Ale, small",
    "mail": "Scale mail",
    "blade": "Sell sword",
    "cruet": "Salt and pepper",
    "token": "Buy one get one",
    "bread": "Bread",
    "knife": "Knife",
    "saw": "Bread knife",
    "paste": "Pâte",
    "pie": "Pâté",
    "ring": "The Ring",
    "band": "A Ring",
    "charm": '"Lucky" coin',
    "lens": "X ray lens",
}
STOCK = {"buy": GOODS, "sell": GOODS}


@pytest.mark.parametrize("verb", STOCK)
@pytest.mark.parametrize("item", GOODS)
def test_every_name_as_listed_is_that_thing(item, verb):
    for before, count in (("", 1), ("2 ", 2), ("3x ", 3), ("twenty-one ", 21)):
        assert getattr(trade_in(f"{verb} {before}{GOODS[item]}", STOCK), verb) == {item: count}


@pytest.mark.parametrize(
    ("line", "buy", "sell"),
    [
        ("buy 2 Rope, 50 feet, ale", {"rope": 2, "ale": 1}, {}),
        ("buy a dozen ale, half a dozen bread, 2 dozen knife", {"ale": 12, "bread": 6, "knife": 24}, {}),
        ("buy rope 50 feet", {"rope": 1}, {}),
        ("buy seven league boots", {"league_boots": 1}, {}),
        ("buy 7 boots", {"league_boots": 7}, {}),
        ("buy bread, knife", {"bread": 1, "knife": 1}, {}),
        ("buy bread and two knife, and sell 3 ale, small,", {"bread": 1, "knife": 2}, {"ale": 3}),
        ("sell salt & pepper buy sell sword", {"blade": 1}, {"cruet": 1}),
        ("BUY\u00a0２\u00a0bread，3 × ale; rope x4", {"bread": 2, "ale": 3, "rope": 4}, {}),
        ("buy a hundred and two ropes, 1,000 bread, bread", {"rope": 102, "bread": 1001}, {}),
    ],
)
def test_orders(line, buy, sell):
    trade = trade_in(line, STOCK)
    assert (trade.buy, trade.sell) == (buy, sell)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("buy", "Say which"),
        ("buy , ,", "Say which"),
        ("buy 2 cake, bread", "sells nothing called “cake”"),
        ("buy bread, sell cake", "buys nothing called “cake”"),
        ("buy -2 bread", "nothing called"),
        ("buy 1.5 bread", "nothing called"),
        ("buy rope, 5", "nothing called “5”"),
        ("buy pate", "Which do you mean: Pâte, Pâté?"),
        ("buy ring", "Which do you mean: The Ring, A Ring?"),
        ("buy 50 feet", "Which do you mean"),
        ("buy " + "bread, " * 100, "at most 500"),
    ],
)
def test_an_unclear_order_is_refused(line, message):
    with pytest.raises(IllegalAction, match=message):
        trade_in(line, STOCK)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("buy 7 league boots", ["7 league boots", "League boots"]),
        ("buy salt and pepper", ["Salt and pepper", "Salt", "Pepper"]),
        ("buy ale, bread", ["Ale, bread", "Ale", "Bread"]),
        ("buy ale, sell sword", ["Ale", "Sell sword", "Sword"]),
    ],
)
def test_two_readings_are_offered_and_each_can_be_typed(line, names):
    stock = {verb: {f"item{n}": name for n, name in enumerate(names)} for verb in STOCK}
    with pytest.raises(IllegalAction, match="Which do you mean") as refusal:
        trade_in(line, stock)
    one, other = (trade_in(way, stock) for way in str(refusal.value).splitlines()[1:])
    assert one != other


def test_a_name_is_found_by_its_closest_spelling():
    names = {
        "a": "Pâte",
        "b": "Pâté",
        "c": "The Mill",
        "d": "Mill",
        "e": "Tent",
        "mill": "Farm",
        "f": "かぎ",
        "g": "かき",
    }
    typed = ["PÂTÉ", "pâte", "the\u00a0mill", "ｍｉｌｌ", "ten", "カキ"]
    assert [named(each, names, "") for each in typed] == ["b", "a", "c", "d", "e", "g"]
    twins = {"old": "Key", "new": "Key"}
    with pytest.raises(IllegalAction, match=r"Key \(type old\), Key \(type new\)"):
        named("key", twins, "")
    assert named("new", twins, "") == "new"


def test_the_real_command_buys_one_rope_and_refuses_a_sale_that_it_cannot_pay(tmp_path):
    story = tmp_path / "story.yaml"
    story.write_text("""
        heroes: {knight: {start: stall, gold: 9990, items: {gem: 1}}}
        items: {rope: {name: "Rope, 50 feet", price: 3}, gem: {name: Gem, price: 400}}
        scenes: {stall: {shop: {sells: [rope], buys: [gem], leave: home}}, home: {ending: Home}}
    """)
    said = play_plain("buy Rope, 50 feet", "sell gem", story=story, options=("--hero", "knight")).stdout
    assert "(now 9987)" in said and "no more than 9999" in said and "Gone" not in said
