"""Autosave for campaigns. A draft is an ordinary .c44 file, locked as a scenario's draft is."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from deadfront.formats.campaign import SUFFIX, save_campaign
from deadfront.formats.disk import write_atomically
from deadfront.gui import storage
from deadfront.gui.filing.recovery import Draft
from deadfront.scenario.campaign import Campaign


def new_draft() -> Draft:
    return Draft(_folder() / f"{os.urandom(8).hex()}{SUFFIX}")


def abandoned() -> Iterator[Draft]:
    return (draft for draft in map(Draft, sorted(_folder().glob(f"[!.]*{SUFFIX}"))) if draft.claim())


def write(draft: Draft, campaign: Campaign, home: Path | None) -> None:
    with suppress(OSError):  # the writing reports it
        _folder().mkdir(parents=True, exist_ok=True)
    draft.claim()
    write_atomically(draft.path.with_suffix(".home"), os.fsencode(home or ""))
    save_campaign(campaign, draft.path)


def home_of(draft: Draft) -> Path | None:
    """The file that the draft's campaign came from."""
    with suppress(OSError, ValueError):
        if name := draft.path.with_suffix(".home").read_bytes():
            return Path(os.fsdecode(name))
    return None


def _folder() -> Path:
    return storage.data_folder() / "campaign-drafts"
