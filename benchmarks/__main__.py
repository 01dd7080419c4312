"""`python -m benchmarks [NAME...]` runs the named benchmarks, or all of them."""

from __future__ import annotations

import importlib
import sys
from pathlib import Path

from benchmarks.measuring import Figure


def verdict(figure: Figure) -> str:
    if figure.at_most is not None:
        return (
            f"{'met' if figure.value <= figure.at_most else 'MISSED'}: at most {figure.at_most:g}"
        )
    if figure.at_least is not None:
        met = figure.value >= figure.at_least
        return f"{'met' if met else 'MISSED'}: at least {figure.at_least:g}"
    return ""


def main(wanted: list[str]) -> None:
    known = sorted(path.stem[len("bench_") :] for path in Path(__file__).parent.glob("bench_*.py"))
    if set(wanted) - set(known):
        sys.exit(f"choose from: {', '.join(known)}")
    for name in wanted or known:
        module = importlib.import_module(f"benchmarks.bench_{name}")
        print(f"\n{name}: {module.__doc__}")
        for figure in module.figures():
            row = f"  {figure.name:<58}{figure.value:>9.2f} {figure.unit:<4} {verdict(figure)}"
            print(row.rstrip(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
