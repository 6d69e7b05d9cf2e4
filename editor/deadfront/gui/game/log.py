"""What has happened in a game, in words."""

from collections.abc import Sequence
from itertools import takewhile
from operator import is_

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from deadfront.i18n import tr
from deadfront.playtest.results import Step


class GameLog(QTextEdit):
    """A paragraph a step."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.setAccessibleName(tr("Log"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._steps: Sequence[Step] = ()
        self.verticalScrollBar().rangeChanged.connect(lambda _, end: self.verticalScrollBar().setValue(end))

    def show_steps(self, steps: Sequence[Step]) -> None:
        kept = sum(1 for _ in takewhile(bool, map(is_, self._steps, steps)))
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for _ in self._steps[kept:]:
            cursor.movePosition(QTextCursor.MoveOperation.End)
            cursor.select(QTextCursor.SelectionType.BlockUnderCursor)
            cursor.removeSelectedText()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        for index in range(kept, len(steps)):
            text, heading = _line(steps[max(index - 1, 0)], steps[index])
            block, letters = QTextBlockFormat(), QTextCharFormat()
            block.setTopMargin(9 if heading else 3)
            letters.setFontWeight(QFont.Weight.DemiBold if heading else QFont.Weight.Normal)
            if not cursor.atStart():
                cursor.insertBlock(block)
            cursor.insertText(text, letters)
        cursor.endEditBlock()
        self._steps = steps


def _line(before: Step, step: Step) -> tuple[str, bool]:
    dice = f" ({', '.join(face.label for face in step.dice)})." if step.dice else "."
    text = step.sentence.replace(".", dice, 1)
    return text, (before.round, before.side) != (step.round, step.side)
