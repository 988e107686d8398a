"""Paints a card: its frame, what is on it, its heading and its face."""

from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from suture_core.views.scene import Card
from suture_desktop.cards.human import draw_human
from suture_desktop.cards.layout import CardLayout, lay_out
from suture_desktop.cards.painting import CardPainter, is_absent, paint_heading
from suture_desktop.widgets.faces import draw_face
from suture_desktop.widgets.lists import Index
from suture_desktop.widgets.paint import box, cached
from suture_desktop.widgets.theme import theme

if TYPE_CHECKING:
    from suture_desktop.cards.view import CardView


@lru_cache(maxsize=128)
def _layout(card: Card, width: float, height: float, scale: float) -> CardLayout:
    return lay_out(card, QSizeF(width, height), scale)


class CardDelegate(QStyledItemDelegate):
    def __init__(self, view: "CardView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, place, cell = self._view, index.row(), option.rect
        card, scale, size = view.cards[place], view.scale, QSizeF(cell.size())
        body = QRectF(QPointF(), size).marginsRemoved(view.gaps())
        ratio = painter.device().devicePixelRatioF()

        sewn = (view.chained and place > 0, view.chained and place < len(view.cards) - 1)
        edge = (
            "bad"
            if card.status == "doomed" or (card.human == 0 and not is_absent(card))
            else "line"
        )
        if place == view.drop_place:
            edge = "warn"
        elif card.cued and view.keys is not None and card.badge == "Acting":
            edge = "accent" if place in view.chosen else "line"  # its badge marks the turn
        elif place == view.selected or place in view.chosen or card.cued:
            edge = "accent"
        look = (body, sewn, "ground" if is_absent(card) else "card", edge, scale)
        key = ("frame", body.x(), look[1:], view.ground)
        painter.drawPixmap(
            cell.topLeft(), cached(key, size, ratio, lambda p: _paint_frame(p, *look), view.ground)
        )

        # A turn or a save by all changes only the heading or Human, so the rest is painted once.
        human = None if card.human is None else 0
        rest = replace(card, place="", badge="Away" * (card.badge == "Away"), human=human)
        layout = _layout(rest, body.width(), body.height(), scale)
        corner = cell.topLeft() + body.topLeft().toPoint()
        painted = cached(
            (rest, scale), body.size(), ratio, lambda p: CardPainter(p, rest, layout).paint()
        )
        painter.drawPixmap(corner, painted)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(corner)
        paint_heading(painter, card, layout, view.key_of(place))
        if card.human is not None:
            draw_human(painter, card, layout)
        if card.look:
            draw_face(view.canvas, painter, layout.face, card)
        painter.restore()


def _paint_frame(
    p: QPainter, body: QRectF, sewn: tuple[bool, bool], fill: str, edge: str, scale: float
) -> None:
    """Each card draws its half of the seam that it shares with a neighbour."""
    reach, middle = body.x(), body.y() + body.height() * 0.48
    band = min(26 * scale, body.height() / 7)
    seams = [x for x, has in zip((0, body.right() + reach), sewn, strict=True) if has]
    for x in seams:
        box(p, QRectF(x - reach - 1, middle - band, 2 * reach + 2, 2 * band), 0, "line")
    bold = edge in ("accent", "warn")
    box(p, body, min(18 * scale, body.height() / 9), fill, edge, (1 + bold) * scale)
    p.setPen(QPen(theme["muted"], 1.6 * scale, c=Qt.PenCapStyle.RoundCap))
    for x in seams:
        for y in (middle - band * 0.6, middle, middle + band * 0.6):
            p.drawLine(QLineF(x - reach * 1.5, y - band / 6, x + reach * 1.5, y + band / 6))
