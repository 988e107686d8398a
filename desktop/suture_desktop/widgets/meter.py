"""The round and the Centipede meter, at the head of the GM's window."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from suture_core.model.game import MAX_CENTIPEDE
from suture_core.views.scene import View
from suture_desktop.widgets.paint import box, painting, width_of, write
from suture_desktop.widgets.theme import Face, theme

_NATURAL_WIDTH = 640


class Meter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[str, int | None, int, str, bool] = ("", None, 0, "", False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(200)

    def show_scene(self, scene: View, *, in_play: bool) -> None:
        day = f" · Day {scene.day}" if scene.day else ""
        title = f"Round {scene.round}{day}" if scene.round and in_play else "Set-up"
        note = scene.field.turn if scene.field else scene.deadline or scene.saves
        shown = (title, scene.centipede, scene.saves_from, note, bool(scene.deadline))
        if shown != self._shown:
            self._shown = shown
            meter = (
                f". {note}" * bool(note)
                if scene.centipede is None
                else f". Centipede {scene.centipede}, {note}"
            )
            self.setAccessibleName(title + meter)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        title, centipede, saves_from, note, urgent = self._shown
        s = min(theme.scale, self.width() / _NATURAL_WIDTH)
        left = QRectF(self.rect())

        def put(
            p: QPainter,
            text: str,
            size: float,
            colour: str,
            bold: bool,
            gap: float,
            face: Face = "sans",
        ) -> None:
            write(p, left, text, size * s, colour, bold=bold, least=size * s * 0.7, face=face)
            left.setLeft(left.x() + width_of(text, round(size * s), bold, face) + gap * s)

        with painting(self) as p:
            put(p, title, 22, "text", True, 26, "serif")
            if centipede is None:
                write(p, left, note, 15 * s, "warn", bold=True)
                return
            put(p, "Centipede", 14, "muted", False, 10)
            for value in range(1, MAX_CENTIPEDE + 1):
                cell = QRectF(left.x(), left.center().y() - 8 * s, 19 * s, 16 * s)
                full = (
                    "bad" if value == MAX_CENTIPEDE else "warn" if value >= saves_from else "accent"
                )
                filled = value <= centipede
                box(p, cell, 6 * s, full if filled else "card", "" if filled else "line")
                left.setLeft(cell.right() + 3.5 * s)
            left.setLeft(left.x() + 6 * s)
            put(p, str(centipede), 19, "text", True, 10)
            colour = "bad" if urgent else "warn" if centipede >= saves_from else "muted"
            put(p, note, 14, colour, urgent, 0)
