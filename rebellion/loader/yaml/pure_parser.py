"""PyYAML's parser in pure Python, made to read what libyaml reads, for machines that lack libyaml."""

from typing import Any

import yaml

_Loader: Any = yaml.BaseLoader


class PureParser(_Loader):  # type: ignore[misc]
    """The scanner decides by `peek` and takes its text by `prefix`, so a character can be passed off as another."""

    def _scan(self, scan: Any, disguises: dict[str, str], *arguments: Any) -> Any:
        true_peek = super().peek

        def peek(index: int = 0) -> str:
            letter: str = true_peek(index)
            return disguises.get(letter, letter)

        self.peek = peek
        try:
            return scan(*arguments)
        finally:
            del self.peek

    def _refuse(self, problem: str) -> Exception:
        return yaml.MarkedYAMLError(problem=problem, problem_mark=self.get_mark())

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        token = self._scan(super().scan_plain, {"?": "x", "\t": " "})
        if self.flow_level and self.peek() == ":" and self.peek(1) in ",[]{}":
            raise self._refuse("found unexpected ':'")
        if self.flow_level and ":?" in token.value:
            raise yaml.MarkedYAMLError(problem="found unexpected ':'", problem_mark=token.start_mark)
        return token

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        start = self.pointer
        spaces = super().scan_plain_spaces(indent, start_mark)
        if any(0 <= margin.find("\t") < indent for margin in self.buffer[start : self.pointer].split("\n")[1:]):
            raise self._refuse("found a tab character that violates indentation")
        return spaces

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        return self._scan(super().scan_block_scalar_indicators, {"\t": " ", "#": " "}, start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> None:
        self._scan(super().scan_block_scalar_ignored_line, {"\t": " "}, start_mark)

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            raise self._refuse("found a tab character where an indentation space is expected")
        return found

    def scan_block_scalar_breaks(self, indent: int) -> Any:
        found = super().scan_block_scalar_breaks(indent)
        if self.peek() == "\t" and self.column < indent:
            raise self._refuse("found a tab character where an indentation space is expected")
        return found

    def scan_flow_scalar(self, style: str) -> Any:
        start = self.get_mark()
        try:
            token = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError):
            problem = "found invalid Unicode character escape code"
            raise yaml.MarkedYAMLError("while parsing a quoted scalar", start, problem, self.get_mark()) from None
        return token
