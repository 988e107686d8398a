"""What a screen of the television is made of: a list of items, each a value that paints itself.

They are laid out on a screen that is `HEIGHT` high, whatever the real one is, and as wide as its
shape makes it. The television is always dark, since it is watched across a dim room.
"""

from collections.abc import Sequence
from concurrent.futures import Future
from math import ceil, hypot
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPen, QRadialGradient

from suture_core.drawing.svg import size_of
from suture_core.model.events import Die
from suture_desktop.player_display.drawn_ahead import image_of
from suture_desktop.widgets.dice import paint_die
from suture_desktop.widgets.pictures import read_picture
from suture_desktop.widgets.theme import TOKENS

HEIGHT = 1080
MARGIN = 56


def ink(name: str, opacity: float = 1) -> QColor:
    """A token of the dark theme, or a colour such as "#102030"."""
    colour = QColor(TOKENS[name][0] if name in TOKENS else name)
    colour.setAlphaF(opacity)
    return colour


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float) -> "Box":
        return self.trimmed(across, down, across, down)

    def trimmed(
        self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
    ) -> "Box":
        return Box(
            self.x + left, self.y + top, self.width - left - right, self.height - top - bottom
        )

    def strip(self, down: float, height: float) -> "Box":
        return Box(self.x, self.y + down, self.width, height)

    def column(self, along: float, width: float) -> "Box":
        return Box(self.x + along, self.y, width, self.height)


def around(x: float, y: float, width: float, height: float = 0) -> Box:
    return Box(x - width / 2, y - (height or width) / 2, width, height or width)


class Motion(Struct, frozen=True):
    """How an item comes in, from where and in how many milliseconds. It then keeps still."""

    lasts: int = 0
    delay: int = 0
    dx: float = 0
    dy: float = 0
    turn: float = 0
    grow: float = 1
    fades: bool = True
    # An item takes over from the one that had the same name: it glides from there, or covers it.
    glides: str = ""
    covers: str = ""


STILL = Motion()


def rising(delay: int = 0) -> Motion:
    return Motion(420, delay, dy=22)


def gliding(name: str) -> Motion:
    return Motion(380, fades=False, glides=name)


class Item(Struct, frozen=True, kw_only=True, cache_hash=True):
    box: Box
    motion: Motion = STILL

    def moved(self, across: float, down: float) -> Self:
        return replace(self, box=Box(self.box.x + across, self.box.y + down, *self.box[2:]))

    def begin(self, zoom: float) -> list[Future[QImage]]:
        """Starts whatever of it can be drawn on another core, at this many pixels to a unit."""
        return []

    def paint(self, p: QPainter, rect: QRectF) -> None:
        """`rect` is the size of its box, at (0, 0)."""
        raise NotImplementedError


class Picture(Struct, frozen=True):
    """A whole screen, back to front."""

    items: Sequence[Item]
    ground: str = "ground"


class Panel(Item, frozen=True, kw_only=True):
    fill: str = ""
    edge: str = ""
    radius: float = 14
    weight: float = 2
    dashed: bool = False

    def paint(self, p: QPainter, rect: QRectF) -> None:
        style = Qt.PenStyle.DashLine if self.dashed else Qt.PenStyle.SolidLine
        p.setPen(QPen(ink(self.edge), self.weight, style) if self.edge else Qt.PenStyle.NoPen)
        p.setBrush(ink(self.fill) if self.fill else Qt.BrushStyle.NoBrush)
        inset = self.weight / 2 if self.edge else 0
        radius = min(self.radius, rect.height() / 2, rect.width() / 2)
        p.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def rule(x: float, y: float, width: float, colour: str = "line", weight: float = 2) -> Panel:
    return Panel(box=Box(x, y, width, weight), fill=colour, radius=0)


class Glow(Item, frozen=True, kw_only=True):
    colour: str
    strength: float

    def paint(self, p: QPainter, rect: QRectF) -> None:
        light = QRadialGradient(0.5, 0.5, 0.5)
        for stop, share in ((0, 1), (0.35, 0.74), (0.6, 0.36), (0.82, 0.09), (1, 0)):
            light.setColorAt(stop, ink(self.colour, self.strength * share))
        p.scale(rect.width(), rect.height())
        p.fillRect(QRectF(0, 0, 1, 1), light)


class Shade(Item, frozen=True, kw_only=True):
    """In a group, it fades out what lies under it, towards the right."""

    def paint(self, p: QPainter, rect: QRectF) -> None:
        fade = QLinearGradient(rect.topLeft(), rect.topRight() - QPointF(20, 0))
        fade.setStops([(0, ink("well", 0)), (1, ink("well"))])
        p.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        p.fillRect(rect, fade)


class Drawing(Item, frozen=True, kw_only=True):
    svg: str  # Suture's own, never a user's

    def _size(self) -> QSizeF:
        room = QSizeF(self.box.width, self.box.height)
        return QSizeF(*size_of(self.svg)).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)

    def begin(self, zoom: float) -> list[Future[QImage]]:
        pixels = self._size() * round(zoom, 3)
        return [image_of(self.svg, ceil(pixels.width()), ceil(pixels.height()))]

    def paint(self, p: QPainter, rect: QRectF) -> None:
        place, scale = QRectF(QPointF(), self._size()), p.deviceTransform()
        place.moveCenter(rect.center())
        [image] = self.begin(hypot(scale.m11(), scale.m12()))
        p.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        p.drawImage(place, image.result())


class Photo(Item, frozen=True, kw_only=True):
    data: bytes

    def paint(self, p: QPainter, rect: QRectF) -> None:
        image = read_picture(self.data)
        size = image.size().toSizeF().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio)
        place = QRectF(QPointF(), size)
        place.moveCenter(rect.center())
        pixels = p.deviceTransform().mapRect(place).size().toSize()
        if not image.isNull():
            p.drawImage(
                place, image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
            )


class Cube(Item, frozen=True, kw_only=True):
    die: Die
    turn: float = 0

    def paint(self, p: QPainter, rect: QRectF) -> None:
        p.translate(rect.center())
        p.rotate(self.turn)
        p.translate(-rect.center())
        paint_die(p, rect, self.die)


class Group(Item, frozen=True, kw_only=True):
    """Items that come in as one. Their boxes count from its corner."""

    items: tuple[Item, ...]
    turn: float = 0

    def begin(self, zoom: float) -> list[Future[QImage]]:
        return [image for item in self.items for image in item.begin(zoom)]

    def paint(self, p: QPainter, rect: QRectF) -> None:
        p.translate(rect.center())
        p.rotate(self.turn)
        p.translate(-rect.center())
        for item in self.items:
            p.save()
            p.translate(item.box.x, item.box.y)
            item.paint(p, QRectF(0, 0, item.box.width, item.box.height))
            p.restore()


class Code(Item, frozen=True, kw_only=True):
    """A QR code, with the white border that a camera needs."""

    modules: tuple[tuple[bool, ...], ...]

    def paint(self, p: QPainter, rect: QRectF) -> None:
        p.fillRect(rect, Qt.GlobalColor.white)
        p.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        side = rect.width() / (len(self.modules) + 8)
        for y, row in enumerate(self.modules, 4):
            for x, dark in enumerate(row, 4):
                if dark:
                    p.fillRect(QRectF(x * side, y * side, side, side), Qt.GlobalColor.black)
