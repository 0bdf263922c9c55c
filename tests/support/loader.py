"""Frames a fragment as a story, and collects its errors."""

from pathlib import Path

import pytest

from rebellion.loader import StoryError
from tests.support.stories import story_from

TOLL_BRIDGE = Path(__file__).parents[1] / "loader" / "toll_bridge.yaml"

FRAME = """\
heroes:
  knight:
    start: gate
vars:
  warned: false
  trust: {start: 0, min: -3, max: 3}
  mood: [calm, angry]
items:
  bread: {price: 4, max: 5}
speakers:
  squire: The squire
scenes:
  gate:
    text: The gate is shut.
    choices:
      - text: Knock
        if: warned
        do: trust += 1
        reply:
          - Nobody comes.
          - You wait.
        goto: cellar
      - {text: Leave, goto: home}
  cellar:
    text: It is dry.
    goto: home
  home:
    ending: Home
"""


def framed(old, new):
    assert FRAME.count(old) == 1
    return FRAME.replace(old, new)


def errors_in(text):
    with pytest.raises(StoryError) as caught:
        story_from(text)
    return caught.value.diagnostics


def only_error(text):
    errors = errors_in(text)
    assert len(errors) == 1, "\n".join(map(str, errors))
    return errors[0]
