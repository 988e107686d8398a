"""The log's lines, painted with their dice."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPalette, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from suture_core.views.scene import Line
from suture_desktop.gm.panels.log_model import LogModel
from suture_desktop.widgets.controls import ENTER_KEYS
from suture_desktop.widgets.dice import draw_die
from suture_desktop.widgets.keys import letter_of, on_numpad
from suture_desktop.widgets.lists import Index, PaintedList
from suture_desktop.widgets.paint import TOP, box, cached, width_of, wrapped, write
from suture_desktop.widgets.theme import theme

_INSET = 7
Text = tuple[QRectF, str, int, str, bool]


@lru_cache(maxsize=256)
def _arranged(line: Line, width: int, scale: float) -> tuple[list[Text], list[QRectF], int]:
    """Where a line's paragraphs and dice go, and its height."""
    texts: list[Text] = []
    room, top = width - 2 * _INSET, 4 * scale

    def put(text: str, size: float, colour: str, bold: bool = False) -> None:
        nonlocal top
        if text:
            height = wrapped(text, room, round(size * scale), bold, "sans")[0]
            texts.append(
                (QRectF(_INSET, top, room, height + 1), text, round(size * scale), colour, bold)
            )
            top += height + 2 * scale

    if line.tone == "round":
        top += 8 * scale
        put(line.headline.upper(), 11, "accent", True)
        return texts, [], round(top)
    colour = {"death": "bad", "ending": "warn"}.get(line.tone, "muted" if line.secret else "text")
    put(line.headline + ("  (secret)" if line.secret else ""), 13.5, colour, True)
    dice, side = [], round(22 * scale)
    across = max(1, room // (side + 3))
    for n in range(len(line.dice)):
        dice.append(
            QRectF(_INSET + n % across * (side + 3), top + n // across * (side + 3), side, side)
        )
    if dice:
        source, size = line.rolled_with, round(11 * scale)
        beside = QRectF(
            dice[-1].right() + 7, dice[-1].y() + 4 * scale, width_of(source, size) + 2, side
        )
        if beside.right() <= width and any(die.virtual for die in line.dice):
            texts.append((beside, source, size, "muted", False))
        top = dice[-1].bottom() + 3 * scale
    put(line.detail.replace(" → ", "\u00a0→\u00a0"), 12.5, "muted")
    put(line.story, 12.5, "text")
    put(line.handover, 12.5, "accent")
    return texts, dice, round(top + 3 * scale)


class LogDelegate(QStyledItemDelegate):
    def __init__(self, view: "LogView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(10, self._view.arranged(index.row())[2])

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line = self._view.log.rows[index.row()].line
        texts, dice, height = self._view.arranged(index.row())
        size = QSizeF(self._view.line_width, height)
        selected = self._view.selectionModel().isSelected(index)

        def paint_line(p: QPainter) -> None:
            if selected:
                box(p, QRectF(QPointF(), size), 8, "card", "line")
            for rect, text, px, colour, bold in texts:
                write(p, rect, text, px, colour, TOP, bold=bold, wrap=True)
            for rect, die in zip(dice, line.dice, strict=True):
                draw_die(p, rect.topLeft(), int(rect.width()), die)

        ratio = painter.device().devicePixelRatioF()
        pixmap = cached((line, selected), size, ratio, paint_line, "panel")
        painter.drawPixmap(option.rect.topLeft(), pixmap)


class LogView(PaintedList):
    fix_wanted = Signal(int)  # which die of the current line
    look_wanted = Signal()

    def __init__(self, log: LogModel) -> None:
        super().__init__()
        self.log = log
        self.line_width = 300
        self._from_end = 0  # how far the view is scrolled up; 0 follows the latest line
        self._adjusting = False
        self.setModel(log)
        self.fill_with(QPalette.ColorRole.Base)
        self.setItemDelegate(LogDelegate(self))
        self.setAccessibleName("The log")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().rangeChanged.connect(self._keep_place)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def arranged(self, row: int) -> tuple[list[Text], list[QRectF], int]:
        return _arranged(self.log.rows[row].line, self.line_width, theme.scale)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.scheduleDelayedItemsLayout()
        super().changeEvent(event)

    def follow(self) -> None:
        self._from_end = 0
        self.executeDelayedItemsLayout()  # or the window would be painted a second time for it
        self._keep_place()

    def _keep_place(self) -> None:
        """Older lines arrive at the top, so the place is kept from the end."""
        bar, self._adjusting = self.verticalScrollBar(), True
        bar.setValue(bar.maximum() - self._from_end)
        bar.setSingleStep(theme.px(20))
        self._adjusting = False

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        """Its lines are pictures, which are quicker to draw again than Qt is to shift them."""
        self.canvas.update()

    def verticalScrollbarValueChanged(self, value: int) -> None:
        """Qt would wait for the system to say where the mouse is. No line changes under it."""

    def _scrolled(self, value: int) -> None:
        bar = self.verticalScrollBar()
        if not self._adjusting:
            self._from_end = bar.maximum() - value
            if value == 0 and self._from_end and self.log.older:
                self.log.fetch_older()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.line_width != max(60, self.canvas.width()):
            self.line_width = max(60, self.canvas.width())
            self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid():
            within = event.position() - QPointF(self.visualRect(index).topLeft())
            self.setCurrentIndex(index)
            if self.log.desk.view.question is None:
                self.setFocus()
            for die, rect in enumerate(self.arranged(index.row())[1]):
                if rect.contains(within):
                    self.fix_wanted.emit(die)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.look_wanted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        moves = (
            key.Key_Up,
            key.Key_Down,
            key.Key_PageUp,
            key.Key_PageDown,
            key.Key_Home,
            key.Key_End,
        )
        if event.key() in ENTER_KEYS:
            self.look_wanted.emit()
        elif letter_of(event) == "F":
            self.fix_wanted.emit(0)
        elif event.key() in moves and not on_numpad(event):
            super().keyPressEvent(event)
        else:
            event.ignore()
