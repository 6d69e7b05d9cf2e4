"""The manual stays true: its links lead somewhere, its example opens, and its commands run."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from deadfront.cli.commands import deadfront
from deadfront.formats.files import decode, save
from deadfront.rules.checker import check
from support import ROOT

COMMAND = re.compile(r"^(?:deadfront|python packaging/launch.py) (?!test|bundle)([a-z]+\b.*)", re.MULTILINE)
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]


def blocks(language, page):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


EXAMPLE = blocks("json", ROOT / "docs" / "file-formats.md")[0].encode()
COMMANDS = sorted(
    {
        line
        for page in PAGES
        for block in blocks("sh", page)
        for line in re.findall(
            r"^(?:deadfront|python packaging/launch.py) ((?:check|convert|export|playtest|rules).*)",
            block,
            re.M,
        )
    }
)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_rules_page_is_up_to_date():
    tool = runpy.run_path(ROOT / "tools" / "write_rules_page.py")
    assert tool["PAGE"].read_text(encoding="utf-8") == tool["page_text"](), "run tools/write_rules_page.py"


def test_the_example_file_keeps_every_rule():
    assert not any(finding.fails(strict=True) for finding in check(decode(EXAMPLE)))


@pytest.mark.parametrize("line", COMMANDS)
def test_command(line, qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "scenarios", "scenarios")
    Path("my-folder").mkdir()
    for name in ("my-battle.z44", "my-battle.m44", "my-folder/another.m44"):
        save(decode(EXAMPLE), Path(name))
    result = CliRunner().invoke(deadfront, shlex.split(line, comments=True), catch_exceptions=False)
    assert result.exit_code == 0, result.output
