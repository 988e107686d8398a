"""The cards in a grid that fits its space, sewn together where they are a chain."""

from collections.abc import Sequence
from math import ceil
from typing import Literal

from PySide6.QtCore import (
    QItemSelectionModel,
    QMarginsF,
    QPoint,
    QSize,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QListView

from suture_core.views.scene import Card
from suture_desktop.cards.delegate import CardDelegate
from suture_desktop.cards.layout import COMPACT, ROOMY, room_for
from suture_desktop.cards.model import CardModel
from suture_desktop.widgets.lists import Index, PaintedList
from suture_desktop.widgets.theme import theme

_LEGIBLE = 0.7  # the share of the text size below which a chain scrolls instead of shrinking


class CardView(PaintedList):
    picked = Signal(int)
    picked_for_a_menu = Signal(int)
    opened = Signal(int)
    moved = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.chained = True
        self.selected: int | None = None
        self.chosen: set[int] = set()  # the places of all who are selected together
        self.keys: list[str] | None = None  # in a roster, the digit that selects each
        self.drop_place: int | None = None
        self._rows = 1
        self._dragged: int | None = None
        self.card_model = CardModel(self)
        self.setModel(self.card_model)
        self.setItemDelegate(CardDelegate(self))
        self.lie_on("ground")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(200, 90)

    @property
    def cards(self) -> list[Card]:
        return self.card_model.cards

    @property
    def scale(self) -> float:
        return theme.scale_in(self)

    def lie_on(self, ground: Literal["ground", "panel"]) -> None:
        self.ground = ground
        self.fill_with(QPalette.ColorRole.Base if ground == "panel" else QPalette.ColorRole.Window)

    def key_of(self, place: int) -> str:
        """The digit that selects a card. A chain's cards already show their places."""
        return "".join((self.keys or [])[place : place + 1])

    def choose(self, chosen: set[int], keys: list[str] | None) -> None:
        if (chosen, keys) != (self.chosen, self.keys):
            self.chosen, self.keys = chosen, keys
            self.canvas.update()

    def gaps(self) -> QMarginsF:
        across = (11 if self.chained and self._rows == 1 else 6) * self.scale
        return QMarginsF(across, 3 * self.scale, across, 3 * self.scale)

    def show_cards(self, cards: Sequence[Card], *, chained: bool) -> None:
        reshaped = (len(cards), chained) != (len(self.cards), self.chained)
        self.chained = chained
        self.card_model.show(cards)
        acting = [place for place, card in enumerate(cards) if card.cued]
        if acting and self.verticalScrollBar().maximum():
            self.scrollTo(self.card_model.index(acting[0]))
        if reshaped:
            self.setAccessibleName("The chain" if chained else "The roster")
            self.fit()

    def select(self, place: int | None) -> None:
        if place != self.selected:
            changed, self.selected = (self.selected, place), place
            for row in changed:
                if row is not None:
                    self.update(self.card_model.index(row))
        if place is not None and self.currentIndex().row() != place:
            flags = QItemSelectionModel.SelectionFlag.ClearAndSelect
            self.selectionModel().setCurrentIndex(self.card_model.index(place), flags)

    @property
    def columns(self) -> int:
        return max(1, self.canvas.width() // max(1, self.gridSize().width()))

    def fit(self) -> None:
        count, scale = max(1, len(self.cards)), self.scale
        width, height = self.width() - 1, self.height()

        def cell(rows: int) -> QSizeF:
            return QSizeF(width / ceil(count / rows), height / rows)

        def room(rows: int) -> float:
            # Past the size that is wanted, fewer rows are better.
            return min(scale, room_for(cell(rows) - QSizeF(12, 6) * scale, COMPACT))

        self._rows = max(range(1, min(count, 12) + 1), key=room)
        size = cell(self._rows)
        crowded = room(self._rows) < theme.scale * (_LEGIBLE if self.chained else 0.92)
        if crowded:
            width -= self.verticalScrollBar().sizeHint().width() + 2
            across = max(1, int(width // (185 * theme.scale)))
            size = QSizeF(width / across, min(height, (COMPACT.height() + 6) * theme.scale))
        bars = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            bars.ScrollBarAlwaysOn if crowded else bars.ScrollBarAlwaysOff
        )
        widest = ROOMY.width() * scale * (2.4 if self.chained else 1.8)
        tallest = ROOMY.height() * scale * 1.6
        self.setGridSize(QSize(int(min(size.width(), widest)), int(min(size.height(), tallest))))
        self.canvas.update()

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        # A list view would lay out and repaint every card, though no card changes its size.
        QAbstractItemView.dataChanged(self, first, last, roles)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the page moves the selection, wherever the keyboard is

    def _place_at(self, point: QPoint) -> int | None:
        index = self.indexAt(point)
        return index.row() if index.isValid() else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragged = self._place_at(event.position().toPoint())
        if self._dragged is not None and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(self._dragged)
            return
        place, self._dragged = self._dragged, None
        if place is not None and place not in self.chosen:  # several keep the menu for them all
            self.picked_for_a_menu.emit(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (place := self._place_at(event.position().toPoint())) is not None:
            self.opened.emit(place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged is not None:
            place = self._place_at(event.position().toPoint())
            self._mark_drop(None if place == self._dragged else place)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged, place, self._dragged = self._dragged, self.drop_place, None
        self._mark_drop(None)
        if dragged is not None and place is not None:
            self.moved.emit(dragged, place)

    def _mark_drop(self, place: int | None) -> None:
        if place != self.drop_place:
            self.drop_place = place
            shape = Qt.CursorShape.ArrowCursor if place is None else Qt.CursorShape.ClosedHandCursor
            self.canvas.setCursor(shape)
            self.canvas.update()
