"""Checks that parsed JSON has the shape that a stored format promises."""

from typing import Any

_NAMES = {int: "a whole number", str: "text", bool: "true or false", type(None): "null", list: "a list"}
_LARGEST = 2**64


class Misshapen(Exception):
    pass


def require(value: Any, shape: Any, where: str = "") -> None:
    """A shape is a type, a tuple of types, `[shape]`, `{str: shape}`, or a dict of the shapes of named keys."""
    if isinstance(shape, list):
        require(value, list, where)
        for index, member in enumerate(value):
            require(member, shape[0], f"{where}[{index}]")
    elif isinstance(shape, dict):
        if not isinstance(value, dict):
            raise Misshapen(f"{where} should be a table")
        for key, member in (dict.fromkeys(value, shape[str]) if str in shape else shape).items():
            inner = f"{where}.{key[:40]}".lstrip(".")
            if key not in value:
                raise Misshapen(f"{inner} is missing")
            require(value[key], member, inner)
    else:
        kinds = shape if isinstance(shape, tuple) else (shape,)
        if type(value) not in kinds:
            raise Misshapen(f"{where} should be {' or '.join(_NAMES[kind] for kind in kinds)}")
        if type(value) is int and abs(value) > _LARGEST:
            raise Misshapen(f"{where} is too large")
