import sys

from nl2intent.cli import main

if __name__ == "__main__":
    sys.exit(main())
