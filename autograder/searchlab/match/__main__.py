import sys

from searchlab.match.main import main

if __name__ == "__main__":
    sys.exit(main())
