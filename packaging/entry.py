"""What the bundle's executables run."""

import sys
from pathlib import Path

from deadfront.cli.main import main
from deadfront.gui import forerunner

if __name__ == "__main__":
    # The forerunner and the playtest worker are this same executable.
    if sys.argv[1:-1] == forerunner.ARGUMENTS:
        forerunner.answer(Path(sys.argv[-1]))
    import multiprocessing

    multiprocessing.freeze_support()
    main()
