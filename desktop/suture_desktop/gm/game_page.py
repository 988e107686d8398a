"""The page on which a game is set up and played."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from suture_core.commands import playing, secrets
from suture_core.commands.command import Request
from suture_core.model.character import Character
from suture_desktop.cards.view import CardView
from suture_desktop.desk import Desk
from suture_desktop.gm.action_bar import ActionBar
from suture_desktop.gm.command_bar import CommandBar
from suture_desktop.gm.panels.host import PanelHost
from suture_desktop.gm.stage.stage import Stage
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.keys import digit_of, is_chord, is_held, letter_of
from suture_desktop.widgets.layouts import column, holding, row
from suture_desktop.widgets.meter import Meter
from suture_desktop.widgets.paint import flood, painting
from suture_desktop.widgets.theme import theme

if TYPE_CHECKING:
    from suture_desktop.gm.fight.panel import FightPanel
    from suture_desktop.gm.setup.wizard import Wizard


_ONE_ROW_OF_CARDS = 6


class Header(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.meter = Meter()
        self.secrets = Button("Hide secrets", "F8", checkable=True)
        self.display = Button("Player display", "F9", checkable=True)
        self.phones = Button("Phones", "F6", checkable=True)
        self.pause = Button("Pause", "F12")
        self.handout = Button("Take the handout down", kind="primary")
        layout = row(self.meter, self.handout, self.secrets, self.display, self.phones, self.pause)
        layout.setContentsMargins(20, 4, 12, 8)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            flood(p, event.rect(), theme["panel"])


class GamePage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.header = Header()
        self.cards = CardView()
        self.stage = Stage(desk)
        self.command_bar = CommandBar(desk)
        self.bar = ActionBar(desk, self.stage, self.command_bar)
        self.panels = PanelHost(desk, self.stage, self.keyPressEvent)
        self.wizard: Wizard | None = None
        self.fight: FightPanel | None = None  # once there is a game of Death Dice

        self._table = column(self.cards, self.stage, self.bar, gap=7)
        self.splitter = QSplitter()
        self.splitter.setChildrenCollapsible(False)
        self.splitter.setHandleWidth(10)
        self.splitter.addWidget(holding(self._table))
        self.splitter.addWidget(self.panels)
        self.splitter.setStretchFactor(0, 1)
        self.splitter.splitterMoved.connect(self._panels_resized)
        layout = column(self.header, row(self.splitter, margin=10), gap=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        self.cards.picked.connect(self._card_clicked)
        self.cards.picked_for_a_menu.connect(self._select)
        self.cards.opened.connect(lambda: self.panels.show_panel("Sheet"))
        self.cards.moved.connect(self._move)
        self.cards.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.cards.customContextMenuRequested.connect(self._offer_changes)
        self.command_bar.finished.connect(self.take_keyboard)
        self.header.handout.clicked.connect(self._clear_the_display)
        desk.wants_text_handout.connect(self.put_up_text)
        self.stage.turned.connect(self._make_room)
        desk.changed.connect(self.refresh)
        desk.selection_changed.connect(self._reselect)
        self.refresh()

    def _size_panels(self) -> None:
        usual = min(self.panels.usual_width(), round(self.width() * 0.3))
        width = self.desk.settings.panel_width or usual
        self.splitter.setSizes([self.splitter.width() - self.splitter.handleWidth() - width, width])

    def _panels_resized(self) -> None:
        self.desk.settings.panel_width = self.panels.width()

    def reset_layout(self) -> None:
        self.panels.attach_all()
        self.desk.settings.panel_width = 0
        self._size_panels()

    def _clear_the_display(self) -> None:
        self.desk.send(secrets.show() if self.desk.view.slide else secrets.handout())

    def narrate(self) -> None:
        self._ask_text("Narrate", "A line of story for the log. The players see it.", playing.say)

    def put_up_text(self) -> None:
        detail = "It stays on the player display until you take it down."
        self._ask_text("Put up a line of text", detail, secrets.handout)

    def _ask_text(self, title: str, detail: str, request: Callable[[str], Request]) -> None:
        from suture_desktop.gm.stage.forms import TextForm

        self.stage.show()
        self.stage.open_form(TextForm(self.desk, title, detail, request))

    def refresh(self) -> None:
        desk, set_up_before = self.desk, self.wizard
        self._follow_set_up()
        in_play = self.wizard is None
        self.header.meter.show_scene(desk.view, in_play=in_play)
        self.header.secrets.setChecked(desk.view.secrets_hidden)
        view = desk.view
        slide = f"{view.slide.replace('-', ' ').capitalize()} is up: show the game"
        self.header.handout.relabel(slide if view.slide else "Take the handout down")
        self.header.handout.setVisible(bool(view.handout or view.picture or view.slide))
        carded = {c.name for c in self._carded}
        cards = [card for card in view.characters if card.name in carded]
        self.cards.show_cards(cards, chained=desk.game.has_chain)
        self._follow_the_mode()
        self.cards.setVisible(in_play or bool(self.wizard and self.wizard.shows_cards))
        self.stage.setVisible(in_play or bool(desk.view.question))
        self.bar.setVisible(in_play)
        if in_play or self.wizard is not set_up_before:
            self.panels.setVisible(in_play)
        if self.wizard is not set_up_before:
            self._size_panels()
        if self.wizard:
            self.wizard.refresh()
        else:
            self.command_bar.refresh()
        self._reselect()
        self._make_room()
        self.panels.refresh()
        if self.isVisible():
            # A layout within a layout would come after the paint, and force another.
            for _ in range(2):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    @property
    def _carded(self) -> Sequence[Character]:
        """In Death Dice the foes have rows, and not cards."""
        view = self.desk.view
        return view.board.party if view.board else view.game.characters

    @property
    def _fighting(self) -> "FightPanel | None":
        return self.fight if self.desk.view.board and self.wizard is None else None

    def _follow_the_mode(self) -> None:
        if self.desk.view.board and self.fight is None:
            from suture_desktop.gm.fight.panel import FightPanel

            self.fight = FightPanel(self.desk, self.stage)
            self.fight.menu_wanted.connect(self._pop_up_changes)
            self._table.insertWidget(self._table.indexOf(self.stage), self.fight, 100)
        if self.fight:
            self.fight.setVisible(bool(self._fighting))

    def _make_room(self) -> None:
        """In a tight window, a prompt gets the space of the actions that it rules out anyway."""
        asking = self.stage.page is not None and self.stage.page.asks
        ended = bool(self.desk.game.outcome)
        chained, tight = self.desk.game.has_chain, asking and self.height() < theme.px(660)
        tight = tight or bool(asking and self._fighting and self._fighting.is_cramped)
        self.bar.upper.setVisible(not (chained or ended or tight))
        if self._fighting:
            self._fighting.fit()
        leads = chained and self.wizard is None
        many = len(self.desk.view.characters) > _ONE_ROW_OF_CARDS
        self.cards.setMinimumHeight(theme.px(116 if leads or self.height() > theme.px(660) else 90))
        self._table.setStretchFactor(self.cards, 10)
        self._table.setStretchFactor(
            self.stage, (17 if many else 30) if leads else 18 if ended else 14 if tight else 10
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_panels()
        self._make_room()

    def _follow_set_up(self) -> None:
        """A chain is in set-up until its first round. A roster is, until the GM says it is made."""
        if self.desk.view.in_the_past:
            return
        game = self.desk.game
        unmade = game.mode == "death-dice" and bool(self.wizard and not self.wizard.finished)
        wanted = not game.outcome and (not game.round or unmade)
        if wanted and self.wizard is None:
            from suture_desktop.gm.setup.wizard import Wizard

            self.wizard = Wizard(self.desk, self.cards)
            self.cards.lie_on("panel")
            self._table.insertWidget(0, self.wizard, 16)
            self.wizard.show()
            self.wizard.take_keyboard()
        elif self.wizard and not wanted:
            self._table.insertWidget(0, self.cards)
            self.cards.lie_on("ground")
            self.wizard.hide()
            self.wizard.deleteLater()
            self.wizard = None
            self.stage.show()
            self.stage.take_keyboard()

    def _reselect(self) -> None:
        desk = self.desk
        places = {c.id: place for place, c in enumerate(self._carded)}
        asking, selected, board = bool(desk.view.question), desk.view.selected, desk.view.board
        self.cards.select(places.get(selected.id) if selected and not asking else None)
        chosen = (places.get(c.id, -1) for c in board.chosen) if board and not asking else ()
        keys = [board.keys.get(each, "") for each in places] if board else None
        self.cards.choose(set(chosen), keys)
        if self._fighting:
            self._fighting.refresh()
        if self.wizard is None or asking:
            self.stage.refresh()
        if self.wizard is None:
            self.bar.refresh()

    def _card_clicked(self, place: int) -> None:
        """It can also answer "whom?", or turn an open attack on someone else."""
        view, character, form = self.desk.view, self._carded[place], self.stage.form
        if view.question and view.board and (request := view.board.other_victims.get(character.id)):
            self.desk.attempt(partial(self.desk.controller.amend, view.question.ticket, request))
        if not (form and form.take_character(character.name)):
            self._select(place)

    def _select(self, place: int) -> None:
        everyone = self._carded
        if self._fighting and 0 <= place < len(everyone):
            self._fighting.click_on([everyone[place]])
        elif 0 <= place < len(everyone):
            self.desk.select(everyone[place])

    def _move(self, start: int, end: int) -> None:
        shown = self._carded
        if 0 <= end < len(shown) and not self.desk.view.in_the_past:
            self.desk.attempt(lambda: self.desk.controller.move(shown[start], shown[end]))

    def _offer_changes(self, at: QPoint) -> None:
        if self.cards.indexAt(at).isValid():
            self._pop_up_changes(self.cards.canvas.mapToGlobal(at))

    def _pop_up_changes(self, at: QPoint) -> None:
        from suture_desktop.gm.card_menu import card_menu

        if self.desk.view.selected:
            card_menu(self.desk, self.desk.view.selected, self.panels).popup(at)

    def take_keyboard(self) -> None:
        if self.wizard and not self.desk.view.question:
            self.wizard.take_keyboard()
        else:
            self.stage.take_keyboard()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Any key that a field has not used arrives here, wherever the keyboard was."""
        focus = QApplication.focusWidget()
        if event.key() == Qt.Key.Key_Escape and focus and self.panels.isAncestorOf(focus):
            self.take_keyboard()  # leaving a field must not also cancel the prompt
            return
        if not (self.stage.isVisible() and self.stage.take_key(event)) and not self._take_key(
            event
        ):
            event.ignore()

    def _take_key(self, event: QKeyEvent) -> bool:
        key, here, digit = Qt.Key, self.cards.selected or 0, digit_of(event)
        across = {key.Key_Left: -1, key.Key_Right: 1}
        arrows = across | {key.Key_Up: -self.cards.columns, key.Key_Down: self.cards.columns}
        if self._fighting and self._fighting.take_key(event):
            return True
        if digit is not None:
            self._select((digit - 1) % 10)
        elif event.key() in across and is_chord(event):
            if self.cards.selected is not None:
                self._move(here, here + across[key(event.key())])
        elif event.key() in arrows:
            self._select(here + arrows[key(event.key())])
        elif is_chord(event) or self.wizard:
            return False
        elif letter_of(event) == "/":
            self.command_bar.setFocus()
        elif event.key() == key.Key_Escape:
            self.take_keyboard()
        elif not is_held(event):
            return self.bar.take_letter(letter_of(event))
        return True
