"""How much time the hero has where they stand. A story without the campaign's calendar has no clock."""

from rebellion.engine import State

_DUSK = 8


def time_left(state: State) -> int | None:
    """In days, the fair's hours or the last night's watches."""
    numbers = state.numbers
    if numbers.get("leave_on"):
        return numbers["days"] - numbers["leave_on"]
    if "ch_arrive" in state.visits:
        return numbers.get("ch_watches")
    return _DUSK - numbers["tf_hours"] if "tf_arrive" in state.visits else None


def time_spent(before: State, after: State) -> int:
    """Nothing for the road to another region."""
    had, has = time_left(before), time_left(after)
    if had is None or has is None or before.numbers["leave_on"] != after.numbers["leave_on"]:
        return 0
    return max(0, had - has)


def is_in_days(state: State) -> bool:
    return bool(state.numbers.get("leave_on"))
