"""Life simulations with their numbers changed, so that endings move to the edge of reach or locks appear."""

import re
from pathlib import Path

_HERE = Path(__file__).parent
_PRODIGY = "wits >= 90 and charm >= 80 and vigour >= 60 and strain <= 30"
_EVERYTHING = "skill >= 85 and fame >= 70 and love >= 70"


def _edited(text: str, edits: dict[str, str]) -> str:
    for old, new in edits.items():
        assert old in text, old
        text = text.replace(old, new)
    return text


def _only_if(choice: str, condition: str) -> dict[str, str]:
    return {f"- text: {choice}\n": f"- text: {choice}\n        if: {condition}\n"}


def simulations() -> dict[str, tuple[str, set[str]]]:
    """By name, the text and the codes of its errors."""
    term, bakery = ((_HERE / f"{name}.yaml").read_text("utf-8") for name in ("term", "bakery"))
    whale = (_HERE.parents[1] / "examples" / "forty_tonnes" / "story.yaml").read_text("utf-8")
    whale = re.sub(r"(\n *|, )picture: \w+", "", whale)
    sound, unreachable, lock = set[str](), {"unreachable-scene"}, {"soft-lock"}
    tired = _only_if("Rest", "strain < 85") | _only_if("Work in the buttery", "vigour >= 15")
    cases = {
        "a whale with other numbers": (
            whale,
            {"-= 10, wits -= 15]": "-= 15, wits -= 15]", "+= 20, dad": "+= 15, dad"},
            sound,
        ),
        "a whale with uneven steps": (whale, {"dad += 15": "dad += 7", "+= 20, dad": "+= 13, dad"}, sound),
        "a whale that swells faster": (whale, {"random(3, 5)": "random(4, 7)"}, sound),
        "a whale with less sleep": (whale, {"wits += 30": "wits += 12", "whale -= 30": "whale -= 23"}, sound),
        "a term": (term, {}, sound),
        "a term that asks too much wit": (term, {_PRODIGY: _PRODIGY.replace("90", "99")}, unreachable),
        "a term with a dear summer": (term, {"gold >= 100": "gold >= 600"}, sound),
        "a term of ten days": (term, {"day > 30": "day > 10"}, unreachable),
        "a term with a lock on its meters": (term, tired, lock),
        "a term with a lock at the end": (term, _only_if("Write", "vigour >= 10 or wits >= 50"), lock),
        "a bakery": (bakery, {}, unreachable),
        "a bakery that asks more": (bakery, {_EVERYTHING: "skill >= 95 and fame >= 85 and love >= 90"}, unreachable),
        "a bakery of twelve weeks": (bakery, {"week > 24": "week > 12"}, unreachable),
        "a bakery that must earn more": (bakery, {"gold >= 500": "gold >= 1000"}, unreachable),
    }
    return {name: (_edited(text, edits), errors) for name, (text, edits, errors) in cases.items()}
