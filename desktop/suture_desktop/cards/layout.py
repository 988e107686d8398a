"""Where the parts of a card go: roomy where there is space, and compact where there is not."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF

from suture_core.views.scene import Card, Chip
from suture_desktop.widgets.paint import width_of

# The least that each layout needs, at a scale of 1.
ROOMY = QSizeF(178, 205)
COMPACT = QSizeF(140, 116)
# For a compact card and then a roomy one: each size to try, and whether a chip may take two lines.
_CHIP_SIZES = (
    ((12, True), (10.5, True), (10.5, False), (9, False)),
    ((12, True), (12, False), (10.5, False)),
)


def room_for(size: QSizeF, layout: QSizeF) -> float:
    return min(size.width() / layout.width(), size.height() / layout.height())


def lay_out(card: Card, size: QSizeF, scale: float) -> "CardLayout":
    """`scale` is the largest that is wanted. A crowded card is drawn tighter until all fits."""
    roomy, compact = (min(scale, room_for(size, layout)) for layout in (ROOMY, COMPACT))
    tries = [(True, roomy), (True, roomy * 0.88)] if roomy >= scale * 0.8 else []
    for is_roomy, s in [*tries, (False, compact), (False, compact * 0.88)]:
        layout = CardLayout(card, size, is_roomy, s)
        if layout.fits:
            break
    return layout


class CardLayout:
    """A part that the card lacks has an empty strip."""

    def __init__(self, card: Card, size: QSizeF, roomy: bool, s: float) -> None:
        self.roomy, self.s = roomy, s
        across, down = (15 * s, 12 * s) if roomy else (9 * s, 6 * s)
        self._left = QRectF(QPointF(), size).adjusted(across, down, -across, -down)
        has_human, has_hp = card.human is not None, card.hp is not None
        # The wider the card, the more of its rows the face stands beside.
        spare = self._left.width() / s - (170 if roomy else 140)
        rows = 1 if spare < 0 else 2 if roomy or spare < 30 else 3
        side = ((34, 50) if roomy else (21, 34, 52))[rows - 1] * s * bool(card.look)
        indent = side and side + (8 if roomy else 5) * s
        least = round((15 if roomy else 11) * s)
        self.name_wraps = width_of(card.name, least, True, "serif") > self._left.width() - indent
        if roomy:
            self.heading = self._take(16)
            self.name = self._take(46 if self.name_wraps else 32, 3)
            self.human = self._take(26 if has_hp else 62, 2, has_human)
            self.hp = self._take(24, 4, has_hp)
            self.pile = self._take(30, 6, card.pile.size > 0)
        else:
            self.heading = self._take(12)
            self.name = self._take(34 if self.name_wraps else 20, 1)
            self.human = self.hp = self._take(18, 2, has_human or has_hp)
            self.pile = self._take(18, 3, card.pile.size > 0)
        top = self.heading.y() if rows > 1 else self.name.center().y() - side / 2
        self.face = QRectF(self.name.x() - s, top, side, side)
        self.heading.setLeft(self.heading.x() + indent * (rows > 1))
        self.name.setLeft(self.name.x() + indent)
        self.human.setLeft(self.human.x() + indent * (rows > 2))
        self.warning = QRectF(self._left)
        long = width_of(card.warning, round(12 * s)) > self._left.width()
        lines = 2 if long and roomy and self._left.height() > 70 * s else bool(card.warning)
        self.warning.setTop(self._left.bottom() - 15 * lines * s)
        self._left.setBottom(self.warning.top())
        self._place_chips(card.chips)

    def _take(self, height: float, gap: float = 0, wanted: bool = True) -> QRectF:
        """The next strip of the card, from the top."""
        strip = QRectF(self._left.x(), self._left.y(), self._left.width(), height * self.s * wanted)
        self._left.setTop(strip.bottom() + gap * self.s * wanted)
        return strip

    def _place_chips(self, chips: Sequence[Chip]) -> None:
        """Smaller until they all fit. If they never do, the last says how many more there are."""
        for unscaled, wrap in _CHIP_SIZES[self.roomy]:
            self.chip_size = size = round(unscaled * self.s)
            places = self._flow(chips, wrap)
            widest = max((width_of(chip.text, size) for chip in chips), default=0)
            whole = widest * (0.6 if wrap else 0.85) + size <= self._left.width()
            self.fits = len(places) == len(chips) and whole and self._left.height() >= 0
            if self.fits:
                break
        self.chips = list(zip(chips, places, strict=False))
        if places and len(places) < len(chips):
            last = places[-1]
            needed = width_of(f"+{len(chips)}", size) + size * 1.2
            start = last.right() + 3
            if start + needed > self._left.right():
                start = self.chips.pop()[1].x()
            more = Chip(f"+{len(chips) - len(self.chips)}", "plain")
            self.chips.append((more, QRectF(start, last.y(), needed, last.height())))

    def _flow(self, chips: Sequence[Chip], wrap: bool) -> list[QRectF]:
        places: list[QRectF] = []
        room, size = self._left, self.chip_size
        x, y, line, gap = room.x(), room.y(), size * (1.75 if self.roomy else 1.5), size * 0.3
        for chip in chips:
            wanted = width_of(chip.text, size) + size * 1.3
            width = min(room.width(), wanted)
            height = line + size * 1.25 * (wrap and wanted > width)
            if places and x + width > room.right():
                x, y = room.x(), places[-1].bottom() + gap
            if y + height > room.bottom() + 1:
                break
            places.append(QRectF(x, y, width, height))
            x += width + gap
        return places
