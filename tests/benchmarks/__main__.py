"""`python -m tests.benchmarks [section …]` prints one table, and fails if a bar is missed."""

import argparse
import ast
import importlib
from pathlib import Path


def sections():
    """Modules here that define `measure`. Found by reading, as some imports are slow."""
    return sorted(
        path.stem
        for path in Path(__file__).parent.glob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.FunctionDef) and node.name == "measure"
    )


def main():
    known = sections()
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("section", nargs="*", help=f"any of {', '.join(known)} (default: all)")
    chosen = parser.parse_args().section or known
    for name in chosen:
        if name not in known:
            parser.error(f"a section is one of {', '.join(known)}, not {name!r}")
    print("| Work | Bar | Measured | Met |\n|---|---|---|---|")
    all_met = True
    for name in chosen:
        for row in importlib.import_module(f"{__package__}.{name}").measure():
            met = "yes" if row.met else "**no**"
            print(f"| {row.work} | {row.bar} | {row.measured} | {met} |", flush=True)
            all_met = all_met and row.met
    return 0 if all_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
