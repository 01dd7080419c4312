import sys

from searchlab.topics.othello.match_command import main

if __name__ == "__main__":
    sys.exit(main())
