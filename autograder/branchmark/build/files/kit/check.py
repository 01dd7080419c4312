"""Runs the visible tests on your code. Try `python check.py --help`."""

import os
import sys

if __name__ == "__main__":
    if sys.hexversion < 0x030A0000:
        sys.exit("check.py needs Python 3.10 or newer, but this is " + sys.version.split()[0])
    # This folder goes last, so that a file named random.py cannot hide the standard library's.
    folder = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != folder] + [folder]

    from importlib.machinery import PathFinder
    from importlib.util import module_from_spec
    from pathlib import Path

    # The kit's own searchlab is used, even where another is installed.
    spec = PathFinder.find_spec("searchlab", [folder])
    if spec is None or spec.loader is None:
        sys.exit("check.py: the searchlab folder is missing; unzip the whole kit")
    sys.modules["searchlab"] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules["searchlab"])

    from searchlab.kit.main import main

    sys.exit(main(Path(folder)))
