"""A story loads the same with libyaml and without."""

import random

import pytest
import yaml

from rebellion.loader import story_files
from rebellion.loader.yaml import parsing
from rebellion.loader.yaml.nodes import List, Scalar, Source
from rebellion.loader.yaml.pure_parser import PureParser
from rebellion.paths import CAMPAIGN
from tests.support.loader import FRAME

SAMPLE = FRAME + 'x:\n  a: |\n    One\n    two\n  b: [Who goes there?, "A \\u00e9", {c: Why? No.}]\n  c: one\n    two\n'
TYPED = [*"\t\t??::,,[]{}#-'\"\\|> \n", ": ", " #", "\\ud800", "\\U00110000", "😀", "\xa0"]


def outline(node):
    if isinstance(node, Scalar):
        return (node.value, node.plain, node.at, node.typed) if node.value else ""
    if isinstance(node, List):
        return [node.at, bool(node.flow), *map(outline, node.items)]
    return {name: outline(value) for name, value in node.values.items()}


def read_by_both(text, monkeypatch):
    results = []
    for parser in (yaml.CBaseLoader, PureParser):
        monkeypatch.setattr(parsing, "PARSER", parser)
        try:
            results.append([outline(root) for root in parsing.parse(Source("story.yaml", text)).documents])
        except parsing.Unparsable:
            results.append(None)
    return results


def test_the_campaign(monkeypatch):
    for file in story_files(CAMPAIGN):
        compiled, pure = read_by_both(file.read_text(encoding="utf-8"), monkeypatch)
        assert compiled == pure is not None, file


@pytest.mark.parametrize("text", ["a: {b: Why? No., c: [Who?]}", "a:\tb\tc\t# d", "a: [b,\tc]\t", "a: |\t# b\n  c"])
def test_what_pyyaml_alone_would_refuse(text, monkeypatch):
    compiled, pure = read_by_both(text, monkeypatch)
    assert compiled == pure is not None


def test_stray_punctuation(monkeypatch):
    dice = random.Random(1)
    for _ in range(400):
        text = SAMPLE[dice.choice([0, len(FRAME), len(FRAME)]) :]
        for _ in range(dice.randint(1, 2)):
            cut = dice.randrange(len(text))
            text = text[:cut] + dice.choice(TYPED) + text[cut:]
        compiled, pure = read_by_both(text, monkeypatch)
        assert compiled == pure, text
