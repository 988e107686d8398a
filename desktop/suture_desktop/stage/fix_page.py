"""Correcting an old answer, with what it would change shown before it is accepted."""

from suture_core.dice.roll import Dice
from suture_core.history.fix import Fix, apply_fix, plan_fix
from suture_core.history.log import Record
from suture_core.refusal import Refusal
from suture_core.views.asking import groups_of, options_of
from suture_desktop.desk import Desk
from suture_desktop.look.buttons import Button
from suture_desktop.look.controls import text_field
from suture_desktop.look.layouts import column, row
from suture_desktop.look.paragraphs import Paragraph, Paragraphs
from suture_desktop.look.waiting import waiting
from suture_desktop.stage.dice_input import DiceInput
from suture_desktop.stage.entry import DiceEntry


class FixPage(DiceInput):
    def __init__(self, desk: Desk, record: Record, die: int = 0) -> None:
        super().__init__(desk)
        self._record = record
        self._prompt = desk.session.moment_at(desk.session.save.step(record.step).parent).prompt
        self._entry: DiceEntry | None = None
        self.fix: Fix | None = None
        self._planned = ""
        self.answer = text_field("The right answer")
        self.answer.setText(record.event.answer)
        self.answer.textEdited.connect(self._plan)
        if isinstance(self._prompt, Dice) and record.event.dice:
            self._entry = DiceEntry(self._prompt)
            self._entry.faces = [rolled.face for rolled in record.event.dice]
            self._entry.cursor = die
        for widget in (self.answer,) if self._entry else (self.tray, self.pad):
            widget.hide()
        self.preview = Paragraphs()
        self.accept = self.keyed("confirm", Button("Accept", "Enter", self._accept, kind="primary"))
        self.override = Button("Override the present", "O", self._override)
        self.keyed("back", Button("Back", "⌫", lambda: self.edit(DiceEntry.back)))
        body = row(self.tray, self.preview, gap=14)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        footer = row(self.pad, self.answer, self.override, self.cancel_button(), self.accept)
        footer.setStretch(0, 1)
        self.setLayout(column(body, footer))
        self._show([("Type the right answer to see what would change.", 14, "muted", False)])

    @property
    def entry(self) -> DiceEntry | None:
        return self._entry

    def refresh(self) -> None:
        prompt = self._prompt
        detail = "Later rolls keep their faces. One undo brings the old line of play back."
        if prompt and not isinstance(prompt, Dice):
            detail = f"Options: {', '.join(options_of(prompt))}. {detail}"
        self.headed.emit(f"Fix: {prompt.title if prompt else ''}", detail)
        self.edited(by_a_die=False)

    def take_focus(self) -> bool:
        if not self._entry:
            self.answer.setFocus()
            self.answer.selectAll()
        return not self._entry

    def edited(self, *, by_a_die: bool) -> None:
        if entry := self._entry:
            self.show_entry(entry, groups_of(entry.prompt, entry.faces))
            old = self._record.event.dice
            faces = (
                f"{face}v" if was.virtual and was.face == face else str(face)
                for face, was in zip(entry.faces, old, strict=True)
            )
            self._plan(" ".join(faces) if all(entry.faces) and not entry.digits else "")

    def _plan(self, answer: str) -> None:
        if answer == self._planned:
            return
        self._planned, self.fix = answer, None
        said: list[Paragraph] = [
            ("Type the right answer to see what would change.", 14, "muted", False)
        ]
        if answer.strip() and answer != self._record.event.answer:
            try:
                with waiting(self.window(), "Replaying what followed…") as watch:
                    self.fix = plan_fix(self.desk.session, self._record.step, answer, watch)
                said = [
                    ("; ".join(self.fix.changes) or "Nothing else would change.", 15, "text", False)
                ]
                said.insert(0, (self.fix.shortfall, 13, "warn", False))
                if self.fix.left_out:
                    instead = "; ".join(self.fix.overrides) or "nothing needs to change"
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
            self.desk.attempt(lambda: apply_fix(self.desk.session, fix))

    def _override(self) -> None:
        if self.fix and self.desk.run(*self.fix.overrides):
            self.closed.emit()
