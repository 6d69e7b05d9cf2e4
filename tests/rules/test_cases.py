import json
from pathlib import Path

import pytest

from deadfront.formats.files import load
from deadfront.rules.checker import RULES, check, fix_all
from support import CORPUS, needs_corpus

CASES = Path(__file__).with_name("cases")
EXPECTED = json.loads((CASES / "expected.json").read_bytes())


def errors(scenario):
    return [finding.rule.id for finding in check(scenario) if finding.severity == "error"]


@pytest.mark.parametrize("name", EXPECTED)
def test_case_gives_exactly_its_errors(name):
    assert errors(load(CASES / name)) == EXPECTED[name]


@pytest.mark.parametrize("name", EXPECTED)
def test_fixes_settle_and_add_no_error_and_remove_no_unit(name):
    scenario = load(CASES / name)
    mended, _ = fix_all(scenario)
    assert set(errors(mended)) <= {
        *EXPECTED[name],
        "no-way-to-win",
    }  # lone strays make a game against the dead
    assert len(mended.units) >= len(scenario.units)
    assert not any(finding.fix() for finding in check(mended))


@needs_corpus
def test_published_scenarios_have_no_error_and_hardly_a_warning():
    findings = [finding for path in CORPUS for finding in check(load(path))]
    assert not any(finding.fails() for finding in findings)
    assert sum(finding.rule.id != "text-rule" for finding in findings) <= len(CORPUS) / 25


def test_every_rule_is_explained():
    assert all(len(rule.explanation) > 50 for rule in RULES.values())
