"""A prompt for a choice."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent

from suture_core.base.wording import listed
from suture_core.prompts.prompt import Option
from suture_core.views.actions import Way
from suture_desktop.desk import Desk
from suture_desktop.gm.stage.page import StagePage
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.keys import is_chord
from suture_desktop.widgets.layouts import column, row, scrolling
from suture_desktop.widgets.tiles import TileRow


class ChoicePage(StagePage):
    """A number and Enter, like a die; or one click."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.options = TileRow(checkable=True)
        self.options.picked.connect(self._choose)
        self._marked: int | None = None
        self._offered: Sequence[Option] = ()
        confirm = self.keyed("confirm", Button("Confirm", "Enter", self._confirm, kind="primary"))
        self._numbers: list[int] = []
        self._digit = 0  # the last that was typed
        self.footer = row(None, self.cancel_button(), confirm)
        self.setLayout(column(scrolling(self.options), self.footer))

    def refresh(self) -> None:
        if question := self.desk.view.question:
            if self.take_up(question) or not question.options:
                self._marked, self._digit = None, 0
            self.offer(question.options)

    def offer(self, options: Sequence[Option], numbers: Sequence[int] = ()) -> None:
        """They are numbered from 1, unless they have `numbers` of their own."""
        self._offered = options
        self._numbers = list(numbers if numbers and all(numbers) else range(1, len(options) + 1))
        captions = [(o.label, str(n)) for o, n in zip(options, self._numbers, strict=True)]
        self.options.offer(captions, self._marked)
        self.options.explain([option.hint for option in options])

    def _mark(self, index: int | None) -> bool:
        count = len(self._offered)
        if index is None or not 0 <= index < count:
            in_a_run = self._numbers[-1:] == [count]
            known = f"1 to {count}" if in_a_run else listed(map(str, self._numbers[:12]))
            self.desk.told.emit(f"The options are {known}." if count else "F8 shows the choice.")
            return False
        self._marked = index
        self.options.check(index)
        self.desk.told.emit("")
        return True

    def take_digit(self, digit: int) -> bool:
        numbers = self._numbers
        continued, self._digit = self._digit * 10 + digit, digit
        number = continued if continued in numbers else digit or 10
        if (
            self._mark(numbers.index(number) if number in numbers else None)
            and self.desk.settings.confirm_on_last_die
            and number * 10 > numbers[-1]
        ):
            self._confirm()
        return True

    def take_key(self, event: QKeyEvent) -> bool:
        # An option may be a name in the keyboard's own script.
        own = event.text().upper()
        return (
            own.isalpha() and not is_chord(event) and self.take_letter(own)
        ) or super().take_key(event)

    def take_letter(self, letter: str) -> bool:
        options = self._offered
        fitting = [n for n, option in enumerate(options) if option.label.upper().startswith(letter)]
        later = [n for n in fitting if self._marked is None or n > self._marked]
        return bool(fitting) and self._mark((later or fitting)[0])

    def step(self, by: int) -> bool:
        count = max(1, len(self._offered))
        self._mark(0 if self._marked is None else (self._marked + by) % count)
        return True

    def _confirm(self) -> None:
        if self._mark(self._marked) and self._marked is not None:
            self._choose(self._marked)

    def _choose(self, index: int) -> None:
        self.desk.answer(self.ticket, self._offered[index].word)


class PickPage(ChoicePage):
    """A choice that the window asks before a command, such as whom to treat."""

    def __init__(self, desk: Desk, title: str, ways: Sequence[Way], detail: str = "") -> None:
        super().__init__(desk)
        self._heading, self._ways = (title, detail), ways

    def refresh(self) -> None:
        self.headed.emit(*self._heading)
        self.offer([Option("", way.label) for way in self._ways], [w.number for w in self._ways])

    def cancel(self) -> None:
        self.closed.emit()

    def take_character(self, name: str) -> bool:
        named = [n for n, way in enumerate(self._ways) if way.number and way.label == name]
        if named:
            self._choose(named[0])
        return bool(named)

    def _choose(self, index: int) -> None:
        self.closed.emit()
        self.desk.send(self._ways[index].request)
