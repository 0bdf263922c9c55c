"""Reads a colour, given by name or in hex."""

import re

from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import nearest
from rebellion.loader.values.names import BadValue
from rebellion.loader.values.scalars import single
from rebellion.loader.yaml.nodes import Node, is_blank


def read_colour(node: Node) -> str:
    if is_blank(node) and (bare := re.search(r"(?<=\s)#[0-9A-Fa-f]{3,8}\b", node.line)):
        message = "YAML takes `#` for the start of a comment. Put the colour in quotes."
        raise BadValue("syntax", message, fix=node.line.replace(bare[0], f'"{bare[0]}"', 1))
    typed = single(node, "a colour")
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", typed.strip().lower()):
        return "#" + (found[1] or "".join(figure * 2 for figure in found[2]))
    import webcolors  # Only for a story that names a colour.

    name = re.sub(r"[ _-]", "", typed.lower())
    if name not in webcolors.names():
        message = f'`{shorten(typed)}` is not a colour. Give a name from CSS, such as `navy`, or hex: `"#1a2b3c"`.'
        raise BadValue("bad-value", message, typed, nearest(name, webcolors.names()) or "")
    return str(webcolors.name_to_hex(name))
