"""The bestiary, and making encounters from it. Nothing here reaches the players."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QDialog, QListWidget, QWidget

from suture_core.base.refusal import Refusal, quoted
from suture_core.base.wording import fold, unused
from suture_core.bestiary import library
from suture_core.commands import fighting
from suture_core.model.character import MAX_NAME
from suture_core.model.foes import Encounter, Foe, Troop
from suture_core.model.notation import parse_amount
from suture_desktop.desk import Desk
from suture_desktop.gm.fight.foe_editor import FoeEditor
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import label, text_field
from suture_desktop.widgets.layouts import Flow, column, row
from suture_desktop.widgets.lists import show_lines
from suture_desktop.widgets.theme import theme


def _listing(name: str) -> QListWidget:
    listing = QListWidget()
    listing.setAccessibleName(name)
    listing.setWordWrap(True)
    return listing


class BestiaryDialog(QDialog):
    def __init__(self, desk: Desk, parent: QWidget, *, hidden: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle("Bestiary and encounters")
        self.desk = desk
        self._foes: list[Foe] = []
        self._troops: list[Troop] = []
        self.search, self.foes = text_field("Find a foe", "Find"), _listing("The bestiary")
        self.editor = FoeEditor()
        self.count = text_field("How many", "How many: 6, or 2d4")
        self.troops, self.prepared = _listing("In this encounter"), _listing("Prepared encounters")
        self.title = text_field("The encounter's name", "Its name, which the players will see")
        self.title.setMaxLength(MAX_NAME)
        self.hidden = QCheckBox("Hidden at first")
        self.hidden.setChecked(hidden)
        self.status = label(role="warn")
        self._lay_out()
        self.search.textChanged.connect(lambda: self._try(self._list_foes))
        self.search.returnPressed.connect(self.count.setFocus)
        self.count.returnPressed.connect(lambda: self._try(self._enlist))
        self.title.returnPressed.connect(lambda: self._try(self._keep_encounter))
        self.foes.currentRowChanged.connect(self._show_foe)
        self.foes.itemActivated.connect(lambda: self.count.setFocus())
        self.prepared.itemClicked.connect(self._open_encounter)
        self.prepared.itemActivated.connect(self._open_encounter)
        desk.changed.connect(self._list_encounters)
        desk.told.connect(self.status.setText)
        self._try(self._list_foes)
        self._list_encounters()
        self.search.setFocus()
        self.setTabOrder(self.search, self.foes)

    def _lay_out(self) -> None:
        def button(caption: str, run: Callable[[], object], kind: str = "plain") -> Button:
            return Button(caption, on_click=lambda: self._try(run), kind=kind)

        bestiary = column(
            label("THE BESTIARY", "heading"),
            self.search,
            self.foes,
            Flow([button("New", self._new_foe), button("Delete", self._forget_foe)]),
        )
        foe = column(
            label("A FOE", "heading"), self.editor, button("Save to the bestiary", self._keep_foe)
        )
        encounter = column(
            label("AN ENCOUNTER", "heading"),
            row(self.count, button("Add this foe", self._enlist)),
            self.troops,
            row(button("Take out", self._take_out), None, self.hidden),
            self.title,
            row(
                button("Keep for later", self._keep_encounter, "primary"),
                button("Bring on now", self._bring_on),
                None,
            ),
            label("PREPARED", "heading"),
            self.prepared,
            button("Throw away", self._throw_away),
        )
        columns = row(bestiary, foe, encounter, gap=18)
        for index, stretch in enumerate((2, 5, 4)):
            columns.setStretch(index, stretch)
        foot = row(self.status, Button("Close", "Esc", self.close))
        self.setLayout(column(columns, foot, margin=16))
        self.resize(theme.px(1060), theme.px(580))

    def _try(self, run: Callable[[], object]) -> None:
        self.status.setText("")
        try:
            run()
        except Refusal as refusal:
            self.status.setText(str(refusal))

    # The bestiary

    def _list_foes(self, name: str = "") -> None:
        self._foes = [f for f in library.every_foe() if fold(self.search.text()) in fold(f.name)]
        names = [foe.name for foe in self._foes]
        self.foes.clear()
        self.foes.addItems(names)
        self.foes.setCurrentRow(names.index(name) if name in names else 0)

    def _show_foe(self, place: int) -> None:
        if 0 <= place < len(self._foes):
            self.editor.pasted.clear()
            self.editor.show_foe(self._foes[place])

    def _new_foe(self) -> None:
        self.foes.setCurrentRow(-1)
        self.editor.show_foe(Foe(""))
        self.editor.pasted.setFocus()

    def _keep_foe(self) -> None:
        foe = self.editor.foe()
        library.keep(foe)
        self.search.clear()
        self._list_foes(foe.name)
        self.status.setText(f"Saved {quoted(foe.name)}. Prepared encounters keep their own copy.")

    def _forget_foe(self) -> None:
        if self.foes.currentRow() >= 0:
            foe = self._foes[self.foes.currentRow()]
            library.forget(foe.name)
            self._list_foes()
            self.foes.setCurrentRow(-1)
            self.editor.show_foe(foe)
            self.status.setText(f"Deleted {quoted(foe.name)}. Save it again to bring it back.")

    # Encounters

    def _show_troops(self, troops: list[Troop]) -> None:
        self._troops = troops
        self.troops.clear()
        self.troops.addItems([f"{troop}: {troop.foe.stat_line}" for troop in troops])
        self.troops.setCurrentRow(len(troops) - 1)

    def _enlist(self) -> None:
        troop = Troop(str(parse_amount(self.count.text() or "1")), self.editor.foe())
        self._show_troops([*(t for t in self._troops if t.foe.name != troop.foe.name), troop])
        self.count.clear()
        self.search.setFocus()
        self.search.selectAll()

    def _take_out(self) -> None:
        self._show_troops([t for n, t in enumerate(self._troops) if n != self.troops.currentRow()])

    def _encounter(self) -> Encounter:
        """With nobody added yet, it is the foe on show."""
        if self.count.text() or not self._troops:
            self._enlist()
        troops = tuple(self._troops)
        return Encounter(
            self.title.text().strip() or troops[0].foe.name, troops, self.hidden.isChecked()
        )

    def _keep_encounter(self) -> None:
        encounter = self._encounter()
        name = encounter.name
        if not self.title.text().strip():  # one with no name never replaces another
            name = unused(name, (each.name for each in self.desk.game.encounters), MAX_NAME)
        if self.desk.send(fighting.prepare(name, encounter.troops, encounter.hidden)):
            self._show_troops([])
            self.title.clear()
            self.hidden.setChecked(False)
            self.status.setText(f"Kept {quoted(name)}. In play, F brings it on.")

    def _bring_on(self) -> None:
        encounter = self._encounter()
        troops, hidden = encounter.troops, encounter.hidden
        named = (fighting.prepare(encounter.name, troops, hidden), fighting.fight(encounter))
        requests = named if self.title.text().strip() else (fighting.bring(troops, hidden),)
        if self.desk.send(*requests):
            self.close()

    def _list_encounters(self) -> None:
        show_lines(self.prepared, [f"{e.name}: {e.roll_call}" for e in self.desk.game.encounters])

    def _open_encounter(self) -> None:
        encounter = self.desk.game.encounters[self.prepared.currentRow()]
        self.title.setText(encounter.name)
        self.hidden.setChecked(encounter.hidden)
        self._show_troops(list(encounter.troops))

    def _throw_away(self) -> None:
        if self.prepared.currentRow() < 0:
            raise Refusal("Select a prepared encounter first.")
        self.desk.send(fighting.prepare(self.desk.game.encounters[self.prepared.currentRow()].name))
