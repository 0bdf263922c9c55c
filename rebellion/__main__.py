"""Runs the command line: `python -m rebellion`."""

from rebellion.cli import main

main()
