"""One card, painted to fit: roomy where there is space, and compact where there is not."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from suture_core.character import MOST_HUMAN, Pile
from suture_core.events import Die
from suture_core.views.scene import Card, Chip
from suture_desktop.look.dice import draw_die
from suture_desktop.look.paint import CENTRE, RIGHT, box, dot, width_of, write
from suture_desktop.look.theme import TONES

# The least that each layout needs, at a scale of 1.
ROOMY = QSizeF(178, 205)
COMPACT = QSizeF(140, 116)


def room_for(size: QSizeF, layout: QSizeF) -> float:
    return min(size.width() / layout.width(), size.height() / layout.height())


def paint_card(p: QPainter, card: Card, size: QSizeF, scale: float, selected: bool) -> None:
    """`scale` is the largest that is wanted. A crowded card is painted over, tighter each time."""
    roomy, compact = (min(scale, room_for(size, layout)) for layout in (ROOMY, COMPACT))
    tries = [(True, roomy), (True, roomy * 0.88)] if roomy >= scale * 0.8 else []
    for is_roomy, s in [*tries, (False, compact), (False, compact * 0.88)]:
        if CardPainter(p, card, size, is_roomy, s).paint(selected, scale):
            return


class CardPainter:
    def __init__(self, p: QPainter, card: Card, size: QSizeF, roomy: bool, scale: float) -> None:
        self.p, self.card, self.roomy, self.s = p, card, roomy, scale
        self.whole = QRectF(QPointF(), size)
        across, down = (15, 12) if self.roomy else (9, 6)
        self.left = self.whole.adjusted(
            across * self.s, down * self.s, -across * self.s, -down * self.s
        )
        self.ink = "muted" if card.status == "dead" or card.mark == "Away" else "text"

    def _take(self, height: float, gap: float = 0) -> QRectF:
        """The next strip of the card, from the top."""
        strip = QRectF(self.left.x(), self.left.y(), self.left.width(), height * self.s)
        self.left.setTop(strip.bottom() + gap * self.s)
        return strip

    def paint(self, selected: bool, frame: float) -> bool:
        """Whether everything fitted. The frame has its own scale, to match its neighbours."""
        card, s = self.card, self.s
        lit = selected or card.mark == "Acting"
        fill = "ground" if self.ink == "muted" else "card"
        edge = "accent" if lit else "bad" if card.status == "doomed" or card.human == 0 else "line"
        box(
            self.p,
            self.whole,
            min(18 * frame, self.whole.height() / 9),
            fill,
            edge,
            (1 + lit) * frame,
        )
        if self.roomy:
            self._roomy()
        else:
            self._compact()
        if card.warning:
            size, lines = (12, 1 + (self.left.height() > 70 * s)) if self.roomy else (11, 1)
            if width_of(card.warning, round(size * s)) <= self.left.width():
                lines = 1
            strip = QRectF(self.left)
            strip.setTop(strip.bottom() - 15 * lines * s)
            self.left.setBottom(strip.top())
            write(self.p, strip, card.warning, size * s, "bad", least=8 * s, wrap=True)
        return self._chips(card.chips)

    def _heading(self, strip: QRectF, size: float) -> None:
        card = self.card
        mark = "Dead" if card.status == "dead" else card.mark
        colour = {"Acting": "accent", "Dead": "bad", "Hidden": "warn"}.get(mark, "muted")
        write(self.p, strip, mark, size, colour, RIGHT, bold=True)
        strip = strip.adjusted(0, 0, -width_of(mark + " ", round(size), True), 0)
        words = " · ".join(filter(None, (card.place.upper(), card.player)))
        write(self.p, strip, words, size, "muted", bold=True)

    def _roomy(self) -> None:
        card, s, p = self.card, self.s, self.p
        self._heading(self._take(16), 11 * s)
        long = width_of(card.name, round(15 * s), True) > self.left.width()
        name = self._take(46 if long else 32, 3)
        write(p, name, card.name, 23 * s, self.ink, bold=True, least=9 * s, wrap=long)
        if card.human is not None:
            strip = self._take(26, 2)
            write(p, strip, "Human", 13 * s, "muted")
            self._track(strip.adjusted(62 * s, 0, -8 * s, 0), card.human)
        if card.hp is not None:
            strip = self._take(24, 4)
            write(p, strip, "HP", 13 * s, "muted")
            figure = f"{card.hp} / {card.max_hp}"
            write(p, strip, figure, 13 * s, self.ink, RIGHT)
            start = (56 if card.human is not None else 30) * s
            self._bar(
                strip.adjusted(start, 8 * s, -width_of(figure, round(13 * s)) - 9 * s, -8 * s)
            )
        if card.pile.size:
            self._pile(self._take(30, 6), card.pile)
        elif card.pain is not None and not card.chips and card.status != "dead":
            write(p, self._take(30), "No Death Dice", 13 * s, "muted")

    def _compact(self) -> None:
        card, s, p = self.card, self.s, self.p
        self._heading(self._take(12), 9.5 * s)
        long = width_of(card.name, round(11 * s), True) > self.left.width()
        name = self._take(34 if long else 20, 1)
        write(p, name, card.name, 16 * s, self.ink, bold=True, least=8 * s, wrap=long)
        strip = self._take(18, 2) if card.human is not None or card.hp is not None else QRectF()
        if card.human is not None:
            write(p, strip, "Human", 11 * s, "muted")
            if card.hp is None:
                self._track(strip.adjusted(50 * s, 0, -6 * s, 0), card.human, 8.5)
            else:
                self._token(QPointF(strip.x() + 52 * s, strip.center().y()), card.human, 8.5)
        if card.hp is not None:
            figure = f"HP {card.hp}/{card.max_hp}"
            room = strip.adjusted(63 * s * (card.human is not None), 0, 0, 0)
            write(p, room, figure, 12 * s, self.ink if card.hp else "warn", RIGHT, least=8 * s)
            if card.human is None:
                self._bar(
                    strip.adjusted(0, 6 * s, -width_of(figure, round(12 * s)) - 7 * s, -6 * s)
                )
        if card.pile.size:
            self._pile(self._take(18, 3), card.pile)

    def _track(self, strip: QRectF, human: int, radius: float = 11) -> None:
        step = strip.width() / MOST_HUMAN
        for value in range(MOST_HUMAN + 1):
            at = QPointF(strip.x() + value * step, strip.center().y())
            dot(self.p, at, radius * 0.27 * self.s, "warn" if value in (0, MOST_HUMAN) else "line")
        self._token(QPointF(strip.x() + human * step, strip.center().y()), human, radius)

    def _token(self, at: QPointF, human: int, radius: float) -> None:
        radius *= self.s
        colour = "warn" if human in (0, MOST_HUMAN) else "accent"
        dot(self.p, at, radius, "muted" if self.ink == "muted" else colour)
        around = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
        write(self.p, around, str(human), radius * 1.35, "on_accent", CENTRE, bold=True)

    def _bar(self, strip: QRectF) -> None:
        hp, most = self.card.hp or 0, self.card.max_hp or 1
        if strip.width() < strip.height():
            return
        box(self.p, strip, strip.height() / 2, "well")
        if hp:
            strip.setWidth(max(strip.height(), strip.width() * min(1, hp / most)))
            box(self.p, strip, strip.height() / 2, "muted" if self.ink == "muted" else "accent")

    def _pile(self, strip: QRectF, pile: Pile) -> None:
        """Every die if they fit; else one of each colour, with its count."""
        size, gap = int(strip.height()), 4 * self.s
        if pile.size * (size + gap) - gap <= strip.width():
            for place, colour in enumerate(pile.dice):
                at = strip.topLeft() + QPointF(place * (size + gap), 0)
                draw_die(self.p, at, size, Die(0, colour=colour))
            return
        share = strip.width() / max(2, len(pile.counts))
        size = min(size, int(share * 0.5))
        for place, (colour, count) in enumerate(pile.counts.items()):
            at = QPointF(strip.x() + place * share, strip.center().y() - size / 2)
            draw_die(self.p, at, size, Die(0, colour=colour))
            beside = QRectF(at.x() + size + gap / 2, strip.y(), share - size - gap, strip.height())
            write(self.p, beside, str(count), size * 0.72, self.ink, bold=True, least=7)

    def _chips(self, chips: Sequence[Chip]) -> bool:
        """Smaller until they all fit. If they never do, the last says how many more there are."""
        largest = (12 if self.roomy else 10.5) * self.s
        for size in (round(largest), round(largest * 0.87)):
            places = self._place(chips, size)
            if len(places) == len(chips):
                break
        shown, fitted = list(chips[: len(places)]), len(places) == len(chips)
        if shown and len(shown) < len(chips):
            more = f"+{len(chips) - len(shown)}"
            last, needed = places[-1], width_of(more, size) + size * 1.2
            last.setRight(min(last.right(), self.left.right() - needed - 3))
            if last.width() < size * 3:
                places.pop()
                shown.pop()
                more, last = f"+{len(chips) - len(shown)}", last.translated(-last.width() - 3, 0)
            places.append(QRectF(last.right() + 3, last.y(), needed, last.height()))
            shown.append(Chip(more, "plain"))
        for chip, place in zip(shown, places, strict=True):
            colour = TONES[chip.tone]
            box(self.p, place, place.height() / 2, "", colour, max(1, self.s * 0.8))
            inner = place.adjusted(size * 0.4, 0, -size * 0.4, 0)
            write(self.p, inner, chip.text, size, colour, CENTRE, least=size * 0.85)
        return fitted

    def _place(self, chips: Sequence[Chip], size: int) -> list[QRectF]:
        places: list[QRectF] = []
        room, gap = self.left, size * 0.3
        x, y, height = room.x(), room.y(), size * (1.75 if self.roomy else 1.5)
        for chip in chips:
            width = min(room.width(), width_of(chip.text, size) + size * 1.3)
            if x > room.x() and x + width > room.right():
                x, y = room.x(), y + height + gap
            if y + height > room.bottom() + 1:
                break
            places.append(QRectF(x, y, width, height))
            x += width + gap
        return places
