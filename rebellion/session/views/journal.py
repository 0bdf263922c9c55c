"""The journal: goals and leads from the story, the people met and the secrets found."""

from collections.abc import Collection
from dataclasses import dataclass

from rebellion.engine import Engine, State
from rebellion.session.narration import Entry
from rebellion.story.world import JournalEntry

GOAL = "Goal"


@dataclass(frozen=True, slots=True)
class JournalNote:
    text: str
    done: bool = False
    name: str = ""


def open_entries(engine: Engine, state: State) -> set[str]:
    return {each.id for each in engine.story.journal.values() if _is_open(engine, state, each)}


def _is_open(engine: Engine, state: State, entry: JournalEntry) -> bool:
    return engine.reader.holds(entry.when, state) and not (entry.done and engine.reader.holds(entry.done, state))


def goals(engine: Engine, state: State) -> list[str]:
    entries = [each for each in engine.story.journal.values() if each.under == GOAL]
    return [engine.reader.fill(each.text, state) for each in reversed(entries) if _is_open(engine, state, each)]


def news(engine: Engine, state: State, fresh: Collection[str]) -> list[Entry]:
    entries = (entry for entry in engine.story.journal.values() if entry.id in fresh) if fresh else ()
    return [Entry("note", f"Journal, {each.under}: {engine.reader.fill(each.text, state)}") for each in entries]


def pages(engine: Engine, state: State) -> dict[str, list[JournalNote]]:
    """By heading, with the goal first, then what is still to do, then the records, which grow long."""
    story, reader = engine.story, engine.reader
    headed: dict[str, list[JournalNote]] = {GOAL: []}
    still_open = open_entries(engine, state)
    for entry in reversed(list(story.journal.values())):
        if entry.id in still_open:
            headed.setdefault(entry.under, []).append(JournalNote(reader.fill(entry.text, state)))
    for entry in story.journal.values():
        if entry.id not in still_open and reader.holds(entry.when, state):
            headed.setdefault("Done", []).append(JournalNote(reader.fill(entry.text, state), done=True))
    done = headed.pop("Done", [])
    tasks = {GOAL, *(entry.under for entry in story.journal.values() if entry.done)}
    headed = dict(sorted(headed.items(), key=lambda page: page[0] not in tasks))
    secrets = {scene.secret for scene in story.scenes.values() if scene.secret}
    found = dict.fromkeys(filter(None, (story.scenes[scene].secret for scene in state.visits)))
    headed[f"Secrets, {len(found)} of {len(secrets)}"] = [JournalNote(secret) for secret in found]
    for speaker in (story.speakers[met] for met in reversed(state.met)):
        about = " ".join(filter(None, (reader.words(line, state) for line in speaker.about)))
        headed.setdefault("People met", []).append(JournalNote(about, name=speaker.name))
    return {heading: notes for heading, notes in (*headed.items(), ("Done", done)) if notes}
