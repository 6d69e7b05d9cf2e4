"""`check` and `convert`, as whole commands."""

import shutil
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from measure import CORPUS, DEADFRONT, command, medians, report

SCHEMA = Path(__file__).parents[2] / "schema" / "m44.schema.json"


def main():
    files = sorted(CORPUS.glob("*.m44"))
    reference = command(sys.executable, "-m", "check_jsonschema", "--schemafile", SCHEMA, *files)
    theirs, ours, one = medians(
        reference, command(*DEADFRONT, "check", CORPUS), command(*DEADFRONT, "check", files[0])
    )
    report(f"check-jsonschema, {len(files)} files", theirs, "s")
    report(f"check, {len(files)} files", ours, "s", at_most=theirs / 2)
    report("check, 1 file", one, "s")
    with tempfile.TemporaryDirectory() as scratch:
        many, out = Path(scratch, "many"), Path(scratch, "out")
        many.mkdir()
        for number, path in enumerate(islice(cycle(files), 1000)):
            shutil.copyfile(path, many / f"{number}.m44")
        convert = command(
            *DEADFRONT, "convert", many, "-o", out, "--date", "1944-10-31", "--force", codes=(1,)
        )
        works = command(*DEADFRONT, "check", many), convert, command(*DEADFRONT, "check", out)
        for work, figure in zip(
            ("check", "convert", "check the converted"), medians(*works, runs=3), strict=True
        ):
            report(f"{work}, 1,000 files", figure, "s")


if __name__ == "__main__":
    main()
