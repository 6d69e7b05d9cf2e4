from pathlib import Path

import pytest
from click.testing import CliRunner

from deadfront.cli.commands import deadfront


@pytest.fixture
def run(qapp):
    return lambda line: CliRunner().invoke(deadfront, line, catch_exceptions=False)


@pytest.fixture
def link():
    """Makes a symbolic link, or skips the test where the system will not."""

    def make(name, target):
        try:
            Path(name).symlink_to(target, target_is_directory=(Path(name).parent / target).is_dir())
        except OSError:
            pytest.skip("this account may not make symbolic links")
        if not Path(name).is_symlink():
            pytest.skip("Wine makes no symbolic links")

    return make
