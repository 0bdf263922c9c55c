"""Makes a folder with a small story in it, for a writer to start from."""

import json
import re
from contextlib import ExitStack
from pathlib import Path

from rebellion.loader.files import MAIN_FILE
from rebellion.loader.nodes import quoted
from rebellion.writer.schema import SCHEMA_FILE, schema_text

STARTER = Path(__file__).with_name("starter")
_COPIED = ("sprites/goose.sprite", "saves/README.md")


def new_story(folder: Path) -> None:
    """Raises FileExistsError, having written nothing, unless the folder is new or holds only hidden files."""
    title = " ".join(re.findall(r"[^\W_]+(?:'\w+)?", folder.resolve().name)) or "my story"
    story_id = re.sub(r"\W", "_", title.lower())
    story = (STARTER / MAIN_FILE).read_text(encoding="utf-8")
    files = {
        MAIN_FILE: story.replace("goose_bridge", story_id).replace(
            "The Goose Bridge", quoted(title[0].upper() + title[1:])
        ),
        SCHEMA_FILE: schema_text(),
        **{name: (STARTER / name).read_text(encoding="utf-8") for name in _COPIED},
    }
    if not (folder / ".vscode").exists():
        # The comment at the top of story.yaml covers that file; this covers those that the writer adds.
        settings = {"yaml.schemas": {f"./{SCHEMA_FILE}": ["*.yaml", "*.yml", "!*.walk.yaml"]}}
        files[".vscode/settings.json"] = json.dumps(settings, indent=2) + "\n"
    folder.mkdir(parents=True, exist_ok=True)
    if any(not entry.name.startswith(".") for entry in folder.iterdir()):
        raise FileExistsError(folder)
    # What a full disk leaves half made would bar a second try.
    with ExitStack() as undo:
        for name, text in files.items():
            path = folder / name
            if not path.parent.is_dir():
                path.parent.mkdir()
                undo.callback(path.parent.rmdir)
            with path.open("x", encoding="utf-8") as file:
                undo.callback(path.unlink)
                file.write(text)
        undo.pop_all()
