"""Build, check or serve the course with this checkout's `sitegen`. Try `python build.py --help`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parent / "site"))
    from sitegen.commands.cli import main

    sys.exit(main())
