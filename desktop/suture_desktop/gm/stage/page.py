"""What every page of the stage has in common."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from suture_core.session import commands
from suture_core.views.question import Question
from suture_desktop.desk import Desk
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.keys import Meaning, digit_of, is_chord, is_held, letter_of, meaning_of
from suture_desktop.widgets.theme import theme

_ROOM_FOR_KEYS = 830  # the width in which a prompt's buttons fit on one line with their keys


class StagePage(QWidget):
    """The stage keeps the keyboard and hands each key to its page."""

    headed = Signal(str, str)  # the title and the line under it
    closed = Signal()  # a page that is not a prompt is done
    rolled = Signal()  # its dice were sent by a key other than Enter

    asks = True  # whether it wants an answer

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.ticket = ""  # of the prompt that it is showing
        self._keyed: dict[Meaning, Button] = {}
        self.wordy: list[Button] = []  # those that drop their keys where there is no room

    def refresh(self) -> None:
        raise NotImplementedError

    def take_up(self, question: Question) -> bool:
        """Heads the page with a prompt, and says whether it is a new one."""
        is_new, self.ticket = question.ticket != self.ticket, question.ticket
        self.headed.emit(question.title, question.detail)
        return is_new

    def outlives(self, a_change: bool) -> bool:
        """Whether a form stays up, given whether the game has changed since it opened."""
        return not a_change and not self.desk.view.in_the_past

    def keyed(self, meaning: Meaning, button: Button) -> Button:
        """A key does just what its button does."""
        self._keyed[meaning] = button
        self.wordy.append(button)
        button.refused.connect(self.desk.told)
        return button

    def resizeEvent(self, event: QResizeEvent) -> None:
        for button in self.wordy:
            button.be_terse(self.width() < theme.px(_ROOM_FOR_KEYS))

    def cancel_button(self) -> Button:
        return self.keyed("cancel", Button("Cancel", "Esc", self.cancel))

    def cancel(self) -> None:
        self.desk.send(commands.cancel())

    def take_key(self, event: QKeyEvent) -> bool:
        digit, meaning = digit_of(event), meaning_of(event)
        if digit is not None:
            return is_held(event) or self.take_digit(digit)
        if meaning in self._keyed:
            # A key held down must not run on through the prompts that follow.
            if meaning == "back" or not is_held(event):
                self._keyed[meaning].press()
            return True
        if meaning in ("next", "previous"):
            return self.step(1 if meaning == "next" else -1)
        letter = letter_of(event)
        return not is_chord(event) and bool(letter) and self.take_letter(letter)

    def take_letter(self, letter: str) -> bool:
        return False

    def take_digit(self, digit: int) -> bool:
        return False

    def take_character(self, name: str) -> bool:
        """True if a click on their card answers the page."""
        return False

    def step(self, by: int) -> bool:
        return False

    def take_focus(self) -> bool:
        """True if the page has a field that wants the keyboard itself."""
        return False
