"""Writes schema/*.schema.json, so that the names in them are always the catalogue's and the rules'."""

import json
from pathlib import Path
from typing import Any

from schemas.m44_schema import m44_schema
from schemas.z44_schema import z44_schema

FOLDER = Path(__file__).parent.parent / "schema"


def schema_texts() -> dict[Path, str]:
    schemas: dict[str, Any] = {"z44": z44_schema(), "m44": m44_schema()}
    draft = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        FOLDER / f"{name}.schema.json": json.dumps(draft | schema, indent=1, ensure_ascii=False) + "\n"
        for name, schema in schemas.items()
    }


if __name__ == "__main__":
    for path, content in schema_texts().items():
        path.write_text(content, encoding="utf-8", newline="\n")
