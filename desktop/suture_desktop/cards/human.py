"""Human, on a card. All who have the same share one picture."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from suture_core.model.character import MAX_HUMAN
from suture_core.views.scene import Card
from suture_desktop.cards.layout import CardLayout
from suture_desktop.cards.painting import is_absent
from suture_desktop.widgets.paint import CENTRE, LEFT, RIGHT, dot, draw_cached, write

_OVERHANG = 4  # of the token, at either end of its track


def draw_human(p: QPainter, card: Card, layout: CardLayout) -> None:
    human, s, alone = card.human or 0, layout.s, card.hp is None
    colour = "muted" if is_absent(card) else _colour(human, "accent")
    out = _OVERHANG * s

    def token(p: QPainter, at: QPointF, radius: float) -> None:
        dot(p, at, radius, colour)
        around = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
        write(p, around, str(human), radius * 1.35, "on_accent", CENTRE, bold=True)

    def track(p: QPainter, strip: QRectF, radius: float) -> None:
        step, y = strip.width() / MAX_HUMAN, strip.center().y()
        for value in range(MAX_HUMAN + 1):
            dot(p, QPointF(strip.x() + value * step, y), radius * 0.27, _colour(value, "line"))
        token(p, QPointF(strip.x() + human * step, y), radius)

    def paint(p: QPainter, whole: QRectF) -> None:
        strip = whole.adjusted(out, 0, -out, 0)
        if layout.roomy and alone:  # with no wounds to show, Human has the card to itself
            track(p, strip.adjusted(13 * s, 0, -13 * s, -20 * s), 16 * s)
            under = strip.adjusted(0, 38 * s, 0, -4 * s)
            write(p, under, "despair", 10 * s, "muted", LEFT)
            write(p, under, "Human", 13 * s, "muted", CENTRE)
            write(p, under, "fixation", 10 * s, "muted", RIGHT)
            return
        write(p, strip, "Human", (13 if layout.roomy else 11) * s, "muted")
        if layout.roomy:
            track(p, strip.adjusted(62 * s, 0, -8 * s, 0), 11 * s)
        elif alone:
            track(p, strip.adjusted(50 * s, 0, -6 * s, 0), 8.5 * s)
        else:
            token(p, QPointF(strip.x() + 52 * s, strip.center().y()), 8.5 * s)

    key = ("human", human, colour, layout.roomy, alone, s)
    draw_cached(p, layout.human.adjusted(-out, 0, out, 0), key, paint)


def _colour(human: int, usual: str) -> str:
    return "warn" if human in (0, MAX_HUMAN) else usual
