"""What the stage asks before a move of a fight."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from suture_core.prompts.prompt import Option
from suture_core.views.actions import Way
from suture_core.views.fight import Board, Offer
from suture_desktop.desk import Desk
from suture_desktop.gm.stage.choice_page import PickPage
from suture_desktop.widgets.buttons import Button


class EncounterPage(PickPage):
    def __init__(self, desk: Desk, offers: Sequence[Offer]) -> None:
        super().__init__(desk, "Bring on which foes?", ())
        self._offers, self._marked = offers, 0
        self.hidden = Button("Hidden from the players", "?", checkable=True)
        self.footer.insertWidget(0, self.hidden)

    def refresh(self) -> None:
        self.headed.emit("Bring on which foes?", "An encounter stays prepared after you use it.")
        prepared = (Option("", offer.name, offer.roll_call) for offer in self._offers)
        self.offer([*prepared, Option("", "Bestiary…", "Prepare, or bring on others")])

    def take_letter(self, letter: str) -> bool:
        if letter == self.hidden.key:
            self.hidden.toggle()
        return letter == self.hidden.key or super().take_letter(letter)

    def _choose(self, index: int) -> None:
        self.closed.emit()
        if index == len(self._offers):
            self.desk.wants_bestiary.emit(self.hidden.isChecked())
        else:
            offer = self._offers[index]
            self.desk.send(offer.hidden if self.hidden.isChecked() else offer.in_sight)


class AttackPage(PickPage):
    attack = Signal(object)  # an Action

    def __init__(self, desk: Desk, board: Board) -> None:
        super().__init__(desk, "Which attack lands?", ())
        self._attacks = [
            (foes.members[0].group, kind, action)
            for foes in board.rows
            for kind, action in foes.attacks
            if not action.reason
        ]

    def refresh(self) -> None:
        ways = self._attacks[0][2].ways if self._attacks else ()
        whom = f" on {ways[0].label}" if len(ways) == 1 else ""
        self.headed.emit(f"Which attack lands{whom}?", "You roll to hit; Suture deals the damage.")
        self.offer([Option("", a.caption, f"{foe}, {kind}") for foe, kind, a in self._attacks])

    def _choose(self, index: int) -> None:
        self.closed.emit()
        self.attack.emit(self._attacks[index][2])


class InitiativePage(PickPage):
    """The way that was used last is marked, so that Enter takes it."""

    def __init__(self, desk: Desk, ways: Sequence[Way]) -> None:
        detail = "The order stands until you roll again."
        super().__init__(desk, "Roll initiative", ways, detail)
        self._marked = min(desk.settings.initiative, len(ways) - 1)

    def _choose(self, index: int) -> None:
        self.desk.settings.initiative = index
        super()._choose(index)
