"""The files of a small story, for a writer to start from."""

import json
import re
import secrets
from contextlib import suppress
from pathlib import Path

from rebellion.loader.files import MAIN_FILE
from rebellion.loader.yaml.nodes import quoted
from rebellion.writer.schema import SCHEMA_FILE, schema_text

STARTER = Path(__file__).with_name("starter")
_COPIED = ("sprites/*.sprite", "saves/README.md")


def starter_files(folder: Path) -> dict[str, str]:
    """By name, the main file first. Saves know a story by its id, so each call makes one that no other story has."""
    words = re.sub(r"\W", "_", _title(folder).lower())[:24]
    copied = (file for pattern in _COPIED for file in sorted(STARTER.glob(pattern)))
    files = {
        MAIN_FILE: _story(folder, f"{words}_{secrets.token_hex(6)}"),
        SCHEMA_FILE: schema_text(),
        **{file.relative_to(STARTER).as_posix(): file.read_text(encoding="utf-8") for file in copied},
    }
    if not (folder / ".vscode").exists():
        # The comment at the top of story.yaml covers that file; this covers those that the writer adds.
        settings = {"yaml.schemas": {f"./{SCHEMA_FILE}": ["*.yaml", "*.yml", "!*.walk.yaml"]}}
        files[".vscode/settings.json"] = json.dumps(settings, indent=2) + "\n"
    return files


def holds_unedited_starter(folder: Path) -> bool:
    with suppress(OSError, UnicodeError):
        text = (folder / MAIN_FILE).read_text(encoding="utf-8") if (folder / MAIN_FILE).is_file() else ""
        if story_id := re.search(r"^  id: (\w+)", text, re.MULTILINE):
            return text == _story(folder, story_id[1])
    return False


def _title(folder: Path) -> str:
    title = " ".join(re.findall(r"[^\W_]+(?:'\w+)?", folder.resolve().name)) or "my story"
    return title[0].upper() + title[1:]


def _story(folder: Path, story_id: str) -> str:
    story = (STARTER / MAIN_FILE).read_text(encoding="utf-8")
    return story.replace("goose_bridge", story_id).replace("The Goose Bridge", quoted(_title(folder)))
