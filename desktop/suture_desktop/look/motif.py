"""Three dice, sewn together: the picture on the start page."""

from PySide6.QtCore import QLineF, QPointF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from suture_core.character import COLOURS
from suture_core.events import Die
from suture_desktop.look.dice import draw_die
from suture_desktop.look.paint import painting
from suture_desktop.look.theme import theme


class Motif(QWidget):
    def sizeHint(self) -> QSize:
        return QSize(theme.px(280), theme.px(80))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = theme.px(76)
        gap = size * 0.22
        with painting(self) as p:
            for place, colour in enumerate(COLOURS):
                draw_die(p, QPointF(place * (size + gap), 0), size, Die(0, colour=colour))
            p.setPen(QPen(theme["accent"], size / 24, c=Qt.PenCapStyle.RoundCap))
            for seam in (1, 2):
                x = seam * (size + gap) - gap / 2
                for y in (size * 0.3, size * 0.5, size * 0.7):
                    p.drawLine(QLineF(x - gap * 0.95, y - size / 24, x + gap * 0.95, y + size / 24))
