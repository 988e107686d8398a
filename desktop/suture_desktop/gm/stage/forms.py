"""The small forms that a command needs before it can be sent: an amount, or a line of text."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from suture_core.base.refusal import Refusal
from suture_core.commands import playing
from suture_core.commands.command import Request
from suture_core.model.character import Character
from suture_core.model.notation import Amount, parse_amount
from suture_desktop.desk import Desk
from suture_desktop.gm.stage.page import StagePage
from suture_desktop.widgets.buttons import Button, ButtonRow
from suture_desktop.widgets.controls import label, text_field
from suture_desktop.widgets.keys import letter_of, on_numpad
from suture_desktop.widgets.layouts import column, row

_DIGITS = tuple("1234567890")
_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "+")
_LONGEST_AMOUNT = 16
HALF_KEY = "H"


class Form(StagePage):
    def __init__(self, desk: Desk, request_for: Callable[[str], Request]) -> None:
        super().__init__(desk)
        self._request_for = request_for
        self.confirm = self.keyed("confirm", Button("Confirm", "Enter", self._send, kind="primary"))

    def value(self) -> str:
        raise NotImplementedError

    def cancel(self) -> None:
        self.closed.emit()

    def _send(self) -> bool:
        return self.desk.attempt(lambda: self.desk.controller.send(self._request_for(self.value())))


class TextForm(Form):
    def __init__(
        self, desk: Desk, title: str, detail: str, request_for: Callable[[str], Request]
    ) -> None:
        super().__init__(desk, request_for)
        self._heading = title, detail
        self.field = text_field(title)
        self.field.setText(desk.drafts.get(title, ""))
        self.field.textEdited.connect(lambda text: desk.drafts.update({title: text}))
        self.setLayout(
            column(None, self.field, None, row(None, self.cancel_button(), self.confirm))
        )

    def value(self) -> str:
        return self.field.text()

    def cancel(self) -> None:
        self.desk.drafts.pop(self._heading[0], None)
        super().cancel()

    def _send(self) -> bool:
        if sent := super()._send():
            self.desk.drafts.pop(self._heading[0], None)
        return sent

    def refresh(self) -> None:
        self.headed.emit(*self._heading)

    def take_focus(self) -> bool:
        self.field.setFocus()
        return True


class AmountForm(Form):
    """Takes its keys as a prompt does, so that a numpad and AZERTY work here too."""

    def __init__(
        self,
        desk: Desk,
        title: Callable[[], str],
        request_for: Callable[[str], Request],
        *,
        dice: bool,
    ) -> None:
        super().__init__(desk, request_for)
        self._title, self._dice, self._typed = title, dice, ""
        self.detail = "A number, or dice such as d8 or 2d4+1." * dice
        self.amount = label(role="hero", wrap=False)
        self.preview = label()
        self.pad = ButtonRow("pill")
        keys = (*_DIGITS, *(_DICE if dice else ()))
        self.pad.offer([(key, "") for key in keys])
        self.pad.picked.connect(lambda index: self._type(self._typed + keys[index]))
        back = self.keyed("back", Button("Back", "⌫", lambda: self._type(self._typed[:-1])))
        self.top = row(self.amount, self.preview, back, self.cancel_button(), self.confirm)
        self.top.setStretch(1, 1)
        self.preview.setIndent(14)
        self.body = column(self.top, self.pad, gap=8)
        self.body.setStretch(0, 1)
        self.setLayout(self.body)

    def value(self) -> str:
        return self._typed

    def refresh(self) -> None:
        self.headed.emit(self._title(), self.detail)
        self.amount.setText(f"{self._typed}_")
        self.confirm.forbid("" if self._typed else "Type the amount first.")

    def _type(self, typed: str) -> None:
        self._typed = typed[:_LONGEST_AMOUNT]
        self.desk.told.emit("")
        self.refresh()

    def take_key(self, event: QKeyEvent) -> bool:
        # The numpad's / stands for d, so that dice can be typed on it alone.
        text = "d" if event.text() == "/" and on_numpad(event) else letter_of(event).lower()
        if (self._dice and text in ("d", "+")) or (
            text == "-" and "d" in self._typed[:-1] and not on_numpad(event)
        ):
            self._type(self._typed + text)
            return True
        return super().take_key(event)

    def take_digit(self, digit: int) -> bool:
        self._type(f"{self._typed}{digit}")
        return True

    def take_letter(self, letter: str) -> bool:
        """A stray one, such as the d of d3, must not begin another action."""
        if letter.isalpha():
            self.desk.told.emit(f"This takes a number{' or dice' * self._dice}. Esc cancels it.")
        return letter.isalpha()


class HitForm(AmountForm):
    """The victim is whoever is selected, and the arrows can still change that."""

    def __init__(self, desk: Desk, kind: str, remember: Callable[[str], None]) -> None:
        super().__init__(desk, self._heading, self._request, dice=True)
        self._kinds = desk.controller.kinds_of_damage()
        self._kind = self._kinds.index(kind) if kind in self._kinds else 0
        self._remember = remember
        self._letters: list[str] = []
        for name in self._kinds:
            taken = ("D", HALF_KEY, *self._letters)
            free = (c for c in name.upper() if c.isalpha() and c not in taken)
            self._letters.append(next(free, ""))
        self.kinds = ButtonRow(checkable=True)
        self.kinds.picked.connect(self._pick)
        self.body.insertWidget(1, self.kinds)
        self.pad.buttons[len(_DIGITS) + _DICE.index("d20")].hide()  # no weapon rolls one

    def _heading(self) -> str:
        return f"Hit {self.desk.view.selected.name}" if self.desk.view.selected else "Hit"

    def _request(self, amount: str) -> Request:
        kind = self._kinds[self._kind]
        self._remember(kind)
        return self.deal(parse_amount(amount), kind)

    def deal(self, amount: Amount, kind: str) -> Request:
        return playing.hit(_selected(self.desk), amount, kind)

    def forecast(self, kind: str) -> str:
        victim = self.desk.view.selected
        return self.desk.controller.hit_forecast(victim, self.value(), kind) if victim else ""

    def _pick(self, index: int) -> None:
        self._kind = index % len(self._kinds)
        self.refresh()

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and not on_numpad(event):
            self._pick(self._kind + (1 if event.key() == Qt.Key.Key_Down else -1))
            return True
        return super().take_key(event)

    def take_letter(self, letter: str) -> bool:
        if letter in self._letters:
            self._pick(self._letters.index(letter))
        return True

    def refresh(self) -> None:
        super().refresh()
        captions = zip((kind.capitalize() for kind in self._kinds), self._letters, strict=True)
        self.kinds.offer(list(captions), self._kind)
        self.preview.setText(self.forecast(self._kinds[self._kind]))


class TwoAmountsForm(AmountForm):
    """An amount, and a number that a key moves on to, such as the HP that a rest gives."""

    def __init__(
        self,
        desk: Desk,
        title: Callable[[], str],
        request_for: Callable[[str, int | None], Request],
        second: tuple[str, str, str],  # its caption, its key and what it starts as
        *,
        dice: bool,
    ) -> None:
        def request(first: str) -> Request:
            return request_for(first, _whole_number(self._second) if self._second else None)

        super().__init__(desk, title, request, dice=dice)
        self._caption, key, self._second = second
        self._first = ""
        self.switch = Button(self._caption, key, self._switch, checkable=True)
        self.top.insertWidget(2, self.switch)

    def value(self) -> str:
        return self._first

    def _switch(self) -> None:
        self._type("" if self.switch.isChecked() else self._first)

    def take_letter(self, letter: str) -> bool:
        if letter == self.switch.key:
            self.switch.click()
            return True
        return super().take_letter(letter)

    def refresh(self) -> None:
        on_second = self.switch.isChecked()
        if on_second:
            self._second = self._typed
        else:
            self._first = self._typed
        super().refresh()
        self.amount.setText(self._first + "_" * (not on_second))
        second = self._second + "_" * on_second
        self.preview.setText(second and f"{self._caption}: {second}")
        self.confirm.forbid("" if self._first else "Type the amount first.")


def _selected(desk: Desk) -> Character:
    if desk.view.selected is None:
        raise Refusal("Add a character first.")
    return desk.view.selected


def _whole_number(typed: str) -> int:
    return parse_amount(typed).plus


def heal_form(desk: Desk) -> AmountForm:
    return AmountForm(
        desk,
        lambda: f"Heal {_selected(desk).name}: points",
        lambda typed: playing.heal(_selected(desk), _whole_number(typed)),
        dice=False,
    )


def roll_form(desk: Desk) -> AmountForm:
    return TwoAmountsForm(
        desk,
        lambda: f"{_selected(desk).name} rolls",
        lambda typed, under: playing.roll(_selected(desk), parse_amount(typed), under),
        ("Roll under", "U", ""),
        dice=True,
    )


def rest_form(desk: Desk) -> AmountForm:
    form = TwoAmountsForm(
        desk,
        lambda: "Rest: days",
        lambda typed, hp: playing.rest(_whole_number(typed), hp or 0),
        ("HP a day", "H", str(desk.game.rest_hp)),
        dice=False,
    )
    form.detail = "A rest clears every pile, and the doomed die. " + (
        "H changes how many HP come back a day."
        if desk.game.rest_hp
        else "No HP come back until you press H, and say how many your game gives a day."
    )
    return form
