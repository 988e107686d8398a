"""The first step: which rules are in play."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QKeyEvent, QPaintEvent

from suture_core.commands.party import change_mode
from suture_core.control.games import MODE_NAMES
from suture_core.control.set_up import start_game
from suture_core.model.game import MODES
from suture_desktop.gm.setup.scenario_tiles import ScenarioTiles
from suture_desktop.gm.setup.step import SetupStep
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import label
from suture_desktop.widgets.keys import digit_of
from suture_desktop.widgets.layouts import Flow, column, row
from suture_desktop.widgets.motif import draw_motif
from suture_desktop.widgets.paint import RIGHT, TOP, box, painting, write
from suture_desktop.widgets.theme import theme

_MODES = {
    "combined": "Both games at once: the chain, with its wounds handled by Death Dice.",
    "chain": "Adam Davis's Human Centipede TTRPG, as written: a horror-comedy one-shot.",
    "death-dice": "Ten Foot Polemic's Death & Dismemberment, for any old-school campaign.",
}


class ModeTile(Button):
    mode = ""

    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), theme.px(152))

    def paintEvent(self, event: QPaintEvent) -> None:
        px, rect = theme.px, QRectF(self.rect())
        inner = rect.adjusted(px(14), px(14), -px(14), -px(6))
        lit = self.isChecked() or self.hasFocus() or self.underMouse()
        with painting(self) as p:
            box(p, rect, px(16), "card", "accent" if lit else "line", 1 + self.isChecked())
            draw_motif(p, QPointF(inner.topLeft()), px(40), self.mode)
            title = QRectF(inner.x(), inner.y() + px(46), inner.width(), px(30))
            write(
                p, title, self.caption, px(20), "accent" if self.isChecked() else "text", bold=True
            )
            write(p, title, self.key, px(14), "muted", RIGHT, bold=True)
            blurb = inner.adjusted(0, px(78), 0, 0)
            write(p, blurb, _MODES[self.mode], px(13), "muted", TOP, least=px(11), wrap=True)


class ModeStep(SetupStep):
    name, title = "Game", "What are you playing?"
    blurb = "Every step can be skipped, and nearly everything can be changed later."

    def build(self) -> None:
        self.buttons: dict[str, ModeTile] = {}
        for number, mode in enumerate(MODES, 1):
            tile = ModeTile(
                MODE_NAMES[mode], str(number), partial(self._choose, mode), checkable=True
            )
            tile.mode, self.buttons[mode] = mode, tile
            tile.setAccessibleDescription(_MODES[mode])
        rows = Flow(self.buttons.values(), gap=10)
        self.scenarios = ScenarioTiles(self.desk, self.start)
        self._where_heading = label("WHERE DO THEY WAKE?", "heading")
        self.where = label(role="muted")
        elsewhere = Button("Save elsewhere…", on_click=self.desk.wants_save_elsewhere.emit)
        saved = row(self.where, elsewhere)
        saved.setStretch(0, 1)
        self.setLayout(column(rows, self._where_heading, self.scenarios, None, saved, gap=10))

    def start(self) -> bool:
        """With the first mode, if none has been chosen. Says whether there is now a game."""
        if self.desk.game.mode is None:
            self._choose(MODES[0])
        return self.desk.game.mode is not None

    def leaving(self) -> None:
        if self.start():
            self.scenarios.settle()

    def refresh(self) -> None:
        for mode, button in self.buttons.items():
            button.setChecked(mode == (self.desk.game.mode or MODES[0]))
        self.where.setText(f"Saved as you go, in {self.desk.controller.path}")
        self.scenarios.refresh()
        for part in (self._where_heading, self.scenarios):
            part.setVisible(
                self.desk.game.mode != "death-dice" and not self.desk.view.secrets_hidden
            )

    def _choose(self, mode: str) -> None:
        desk = self.desk
        if desk.game.mode is None:
            desk.attempt(lambda: start_game(desk.controller, mode))
        elif mode != desk.game.mode:
            desk.send(change_mode(mode))
        self.refresh()

    def take_key(self, event: QKeyEvent) -> bool:
        digit = digit_of(event)
        if digit and digit <= len(MODES):
            self._choose(MODES[digit - 1])
        return digit is not None
