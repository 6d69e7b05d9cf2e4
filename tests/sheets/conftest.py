from itertools import count

import pypdfium2
import pytest

from deadfront.sheets.options import Paper, PrintOptions
from deadfront.sheets.pdf import write_pdf


@pytest.fixture(autouse=True)
def _application(qapp):
    """Tidying text asks Qt about fonts, and would start an application that cannot have widgets."""


class Printed:
    """A PDF as a reader's program sees it."""

    def __init__(self, path):
        self.document = pypdfium2.PdfDocument(path.read_bytes())
        self.pages = list(self.document)
        self.texts = [" ".join(page.get_textpage().get_text_range().split()) for page in self.pages]
        self.text = " ".join(self.texts)

    def outline(self):
        return [
            (item.level, item.get_title(), item.get_dest().get_index()) for item in self.document.get_toc()
        ]


@pytest.fixture
def printed(qapp, tmp_path):
    """Call it with a scenario, a list of them or a campaign, and any print options."""
    numbers, opened = count(), []

    def export(subject, paper=Paper.A4, **choices):
        path, options = tmp_path / f"{next(numbers)}.pdf", PrintOptions(paper, **choices)
        pages = write_pdf(subject if isinstance(subject, list) else [subject], path, options)
        opened.append(Printed(path))
        assert len(opened[-1].pages) == pages
        return opened[-1]

    yield export
    for each in opened:
        each.document.close()
