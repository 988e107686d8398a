"""The window that the table sees."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from suture_core.drawing.specimen import MAX_IN_A_ROW
from suture_core.views.asking import BEHIND_THE_SCREEN
from suture_core.views.scene import Ask, View
from suture_desktop.player_display import slides
from suture_desktop.player_display.board import Modules, board, party_room
from suture_desktop.player_display.fight import fight
from suture_desktop.player_display.items import HEIGHT, Box, Picture, ink
from suture_desktop.player_display.layer import Layer, texts_in
from suture_desktop.player_display.paper import handout
from suture_desktop.player_display.party import Layout, PartyView
from suture_desktop.player_display.roster import roster
from suture_desktop.player_display.specimen import specimen
from suture_desktop.player_display.staging import Stage
from suture_desktop.player_display.teller import Teller
from suture_desktop.widgets.paint import painting

TITLE = "Suture: Player display"
_NARROWEST, _WIDEST = 1350, 2560  # 5:4 and 21:9. A window beyond them gets margins.


class PlayerDisplay(QWidget):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setWindowTitle(TITLE)
        self.setMinimumSize(480, 270)
        self.plain = False
        self.code: Modules = ()
        self.layer, self.teller = Layer(self), Teller(self, self._compose)
        self.party = PartyView(self)
        self._view: View | None = None
        self._paused = False
        self._handout_on_top = True  # of a slide or the ending: whichever came later shows
        self._ground = "ground"
        self._screen = Box(0, 0, 1920, HEIGHT)

    @property
    def moving(self) -> bool:
        return self.layer.moving or self.party.layer.moving

    def show_welcome(self) -> None:
        """Between games."""
        self._show_nobody(paused=False)

    def show_pause(self) -> None:
        self._show_nobody(paused=True)

    def _show_nobody(self, *, paused: bool) -> None:
        self._view, self._paused = None, paused
        self.teller.forget()
        self._compose(animate=False)

    def show_view(self, view: View, *, undone: bool = False) -> None:
        """A result that comes back because a later one was `undone` is not told again."""
        before, self._view, self._paused = self._view, view, False
        if before and (before.handout, before.picture) != (view.handout, view.picture):
            self._handout_on_top = True
        elif before and (before.slide, before.outcome) != (view.slide, view.outcome):
            self._handout_on_top = False
        self.teller.follow(view, undone=undone)
        self._compose(animate=before is not None)

    def show_typing(self, ask: Ask | None) -> None:
        """A die that the table may see has the screen at once, whatever was being told."""
        if self._view and ask != self._view.pending:
            self.teller.stop()
            self.show_view(replace(self._view, pending=ask))

    def skip(self) -> None:
        self.teller.skip()

    def _compose(self, *, animate: bool = True) -> None:
        picture, layout = self._picture()
        if picture.ground != self._ground:
            self._ground = picture.ground
            self.update()
        self.layer.show(picture.items, animate=animate)
        cards = self.teller.cards_held_back or (self._view.characters if self._view else ())
        self.party.show_cards(cards, layout, animate=animate)
        self.setAccessibleDescription("\n".join(" ".join(t.lines) for t in texts_in(picture.items)))

    def _picture(self) -> tuple[Picture, Layout | None]:
        """What has the screen, and how the party is laid out on it if it is the board."""
        view, screen, moment = self._view, self._screen, self.teller.moment
        if self._paused:
            return slides.pause(screen), None
        if view is None:
            return slides.title_card(None, screen, self.code, creature=False), None
        creature = view.centipede is not None and not self.plain
        stage = Stage(view, screen, creature=creature, came_from=self.teller.came_from)
        asking = view.pending not in (None, BEHIND_THE_SCREEN)
        uncovered = self._handout_on_top or not (view.slide or view.outcome)
        handed_out = (view.handout or view.picture) and uncovered
        if view.epilogue and not asking and not handed_out:
            return slides.epilogue(view, view.epilogue, screen), None
        if moment and moment.staged:
            return stage.moment(moment.lines[0]), None
        if not moment and not asking:
            if handed_out:
                return Picture(handout(view, screen), "well"), None
            if view.slide == "title" or not (view.slide or view.characters):
                return slides.title_card(view, screen, self.code, creature=creature), None
            if view.slide:
                return slides.briefing(view, screen, creature=creature), None
            if view.outcome:
                return stage.ending(), None
        present = sum(card.badge != "Away" for card in view.characters)
        room = party_room(screen, curled=creature and present > MAX_IN_A_ROW)
        wide = Box(10, room.y, screen.width - 20, room.height)
        layout = partial(specimen, wide, view.centipede or 0) if creature else partial(roster, room)
        layout = partial(fight, room, view.field) if view.field else layout
        return Picture(board(view, screen, room, moment.lines if moment else (), self.code)), layout

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            p.fillRect(event.rect(), ink(self._ground))
            self.layer.paint(p, event.region())

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = max(_NARROWEST, min(_WIDEST, round(HEIGHT * self.width() / self.height())))
        zoom = min(self.width() / width, self.height() / HEIGHT)
        origin = QPointF(self.width() - width * zoom, self.height() - HEIGHT * zoom) / 2
        self._screen = Box(0, 0, width, HEIGHT)
        self.party.setGeometry(self.rect())
        for layer in (self.layer, self.party.layer):
            layer.place(zoom, origin)
        self._compose(animate=False)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
