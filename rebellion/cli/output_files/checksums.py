"""Marks an output with its command and a checksum, by which that command later knows it as its own and unedited."""

import json
import re
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING, Any

from rebellion.cli.output_files import first_release

if TYPE_CHECKING:
    from PIL.Image import Image

_COMMENTS = {"yaml": "# {}", "dot": "// {}", "mermaid": "%% {}", "html": "<!-- {} -->"}
_PNG_KEY = "Software"


def _seal(command: str, contents: bytes) -> str:
    checksum = sha256(contents).hexdigest()[:16]
    return f"Written by `rebellion {command}`, which may replace it until it is edited. Seal 1 {checksum}"


def sealed_text(command: str, text: str, form: str = "yaml") -> bytes:
    """The blank line stays if the seal is deleted, so that the file does not then pass for an unsealed output."""
    body = text.encode() + b"\n"
    return body + _COMMENTS[form].format(_seal(command, body)).encode() + b"\n"


def is_own_text(command: str, data: bytes) -> bool:
    # Git may have changed the line ends.
    data = data.replace(b"\r\n", b"\n")
    body, _, last = data.removesuffix(b"\n").rpartition(b"\n")
    seal = _seal(command, body + b"\n")
    if any(last == comment.format(seal).encode() for comment in _COMMENTS.values()):
        return True
    unsealed = first_release.TEXTS.get(command)
    return bool(unsealed and re.fullmatch(unsealed, data.decode(errors="replace")))


def sealed_json(command: str, document: dict[str, Any]) -> bytes:
    """JSON has no comments, so the seal goes under `properties`, which SARIF keeps for a tool's own use."""
    seal = _seal(command, json.dumps(document).encode())
    return json.dumps({**document, "properties": {"seal": seal}}, indent=2).encode() + b"\n"


def is_own_json(command: str, data: bytes) -> bool:
    try:
        document = json.loads(data)
        if not isinstance(document, dict) or not document.pop("properties", None):
            return False
        return sealed_json(command, document) == data.replace(b"\r\n", b"\n")
    except (ValueError, RecursionError):
        return False


def sealed_sheet(sheet: "Image") -> bytes:
    """The black edge stays if an editor drops the seal, so that the file does not then pass for an unsealed sheet."""
    from PIL import ImageOps, PngImagePlugin

    sheet = ImageOps.expand(sheet, 1)
    notes, file = PngImagePlugin.PngInfo(), BytesIO()
    notes.add_text(_PNG_KEY, _seal("sprites", sheet.tobytes()))
    sheet.save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def is_own_sheet(data: bytes) -> bool:
    from PIL import Image

    try:
        with Image.open(BytesIO(data), formats=["PNG"]) as image:
            return image.info.get(_PNG_KEY) == _seal("sprites", image.tobytes()) or first_release.is_sheet(image)
    except Exception:  # Pillow reports damage through many unrelated exception types.
        return False


def is_own_recording(game: str, data: bytes) -> bool:
    """A recording has checksums of its own, and is one line that any editing by hand would disturb."""
    from rebellion.games.recording import VERSION

    try:
        contents = json.loads(data)
    except (ValueError, RecursionError):
        return False
    return (
        isinstance(contents, dict)
        and [key for key in contents if key != "game"] == ["recording", "setup", "controls", "checksums"]
        and contents.get("game", "battle") == game
        and contents["recording"] in range(1, VERSION + 1)
        and json.dumps(contents, separators=(",", ":")).encode() == data.rstrip(b"\r\n")
    )
