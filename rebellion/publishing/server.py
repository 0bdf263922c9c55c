"""Serves a site from memory, on loopback, and tells its pages when the story has been saved."""

import errno
import json
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qs, urlsplit

from rebellion.publishing.errors import PublishError
from rebellion.publishing.site import INDEX, Site

HOST = "127.0.0.1"
USUAL_PORT = 8381
"""A browser keeps saves by port, so it is the same each time if it can be."""
_PORTS_TRIED = 20
_WAIT_SECONDS = 20


class SiteServer(ThreadingHTTPServer):
    def __init__(self, site: Site, port: int) -> None:
        self.site, self.files = site, dict(site.files)
        self._errors, self._revision = "", 0
        self._changed = threading.Condition()
        super().__init__((HOST, port), _Handler)

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def revise(self, site: Site | None, errors: str = "") -> None:
        """With no site, the last good one stays."""
        with self._changed:
            # A page may be half way through fetching the edition before.
            self.files = {**self.site.files, **(site or self.site).files}
            self.site, self._errors, self._revision = site or self.site, errors, self._revision + 1
            self._changed.notify_all()

    def news(self, seen: str) -> dict[str, Any]:
        """Waits a while, if the page has seen the latest."""
        with self._changed:
            self._changed.wait_for(lambda: str(self._revision) != seen, _WAIT_SECONDS)
            return {"revision": self._revision, "errors": self._errors, "site": self.site.contents}


def open_server(site: Site, port: int | None) -> SiteServer:
    """Raises PublishError."""
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]
    for each in ports:
        try:
            return SiteServer(site, each)
        except OSError as error:
            if error.errno != errno.EADDRINUSE or each == ports[-1]:
                raise PublishError(f"Port {each} cannot be used: {error.strerror}. Name another with --port.") from None
    raise AssertionError("the last port has raised")


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        url, server = urlsplit(self.path), self.server
        name = url.path.removeprefix("/") or INDEX
        # Another site can point a name of its own at loopback, and would then be able to read the story.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif name == "news":
            seen = parse_qs(url.query).get("seen", [""])[0]
            self._send(json.dumps(server.news(seen)).encode(), "application/json")
        elif name in server.site.pages:
            self._send(server.site.pages[name].encode(), "text/html; charset=utf-8")
        elif name in server.files:
            self._send(server.files[name], "application/octet-stream")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, data: bytes, kind: str) -> None:
        with suppress(ConnectionError):
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        pass
