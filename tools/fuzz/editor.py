"""Damages a story in an editor, and makes requests at random positions in it.

The errors must be those of a first load from disk, every answer must lie within its file, and a renaming must load.

python -m tools.fuzz.editor [--cases N] [--seed N]
"""

import asyncio
import random
import re
import tempfile
from pathlib import Path

import click
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from rebellion.loader import StoryError, load_story
from tools.fuzz.stories import damaged
from tools.harness import editor as harness
from tools.harness import marked_story
from tools.harness.editor import Editor, covered, edited, position

ODDITIES = ("🐑", "e\u0301", "\u2028", "\x0c", "\x1b[1m", "\ufeff", "\xa0", "\r", "\t", '"', "{", "}", "\n", ": ", "#")
NAMES = ("x", "été", "lit", "mill", "Name", "text", "give", "enemies", "", "a b", "9")


def spoilt(text: str, dice: random.Random) -> str:
    for _ in range(dice.choice((0, 1, 1, 2, 5))):
        cut = dice.randint(0, len(text))
        odd = text[:cut] + dice.choice(ODDITIES) + text[cut:]
        text = dice.choices((damaged(text, dice) if text.strip() else text, odd, text[:cut]), (10, 5, 1))[0]
    text = re.sub("[\ud800-\udfff\0]", "", text)
    return text.replace("\n", "\r\n") if dice.random() < 0.3 else text


def errors_on_disk(folder: Path, texts: dict[str, str]) -> list[tuple[str, str]]:
    try:
        load_story(marked_story.written(folder, texts))
    except StoryError as error:
        return sorted((each.at.file, each.message) for each in error.diagnostics)
    return []


async def fuzz(editor: Editor, cases: int, seed: int, folder: Path) -> int:
    """How many of the damaged stories still loaded."""
    clean, loaded = marked_story.texts(), 0
    story = marked_story.written(folder / "open")
    for case in range(cases):
        dice = random.Random(f"{seed}/{case}")
        name = dice.choice(sorted(clean))
        texts = clean | {name: spoilt(clean[name], dice)}
        try:
            await editor.type(story / name, texts[name])
            for _ in range(4):
                await _ask(editor, story, name, texts, dice, folder / "copy")
            wanted = errors_on_disk(folder / "copy", texts)
            told = [(file, error) for file in texts for error in editor.diagnostics(story / file)]
            found = sorted((file, error.message.partition("\nWrite: ")[0]) for file, error in told)
            assert found == wanted, (found, wanted)
            for file, error in told:
                covered(texts[file], error.range)
                for action in await editor.actions(story / file, error.range):
                    edited(texts[file], action.edit.changes[(story / file).as_uri()])
            _check_outline(texts[name], await editor.outline(story / name))
            assert not [each for each in editor.client.messages if each.type == types.MessageType.Error]
        except Exception as fault:
            fault.add_note(f"Seed {seed}, case {case}, in {name}.")
            raise
        loaded += not wanted
        await editor.type(story / name, clean[name])
    return loaded


async def _ask(editor: Editor, story: Path, name: str, texts: dict[str, str], dice: random.Random, copy: Path) -> None:
    file, text, names = story / name, texts[name], {(story / each).as_uri(): each for each in texts}
    at = position(text, dice.randint(0, len(text)))
    if dice.random() < 0.1:
        at = types.Position(dice.randint(0, 200), dice.randint(0, 500))
    await editor.completions(file, at)
    if hover := await editor.hover(file, at):
        covered(text, hover.range)
    for place in filter(None, (await editor.definition(file, at), *await editor.references(file, at))):
        covered(texts[names[place.uri]], place.range)
    try:
        changes = (await editor.rename(file, at, dice.choice(NAMES))).changes
    except JsonRpcException as refusal:
        if refusal.code != types.LSPErrorCodes.RequestFailed:
            raise
    else:
        after = {names[uri]: edited(texts[names[uri]], edits) for uri, edits in changes.items()}
        assert errors_on_disk(copy, texts | after) == []


def _check_outline(text: str, symbols: list[types.DocumentSymbol]) -> None:
    for symbol in symbols:
        covered(text, symbol.range)
        assert symbol.name.strip()
        assert symbol.range.start <= symbol.selection_range.start <= symbol.selection_range.end <= symbol.range.end
        _check_outline(text, list(symbol.children or ()))


@click.command()
@click.option("--cases", default=2_000)
@click.option("--seed", default=1)
def main(cases: int, seed: int) -> None:
    async def run(folder: Path) -> int:
        async with harness.editor() as editor:
            return await fuzz(editor, cases, seed, folder)

    with tempfile.TemporaryDirectory() as folder:
        loaded = asyncio.run(run(Path(folder)))
    click.echo(f"{cases} damaged stories, of which {loaded} loaded, with requests at {4 * cases} positions. No fault.")


if __name__ == "__main__":
    main()
