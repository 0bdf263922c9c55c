"""One line of the benchmark table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    work: str
    measured: str
    target: str
    met: bool
    baseline: str = ""
