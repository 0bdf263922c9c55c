"""A card's words, made from its effects so that they cannot disagree."""

from collections.abc import Iterator

from rebellion.rules.cards.card import UnitKind, WarCard

UNITS: dict[UnitKind, tuple[str, str]] = {
    "man": ("man-at-arms", "men-at-arms"),
    "archer": ("archer", "archers"),
    "rider": ("rider", "riders"),
    "engine": ("siege engine", "siege engines"),
    "barge": ("barge", "barges"),
}
STATUSES = {
    "warded": "Enemy cards cannot touch the warded.",
    "held": "The held cannot march.",
    "swift": "The swift strike before all others.",
    "undying": "The undying are left with 1 health, whatever hits them.",
    "afloat": "An army afloat can cross water.",
}
_AREAS = {"square": "A square", "cross": "In a cross", "saltire": "In an X", "block": "In a 3×3"}


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def units(count: int, kind: UnitKind) -> str:
    return counted(count, *UNITS[kind])


def price(card: WarCard) -> str:
    return f"{card.cost} {card.resource}" if card.cost else "free"


def brief(card: WarCard) -> str:
    """For the face of a card in the hand."""
    aim = _aim(card)
    return f"{aim}: {effect_words(card)}" if aim else capitalised(effect_words(card))


def effect_words(card: WarCard) -> str:
    return ", ".join(_effects(card))


def in_full(card: WarCard) -> str:
    return f"{brief(card)}. {STATUSES.get(card.does.status or '', '')}".strip()


def _aim(card: WarCard) -> str:
    whose = {"own": "Your", "enemy": "Enemy", "any": "Any"}[card.whose]
    one, many = UNITS[card.only] if card.only else ("unit", "units")
    match card.target:
        case "unit":
            return f"{whose} {one}"
        case "army":
            return f"{whose} {many if card.only else 'army'}"
        case "ground":
            touched = f", {whose.lower()} {many}" if card.does.touches_units and card.whose != "any" else ""
            return _AREAS[card.area] + touched
        case "world":
            everyone = {"own": "All your", "enemy": "All enemy", "any": "All"}[card.whose]
            return f"{everyone} {many}" if card.does.touches_units else ""
    return f"{whose} {card.target}"


def _effects(card: WarCard) -> Iterator[str]:
    does = card.does
    if does.muster:
        yield f"add {units(does.count, does.muster)}"
    if does.slay:
        yield "dies" if card.target == "unit" else "all die" if does.slay == 8 else f"best {does.slay} die"
    patterns = {
        "ground": "becomes {}",
        "revive": "{} of the dead return",
        "damage": "{} damage" + " each" * (card.target != "unit"),
        "heal": "heal {}",
        "health": "{:+} health",
        "morale": "{:+} morale",
        "experience": "{:+} experience",
        "recruits": "{:+} recruit" + "s" * (abs(does.recruits) != 1),
        "walls": "{:+} walls",
        "yields": "yields {:+} a turn",
        "barred": f"safe for {counted(does.barred, 'turn')}",
        "gain": "gain {} " + card.resource,
        "plunder": "take {} from enemy stores",
        "hinder": "enemy hand is {} short",
        "recall": f"get back the best {counted(does.recall, 'spent card')}",
        "initiative": "take the initiative",
    }
    yield from (pattern.format(value) for name, pattern in patterns.items() if (value := getattr(does, name)))
    timed = [f"{value:+} {name}" for name in ("attack", "armour", "speed") if (value := getattr(does, name))]
    if timed := timed + [does.status or ""] * bool(does.status):
        yield ", ".join(timed) + (
            "" if not does.turns else " this turn" if does.turns == 1 else f", {does.turns} turns"
        )
