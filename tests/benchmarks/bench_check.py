"""`check` on the published scenarios, schema and rules, against check-jsonschema on the schema alone."""

import sys
from pathlib import Path

from measure import CORPUS, DEADFRONT, command, medians, report

SCHEMA = Path(__file__).parents[2] / "schema" / "m44.schema.json"


def main():
    files = sorted(CORPUS.glob("*.m44"))
    reference = command(sys.executable, "-m", "check_jsonschema", "--schemafile", SCHEMA, *files)
    theirs, ours = medians(reference, command(*DEADFRONT, "check", CORPUS))
    report(f"check-jsonschema, {len(files)} files", theirs, "s")
    report(f"check, {len(files)} files", ours / theirs, "x that", at_most=0.5, note=f"{ours:.3f} s")


if __name__ == "__main__":
    main()
