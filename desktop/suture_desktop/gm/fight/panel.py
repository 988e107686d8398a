"""The foes, the order of turns and the moves of a fight, between the cards and the stage."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from suture_core.control.choosing import Choosing
from suture_core.model.character import Character
from suture_core.views.actions import Action
from suture_core.views.fight import Board, Move
from suture_core.views.picking import standing
from suture_desktop.desk import Desk
from suture_desktop.gm.fight.foe_row import FoeRowWidget
from suture_desktop.gm.stage.stage import Stage
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.keys import digit_of, is_chord, is_held, letter_of
from suture_desktop.widgets.layouts import Flow, column, holding, scrolling
from suture_desktop.widgets.theme import theme

MOVE_KEYS: dict[Move, str] = {
    **{"fight": "F", "initiative": "I", "turn": "T", "attack": "H", "morale": "O"},
    **{"kill": "C", "flee": "R", "surrender": "U", "appear": "V", "end": "E"},
}
_ROOM_FOR_THE_REST = 500  # the height that the header, the cards, the stage and the bar need
_ROOMY = 860


class FightPanel(QWidget):
    menu_wanted = Signal(QPoint)  # for those who are chosen

    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__()
        self.desk, self.stage = desk, stage
        self.buttons = {
            move: Button("", key, partial(self.make, move)) for move, key in MOVE_KEYS.items()
        }
        self.rows: list[FoeRowWidget] = []
        self._list = column(gap=4)
        self._foes = holding(column(self._list, None, gap=0))
        self._scroller = scrolling(self._foes)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setMinimumHeight(1)
        self._moves = holding(Flow(self.buttons.values()))
        self.setLayout(column(self._scroller, self._moves))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def board(self) -> Board:
        assert self.desk.view.board, "only made for a game of Death Dice"
        return self.desk.view.board

    def refresh(self) -> None:
        view, board = self.desk.view, self.board
        groups = view.field.foes if view.field else ()
        while len(self.rows) < len(groups):
            self._add_row()
        cards = {card.name: card for card in view.characters}
        for place, widget in enumerate(self.rows):
            widget.setVisible(place < len(groups))
        for widget, foes, group in zip(self.rows, board.rows, groups, strict=False):
            widget.show_row(foes, group, board, cards)
        for move, button in self.buttons.items():
            action = board.moves[move]
            button.set_kind("primary" if move in board.urged else "plain")
            button.relabel(action.caption, MOVE_KEYS[move])
            button.forbid(action.reason)
            button.setVisible(action.on_show)
        self.fit()
        for widget, foes in zip(self.rows, board.rows, strict=False):
            if view.selected in foes.members:
                self._scroller.ensureWidgetVisible(widget, 0, 0)

    @property
    def is_cramped(self) -> bool:
        return bool(self.board.rows) and self.window().height() < theme.px(_ROOMY)

    def fit(self) -> None:
        """The rows take what they need, as far as the window can spare it, and then scroll."""
        width, window = max(self.stage.width(), theme.px(480)), self.window().height()
        asking = bool(self.stage.page and self.stage.page.asks)
        self._scroller.setVisible(bool(self.board.rows))
        # In a small window a prompt gets the space of the moves that it rules out anyway.
        self._moves.setVisible(not (asking and self.is_cramped))
        self._fit_the_moves(width)
        moves = 0 if self._moves.isHidden() else self._moves.heightForWidth(width)
        needed = sum(row.heightForWidth(width) + 4 for row in self.rows[: len(self.board.rows)])
        spare = max(theme.px(56), min(window - theme.px(_ROOM_FOR_THE_REST), window // 3))
        under = moves + 6 * bool(needed and moves)
        self._moves.setFixedHeight(moves)
        self.setMinimumHeight(min(theme.px(56), needed) + under)
        self.setMaximumHeight(min(spare, needed) + under)

    def _fit_the_moves(self, width: int) -> None:
        """The last drop their keys before the row wraps, which would move the foes' rows."""
        shown = [button for button in self.buttons.values() if not button.isHidden()]
        over = sum(button.full_width + 6 for button in shown) - 6 - width
        helps = over <= sum(button.key_width for button in shown)
        for button in reversed(shown):
            button.be_terse(helps and over > 0)
            over -= button.key_width

    def hasHeightForWidth(self) -> bool:
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.desk.view.board and event.size().width() != event.oldSize().width():
            self.fit()

    def _add_row(self) -> None:
        widget = FoeRowWidget()
        widget.chosen.connect(self.click_on)
        widget.menu_wanted.connect(self._offer_menu)
        widget.attacks.chosen.connect(self._attack)
        self.rows.append(widget)
        self._list.addWidget(widget)

    # Choosing

    def _choose(self, how: Callable[[Choosing], None]) -> None:
        self.desk.commit_typing()
        how(self.desk.controller.choosing())
        self.desk.reselect()

    def click_on(self, some: Sequence[Character]) -> None:
        """With Ctrl they join the chosen, or leave them. With Shift, so do all in between."""
        held, keys = QApplication.keyboardModifiers(), Qt.KeyboardModifier
        some = standing(some) or some[:1]
        if held & keys.ShiftModifier:
            self._choose(lambda choosing: choosing.through(some[-1]))
        else:
            adding = bool(held & keys.ControlModifier)
            self._choose(lambda choosing: choosing.choose(some, adding=adding))

    def _offer_menu(self, some: Sequence[Character], at: QPoint) -> None:
        if not all(c in self.board.chosen for c in standing(some) or some):
            self.click_on(some)
        self.menu_wanted.emit(at)

    def take_key(self, event: QKeyEvent) -> bool:
        digit, letter, key = digit_of(event), letter_of(event), Qt.Key
        steps = {key.Key_Left: -1, key.Key_Up: -1, key.Key_Right: 1, key.Key_Down: 1}
        adding = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        choices: dict[str, Callable[[Choosing], None]] = {
            "G": Choosing.next_bank,
            "W": lambda choosing: choosing.side("foes"),
            "P": lambda choosing: choosing.side("party"),
            ",": Choosing.add_the_next,
            "+": Choosing.add_the_next,
        }
        move = next((move for move, bound in MOVE_KEYS.items() if bound == letter), None)
        if is_chord(event):
            return False
        if digit is not None:
            self._choose(lambda choosing: choosing.digit(digit))
        elif event.key() in steps:
            self._choose(lambda choosing: choosing.step(steps[key(event.key())], adding=adding))
        elif event.key() == key.Key_Escape and self.desk.view.selected:
            self._choose(Choosing.let_go)
            return False
        elif letter in choices:
            self._choose(choices[letter])
        elif move and not is_held(event):
            self.make(move)
        else:
            return False
        return True

    # Moves

    def make(self, move: Move) -> None:
        from suture_desktop.gm.fight import pages

        action = self.board.moves[move]
        if action.reason:
            self.desk.told.emit(action.reason)
        elif move == "fight" and "fight" in self.board.urged:
            self.desk.send(self.board.offers[0].in_sight)
        elif move == "fight":
            self.stage.open_form(pages.EncounterPage(self.desk, self.board.offers))
        elif move == "attack":
            page = pages.AttackPage(self.desk, self.board)
            page.attack.connect(self._attack)
            self.stage.open_form(page)
        elif move == "initiative":
            self.stage.open_form(pages.InitiativePage(self.desk, action.ways))
        else:
            self.stage.act(action)

    def _attack(self, action: Action) -> None:
        """With the GM's dice virtual, the damage is rolled at once."""
        controller = self.desk.controller
        if len(action.ways) == 1 and self.desk.game.gm_virtual:
            self.desk.attempt(lambda: controller.send_and_roll(action.ways[0].request))
        else:
            self.stage.act(action)
