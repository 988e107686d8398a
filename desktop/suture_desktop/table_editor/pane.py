"""A table's grid, with its problems under it and its chart beside it."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QComboBox, QListWidget, QWidget

from suture_core.base.refusal import Refusal
from suture_core.base.wording import counted
from suture_core.model.body import PARTS
from suture_core.model.table import Table, WoundEffect
from suture_core.tables.editing import with_cells, with_guesses_confirmed
from suture_core.tables.library import LibraryEntry
from suture_core.tables.problems import faults
from suture_desktop.table_editor.bench import Bench
from suture_desktop.table_editor.chart import Chart
from suture_desktop.table_editor.grid import Grid
from suture_desktop.table_editor.model import RowsModel
from suture_desktop.widgets.controls import label
from suture_desktop.widgets.layouts import Flow, column, holding, row
from suture_desktop.widgets.theme import theme

_PROBLEMS_IN_SIGHT = 3
_USUAL_DAYS = ("3 days", "1 week", "2 weeks", "1 month", "1d6 days", "1d6 weeks", "1d6 months")


class Pane(QWidget):
    def __init__(self, name: str, bench: Bench, keep: Callable[[Table], None]) -> None:
        super().__init__()
        self._bench, self._keep, self._secrets = bench, keep, False
        self.model = RowsModel(keep)
        self.model.refused.connect(bench.warn)
        self.grid = Grid(self.model, name)
        self.problems = QListWidget()
        self.problems.setObjectName("problems")
        self.problems.setAccessibleName("Problems")
        self.problems.setUniformItemSizes(True)
        self.problems.currentRowChanged.connect(self._go_to_problem)
        self.chart = Chart()
        self._rows_at_fault: list[int] = []
        self.effect = self._range_choice("effect", get_args(WoundEffect))
        self.part = self._range_choice("part", tuple(part.replace("-", " ") for part in PARTS))
        self.days = self._range_choice("days", _USUAL_DAYS)
        self.doubts = label(role="warn")
        self.doubts.setObjectName("small")
        self.confirm = bench.button("Accept the guesses", "", self._confirm)
        ranges = row(label("Selected rows", "muted", wrap=False), self.effect, self.part, self.days)
        self._ranges = holding(column(self.doubts, Flow([holding(ranges), self.confirm])))
        rows = column(column(self.grid, self.grid.across, gap=0), self._ranges, self.problems)
        rows.setStretch(0, 1)
        self.setLayout(row(rows, self.chart, gap=10))

    def _range_choice(self, name: str, values: tuple[str, ...]) -> QComboBox:
        choice = QComboBox()
        choice.setAccessibleName(f"The {name} of the selected rows")
        choice.setPlaceholderText(f"Set the {name}")
        choice.addItems(["none", *values])
        choice.setMinimumWidth(theme.px(130))
        choice.activated.connect(
            lambda: self._bench.attempt(partial(self._set_range, name, choice))
        )
        return choice

    def _set_range(self, name: str, choice: QComboBox) -> None:
        typed, rows = choice.currentText(), self.grid.chosen_rows
        choice.setCurrentIndex(-1)
        if not (rows and self.model.table):
            raise Refusal("Select some rows first: drag over them, or hold Shift.")
        self._keep(with_cells(self.model.table, rows, name, typed))

    def _confirm(self) -> None:
        if self.model.table:
            self._keep(with_guesses_confirmed(self.model.table))

    def show_table(self, table: Table | None, entry: LibraryEntry, *, afresh: bool) -> None:
        wounds, secrets = entry.role == "wound", self._bench.shows_secrets
        if afresh or table is not self.model.table or secrets != self._secrets:
            self._secrets = secrets
            self.model.show_table(table, entry.role, afresh=afresh, secrets=secrets)
            self._list(faults(table, wounds) if table else [])
            self.grid.viewport().update()  # other dice change the chances, and no row
        rows = table.rows if table and wounds else ()
        marks = [row.certainty for row in rows]
        guessed, unknown = marks.count("guessed"), marks.count("unknown")
        brief = [row.span for row in rows if row.effect in ("injury", "maim") and not row.days]
        doubts = [
            f"The words suggest what happens in {counted(guessed, 'row')}: ? marks a guess."
            * bool(guessed),
            f"{counted(unknown, 'row is', 'rows are')} unknown, and will not injure or kill."
            * bool(unknown),
            f"Set the days for {', '.join(brief[:5])}{'…' * bool(brief[5:])}: "
            "with none, it needs no time to heal." * bool(brief),
        ]
        self.doubts.setText(" ".join(filter(None, doubts)))
        self.doubts.setVisible(any(doubts))
        self.confirm.setVisible(bool(guessed))
        self._ranges.setVisible(bool(marks))
        self.chart.show_table(table if wounds else None, entry.name)

    def _list(self, found: list[tuple[int, str]]) -> None:
        self._rows_at_fault = [number for number, _ in found]
        self.problems.blockSignals(True)
        self.problems.clear()
        self.problems.addItems([problem for _, problem in found])
        self.problems.blockSignals(False)
        self.problems.setVisible(bool(found))
        lines = min(len(found), _PROBLEMS_IN_SIGHT)
        self.problems.setFixedHeight(lines * theme.px(20) + theme.px(20))

    def _go_to_problem(self, number: int) -> None:
        if number >= 0:
            self.grid.go_to(self._rows_at_fault[number] - 1)
