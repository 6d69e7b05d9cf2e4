from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QImage, QPainter

from deadfront.sheets.flow import Flow, Row
from deadfront.sheets.options import Paper
from deadfront.sheets.page import Page
from deadfront.sheets.typeset import TextStyle, text_rows


def pour(shapes, fill):
    """Where each row lands, as (page, x, y). A shape is a row's height, gap and keep."""
    flow, landed = Flow(Page(Paper.A4)), []

    def paint(painter):
        landed.append((number, painter.transform().dx(), painter.transform().dy()))

    fill(flow, [Row(height, paint, gap, keep) for height, gap, keep in shapes])
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for number, page in enumerate(flow.pages):  # noqa: B007
            page.paint(painter, 1)
    return flow.body, landed


@given(st.lists(st.tuples(st.integers(5, 250), st.integers(0, 12), st.booleans()), max_size=60))
def test_rows_land_in_order_inside_the_margins_and_apart(qapp, shapes):
    body, landed = pour(shapes, Flow.in_columns)
    assert len(landed) == len(shapes)
    assert landed == sorted(landed)
    for index, ((page, x, y), (height, _, _)) in enumerate(zip(landed, shapes, strict=True)):
        assert body.top() - 0.01 <= y <= body.bottom() - height + 0.01
        assert all(y + height <= other[2] + 0.01 for other in landed[index + 1 :] if other[:2] == (page, x))


def test_the_last_columns_come_out_level(qapp):
    _, landed = pour([(10, 0, False)] * 20, Flow.in_columns)
    assert landed[0][2] == landed[10][2]


@given(st.integers(1, 160))
def test_a_heading_stays_with_its_text(qapp, before):
    _, landed = pour([(10, 0, False)] * before + [(10, 8, True), (10, 0, False)], Flow.in_columns)
    assert landed[-2][:2] == landed[-1][:2]


@given(st.integers(600, 760), st.integers(5, 200))
def test_a_banner_stays_with_its_columns(qapp, filled, first):
    def fill(flow, rows):
        flow.across(rows[:1])
        flow.part(rows[1:2], rows[2:], 2)

    _, landed = pour([(filled, 0, False), (20, 10, True), (first, 9, False), (10, 0, False)], fill)
    assert landed[1][0] == landed[2][0]


def test_a_paragraph_leaves_no_line_alone(qapp):
    assert [row.keep for row in text_rows("word " * 5, TextStyle(10), 30)] == [
        True,
        False,
        False,
        True,
        False,
    ]
