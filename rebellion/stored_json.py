"""Versioned JSON formats: migrating old versions, and checking what is read against a dataclass."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from functools import cache, partial
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, TypeVar

from rebellion.safe_text import one_line

if TYPE_CHECKING:
    from cattrs import Converter

Json = dict[str, Any]
Model = TypeVar("Model")

_KINDS = {int: "a whole number", str: "text", bool: "true or false", float: "a number"}
_LARGEST = 2**64


class StorageError(Exception):
    """The message is a sentence for the player."""


class NewerFileError(StorageError):
    """A later release can read it."""


@dataclass(frozen=True)
class Format:
    name: str
    migrations: Sequence[Callable[[Json], Json]] = ()
    """The first takes version 1 to version 2, and so on. Adding one raises the version."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def encode(self, body: object, indent: int | None = None) -> bytes:
        """`body` is a dataclass or a mapping."""
        table = body if isinstance(body, Mapping) else to_json(body)
        whole = {"format": self.name, "version": self.version, **table}
        return json.dumps(whole, indent=indent, default=to_json).encode() + b"\n"

    def parse(self, data: bytes, file: str) -> Json:
        """In today's shape, with `version` left as it was written. `file` is for messages."""
        try:
            table: Json | list[Any] = json.loads(data)
        except (ValueError, RecursionError) as error:
            where = f" at line {error.lineno}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else ""
            raise StorageError(f"{file} is damaged: it is cut off, or is not valid JSON{where}.") from None
        if not isinstance(table, dict) or table.get("format") != self.name:
            raise StorageError(f"{file} is not a {self.name} file.")
        version = table.get("version")
        if type(version) is not int or version < 1:
            raise StorageError(f"{file} is damaged: its version number is missing, or is not a whole number.")
        if version > self.version:
            raise NewerFileError(f"{file} comes from a newer version of the game. Update the game to open it.")
        try:
            for migrate in self.migrations[version - 1 :]:
                table = migrate(table)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise StorageError(f"{file} is damaged: it does not have the shape of version {version}.") from None
        return table


def digest(data: bytes, size: int = 6) -> str:
    return blake2b(data, digest_size=size).hexdigest()


def to_json(value: Any) -> Any:
    """What `json` cannot write by itself."""
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, Mapping):
        return dict(value)
    return {each.name: getattr(value, each.name) for each in fields(value)}


def structured(table: object, model: type[Model], file: str, using: "Converter | None" = None, part: str = "") -> Model:
    """Raises StorageError, naming the first value that does not fit. `part` is where in the file the table is."""
    from cattrs import BaseValidationError, transform_error

    try:
        return (using or converter()).structure(table, model)
    except BaseValidationError as error:
        cause, _, where = transform_error(error, part, _cause)[0].partition(" @ ")
    except (TypeError, ValueError, RecursionError) as error:
        cause, where = _cause(error, None), part
    where = where.replace("['", ".").replace("']", "").lstrip(".")
    raise StorageError(f"{file} is damaged: {one_line(where)[:120] or 'it'} {cause}.")


@cache
def converter() -> "Converter":
    """Strict about single values, where cattrs would turn "3" into 3 and 3 into "3"."""
    from cattrs import Converter

    made = Converter()
    for kinds in ((int,), (str,), (bool,), (float, int)):
        made.register_structure_hook(kinds[0], partial(_single, kinds))
    for union, either in (
        (int | bool | str, (int, bool, str)),
        (int | bool | str | None, (int, bool, str, type(None))),
    ):
        made.register_structure_hook(union, partial(_single, either))
    made.register_structure_hook(datetime, _date)
    return made


class WrongValue(ValueError):
    """For hooks. Its text follows the name of the value, as in "is too large"."""


def _single(kinds: tuple[type, ...], value: object, _: object) -> object:
    if type(value) not in kinds:
        raise WrongValue(f"should be {' or '.join(_KINDS[kind] for kind in kinds if kind in _KINDS)}")
    if isinstance(value, (int, float)) and not abs(value) <= _LARGEST:
        raise WrongValue("is too large")
    return value


def _date(value: str, _: object) -> datetime:
    try:
        return datetime.fromisoformat(value).astimezone()
    except (TypeError, ValueError, OverflowError, OSError):
        raise WrongValue("should be a date") from None


def _cause(error: BaseException, _: type | None) -> str:
    if isinstance(error, WrongValue):
        return str(error)
    if unknown := getattr(error, "extra_fields", None):
        return f"has an unknown key, {min(unknown)!r:.40}"
    return "is missing" if isinstance(error, KeyError) else "has the wrong shape"
