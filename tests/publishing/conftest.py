"""One cache, one published site, one host and one browser for all these tests."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.commands import run
from tools.harness.browser import CHROMIUM, PATIENCE_MS, WIDE, Player, StaticHost, chromium
from tools.harness.sample_session import MARKET_TOWN

AXE = "4.14.1"
AXE_SHA512 = "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ=="


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.xdist_group("publishing"))


@pytest.fixture(scope="package")
def shared_home(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("needs npm, to fetch Pyodide")
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="package")
def host(tmp_path_factory):
    with StaticHost(tmp_path_factory.mktemp("host")) as host:
        yield host


@pytest.fixture(scope="package")
def publish(shared_home):
    def publish(story, out, *options, code=0):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("REBELLION_HOME", str(shared_home))
            result = run("publish", *["--story", story] * bool(story), "--out", out, *options)
        assert result.exit_code == code, result.output
        return result.output

    return publish


@pytest.fixture(scope="package")
def market(publish, host):
    """Its path on the host."""
    said = publish(MARKET_TOWN, host.folder / "games" / "market town")
    assert "compiles its Python itself" not in said
    return "games/market%20town/"


@pytest.fixture
def runtime_folder(market, shared_home):
    return next((shared_home / "cache").glob("pyodide-*"))


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium or Chrome on the PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, host):
    """Opens a tab. The test fails if any page throws, or asks anything of a host but the test's own."""
    contexts, faults = [], []

    def visit(path, device=WIDE, *, beside=None, script="", wait=True, **options):
        address = path if path.startswith("http") else host.address + path
        context = beside.page.context if beside else browser.new_context(**device, **options)
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        page, own = context.new_page(), (address, host.address, "blob:", "data:")
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.add_init_script(script)
        page.goto(address)
        return Player(page).wait_for_title() if wait else Player(page)

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="package")
def axe(shared_home, tmp_path_factory):
    """Gives what axe-core finds wrong with a page, of any gravity."""
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run([shutil.which("npm"), "pack", f"axe-core@{AXE}", "--silent"], cwd=folder, check=True)
    packed = folder / f"axe-core-{AXE}.tgz"
    assert base64.b64encode(hashlib.sha512(packed.read_bytes()).digest()).decode() == AXE_SHA512
    with tarfile.open(packed) as archive:
        script = archive.extractfile("package/axe.min.js").read().decode()

    def faults(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(script)
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(each["id"], each["nodes"][0]["html"]) for each in found]

    return faults
