"""Who is on which phone, and the private notes of the seat that the GM has picked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from suture_core.base.wording import counted, listed
from suture_core.control.phones.overview import SeatState
from suture_core.control.phones.seating import Seating
from suture_core.model.character import MAX_TEXT
from suture_core.views.phone import Letter
from suture_desktop.desk import Desk
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import label, text_field
from suture_desktop.widgets.layouts import column, holding, row, scrolling
from suture_desktop.widgets.theme import theme

Attempt = Callable[[Callable[[Seating], object]], str]  # returns why a change was refused


def _standing(seat: SeatState) -> str:
    parts = {
        "No phone": not seat.taken,
        "Connected": seat.connected,
        "Asleep or out of reach": seat.taken and not seat.connected,
        "still to roll or choose": seat.awaited,
        f"with {listed(seat.hirelings)}": bool(seat.hirelings),
    }
    return ", ".join(part for part, holds in parts.items() if holds)


def _said(name: str, letter: Letter) -> str:
    if letter.title:
        return f"{name} alone found: {letter.title}"
    return f"{'You' if letter.from_gm else name}: {letter.text}"


class _SeatRow(QWidget):
    def __init__(self, character: int, attempt: Attempt, pick: Callable[[], None]) -> None:
        super().__init__()
        self.name, self.standing = label(), label(role="small")
        self.accept = Button("Accept", kind="primary")
        self.accept.setToolTip("Lets this phone have the character's ambition, and your notes.")
        self.accept.clicked.connect(lambda: attempt(lambda seating: seating.accept(character)))
        self.free = Button("Free", on_click=lambda: attempt(lambda s: s.free(character)))
        self.notes = Button("Notes", on_click=pick, checkable=True)
        layout = row(column(self.name, self.standing, gap=0), self.accept, self.free, self.notes)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_seat(self, seat: SeatState, picked: bool, secrets_hidden: bool) -> None:
        self.name.setText(seat.name)
        self.standing.setText(_standing(seat))
        self.accept.setVisible(seat.taken and not seat.accepted)
        self.free.setVisible(seat.taken)
        unread = 0 if secrets_hidden else seat.unread  # or the table would see who has written
        self.notes.set_kind("primary" if unread else "plain")
        self.notes.relabel(counted(unread, "new note") if unread else "Notes")
        self.notes.forbid("Secrets are hidden. F8 shows them." * secrets_hidden)
        self.notes.setChecked(picked)
        self.accept.setAccessibleName(f"Accept {seat.name}'s phone")
        self.free.setAccessibleName(f"Free {seat.name}'s seat")
        self.notes.setAccessibleName(f"Notes with {seat.name}")


class SeatList(QWidget):
    def __init__(self, desk: Desk, attempt: Attempt) -> None:
        super().__init__()
        self._desk, self._attempt = desk, attempt
        self._rows: dict[int, _SeatRow] = {}
        self._seats: list[SeatState] = []
        self._picked = 0
        self._drafts: dict[int, str] = {}  # so that a note never goes to the wrong player
        self._clues: Callable[[], list[tuple[str, bool]]] = list
        self._list = column(gap=6)
        self._empty = label("Players can make their own characters during set-up.", "muted")
        self.heading, self.status = label(role="heading"), label(role="warn")
        self.letters = QPlainTextEdit(readOnly=True)
        self.letters.setAccessibleName("Private notes")
        self.letters.setFixedHeight(theme.px(96))
        self.note = text_field("A private note", "A note that only they will see")
        self.note.setMaxLength(MAX_TEXT)
        self.note.returnPressed.connect(self._write)
        self.clue = QComboBox(placeholderText="A clue that only they found")
        self.clue.setAccessibleName("Clue")
        self.clue.setMinimumWidth(theme.px(120))
        giving = row(self.clue, Button("Give the clue", on_click=self._give))
        giving.setStretch(0, 1)
        self._giving = holding(giving)
        writing = row(self.note, Button("Send", "Enter", self._write))
        self._notes = holding(
            column(self.heading, self.letters, writing, self._giving, self.status)
        )
        self._notes.hide()
        seats = scrolling(holding(column(self._empty, self._list, None)))
        layout = column(label("SEATS", "heading"), seats, self._notes)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_seats(
        self, seats: list[SeatState], clues: Callable[[], list[tuple[str, bool]]]
    ) -> None:
        self._clues = clues
        if seats != self._seats:
            self._seats = seats
            self._show()

    def _show(self) -> None:
        seats = {seat.character: seat for seat in self._seats}
        for gone in self._rows.keys() - seats.keys():
            self._rows.pop(gone).deleteLater()
        for place, (who, seat) in enumerate(seats.items()):
            if who not in self._rows:
                self._rows[who] = _SeatRow(who, self._attempt, partial(self._pick, who))
            if self._list.indexOf(self._rows[who]) != place:
                self._list.insertWidget(place, self._rows[who])
            self._rows[who].show_seat(seat, who == self._picked, self._desk.view.secrets_hidden)
        self._empty.setVisible(not seats)
        self._notes.setVisible(self._picked in seats)
        if picked := seats.get(self._picked):
            later = "" if picked.accepted else " (THEY GET YOURS ONCE THE SEAT IS ACCEPTED)"
            self.heading.setText(f"NOTES WITH {picked.name.upper()}{later}")
            self.letters.setPlainText("\n".join(_said(picked.name, n) for n in picked.letters))

    def _pick(self, character: int) -> None:
        self._drafts[self._picked] = self.note.text()
        self._picked = character
        self.note.setText(self._drafts.get(character, ""))
        self._do(lambda seating: None)
        self.note.setFocus()

    def _do(self, change: Callable[[Seating], object]) -> bool:
        refused = self._attempt(change)
        self._attempt(lambda seating: seating.mark_read(self._picked))
        self.status.setText(refused)
        self.status.setVisible(bool(refused))
        self.clue.clear()
        for name, found in self._clues():
            self.clue.addItem(f"{name} (already found)" if found else name, name)
        self.clue.setCurrentIndex(-1)
        self._giving.setVisible(bool(self.clue.count()))
        self._show()
        return not refused

    def _write(self) -> None:
        if self._do(lambda seating: seating.write(self._picked, self.note.text())):
            self.note.clear()

    def _give(self) -> None:
        if clue := self.clue.currentData():
            self._do(lambda seating: seating.give_clue(self._picked, clue))
