"""The GM's notes, saved as they are typed, and their earlier versions."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit

from suture_core.base.wording import sentences, with_a_stop
from suture_core.control.history import EarlierNotes, History
from suture_core.rules.limits import limits_in_force
from suture_desktop.desk import Desk
from suture_desktop.gm.panels.editors import LinesEditor
from suture_desktop.gm.panels.panel import SidePanel
from suture_desktop.gm.stage.stage import Stage
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import label
from suture_desktop.widgets.layouts import Flow, column, holding, row

_SAVED_WITHIN_MS = 500


class NotesPanel(SidePanel):
    secret = True

    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(desk, stage)
        self.editor = LinesEditor("Notes", self._save)
        self.editor.setPlaceholderText("Your notes. The players never see them.")
        # Not put off by further typing, so a crash costs at most this long.
        self._due = QTimer(self, singleShot=True, interval=_SAVED_WITHIN_MS)
        self._due.timeout.connect(self.editor.commit)
        self.editor.textChanged.connect(lambda: self._due.isActive() or self._due.start())
        self._unread: Iterator[EarlierNotes] = iter(())
        self._read: list[EarlierNotes] = []
        self._place = -1  # among the earlier versions; -1 is the present
        self.earlier, self.when = QPlainTextEdit(readOnly=True), label(role="muted")
        self.earlier.setAccessibleName("Earlier notes")
        self.look_back = Button("Earlier notes…", on_click=self._look_back, kind="pill")
        self.older = Button("Older", on_click=lambda: self._turn(1))
        buttons = (
            self.older,
            Button("Newer", on_click=lambda: self._turn(-1)),
            Button("Bring back", on_click=self._bring_back, kind="primary"),
            Button("Close", on_click=lambda: self._turn(-1 - self._place)),
        )
        self._past = holding(column(self.when, self.earlier, Flow(buttons)))
        self.limits = label(role="warn")
        self._present = holding(column(self.limits, self.editor, row(None, self.look_back)))
        self._past.hide()
        self.setLayout(column(self._present, self._past))

    def _save(self, text: str) -> bool:
        self.desk.attempt(lambda: self.desk.controller.write_notes(text))
        return True  # if they were refused, the controller holds them until they can be saved

    def refresh(self) -> None:
        game = self.desk.game
        self.editor.show_text(game.notes)
        agreed = game.agreed and f"Also agreed: {with_a_stop(game.agreed)}"
        self.limits.setText(sentences(limits_in_force(game), agreed))
        self.limits.setVisible(bool(self.limits.text()))

    def forget_secrets(self) -> None:
        self._read = []
        self._turn(-1 - self._place)
        self.refresh()

    def opened(self, focus: bool) -> None:
        self.editor.setFocus()  # even at a prompt, or a typed sentence would be played as keys

    def _look_back(self) -> None:
        self.editor.commit()
        self._unread, self._read = History(self.desk.controller).earlier_notes(), []
        self._turn(1)
        if not self._read:
            self.desk.told.emit("There are no earlier notes.")

    def _turn(self, by: int) -> None:
        if by > 0:
            self.desk.attempt(lambda: self._read.extend(islice(self._unread, 2)))
        self._place = min(self._place + by, len(self._read) - 1)
        self._past.setVisible(self._place >= 0)
        self._present.setVisible(self._place < 0)
        shown = self._read[self._place] if self._place >= 0 else EarlierNotes("", 0)
        until = f" until {datetime.fromtimestamp(shown.replaced_at):%H:%M on %d %B}"
        self.when.setText(f"Your notes as they were{until if shown.replaced_at else ' before'}.")
        self.earlier.setPlainText(shown.text)
        self.older.forbid("" if self._read[self._place + 1 :] else "These are the earliest.")

    def _bring_back(self) -> None:
        self._save(self._read[self._place].text)
        self._turn(-1 - self._place)
