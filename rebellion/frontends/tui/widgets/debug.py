"""The writer's view of the present scene."""

from rebellion.frontends.tui.text_layout import Line, heading, paragraph, wrap
from rebellion.session.session import Session
from rebellion.session.views import debug_info


def debug_panel(session: Session, width: int) -> list[Line]:
    engine, state = session.engine, session.state
    lines = [heading("Scene", width), *paragraph(state.scene, width, "strong")]
    lines += paragraph(str(session.story.scenes[state.scene].at), width)
    lines += paragraph(f"returns to {', '.join(reversed(state.stack))}" if state.stack else "", width, "faint")
    lines.append(heading("Hidden choices", width))
    for text, why in debug_info.hidden_choices(engine, state):
        lines += [*paragraph(text, width), *wrap([(why, "own")], width, [("  ", "text")])]
    lines.append(heading("Variables (* changed)", width))
    for name, value, changed in debug_info.variables(engine, state):
        lines += wrap(
            [(f"{name} = {value}", "text" if changed else "old")], width, [("* " if changed else "  ", "key")]
        )
    lines += [heading("Items", width), *paragraph(", ".join(f"{n} {item}" for item, n in state.items.items()), width)]
    return lines
