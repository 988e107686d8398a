"""Set-up's frame: which step is up, and the ways on from it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from suture_core.commands.playing import next_round
from suture_core.control.set_up import fill_the_rest
from suture_desktop.desk import Desk
from suture_desktop.gm.setup.carried_limits import CarriedLimits
from suture_desktop.gm.setup.mode_step import ModeStep
from suture_desktop.gm.setup.players_step import PlayersStep
from suture_desktop.gm.setup.step import SetupStep
from suture_desktop.gm.setup.steps import STEPS, LimitsStep, OrderStep
from suture_desktop.gm.stage.cover import Covered
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import ENTER_KEYS, Panel, label
from suture_desktop.widgets.keys import is_held
from suture_desktop.widgets.layouts import Flow, column, holding, row, scrolling


class Wizard(Panel):
    def __init__(self, desk: Desk, cards: QWidget) -> None:
        """It borrows the page's `cards`, for putting the chain in order."""
        super().__init__()
        self.desk = desk
        self.finished = False
        self.kind: type[SetupStep] = PlayersStep if desk.game.characters else ModeStep
        self._made: dict[type[SetupStep], SetupStep] = {}
        self._stack = QStackedLayout()
        self.tabs = {
            kind: Button(kind.name, on_click=partial(self.go_to, kind), kind="tab", checkable=True)
            for kind in STEPS
        }
        self.title, self.blurb, self.status = (
            label(role="title"),
            label(role="muted"),
            label(role="warn"),
        )
        self._covered = Covered(desk, holding(self._stack))
        self.carried = CarriedLimits(desk)
        self.back = Button("Back", on_click=lambda: self._step(-1))
        self.fill = Button("Fill the rest at random and begin", "Ctrl+Enter", self._fill)
        self.next = Button("Next", "Enter", lambda: self._step(1), kind="primary")
        for key in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(key), self).activated.connect(self.fill.click)
        notices = holding(column(self.carried, self.status, gap=0))
        footer = row(notices, self.back, self.fill, self.next)
        footer.setStretch(0, 1)
        tabs = Flow(self.tabs.values(), gap=16)
        layout = column(tabs, self.title, self.blurb, self._covered, cards, footer, gap=10)
        layout.setContentsMargins(32, 12, 32, 14)
        layout.setStretch(3, 1)
        layout.setStretch(4, 6)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Set-up")
        desk.told.connect(self._tell)

    def _tell(self, message: str) -> None:
        self.status.setText(message)
        self.status.setVisible(bool(message))

    @property
    def kinds(self) -> list[type[SetupStep]]:
        return [
            kind for kind in STEPS if self.desk.game.mode != "death-dice" or not kind.chain_only
        ]

    @property
    def shows_cards(self) -> bool:
        return self.kind is OrderStep

    @property
    def step(self) -> SetupStep:
        if self.kind not in self._made:
            self._made[self.kind] = step = self.kind(self.desk)
            step.finished.connect(self.next.click)
            self._stack.addWidget(scrolling(step))
        return self._made[self.kind]

    def refresh(self) -> None:
        game, kinds = self.desk.game, self.kinds
        if game.mode is None or self.kind not in kinds:
            self.kind = ModeStep
        for kind, tab in self.tabs.items():
            tab.setVisible(kind in kinds)
            tab.setChecked(kind is self.kind)
        self.title.setText(self.kind.title)
        self.blurb.setText(self.kind.blurb)
        self._tell("")
        self.step.refresh()
        self._covered.cover(self.kind.secret and self.desk.view.secrets_hidden)
        self._stack.setCurrentIndex(list(self._made).index(self.kind))
        self.carried.offer(self.kind in (ModeStep, LimitsStep))
        self.back.setVisible(self.kind is not ModeStep)
        self.fill.relabel(
            "Begin now" if game.mode == "death-dice" else "Fill the rest at random and begin",
            "Ctrl+Enter",
        )
        self.next.relabel("Open round 1" if self.kind is kinds[-1] else "Next", "Enter")
        waiting = bool(self.desk.view.question)
        if self.isEnabled() == waiting:
            self.setEnabled(not waiting)
            if not waiting:
                self.take_keyboard()

    def take_keyboard(self) -> None:
        if not self.step.take_focus():
            self.setFocus()

    def _settle(self) -> bool:
        """Keeps what is half typed, and starts the game if no mode was chosen."""
        self.step.leaving()
        if QApplication.focusWidget() is not self:
            self.setFocus()
        return self.desk.game.mode is not None

    def go_to(self, kind: type[SetupStep]) -> None:
        if self._settle():
            self.kind = kind
            self.step.entered()
        self.desk.refresh()
        self.take_keyboard()

    def _step(self, by: int) -> None:
        place = self.kinds.index(self.kind) + by
        if place < len(self.kinds):
            self.go_to(self.kinds[max(0, place)])
        elif self._settle() and self.desk.game.has_chain:
            self.desk.send(next_round())
        else:
            self._fill()

    def _fill(self) -> None:
        if self._settle():
            self.finished = True
            self.finished = self.desk.attempt(lambda: fill_the_rest(self.desk.controller))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not is_held(event):
            self.next.click()
        elif not self.step.take_key(event):
            event.ignore()
