import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF

from deadfront.draw.box import Box

boxes = st.builds(Box, *[st.integers(-5, 5)] * 2, *[st.integers(1, 6)] * 2)


@given(boxes, boxes)
def test_boxes_overlap_as_qts_rectangles_do(one, other):
    shared = QRectF(*one) & QRectF(*other)
    assert one.overlap(other) == pytest.approx(shared.width() * shared.height())
