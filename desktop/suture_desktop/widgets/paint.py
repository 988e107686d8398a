"""Boxes, and text that always fits its place."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil, inf

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPaintDevice, QPainter, QPen, QPixmap, QStaticText

from suture_desktop.widgets.theme import Face, font, metrics, theme

LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value
CENTRE = Qt.AlignmentFlag.AlignCenter.value
TOP = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop).value
WRAP = Qt.TextFlag.TextWordWrap.value
_SHARES = {LEFT: (0, 0.5), RIGHT: (1, 0.5), CENTRE: (0.5, 0.5), TOP: (0, 0)}  # of the spare room
_ANYWHERE = Qt.TextFlag.TextWrapAnywhere.value
_SMOOTH = QPainter.RenderHint.Antialiasing
_NO_PEN, _NO_BRUSH, _CLEAR = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush, Qt.GlobalColor.transparent


def painting(device: QPaintDevice) -> QPainter:
    """Always for a `with`: an exception that left a painter alive would crash the program."""
    painter = QPainter(device)
    painter.setRenderHint(_SMOOTH)
    return painter


def picture_of(
    size: QSizeF, ratio: float, paint: Callable[[QPainter], None], ground: str = ""
) -> QPixmap:
    """One with a `ground` is quicker to draw."""
    pixmap = QPixmap(ceil(size.width() * ratio), ceil(size.height() * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(theme[ground] if ground else _CLEAR)
    with painting(pixmap) as painter:
        paint(painter)
    return pixmap


def cached(
    key: Hashable, size: QSizeF, ratio: float, paint: Callable[[QPainter], None], ground: str = ""
) -> QPixmap:
    """A picture that is painted once for each theme. `key` must say all that its looks rest on."""
    key = key, round(size.width(), 1), round(size.height(), 1), ratio
    if (pixmap := theme.pictures.find(key)) is None:
        pixmap = theme.pictures.keep(key, picture_of(size, ratio, paint, ground))
    return pixmap


def draw_cached(
    p: QPainter, rect: QRectF, key: Hashable, paint: Callable[[QPainter, QRectF], None]
) -> None:
    """For a small thing that is drawn often."""
    key = key, round(rect.width(), 1), round(rect.height(), 1), p.device().devicePixelRatioF()
    if (pixmap := theme.small_pictures.find(key)) is None:
        place = QRectF(QPointF(), rect.size())
        pixmap = picture_of(rect.size(), key[-1], lambda own: paint(own, place))
        theme.small_pictures.keep(key, pixmap)
    p.drawPixmap(rect.topLeft().toPoint(), pixmap)


def box(
    p: QPainter, rect: QRectF, radius: float, fill: str = "", edge: str = "", width: float = 1
) -> None:
    """`fill` and `edge` are tokens of the theme. The edge lies inside `rect`."""
    p.setPen(QPen(theme[edge], width) if edge else _NO_PEN)
    p.setBrush(theme[fill] if fill else _NO_BRUSH)
    inset = width / 2 if edge else 0
    p.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def flood(p: QPainter, rect: QRect | QRectF, colour: QColor) -> None:
    """As fillRect, whose first use costs PySide a millisecond or two of start-up."""
    p.setPen(_NO_PEN)
    p.setBrush(colour)
    p.drawRect(rect)


def dot(p: QPainter, centre: QPointF, radius: float, fill: str) -> None:
    p.setPen(_NO_PEN)
    p.setBrush(theme[fill])
    p.drawEllipse(centre, radius, radius)


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool = False, face: Face = "sans") -> float:
    return metrics(size, bold, face=face).horizontalAdvance(text)


@lru_cache(maxsize=2048)
def wrapped(text: str, width: int, size: int, bold: bool, face: Face) -> tuple[float, int]:
    """The height of a paragraph, and the flags that wrap it. A word too long is broken."""
    room = QRectF(0, 0, width, 1e6)
    for flags in (WRAP, _ANYWHERE):
        taken = metrics(size, bold, face=face).boundingRect(room, flags, text)
        if taken.width() <= width + 1:
            break
    return taken.height(), flags


@lru_cache(maxsize=4096)
def _fit(
    text: str, width: int, height: int, size: int, least: int, bold: bool, wrap: bool, face: Face
) -> tuple[str, int, int]:
    """Shrinks text as far as `least`, and only then cuts it short."""
    while True:
        if not wrap and width_of(text, size, bold, face) <= width and "\n" not in text:
            return text, size, 0
        taken, flags = wrapped(text, width, size, bold, face) if wrap else (inf, 0)
        if taken <= max(height, size * 1.6) and (flags == WRAP or size <= least):
            return text, size, flags
        if size <= least:
            break
        size = max(least, size - max(1, size // 12))
    measure, text = metrics(size, bold, face=face), " ".join(text.split())
    lines = max(1, int(height // measure.lineSpacing())) if wrap else 1
    room = width * (lines - 0.4 if lines > 1 else 1)
    return (
        measure.elidedText(text, Qt.TextElideMode.ElideRight, room),
        size,
        _ANYWHERE * (lines > 1),
    )


def write(
    p: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: str = "text",
    align: int = LEFT,
    *,
    bold: bool = False,
    least: float = 0,
    wrap: bool = False,
    face: Face = "sans",
) -> None:
    if not text or rect.width() < 1:
        return
    room = int(rect.width()), int(rect.height())
    text, fitted, flags = _fit(text, *room, round(size), round(least or size), bold, wrap, face)
    p.setFont(font(fitted, bold, face=face))
    p.setPen(theme[colour])
    if flags:
        p.drawText(rect, align | flags | Qt.TextFlag.TextDontClip.value, text)
        return
    line, width, height = _shaped(text, fitted, bold, face)
    across, down = _SHARES[align]
    x, y = rect.x() + (rect.width() - width) * across, rect.y() + (rect.height() - height) * down
    p.drawStaticText(round(x), round(y), line)


@lru_cache(maxsize=1024)
def _shaped(text: str, size: int, bold: bool, face: Face) -> tuple[QStaticText, float, float]:
    """One line, laid out once: most of the cost of drawing a word is in choosing its glyphs."""
    line = QStaticText()
    line.setTextFormat(Qt.TextFormat.PlainText)
    line.setText(text)
    line.prepare(font=font(size, bold, face=face))
    return line, line.size().width(), line.size().height()
