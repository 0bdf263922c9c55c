"""`python -m benchmarks [AREA...]` measures each figure beside its target and prints a Markdown table."""

import os
import pkgutil
import sys
from importlib import import_module
from pathlib import Path

# An installed game runs from compiled bytecode, as its libraries do.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
modules = [
    import_module(f"benchmarks.{found.name}")
    for found in pkgutil.iter_modules([str(Path(__file__).parent)])
    if found.name != "__main__" and found.name in (sys.argv[1:] or [found.name])
]
if __name__ == "__main__":
    print("| Work | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
    for module in modules:
        for figure in getattr(module, "measure", list)():
            met = "yes" if figure.met else "no"
            print(f"| {figure.work} | {figure.measured} | {figure.baseline} | {figure.target} | {met} |", flush=True)
