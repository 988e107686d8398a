"""Lists: those whose rows are painted by a delegate, and those of plain lines."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QListView, QWidget

if TYPE_CHECKING:
    from PySide6.QtWidgets import QListWidget

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class PaintedList(QListView):
    def __init__(self) -> None:
        super().__init__()
        # Our own: handed a widget that Qt made, PySide loads every widget class to learn its type.
        self.canvas = QWidget()
        self.setViewport(self.canvas)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fill_with(self, role: QPalette.ColorRole) -> None:
        """With a background of its own, what lies behind it is not painted each time."""
        self.canvas.setBackgroundRole(role)
        self.canvas.setAutoFillBackground(True)


def show_lines(listing: "QListWidget", lines: list[str]) -> None:
    """The selection lasts for as long as the lines stay the same."""
    if lines != [listing.item(row).text() for row in range(listing.count())]:
        listing.clear()
        listing.addItems(lines)
