"""Adding to the story's language makes mypy name the places that must handle it."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import rebellion
from rebellion.story.scenes import EXITS, Exit, Match

AREAS = ("rebellion/story", "rebellion/engine", "rebellion/check/model", "rebellion/check/proof")

ADDITIONS = {
    "logic.py": {
        "Arithmetic = Literal[": 'Arithmetic = Literal["new_sum", ',
        "Assignment = Literal[": 'Assignment = Literal["new_assignment", ',
        "Comparison = Literal[": 'Comparison = Literal["new_comparison", ',
        "\nExpr = ": "\nclass new_node: ...\nExpr = new_node | ",
        "\nChange = ": "\nclass new_effect: ...\nChange = new_effect | ",
    },
    "scenes.py": {"\nExit = ": "\nclass new_scene: ...\nExit = new_scene | "},
}
PLACES = {
    "new_sum": "logic.operation expressions._arithmetic",
    "new_assignment": "logic.result",
    "new_comparison": "logic.operation logic.opposite arithmetic.compared",
    "new_node": "logic.subexpressions ranges.range_of evaluation.reading state_packing.cells_in "
    "moves.conjuncts compiler.value compiler.gap expressions.where expressions.number",
    "new_effect": "working_state.run story_contents.add_effect effects._puts_of",
    "new_scene": "scenes.links scenes.links_without_calls "
    "engine.step working_state._enter step_budget._cost scene_moves._ways_out "
    "graph._changes_in_place playthrough._is_only_read",
}


def function_at(path, line):
    functions = (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.FunctionDef))
    return f"{path.stem}.{next(node.name for node in functions if node.lineno <= line <= node.end_lineno)}"


def test_mypy_names_every_place_that_an_addition_concerns(tmp_path):
    source = Path(rebellion.__file__).parent
    shutil.copytree(source, tmp_path / "rebellion", ignore=shutil.ignore_patterns("__pycache__"))
    for name, edits in ADDITIONS.items():
        path = tmp_path / "rebellion" / "story" / name
        text = path.read_text("utf-8")
        for old, new in edits.items():
            assert text.count(old) == 1
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", *AREAS]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    named = {addition: set() for addition in PLACES}
    for file, line, message in re.findall(r"^(.+?):(\d+): error: (.*)", report, re.MULTILINE):
        for addition in re.findall(r"\bnew_\w+", message):
            named[addition].add(function_at(tmp_path / file, int(line)))
    assert {addition: set(places.split()) - named[addition] for addition, places in PLACES.items()} == {
        addition: set() for addition in PLACES
    }, report


def test_every_kind_of_scene_has_a_key():
    assert set(EXITS.values()) == set(get_args(Exit)) - {Match} | set(Match.__subclasses__())
