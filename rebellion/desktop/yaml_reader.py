"""Lends the loader to a lobby, and imports it only when a file is read."""

from collections.abc import Mapping
from typing import Any


def read_yaml(section: str, data: bytes, name: str) -> Mapping[str, Any]:
    from rebellion.loader.lone_section import read_section

    return read_section(section, data, name)
