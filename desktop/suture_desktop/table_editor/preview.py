"""The page that shows what an import understood, and asks what each table is for."""

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QWidget,
)

from suture_core.base.refusal import Refusal, quoted
from suture_core.base.wording import counted, fold, listed, sentences
from suture_core.control.shelf import roles_in
from suture_core.model.table import Table
from suture_core.tables.editing import as_wording
from suture_core.tables.importing.blocks import at
from suture_core.tables.library import MAX_NAME, LibraryEntry
from suture_desktop.table_editor.bench import Bench
from suture_desktop.table_editor.files import ENCODINGS, Arrival
from suture_desktop.table_editor.pane import Pane
from suture_desktop.table_editor.plans import NEW_KIND, OTHER, Plan, plans_for
from suture_desktop.widgets.controls import label, text_field
from suture_desktop.widgets.layouts import column, holding, row
from suture_desktop.widgets.theme import theme

_LEFT_OUT_SHOWN = 50_000  # characters; laying out megabytes would freeze the window


def _choice(name: str) -> QComboBox:
    choice = QComboBox()
    choice.setAccessibleName(name)
    choice.setSizeAdjustPolicy(choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    choice.setMinimumContentsLength(18)
    choice.setMaxVisibleItems(20)
    return choice


class Preview(QWidget):
    finished = Signal()
    read_again = Signal(object)  # with the arrival, changed to say how

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._arrival = Arrival()
        self._plans: list[Plan] = []
        self._earlier: list[Plan] = []  # from every way in which this page has been read
        self._purposes: dict[LibraryEntry, str] = {}
        self.title, self.summary = label(role="title"), label(role="muted")
        self.refused = label(role="warn")
        self.picker, self.left_out = QListWidget(), QPlainTextEdit(readOnly=True)
        self.picker.setAccessibleName("Tables found. Space ticks one, to import it.")
        self.picker.setObjectName("found")
        self.picker.setWordWrap(True)
        self.picker.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.picker.currentRowChanged.connect(self._show_plan)
        self.picker.itemChanged.connect(self._tick)
        self.left_out.setAccessibleName("Text that went into no row")
        self.left_out.setObjectName("small")
        self.purpose, self.encoding = _choice("What it is for"), _choice("Encoding")
        self.purpose.activated.connect(self._take_purpose)
        self.encoding.activated.connect(self._take_encoding)
        self.split = QCheckBox("Split into several tables")
        self.split.setAccessibleName(self.split.text())
        self.split.clicked.connect(self._overrule)
        self.turned = QCheckBox("Upside down")
        self.turned.setAccessibleName(self.turned.text())
        self.turned.clicked.connect(self._turn)
        self.name = text_field("Name")
        self.name.setMaxLength(MAX_NAME)
        self.name.setFixedWidth(theme.px(240))
        self.name.textEdited.connect(self._take_name)
        self.pane = Pane("Preview", bench, self._take_rows)
        self.outcome = label()
        self.cancel = bench.button("Cancel", "Esc", self.finished.emit)
        self.keep = bench.button("Keep in the library", "", lambda: self._accept(use=False))
        self.use = bench.button("Keep, and use in this game", "", lambda: self._accept(use=True))
        self._lay_out()

    def _lay_out(self) -> None:
        self._naming = holding(row(label("Name", wrap=False), self.name, gap=10))
        self._letters = holding(row(label("Read as", wrap=False), self.encoding, gap=10))
        self._leavings = holding(column(label("LEFT OUT", "heading"), self.left_out))
        self.side = holding(column(label("TABLES FOUND", "heading"), self.picker, self._leavings))
        heading = row(column(self.title, self.summary, self.refused, gap=0), self._letters)
        heading.setStretch(0, 1)
        use_as = label("Use as", wrap=False)
        choices = row(use_as, self.purpose, self._naming, None, self.turned, self.split, gap=10)
        ending = row(self.outcome, self.cancel, self.keep, self.use)
        ending.setStretch(0, 1)
        layout = column(heading, choices, self.pane, ending, gap=8)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    @property
    def _plan(self) -> Plan:
        return self._plans[self.picker.currentRow()]

    def show_arrival(self, arrival: Arrival) -> None:
        game, page = self._bench.game, arrival.page
        self.title.setText("Import" if arrival.source else "A new kind of damage")
        self._purposes = {OTHER: "A table to roll on"}
        if "wound" in roles_in(game):
            self._purposes[NEW_KIND] = "A new kind of damage"
        for copies in self._bench.shelf.copies(game):
            if (role := copies.entry.role) != "other":
                sort = "wounds" if role == "wound" else "wording"
                self._purposes[copies.entry] = f"{copies.title} {sort}"
        self.purpose.clear()
        self.purpose.addItems(list(self._purposes.values()))
        # When it is read again, what the GM has done stands, or waits for its table's return.
        earlier = self._earlier = [*self._plans, *self._earlier] if arrival.again else []
        place = self._plan.found.place if earlier else ""
        self._arrival = arrival
        self._plans = [
            next((old for old in earlier if old.found == plan.found), plan)
            for plan in plans_for(page.found, arrival.name, list(self._purposes))
        ]
        if not arrival.source:
            self._plans[0].purpose = NEW_KIND
        left_out = "\n".join([*page.refused, *page.unread])
        more = "\n… suture table --all prints the rest." * (len(left_out) > _LEFT_OUT_SHOWN)
        self.left_out.setPlainText(left_out[:_LEFT_OUT_SHOWN] + more)
        self._leavings.setVisible(bool(left_out))
        self._letters.setVisible(bool(page.encoding or arrival.encoding))
        self.encoding.clear()
        for name in dict.fromkeys((arrival.encoding or page.encoding, *ENCODINGS)):
            self.encoding.addItem(sentences(ENCODINGS.get(name, ""), name), name)
        self.picker.blockSignals(True)
        self.picker.clear()
        for plan in self._plans:
            ticked = Qt.CheckState.Checked if plan.wanted else Qt.CheckState.Unchecked
            QListWidgetItem(self.picker).setCheckState(ticked)
        places = [plan.found.place for plan in self._plans]
        self.picker.setCurrentRow(places.index(place) if place in places else 0)
        self.picker.blockSignals(False)
        self._show_plan()
        if not arrival.again:
            (
                self.picker if places[1:] else self.purpose if self._plan.name else self.name
            ).setFocus()

    def _show_plan(self) -> None:
        plan = self._plan
        self.purpose.setCurrentIndex(list(self._purposes).index(plan.purpose))
        self.name.setText(plan.name)
        self._naming.setVisible(not plan.purpose.name)
        self.split.setVisible(plan.found.split is not None)
        self.split.setChecked(bool(plan.found.split))
        wounds = plan.purpose.role == "wound"
        self.turned.setVisible(wounds)
        self.turned.setChecked(plan.turned)
        rows, dice = plan.table.rows, plan.table.dice
        if dice and wounds:
            dice = (
                f"Its {dice} will not be rolled: the victim rolls their Pain, Bleed and Trauma "
                "dice, adds the excess damage, and reads that row."
            )
        elif dice:
            dice = f"It is rolled with {dice}."
        page = self._arrival.page
        causes = [*page.refused, *page.odd]
        more = f"See Left out for {len(causes) - 1} more." * (len(causes) > 1)
        failed = sentences("Not everything could be read.", *causes[:1], more) * bool(causes)
        self.refused.setText(sentences(failed, *plan.doubts[:3]))
        self.refused.setVisible(bool(self.refused.text()))
        extent = f"{counted(len(rows), 'row')}, from {rows[0].span} to {rows[-1].span}."
        turned = "It is upside down here, so that high is worse." * (wounds and plan.turned)
        self.summary.setText(sentences(self._arrival.note, extent, turned, dice))
        self.show_rows(afresh=True)

    def show_rows(self, *, afresh: bool = False) -> None:
        self.pane.show_table(self._plan.table, self._plan.purpose, afresh=afresh)
        self.refresh()

    def _take_purpose(self) -> None:
        self._plan.purpose = list(self._purposes)[self.purpose.currentIndex()]
        self._show_plan()

    def _turn(self) -> None:
        self._plan.turn()
        self._show_plan()

    def _take_name(self) -> None:
        self._plan.name = self.name.text().strip()
        self.refresh()

    def _take_rows(self, table: Table) -> None:
        setattr(self._plan, "wounds" if self._plan.purpose.role == "wound" else "plain", table)
        self.pane.show_table(table, self._plan.purpose, afresh=False)
        self._bench.say("")  # a refusal of an earlier edit no longer holds

    def _tick(self, item: QListWidgetItem) -> None:
        self._plans[self.picker.row(item)].wanted = item.checkState() == Qt.CheckState.Checked
        self.refresh()

    def _take_encoding(self) -> None:
        self.read_again.emit(
            replace(self._arrival, encoding=self.encoding.currentData(), again=True)
        )
        self.encoding.setCurrentIndex(0)  # until the file has been read that way

    def _overrule(self) -> None:
        overruled = self._arrival.overruled ^ {self._plan.found.place}
        self.read_again.emit(replace(self._arrival, overruled=overruled, again=True))

    def _chosen(self) -> dict[LibraryEntry, Table]:
        """Where each ticked table goes. Refused if any cannot go there."""
        chosen: dict[str, tuple[LibraryEntry, Table]] = {}
        for plan in (plan for plan in self._plans if plan.wanted):
            entry, table = plan.purpose, plan.table
            if entry.role == "story":
                with at(plan.name or plan.found.place):
                    table = as_wording(entry.name, table)
            elif not (entry.name or plan.name):
                raise Refusal("Give it a name.")
            elif not entry.name:
                entry = self._bench.shelf.entry_for(plan.name, entry.role, self._bench.game)
            if fold(entry.name) in chosen:
                raise Refusal(f"Two tables would be {quoted(entry.name)}. Change or untick one.")
            chosen[fold(entry.name)] = entry, table
        if not chosen:
            raise Refusal("Tick the tables to import.")
        return dict(chosen.values())

    def refresh(self) -> None:
        bench, refused = self._bench, ""
        self.picker.blockSignals(True)
        for number, plan in enumerate(self._plans):
            title = plan.found.table.title if plan.purpose.name else plan.name
            self.picker.item(number).setText(
                f"{title or 'Untitled'}\n{self._purposes[plan.purpose]}"
                + "\nCheck this one" * bool(plan.doubts)
            )
        self.picker.blockSignals(False)
        try:
            chosen = self._chosen()
        except Refusal as refusal:
            refused = outcome = str(refusal)
        else:
            known = {copies.entry for copies in bench.shelf.copies(bench.game)}
            replaced = listed(quoted(entry.name) for entry in chosen if entry in known)
            outcome = sentences(
                f"{len(chosen)} of {len(self._plans)} tables are ticked." * (len(self._plans) > 1),
                replaced and f"This takes the place of {replaced}.",
            )
        self.outcome.setText(
            sentences(outcome, bench.hindrance if bench.game and not refused else "")
        )
        self.keep.forbid(refused)
        self.use.forbid(refused or bench.hindrance)
        self.use.setVisible(bench.game is not None)
        # Enter does as much as can be done.
        for button in (self.keep, self.use):
            first = button is (self.keep if bench.hindrance else self.use)
            button.set_kind("primary" if first else "plain")
            button.relabel(button.caption, "Enter" if first else "")

    def _accept(self, *, use: bool) -> None:
        chosen = self._chosen()
        *others, (first, table) = reversed(chosen.items())
        for entry, other in others:
            self._bench.shelf.put(entry, other)
        kept = f"{len(chosen)} tables are" if others else f"{quoted(first.name)} is"
        self._bench.put(first, table, f"{kept} in your library.")
        if use:
            self._bench.use(chosen)
        self.finished.emit()
