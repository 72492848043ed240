"""`python -m tests.pyodide [PATH…]` runs tests in the Python of the site, under Node.js.

There NumPy's usual integer has 32 bits, and an overflow is silent.
"""

import gzip
import json
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from gamecore.hosts.site import downloads, packs

ROOT = Path(__file__).parents[2]
HALVES = [
    ["tests/run_for_it", "tests/classroom", "tests/high_noon"],
    ["tests/chipsy_king", "tests/core", "tests/probability", "tests/simulation", "tests/coding"],
]
PURE_HYPOTHESIS = "hypothesis==6.140.3"
"""Later ones have compiled parts."""


def main():
    downloads.check_tools()
    parts = downloads.fetch()
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "libraries.bin").write_bytes(packs.libraries(parts))
        Path(scratch, "stdlib.zip").write_bytes(gzip.decompress(packs.standard_library(parts)))
        install = [sys.executable, "-m", "pip", "install", "--target", f"{scratch}/tools"]
        downloads.run("Installing hypothesis", *install, PURE_HYPOTHESIS, "pygments")
        places = [parts.pyodide, scratch, ROOT, sysconfig.get_path("purelib")]
        runs = []
        for at, paths in enumerate([sys.argv[1:]] if sys.argv[1:] else HALVES):
            command = [
                shutil.which("node"),
                ROOT / "tests/pyodide/run.mjs",
                *places,
                json.dumps(paths),
            ]
            with (log := Path(scratch, f"{at}.log")).open("w") as output:
                runs.append((subprocess.Popen(command, stdout=output, stderr=output), log))
        failed = [process.wait() for process, _ in runs]
        print(*(log.read_text() for _, log in runs), sep="\n")
    return int(any(failed))


if __name__ == "__main__":
    raise SystemExit(main())
