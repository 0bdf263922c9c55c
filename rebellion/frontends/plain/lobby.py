"""A lobby in plain lines, where a bot plays any game that is not in turns."""

from rebellion.desktop.yaml_reader import read_yaml
from rebellion.frontends.plain.console import ask, pick, say
from rebellion.frontends.plain.typed_game import TypedLauncher
from rebellion.lobby.offers import Opening, open_lobby
from rebellion.lobby.page import Card, Choice, Table
from rebellion.session.session import Session


def visit_lobby(session: Session, opening: Opening) -> None:
    """Returns when the player goes back from its first page."""
    menus = open_lobby(opening, session, TypedLauncher(), read_yaml)
    while True:
        page = menus.page
        say(f"\n{page.title}." + f" {page.standing}." * bool(page.standing))
        for notice in menus.take_notices():
            say(notice)
        _read(page.card)
        if entry := page.entry:
            say(f"{entry.label}: type it, or just press Enter for {entry.value}.")
            menus.do(entry.given(ask() or entry.value))
            continue
        index = pick([*map(_label, page.choices), "Back" + f" ({page.back_note})" * bool(page.back_note)])
        if index < len(page.choices):
            choice = page.choices[index]
            menus.do(choice.do)
            # Where it leads nowhere, the figures are what was asked for.
            if choice.card and menus.page.title == page.title and len(menus.page.choices) == len(page.choices):
                _read(choice.card)
        elif page.back:
            menus.do(page.back)
        else:
            return


def _label(choice: Choice) -> str:
    label = choice.label + f" ({choice.note})" * bool(choice.note)
    return f"{label}. {' '.join(choice.card.lines)}".strip() if choice.card else label


def _read(card: Card) -> None:
    for table in card.tables:
        _read_table(table)
    for line in filter(None, [card.grade and f"Grade {card.grade}.", *card.lines]):
        say(line)


def _read_table(table: Table) -> None:
    say(f"{table.title}.")
    for row in table.rows:
        cells = (f"{column} {cell}".strip() for column, cell in zip(table.columns, row, strict=True) if cell)
        say(f"{'; '.join(cells)}.")
