"""The scenarios to choose from, each with its line."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from suture_core.control.set_up import choose_any_scenario, choose_scenario
from suture_core.model.scenario import Scenario
from suture_core.scenarios import library
from suture_desktop.desk import Desk
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.layouts import Flow
from suture_desktop.widgets.paint import TOP, box, painting, write
from suture_desktop.widgets.theme import theme


class ScenarioTile(Button):
    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), theme.px(88))

    def paintEvent(self, event: QPaintEvent) -> None:
        px, rect = theme.px, QRectF(self.rect())
        inner = rect.adjusted(px(14), px(7), -px(12), -px(4))
        lit = self.isChecked() or self.hasFocus() or self.underMouse()
        with painting(self) as p:
            box(p, rect, px(12), "card", "accent" if lit else "line", 1 + self.isChecked())
            title = QRectF(inner.x(), inner.y(), inner.width(), px(24))
            write(
                p, title, self.caption, px(16), "accent" if self.isChecked() else "text", bold=True
            )
            line = inner.adjusted(0, px(25), 0, 0)
            write(p, line, self.note, px(12), "muted", TOP, least=px(10), wrap=True)


class ScenarioTiles(QWidget):
    def __init__(self, desk: Desk, start: Callable[[], bool]) -> None:
        """`start` starts the game if it has not been, and says whether it has."""
        super().__init__()
        self._desk, self._start = desk, start
        # A new game gets a surprise. One that is taken up again is left as it is.
        self.surprise = desk.game.mode is None
        self._passed_over: Scenario | None = None  # the game's, when a surprise was asked for
        own = [each.scenario for each in library.kept() if each.scenario]
        self._scenarios = [*library.built_in(), *own]
        self.tiles = [self._tile("Surprise me", "One of the six, at random.", self._want_any)]
        self.tiles += [
            self._tile(s.name, s.blurb, partial(self._choose, s)) for s in self._scenarios
        ]
        bare = "A bare line of rooms. You make up the rest."
        self.tiles.append(self._tile("No scenario", bare, lambda: self._choose(None)))
        self.setLayout(Flow(self.tiles, gap=10))

    def _tile(self, name: str, line: str, choose: Callable[[], object]) -> ScenarioTile:
        tile = ScenarioTile(name, on_click=choose, checkable=True)
        tile.set_note(line)
        tile.setAccessibleDescription(line)
        return tile

    def refresh(self) -> None:
        chosen = self._desk.game.scenario
        if chosen and chosen != self._passed_over:  # a script can choose one too
            self.surprise = False
        lit = [self.surprise, *(not self.surprise and each == chosen for each in self._scenarios)]
        for tile, checked in zip(self.tiles, [*lit, not (self.surprise or chosen)], strict=True):
            tile.setChecked(checked)

    def _want_any(self) -> None:
        self.surprise, self._passed_over = True, self._desk.game.scenario
        self.refresh()

    def _choose(self, scenario: Scenario | None) -> None:
        desk, self.surprise = self._desk, False
        if self._start() and (scenario or desk.game.scenario):
            desk.attempt(lambda: choose_scenario(desk.controller, scenario))
        self.refresh()

    def settle(self) -> None:
        """Once the GM moves on, a surprise is chosen."""
        if self.surprise and self._desk.game.has_chain:
            self.surprise = False
            self._desk.attempt(lambda: choose_any_scenario(self._desk.controller))
