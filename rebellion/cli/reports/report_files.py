"""The options `--junit` and `--sarif`, and the files that they name."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from rebellion.cli.output_files.checksums import is_own_json, is_own_text, sealed_json, sealed_text
from rebellion.cli.output_files.writing import Output
from rebellion.cli.reports.junit import Case, as_junit, check_cases
from rebellion.paths import CAMPAIGN

_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)
junit_option = click.option("--junit", type=_FILE, help="Also write the results to this file as JUnit XML.")
sarif_option = click.option("--sarif", type=_FILE, help="Also write the findings to this file as SARIF 2.1.0.")


class ReportFiles:
    """Made before the work, so that a file which may not be written is refused at once."""

    def __init__(
        self,
        command: str,
        story: Path | None,
        force: bool,
        junit: Path | None,
        sarif: Path | None = None,
        inputs: Sequence[Path] = (),
    ) -> None:
        self._command, self.story = command, story or CAMPAIGN

        def output(path: Path | None, is_own: Callable[[str, bytes], bool]) -> Output | None:
            if path is None:
                return None
            reads = (self.story, *inputs)
            made = Output(path, partial(is_own, command), force, story, reads, makes_folders=True, failure_code=2)
            made.check()
            return made

        if junit and sarif and os.path.realpath(junit) == os.path.realpath(sarif):
            raise click.UsageError("--junit and --sarif name the same file. Give each its own.")
        self._junit, self._sarif = output(junit, is_own_text), output(sarif, is_own_json)

    def write_junit(self, cases: Iterable[Case]) -> None:
        if self._junit:
            self._junit.write(sealed_text(self._command, as_junit(self._command, list(cases)), "html"))

    def write_check(self, report: Callable[[], Mapping[str, Any]], strict: bool) -> None:
        """`report` gives what `check --json` prints."""
        if self._junit:
            self.write_junit(check_cases(report(), self.story, strict))
        if self._sarif:
            from rebellion.cli.reports.sarif import as_sarif

            self._sarif.write(sealed_json(self._command, as_sarif(report(), self.story)))
