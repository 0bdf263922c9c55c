"""A hub with ten rooms, written once for Rebellion and once for ink."""

ROOMS = range(10)


def as_yaml(places: list[str] | None = None) -> str:
    """With `places`, it can be added to a story that has them."""
    lines = ["heroes:", "  walker: {start: hub, portrait: face_yeoman}", "vars:"]
    lines += [f"  searched_{room}: false" for room in ROOMS]
    lines += ["scenes:", "  hub:", "    text: You stand in the hall with {gold} pence. Ten doors stand open."]
    lines += [f"    place: {places[0]}"] if places else []
    lines += ["    choices:", *(f"      - {{text: Go to room {room}, goto: room_{room}}}" for room in ROOMS)]
    for room in ROOMS:
        lines += [
            f"  room_{room}:",
            *([f"    place: {places[room + 1]}"] if places else []),
            "    text:",
            f"      - Room {room} is cold, and somebody has taken the chairs.",
            f"      - {{if: searched_{room}, text: The dust shows where you looked.}}",
            "    choices:",
            "      - {text: Go back, goto: hub}",
            f"      - {{text: Search, if: not searched_{room}, do: [searched_{room} = true, gold += 3], goto: hub}}",
            f"      - {{text: Tidy up, if: searched_{room}, do: [searched_{room} = false, gold -= 3], goto: hub}}",
        ]
    return "\n".join(lines) + "\n"


def as_ink() -> str:
    lines = ["VAR gold = 0", *(f"VAR searched_{room} = false" for room in ROOMS), "-> hub", "=== hub ==="]
    lines += ["You stand in the hall with {gold} pence. Ten doors stand open."]
    lines += [f"+ [Go to room {room}] -> room_{room}" for room in ROOMS]
    for room in ROOMS:
        lines += [
            f"=== room_{room} ===",
            f"Room {room} is cold, and somebody has taken the chairs.",
            f"{{searched_{room}: The dust shows where you looked.}}",
            "+ [Go back] -> hub",
            f"+ {{not searched_{room}}} [Search]\n  ~ searched_{room} = true\n  ~ gold += 3\n  -> hub",
            f"+ {{searched_{room}}} [Tidy up]\n  ~ searched_{room} = false\n  ~ gold -= 3\n  -> hub",
        ]
    return "\n".join(lines) + "\n"
