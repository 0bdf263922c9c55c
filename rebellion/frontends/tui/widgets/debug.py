"""The writer's view of the present scene."""

from rebellion.frontends.tui.text_layout import Line, heading, paragraph, wrap
from rebellion.session.views.debug_info import DebugInfo


def debug_panel(info: DebugInfo, width: int) -> list[Line]:
    lines = [heading("Scene", width), *paragraph(info.scene, width, "strong"), *paragraph(info.source, width)]
    lines += paragraph(f"returns to {', '.join(info.returns_to)}" if info.returns_to else "", width, "faint")
    lines.append(heading("Hidden choices", width))
    for text, why in info.hidden_choices:
        lines += [*paragraph(text, width), *wrap([(why, "own")], width, [("  ", "text")])]
    lines += [heading("Triggers, tests and stock", width)] * bool(info.facts)
    for name, standing in info.facts:
        lines += [*paragraph(name, width), *wrap([(standing, "own")], width, [("  ", "text")])]
    lines.append(heading("Variables (* changed)", width))
    for name, value, changed in info.variables:
        lines += wrap(
            [(f"{name} = {value}", "text" if changed else "old")], width, [("* " if changed else "  ", "key")]
        )
    lines += [heading("Items", width), *paragraph(", ".join(f"{n} {item}" for item, n in info.items.items()), width)]
    return lines
