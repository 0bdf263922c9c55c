"""Runs the `rebellion` command in the test's own process."""

from click.testing import CliRunner

from rebellion.cli import main


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
