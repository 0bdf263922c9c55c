import os
import shutil

import pytest

from rebellion.publishing import runtime
from rebellion.publishing.errors import PublishError
from tools.harness.browser import StaticHost


@pytest.fixture
def cdn(runtime_folder, tmp_path, monkeypatch):
    """A local server in the CDN's place, on a machine with no npm."""
    with StaticHost(shutil.copytree(runtime_folder, tmp_path / "cdn")) as host:
        monkeypatch.setattr(runtime, "CDN", host.address)
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield host


def fetch(folder=None):
    return runtime.runtime(folder, lambda news: None)


def test_without_npm_it_comes_from_the_cdn_once(cdn):
    assert fetch() == fetch() == {file.name: file.read_bytes() for file in cdn.folder.iterdir()}
    assert len(cdn.asked) == len(runtime.SHA256)


def test_a_damaged_cache_is_fetched_again(cdn, home):
    good = fetch()
    next(home.rglob("pyodide.mjs")).write_text("alert(1)")
    assert fetch() == good


@pytest.mark.skipif(os.name == "nt", reason="the failing npm is a shell script")
def test_when_every_route_fails_each_cause_is_named_and_nothing_is_kept(cdn, tmp_path, home):
    (tmp_path / "bin").mkdir()
    (npm := tmp_path / "bin" / "npm").write_text("#!/bin/sh\necho 'npm error network' >&2\nexit 1\n")
    npm.chmod(0o755)
    (cdn.folder / "pyodide.asm.mjs").write_text("alert(1)")
    with pytest.raises(
        PublishError, match=r"npm error network.*asm\.mjs does not have the expected checksum.*--runtime"
    ):
        fetch()
    assert not list(home.rglob("pyodide*"))


def test_a_named_copy_is_used_and_checked(cdn):
    assert fetch(cdn.folder).keys() == runtime.SHA256.keys()
    (cdn.folder / "python_stdlib.zip").unlink()
    with pytest.raises(PublishError, match=r"is not a copy of Pyodide.*python_stdlib\.zip cannot be read"):
        fetch(cdn.folder)
    assert not cdn.asked
