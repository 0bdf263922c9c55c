"""Whether a typed or picked answer counts as right."""

from rebellion.story.answers.judge import is_right, wrongly_accepted
from rebellion.story.answers.numbers import is_supported
from rebellion.story.answers.tokens import plain_form

__all__ = ["is_right", "is_supported", "plain_form", "wrongly_accepted"]
