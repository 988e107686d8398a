"""What is on a card."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from suture_core.model.character import Pile
from suture_core.model.events import Die
from suture_core.views.scene import Card, Chip
from suture_desktop.cards.layout import CardLayout
from suture_desktop.widgets.dice import draw_die
from suture_desktop.widgets.paint import CENTRE, RIGHT, box, draw_cached, width_of, write
from suture_desktop.widgets.theme import TONES


def is_absent(card: Card) -> bool:
    return card.status == "dead" or card.badge == "Away"


def paint_heading(p: QPainter, card: Card, layout: CardLayout, key: str) -> None:
    """`key` is the one that selects the card, if that needs saying."""
    size = (11 if layout.roomy else 9.5) * layout.s
    badge = "Dead" if card.status == "dead" else card.badge
    colour = {"Dead": "bad", "Hidden": "warn"}.get(badge, "accent" if card.cued else "muted")
    write(p, layout.heading, badge, size, colour, RIGHT, bold=True)
    strip = layout.heading.adjusted(0, 0, -width_of(badge + " ", round(size), True), 0)
    words = " · ".join(filter(None, (key, card.place.upper(), card.player)))
    write(p, strip, words, size, "muted", bold=True)


class CardPainter:
    """All of a card but its heading, its Human and its face."""

    def __init__(self, p: QPainter, card: Card, layout: CardLayout) -> None:
        self.p, self.card, self.layout, self.s = p, card, layout, layout.s
        self.ink = "muted" if is_absent(card) else "text"

    def paint(self) -> None:
        p, card, layout, s = self.p, self.card, self.layout, self.s
        size = (23 if layout.roomy else 16) * s
        write(
            p,
            layout.name,
            card.name,
            size,
            self.ink,
            bold=True,
            least=8 * s,
            wrap=layout.name_wraps,
            face="serif",
        )
        if layout.roomy:
            self._roomy()
        else:
            self._compact()
        if card.pile.size:
            self._pile(layout.pile, card.pile)
        self._warning(layout.warning, card.warning)
        for chip, place in layout.chips:
            draw_cached(p, place, (chip, layout.chip_size), partial(self._chip, chip))

    def _warning(self, strip: QRectF, words: str) -> None:
        """It leaves out its least grave chances before it gets too small to read."""
        size, least = (11 + self.layout.roomy) * self.s, round(10 * self.s)
        room = strip.width() * (1.8 if strip.height() > 2 * size else 1)
        while " · " in words and width_of(words, least) > room:
            words = words.rpartition(" · ")[0]
        write(self.p, strip, words, size, "bad", least=8 * self.s, wrap=True)

    def _chip(self, chip: Chip, p: QPainter, place: QRectF) -> None:
        size = self.layout.chip_size
        colour, two_lines = TONES[chip.tone], place.height() > 2 * size
        box(p, place, min(size, place.height() / 2), "", colour, max(1, size / 15))
        inner = place.adjusted(size * 0.4, 0, -size * 0.4, 0)
        write(p, inner, chip.text, size, colour, CENTRE, least=size * 0.85, wrap=two_lines)

    def _roomy(self) -> None:
        p, card, layout, s = self.p, self.card, self.layout, self.s
        if card.hp is not None:
            write(p, layout.hp, "HP", 13 * s, "muted")
            figure = f"{card.hp} / {card.max_hp}"
            write(p, layout.hp, figure, 13 * s, self.ink, RIGHT)
            start, end = (30 if card.human is None else 56) * s, width_of(figure, round(13 * s))
            self._bar(layout.hp.adjusted(start, 8 * s, -end - 9 * s, -8 * s))
        if card.pain is not None and not (card.pile.size or card.chips or is_absent(card)):
            write(p, layout.pile.adjusted(0, 0, 0, 30 * s), "No Death Dice", 13 * s, "muted")

    def _compact(self) -> None:
        p, card, strip, s = self.p, self.card, self.layout.human, self.s
        if card.hp is not None:
            figure = f"HP {card.hp}/{card.max_hp}"
            room = strip.adjusted(63 * s * (card.human is not None), 0, 0, 0)
            write(p, room, figure, 12 * s, self.ink if card.hp else "warn", RIGHT, least=8 * s)
            if card.human is None:
                end = width_of(figure, round(12 * s))
                self._bar(strip.adjusted(0, 6 * s, -end - 7 * s, -6 * s))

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
