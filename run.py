"""Sets up a private environment in .venv when it is needed, then plays or tests.

python3 run.py [ARGUMENTS]       the same as `rebellion [ARGUMENTS]`
python3 run.py test [ARGUMENTS]  the same as `pytest [ARGUMENTS]`
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def set_up(for_tests: bool) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    receipts = [ENVIRONMENT / name for name in (["for-tests"] if for_tests else ["for-play", "for-tests"])]
    if PYTHON.exists() and any(receipt.is_file() and receipt.read_text() == wanted for receipt in receipts):
        return
    print("Setting up in .venv. This happens once, and takes a minute.", file=sys.stderr)
    try:
        if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode:
            venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
        install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
        subprocess.run([*install, ".[dev]" if for_tests else "."], cwd=ROOT, check=True, stdin=subprocess.DEVNULL)
        receipts[0].write_text(wanted)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}\nIt needs a network, and on Debian or Ubuntu the python3-venv package.")


def main(arguments: list) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Rebellion needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    set_up(testing)
    if testing:
        os.chdir(ROOT)
    module = ["pytest", "-n", "auto", *arguments[1:]] if testing else ["rebellion", *arguments]
    command = [str(PYTHON), "-P", "-m", *module]
    if os.name == "nt":
        # Windows has no true exec. Ctrl+C is left to the game.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
