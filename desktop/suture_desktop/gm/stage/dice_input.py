"""The part of a page that takes dice, by key or by mouse."""

from collections.abc import Callable

from suture_core.base.refusal import Refusal
from suture_core.prompts.entry import DiceEntry
from suture_core.views.question import Slots
from suture_desktop.desk import Desk
from suture_desktop.gm.stage.page import StagePage
from suture_desktop.widgets.buttons import ButtonRow
from suture_desktop.widgets.tray import Tray

_MAX_FACES_OFFERED = 12
_DIGITS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
Edit = Callable[[DiceEntry], object]


class DiceInput(StagePage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tray = Tray(largest=76)
        self.tray.clicked.connect(lambda slot: self.edit(lambda entry: entry.point_at(slot)))
        self.pad = ButtonRow()
        self.pad.picked.connect(self._pad_picked)
        self._faces_offered = 0  # 0 while the pad is digits

    def apply(self, edit: Edit) -> None:
        raise NotImplementedError

    def edited(self, *, by_a_die: bool) -> None:
        raise NotImplementedError

    def edit(self, edit: Edit, *, by_a_die: bool = False) -> None:
        """A refusal is told on the spot, and the other dice stay."""
        message = ""
        try:
            self.apply(edit)
        except Refusal as refusal:
            message = str(refusal)
        self.desk.told.emit(message)
        self.edited(by_a_die=by_a_die and not message)

    def take_digit(self, digit: int) -> bool:
        self.edit(lambda entry: entry.type_digit(digit), by_a_die=True)
        return True

    def step(self, by: int) -> bool:
        self.edit(lambda entry: entry.step(by))
        return True

    def _pad_picked(self, index: int) -> None:
        if self._faces_offered:
            self.edit(lambda entry: entry.pick(index + 1), by_a_die=True)
        else:
            self.take_digit(_DIGITS[index])

    def show_slots(self, slots: Slots) -> None:
        self.tray.show_dice(slots.groups, slots.cursor, slots.typing)
        self._faces_offered = slots.sides if slots.sides <= _MAX_FACES_OFFERED else 0
        offered = range(1, slots.sides + 1) if self._faces_offered else _DIGITS
        self.pad.offer([(str(face), "") for face in offered])
