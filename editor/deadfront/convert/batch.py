"""Converting scenario files, for the command and the window alike."""

from collections.abc import Callable, Container, Hashable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from deadfront.convert.converter import Conversion, ConversionError
from deadfront.formats.errors import FileError
from deadfront.formats.files import load, save
from deadfront.formats.outputs import OutputExists, OutputIsInput, check_output, make_folder
from deadfront.rules.checker import check
from deadfront.rules.rule import Finding, Severity
from deadfront.scenario.model import Scenario


class FileReport(NamedTuple):
    status: Literal["converted", "refused", "skipped", "failed"]
    lines: Sequence[str]  # what was done, or why not
    needs: str | None = None  # the option that would change that: date, caves or replace
    findings: Sequence[Finding] = ()  # the errors and warnings that stand in the result


def convert_file(
    path: Path,
    output: Path,
    convert: Callable[[Scenario], Conversion],
    input_ids: Container[Hashable],
    replace: bool,
) -> FileReport:
    try:
        original = load(path)
        check_output(output, input_ids, replace)
        conversion = convert(original)
        make_folder(output.parent)
        save(conversion.scenario, output)
    except ConversionError as refusal:
        return FileReport("refused", [str(refusal)], refusal.needs)
    except OutputExists as error:
        return FileReport("skipped", [str(error)], "replace")
    except FileError as error:
        return FileReport("skipped" if isinstance(error, OutputIsInput) else "failed", [str(error)])
    findings = [each for each in check(conversion.scenario) if each.severity is not Severity.NOTE]
    return FileReport("converted", conversion.report, findings=[each for each in findings if not each.waiver])
