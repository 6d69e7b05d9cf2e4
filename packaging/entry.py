"""What the bundle's executables run."""

import multiprocessing

from deadfront.cli.main import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # the playtest worker is this same executable
    main()
