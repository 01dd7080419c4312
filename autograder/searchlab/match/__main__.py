import sys
from importlib.util import find_spec

if __name__ == "__main__":
    if find_spec("searchlab.topics.othello") is None:
        sys.exit("searchlab.match plays Othello matches: run it in the kit of that assignment")

    from searchlab.topics.othello.match_command import main

    sys.exit(main())
