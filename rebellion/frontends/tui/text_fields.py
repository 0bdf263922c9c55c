"""Types into a text field at once. Left to Textual, a Backspace in a burst of keys acts after the letters behind it."""

from textual import events
from textual.binding import Binding
from textual.widgets import Input

from rebellion.safe_text import without_controls

_EDITING = {binding.key: binding.action for binding in Binding.make_bindings(Input.BINDINGS) if binding.key != "enter"}


def text_of(event: events.Key | events.Paste) -> str:
    """What was typed or pasted, on one line."""
    if isinstance(event, events.Paste):
        return " ".join(without_controls(event.text.replace("\r", "\n")).strip("\n").splitlines()).replace("\t", " ")
    return without_controls(event.character or "").strip("\t\n")


async def edit(field: Input, event: events.Key | events.Paste) -> bool:
    """Tell whether the event was one for a field."""
    if text := text_of(event):
        start, end = sorted(field.selection)
        room = field.max_length - len(field.value) + end - start if field.max_length else len(text)
        field.replace(text[:room], start, end)
    elif isinstance(event, events.Key) and event.key in _EDITING:
        await field.run_action(_EDITING[event.key])
    else:
        return False
    return True
