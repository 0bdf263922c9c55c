"""What a fight must know in order to keep score. The story's fights keep none."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class ScoreTerms:
    before: int = 0
    """Points from the earlier fights of the same run."""
    percent: int = 100
    """What this fight's points are worth."""
