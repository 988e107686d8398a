"""Prompts that are not dice: a choice, a shift, and which dice to remove."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QKeyEvent

from suture_core import words
from suture_core.character import COLOURS, Colour, Pile
from suture_core.dice.prompt import Choice, Removal, Shift
from suture_core.events import counted
from suture_core.views.player import BEHIND_THE_SCREEN
from suture_desktop.cards.pile import PileView
from suture_desktop.desk import Desk
from suture_desktop.look.buttons import Button, ButtonRow
from suture_desktop.look.controls import label
from suture_desktop.look.layouts import column, row, scrolling
from suture_desktop.stage.page import Page

_SIGNS = {"+": 1, "0": 0, "-": -1}


class ChoicePage(Page):
    """A number and Enter, like a die; or one click."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.options = ButtonRow(checkable=True)
        self.options.picked.connect(self._choose)
        self.hints = label(role="muted")
        self._marked: int | None = None
        confirm = self.keyed("confirm", Button("Confirm", "Enter", self._confirm, kind="primary"))
        footer = row(self.hints, self.cancel_button(), confirm)
        footer.setStretch(0, 1)
        self.setLayout(column(scrolling(self.options), footer))

    @property
    def choice(self) -> Choice | None:
        prompt = self.desk.moment.prompt
        return prompt if isinstance(prompt, Choice) and not self.desk.masked else None

    def refresh(self) -> None:
        choice = self.choice
        if not self.desk.same_prompt or choice is None:
            self._marked = None
        if choice is None:
            self.headed.emit(BEHIND_THE_SCREEN.title, "Secrets are hidden. F8 shows the choice.")
        else:
            self.headed.emit(choice.title, choice.detail)
        options = choice.options if choice else ()
        self.options.offer([(o.label, str(n)) for n, o in enumerate(options, 1)], self._marked)
        self.hints.setText("  ·  ".join(f"{o.label}: {o.hint.lower()}" for o in options if o.hint))

    def _mark(self, index: int | None) -> bool:
        count = len(self.choice.options) if self.choice else 0
        if index is None or not 0 <= index < count:
            self.desk.told.emit(
                f"The options are 1 to {count}." if count else "F8 shows the choice."
            )
            return False
        self._marked = index
        self.options.check(index)
        self.desk.told.emit("")
        return True

    def take_digit(self, digit: int) -> bool:
        count = len(self.choice.options) if self.choice else 0
        continued = 0 if self._marked is None else (self._marked + 1) * 10 + digit
        number = continued if 0 < continued <= count else digit
        if (
            self._mark(number - 1)
            and self.desk.settings.confirm_on_last_die
            and number * 10 > count
        ):
            self._confirm()
        return True

    def take_letter(self, letter: str) -> bool:
        options = self.choice.options if self.choice else ()
        fitting = [n for n, option in enumerate(options) if option.label.upper().startswith(letter)]
        later = [n for n in fitting if self._marked is None or n > self._marked]
        return bool(fitting) and self._mark((later or fitting)[0])

    def step(self, by: int) -> bool:
        count = len(self.choice.options) if self.choice else 1
        self._mark(0 if self._marked is None else (self._marked + by) % count)
        return True

    def _confirm(self) -> None:
        if self._mark(self._marked) and self._marked is not None:
            self._choose(self._marked)

    def _choose(self, index: int) -> None:
        if self.choice:
            self.desk.run(f"> {words.join(self.choice.options[index].word)}")


class PickPage(ChoicePage):
    """A choice that the window asks before a command, such as whom to treat."""

    def __init__(self, desk: Desk, choice: Choice, then: Callable[[str], object]) -> None:
        self._choice, self._then = choice, then
        super().__init__(desk)

    @property
    def choice(self) -> Choice:
        return self._choice

    def cancel(self) -> None:
        self.closed.emit()

    def _choose(self, index: int) -> None:
        self.closed.emit()
        self._then(self._choice.options[index].word)


class ShiftPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.members = ButtonRow(checkable=True)
        self.members.picked.connect(self._point_at)
        self._signs: list[str] = []
        self._cursor = 0
        moves = (("Up", "+"), ("Stay", "0"), ("Down", "-"))
        buttons = [Button(word, sign, partial(self._put, sign)) for word, sign in moves]
        self.keyed("back", Button("Back", "⌫", lambda: self.step(-1)))
        confirm = self.keyed("confirm", Button("Confirm", "Enter", self._confirm, kind="primary"))
        self.setLayout(
            column(scrolling(self.members), row(*buttons, None, self.cancel_button(), confirm))
        )

    def refresh(self) -> None:
        prompt = self.desk.moment.prompt
        if isinstance(prompt, Shift):
            if not self.desk.same_prompt or len(self._signs) != len(prompt.who):
                self._signs, self._cursor = ["0"] * len(prompt.who), 0
            self.headed.emit(prompt.title, f"{prompt.detail} One key each, front to rear.")
            self._show()

    def _show(self) -> None:
        prompt = self.desk.moment.prompt
        members = zip(prompt.who if prompt else (), self._signs, strict=False)
        captions = [
            (f"{c.name}: Human {c.human}", f"{_SIGNS[sign]:+}".replace("+0", "stays"))
            for c, sign in members
        ]
        self.members.offer(captions, self._cursor)

    def take_key(self, event: QKeyEvent) -> bool:
        # By their text, before all else: + and - mean other things at a prompt for dice.
        sign = {"=": "+", "à": "0"}.get(event.text(), event.text())
        if sign in _SIGNS:
            self._put(sign)
            return True
        return super().take_key(event)

    def take_digit(self, digit: int) -> bool:
        if digit:
            self.desk.told.emit("A shift takes +, 0 or − for each member.")
        else:
            self._put("0")
        return True

    def _put(self, sign: str) -> None:
        if self._cursor < len(self._signs):
            self._signs[self._cursor] = sign
            self.step(1)
            if self._cursor == len(self._signs) and self.desk.settings.confirm_on_last_die:
                self._confirm()

    def step(self, by: int) -> bool:
        self._point_at(max(0, min(len(self._signs), self._cursor + by)))
        return True

    def _point_at(self, index: int) -> None:
        self._cursor = index
        self._show()

    def _confirm(self) -> None:
        self.desk.run(f"> {' '.join(self._signs)}")


class RemovalPage(Page):
    """Dice move from the pile to the hand, by key or by click."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.stays, self.leaves = PileView("Dice that stay", 44), PileView("Dice to remove", 44)
        self.stays.clicked.connect(self._clicked)
        self.leaves.clicked.connect(self._put_back)
        self.count = label(role="heading")
        self._taken: list[Colour] = []
        buttons = [
            Button(c.title(), str(n), partial(self._take, c)) for n, c in enumerate(COLOURS, 1)
        ]
        back = self.keyed("back", Button("Back", "⌫", self._back))
        confirm = self.keyed("confirm", Button("Confirm", "Enter", self._confirm, kind="primary"))
        piles = row(
            column(label("THE PILE", "heading"), self.stays), column(self.count, self.leaves)
        )
        self.setLayout(column(piles, row(*buttons, None, back, self.cancel_button(), confirm)))

    @property
    def removal(self) -> Removal | None:
        prompt = self.desk.moment.prompt
        return prompt if isinstance(prompt, Removal) and not self.desk.masked else None

    def refresh(self) -> None:
        if not self.desk.same_prompt:
            self._taken = []
        shown = self.removal or BEHIND_THE_SCREEN
        self.headed.emit(shown.title, shown.detail)
        self._show()

    def _show(self) -> None:
        removal = self.removal
        counts = [self._taken.count(colour) * bool(removal) for colour in COLOURS]
        self.stays.pile_model.show(removal.pile.plus(*(-n for n in counts)) if removal else Pile())
        self.leaves.pile_model.show(Pile(*counts))
        self.count.setText(f"REMOVED: {len(self._taken)} OF {removal.count}" if removal else "")

    def _take(self, colour: Colour) -> None:
        removal = self.removal
        if removal is None:
            return
        if len(self._taken) == removal.count:
            self.desk.told.emit(
                f"Only {counted(removal.count, 'die leaves', 'dice leave')} the pile."
            )
        elif colour not in self.stays.pile_model.dice:
            self.desk.told.emit(f"No {colour.title()} die is left in the pile.")
        else:
            self._taken.append(colour)
            self._show()
            if len(self._taken) == removal.count and self.desk.settings.confirm_on_last_die:
                self._confirm()

    def _clicked(self, index: QModelIndex) -> None:
        self._take(self.stays.pile_model.dice[index.row()])

    def _put_back(self, index: QModelIndex) -> None:
        self._taken.remove(self.leaves.pile_model.dice[index.row()])
        self._show()

    def _back(self) -> None:
        del self._taken[-1:]
        self._show()

    def take_digit(self, digit: int) -> bool:
        for colour in COLOURS[digit - 1 : digit] if digit else ():
            self._take(colour)
        return True

    def take_letter(self, letter: str) -> bool:
        colour = next((c for c in COLOURS if c[0].upper() == letter), None)
        if colour:
            self._take(colour)
        return bool(colour)

    def _confirm(self) -> None:
        self.desk.run(f"> {' '.join(colour[0] for colour in self._taken)}")
