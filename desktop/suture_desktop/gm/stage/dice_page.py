"""A prompt for dice."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from suture_core.prompts.entry import DiceEntry
from suture_core.views.question import Toggle
from suture_desktop.desk import Desk
from suture_desktop.gm.stage.dice_input import DiceInput, Edit
from suture_desktop.gm.stage.odds_view import OddsView
from suture_desktop.widgets.buttons import Button, ButtonRow
from suture_desktop.widgets.layouts import column, row

_TOGGLES = {
    "advantage": ("Advantage", "A"),
    "disadvantage": ("Disadvantage", "D"),
    "sight": ("Relies on sight", "I"),
    "hearing": ("Relies on hearing", "E"),
}


class DicePage(DiceInput):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.odds = OddsView()
        self._all_typed = False
        self.offer = Button("Count rollers only", "Y", self._take_offer)
        self.total = self.keyed(
            "total", Button("Total", "=", lambda: self.edit(DiceEntry.switch_totals))
        )
        buttons = (
            self.keyed("back", Button("Back", "⌫", lambda: self.edit(DiceEntry.back))),
            self.total,
            self.keyed("roll", Button("Roll the rest", "Space", lambda: self._send(True))),
            self.cancel_button(),
            self.keyed(
                "confirm", Button("Confirm", "Enter", lambda: self._send(False), kind="primary")
            ),
        )
        self.everything = Button("Roll all", "⇧Space", self._roll_everything)
        dice = row(self.tray, self.offer, self.everything, self.odds)
        dice.setStretch(0, 5)
        dice.setStretch(3, 2)
        self._buttons = row(None, *buttons)
        self._footer = row(self.pad, self._buttons)
        self.toggles = ButtonRow("pill", checkable=True)
        self.toggles.picked.connect(self._toggle)
        self._toggles: tuple[Toggle, ...] = ()
        layout = column(dice, self.toggles, self._footer, gap=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        if question := self.desk.controller.question():
            self.take_up(question)
            self.offer.setVisible(bool(question.offer))
            self.everything.setVisible(bool(self.desk.view.board and self.desk.view.board.runs_on))
            self.total.forbid(
                "" if question.takes_total else "This roll needs each die, not a total."
            )
            self._toggles = question.toggles
            self.toggles.offer([_TOGGLES[t.mark] for t in self._toggles])
            self.toggles.setVisible(bool(self._toggles))
            for button, toggle in zip(self.toggles.buttons, self._toggles, strict=False):
                button.setChecked(toggle.on)
            self.show_slots(question.slots)
            self.odds.show_chances(question.chances)
            self._fit_the_pad()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_the_pad()

    def _fit_the_pad(self) -> None:
        """A die's faces go above the other buttons, if beside them they would wrap."""
        beside = self.pad.width_in_a_row + self._buttons.sizeHint().width() <= self.width()
        direction = QBoxLayout.Direction
        self._footer.setDirection(direction.LeftToRight if beside else direction.TopToBottom)
        self._footer.setStretch(0, beside)

    def apply(self, edit: Edit) -> None:
        dice = self.desk.controller.edit_dice(self.ticket, edit)
        self._all_typed = dice.all_in

    def edited(self, *, by_a_die: bool) -> None:
        self.refresh()
        self.desk.typed.emit()
        if by_a_die and self._all_typed and self.desk.settings.confirm_on_last_die:
            self._send(True)

    def _send(self, roll_the_rest: bool) -> None:
        controller, ticket = self.desk.controller, self.ticket
        if not self.desk.attempt(lambda: controller.confirm(ticket, roll_the_rest=roll_the_rest)):
            self.edited(by_a_die=False)
        elif roll_the_rest:
            self.rolled.emit()

    def _roll_everything(self) -> None:
        if self.desk.attempt(lambda: self.desk.controller.roll_everything(self.ticket)):
            self.rolled.emit()

    def take_key(self, event: QKeyEvent) -> bool:
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if shifted and event.key() == Qt.Key.Key_Space and not self.everything.isHidden():
            self.everything.click()
            return True
        return super().take_key(event)

    def _toggle(self, index: int) -> None:
        request = self._toggles[index].request
        if not self.desk.attempt(lambda: self.desk.controller.amend(self.ticket, request)):
            self.refresh()

    def take_letter(self, letter: str) -> bool:
        for index, toggle in enumerate(self._toggles):
            if letter == _TOGGLES[toggle.mark][1]:
                self._toggle(index)
                return True
        if letter == self.offer.key and not self.offer.isHidden():
            self.offer.click()
            return True
        return False

    def _take_offer(self) -> None:
        if (question := self.desk.view.question) and question.offer:
            self.desk.send(question.offer)
