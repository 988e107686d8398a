"""The party as a view of the cards' model. The specimen and the roster are its two layouts."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from suture_core.views.scene import Card
from suture_desktop.cards.model import CardModel
from suture_desktop.player_display.items import Box, Item
from suture_desktop.player_display.layer import Layer
from suture_desktop.widgets.lists import Index, PaintedList
from suture_desktop.widgets.paint import painting


class Arrangement(Struct, frozen=True):
    items: Sequence[Item] = ()
    places: dict[str, Box] = {}  # of each character that is shown, by name


Layout = Callable[[tuple[Card, ...]], Arrangement]


class PartyView(PaintedList):
    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self.setParent(window)
        self.card_model = CardModel(self)
        self.setModel(self.card_model)
        # The window is asked to repaint, or Qt would paint twice where both layers change.
        self.layer = Layer(window)
        self._arrangement = Arrangement()
        self.setAccessibleName("The party")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet("background: transparent")

    @property
    def cards(self) -> list[Card]:
        return self.card_model.cards

    def show_cards(self, cards: Sequence[Card], layout: Layout | None, *, animate: bool) -> None:
        """With no layout, something else has the screen."""
        self.card_model.show(cards)
        self._arrangement = layout(tuple(self.cards)) if layout else Arrangement()
        self.layer.show(self._arrangement.items, animate=animate)

    def visualRect(self, index: Index) -> QRect:
        place = index.isValid() and self._arrangement.places.get(self.cards[index.row()].name)
        return self.layer.pixels(place) if place else QRect()

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """The layer repaints just those parts of a character that changed."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self.canvas) as p:
            self.layer.paint(p, event.region())
