"""Correcting an old answer, with what it would change shown before it is accepted."""

from suture_core.base.refusal import Refusal
from suture_core.control.history import Correction, Fix
from suture_core.prompts.entry import DiceEntry
from suture_core.views.question import slots_of
from suture_desktop.desk import Desk
from suture_desktop.gm.stage.dice_input import DiceInput, Edit
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import text_field
from suture_desktop.widgets.layouts import column, row, scrolling
from suture_desktop.widgets.paragraphs import Paragraph, Paragraphs
from suture_desktop.widgets.tiles import TileRow
from suture_desktop.widgets.waiting import waiting


class FixPage(DiceInput):
    def __init__(self, desk: Desk, correction: Correction) -> None:
        super().__init__(desk)
        self._correction, self._entry = correction, correction.dice
        self.fix: Fix | None = None
        self._planned = ""
        self.answer = text_field("The right answer")
        self.answer.setText(correction.given)
        self.answer.textEdited.connect(self._plan)
        self.options = TileRow(checkable=True)
        self.options.picked.connect(self._choose)
        self.preview = Paragraphs()
        self.accept = self.keyed("confirm", Button("Accept", "Enter", self._accept, kind="primary"))
        self.override = Button("Override the present", "O", self._override)
        self.keyed("back", Button("Back", "⌫", lambda: self.edit(DiceEntry.back)))
        choices = scrolling(self.options)
        body = row(self.tray, choices, self.preview, gap=14)
        for index, stretch in enumerate((2, 3, 3)):
            body.setStretch(index, stretch)
        footer = row(self.pad, self.answer, self.override, self.cancel_button(), self.accept)
        footer.setStretch(0, 1)
        footer.insertStretch(2, 0)
        self.setLayout(column(body, footer))
        choosing = bool(correction.options)
        self.tray.setVisible(bool(self._entry))
        self.pad.setVisible(bool(self._entry))
        choices.setVisible(choosing)
        self.answer.setVisible(not (self._entry or choosing))
        self.options.offer([(o.label, str(n)) for n, o in enumerate(correction.options, 1)])
        self._show([("Give the right answer to see what would change.", 14, "muted", False)])

    def apply(self, edit: Edit) -> None:
        if self._entry:
            edit(self._entry)

    def refresh(self) -> None:
        detail = "Later rolls keep their faces. One undo brings the old line of play back."
        if words := self._correction.words:
            detail = f"Options: {', '.join(words)}. {detail}"
        self.headed.emit(f"Fix: {self._correction.title}", detail)
        self.edited(by_a_die=False)

    def take_focus(self) -> bool:
        if not self.answer.isHidden():
            self.answer.setFocus()
            self.answer.selectAll()
        return not self.answer.isHidden()

    def _choose(self, index: int) -> None:
        if 0 <= index < len(self._correction.options):
            self.options.check(index)
            self._plan(self._correction.chosen(index))

    def take_digit(self, digit: int) -> bool:
        self._choose((digit - 1) % 10)
        entry = self._entry
        typing_at = entry.cursor if entry and entry.totals is None else None
        super().take_digit(digit)
        if (
            entry
            and entry.cursor is None
            and typing_at is not None
            and entry.slots[typing_at + 1 :]
        ):
            self.edit(lambda entry: entry.point_at(typing_at + 1))  # the next may be wrong too
        return True

    def edited(self, *, by_a_die: bool) -> None:
        if self._entry:
            self.show_slots(slots_of(self._entry))
            self._plan(self._correction.typed())

    def _plan(self, answer: str) -> None:
        if answer == self._planned:
            return
        self._planned, self.fix = answer, None
        said: list[Paragraph] = [
            ("Give the right answer to see what would change.", 14, "muted", False)
        ]
        if answer.strip() and answer != self._correction.given:
            try:
                with waiting(self.window(), "Replaying what followed…") as watch:
                    self.fix = self._correction.plan(answer, watch)
                said = [
                    ("; ".join(self.fix.changes) or "Nothing else would change.", 15, "text", False)
                ]
                said.insert(0, (self.fix.shortfall, 13, "warn", False))
                if self.fix.left_out:
                    instead = (
                        "; ".join(each.line for each in self.fix.overrides)
                        or "nothing needs to change"
                    )
                    said.append((f"Overriding the present instead: {instead}", 13, "muted", False))
            except Refusal as refusal:
                said = [(str(refusal), 14, "warn", False)]
        self._show(said)

    def _show(self, said: list[Paragraph]) -> None:
        stops = bool(self.fix and self.fix.left_out)
        self.preview.show_text(said)
        self.accept.relabel("Carry on from there" if stops else "Accept", "Enter")
        self.accept.forbid(
            ""
            if self.fix or (self._entry and self._entry.digits)
            else "Type the right answer first."
        )
        self.override.setVisible(stops)

    def take_letter(self, letter: str) -> bool:
        if letter == self.override.key and not self.override.isHidden():
            self._override()
        return True

    def cancel(self) -> None:
        self.closed.emit()

    def _accept(self) -> None:
        if self._entry and self._entry.digits:
            self.step(1)  # finishes the number, so that its changes are seen first
        elif fix := self.fix:
            self.desk.attempt(lambda: self._correction.apply(fix))

    def _override(self) -> None:
        if self.fix and self.desk.send(*self.fix.overrides):
            self.closed.emit()
