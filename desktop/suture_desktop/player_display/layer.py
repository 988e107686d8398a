"""Shows a list of items on a widget, repainting only those that changed or are still coming in."""

from collections.abc import Hashable, Sequence
from concurrent.futures import Future
from functools import lru_cache, reduce
from math import ceil
from operator import or_
from time import perf_counter

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRect, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from suture_desktop.player_display.items import STILL, Box, Group, Item
from suture_desktop.player_display.lettering import Text
from suture_desktop.widgets.paint import picture_of
from suture_desktop.widgets.picture_cache import PictureCache
from suture_desktop.widgets.theme import theme

FRAME_MS = 16
_SLICE = 0.002  # seconds of drawing ahead, after which the GM's keys get their turn
_BETWEEN_SLICES_MS = 2  # while nothing moves yet, there is no frame to wait for
_BLEED = 14  # round a box, for a tilted corner or the tail of an italic
_SCREENS_KEPT = 3  # of pictures: enough for the board and a moment
_MOST_AREAS = 24
_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)


class _Sprite:
    def __init__(self, item: Item, rect: QRect) -> None:
        self.item, self.rect = item, rect
        self.pixmap: QPixmap | None = None
        self.images: list[Future[QImage]] | None = None  # being drawn on another core
        self.before: _Sprite | None = None  # the one that it takes over from
        self.start: float | None = None  # None until it has been drawn ahead
        self.progress = 1.0
        self.path = rect  # all that it can touch on its way in

    @property
    def reach(self) -> QRect:
        return self.rect if self.progress == 1 else self.path

    @property
    def visible(self) -> bool:
        """One that does not fade in appears as soon as it has been drawn ahead."""
        return bool(self.progress or self.before or (self.start and not self.item.motion.fades))


class Layer(QObject):
    """Each item is drawn once, into a picture, and motion only moves the pictures."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._zoom, self._origin = 1.0, (0.0, 0.0)
        self._sprites: dict[Item, _Sprite] = {}
        self._pictures = PictureCache(0)
        self._coming: list[_Sprite] = []
        self.timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self.advance)
        # The first frame is counted from when both windows have been painted.
        self._afresh = QTimer(self, singleShot=True)
        self._afresh.timeout.connect(lambda: self.timer.start(FRAME_MS))

    @property
    def items(self) -> list[Item]:
        return list(self._sprites)

    @property
    def moving(self) -> bool:
        return bool(self._coming)

    @property
    def under_way(self) -> bool:
        """Whether the motion has started, and is not still being drawn ahead."""
        return any(sprite.start for sprite in self._coming)

    def place(self, zoom: float, origin: QPointF) -> None:
        """How many pixels there are to a unit, and where on the widget (0, 0) is."""
        self.finish()
        self._zoom, self._origin = zoom, (origin.x(), origin.y())
        screen = self._widget.size() * self._widget.devicePixelRatioF()
        self._pictures = PictureCache(_SCREENS_KEPT * screen.width() * screen.height())
        self._sprites = {item: self._sprite(item) for item in self._sprites}
        self._widget.update()

    def pixels(self, box: Box) -> QRect:
        return _pixels(box, self._zoom, *self._origin, 0)

    def _sprite(self, item: Item) -> _Sprite:
        return _Sprite(item, _pixels(item.box, self._zoom, *self._origin, _BLEED))

    def show(self, items: Sequence[Item], *, animate: bool = True) -> None:
        old, self._sprites = self._sprites, {}
        new = []
        for item in items:
            if item not in self._sprites:
                if (sprite := old.pop(item, None)) is None:
                    new.append(sprite := self._sprite(item))
                self._sprites[item] = sprite
        self._coming = [sprite for sprite in self._coming if sprite.item in self._sprites]
        changed, named = [sprite.reach for sprite in old.values()], {}
        for sprite in old.values():
            if name := _name(sprite.item):
                # One that never came in hands on what it was to take over from.
                named[name] = sprite if sprite.progress else sprite.before
            sprite.before = None
        for sprite in new:
            motion, before = sprite.item.motion, named.get(_name(sprite.item))
            if animate and theme.motion and motion.lasts:
                sprite.before, sprite.progress = before, 0.0
                sprite.path = self._path(sprite)
                self._coming.append(sprite)
            if sprite.progress:
                changed.append(sprite.reach)
        self._repaint(changed)
        if not (animate and self._coming):
            self.finish()
        elif new:
            self.timer.stop()
            self._afresh.start()

    def _repaint(self, rects: list[QRect]) -> None:
        """Qt is slower over many small areas than over the one that holds them."""
        for rect in [reduce(or_, rects)] if len(rects) > _MOST_AREAS else rects:
            self._widget.update(rect)

    def finish(self) -> None:
        self.timer.stop()
        self._afresh.stop()
        self._repaint([sprite.reach for sprite in self._coming])
        for sprite in self._coming:
            sprite.progress, sprite.before = 1.0, None
        self._coming = []

    def advance(self) -> None:
        """One frame. Newcomers wait until all have been drawn, so that none then stutters."""
        now = perf_counter()
        waiting = [sprite for sprite in self._coming if sprite.start is None]
        for sprite in waiting:
            if perf_counter() - now < _SLICE and self._is_ready(sprite):
                self._pixmap(sprite)
        if all(sprite.pixmap is not None for sprite in waiting):
            for sprite in waiting:
                sprite.start = now - FRAME_MS / 1000
                if not sprite.item.motion.fades:
                    self._widget.update(sprite.reach)
        for sprite in self._coming:
            motion = sprite.item.motion
            elapsed = 0 if sprite.start is None else (now - sprite.start) * 1000 - motion.delay
            if elapsed > 0:
                self._widget.update(sprite.reach)
                sprite.progress = min(1, elapsed / motion.lasts)
                sprite.before = sprite.before if sprite.progress < 1 else None
        self._coming = [sprite for sprite in self._coming if sprite.progress < 1]
        if not self._coming:
            self.timer.stop()
        elif self.timer.interval() != (pace := FRAME_MS if self.under_way else _BETWEEN_SLICES_MS):
            self.timer.setInterval(pace)

    def _is_ready(self, sprite: _Sprite) -> bool:
        """Whether its picture can be made without waiting."""
        if sprite.images is None and sprite.pixmap is None:
            known = self._pictures.find(self._key(sprite)) is not None
            zoom = self._zoom * self._widget.devicePixelRatioF()
            sprite.images = [] if known else sprite.item.begin(zoom)
        return all(image.done() for image in sprite.images or ())

    def _key(self, sprite: _Sprite) -> Hashable:
        looks = replace(sprite.item, box=sprite.item.box[2:], motion=STILL)
        return looks, sprite.rect.width(), sprite.rect.height(), self._widget.devicePixelRatioF()

    def _pixmap(self, sprite: _Sprite) -> QPixmap:
        if sprite.pixmap is None:
            key = self._key(sprite)
            if (pixmap := self._pictures.find(key)) is None:
                pixmap = self._pictures.keep(key, self._drawn(sprite))
            sprite.pixmap, sprite.images = pixmap, None
        return sprite.pixmap

    def _drawn(self, sprite: _Sprite) -> QPixmap:
        item, zoom = sprite.item, self._zoom

        def paint(p: QPainter) -> None:
            p.translate(ceil(_BLEED * zoom), ceil(_BLEED * zoom))
            p.scale(zoom, zoom)
            item.paint(p, QRectF(0, 0, item.box.width, item.box.height))

        return picture_of(QSizeF(sprite.rect.size()), self._widget.devicePixelRatioF(), paint)

    def _path(self, sprite: _Sprite) -> QRect:
        motion, rect = sprite.item.motion, sprite.rect
        swell = max(0, motion.grow - 1) / 2 + min(0.25, abs(motion.turn) / 90)
        out = ceil(max(rect.width(), rect.height()) * swell) + 1
        rect = rect.adjusted(-out, -out, out, out)
        rect = rect | rect.translated(round(motion.dx * self._zoom), round(motion.dy * self._zoom))
        return rect | sprite.before.rect if sprite.before else rect

    def paint(self, p: QPainter, region: QRegion) -> None:
        for sprite in self._sprites.values():
            if sprite.progress == 1:
                if region.intersects(sprite.rect):
                    p.drawPixmap(sprite.rect.topLeft(), self._pixmap(sprite))
            elif sprite.visible and region.intersects(sprite.path):
                self._paint_coming(p, sprite)

    def _paint_coming(self, p: QPainter, sprite: _Sprite) -> None:
        motion, before = sprite.item.motion, sprite.before
        if before and not sprite.progress:
            p.drawPixmap(before.rect.topLeft(), self._pixmap(before))
            return
        left = 1 - _EASE.valueForProgress(sprite.progress)
        p.save()
        if before and motion.covers:
            p.setOpacity(min(1, 2 * (1 - sprite.progress)))
            p.drawPixmap(before.rect.topLeft(), self._pixmap(before))
        rect = QRectF(sprite.rect)
        if before and motion.glides:
            start = QRectF(before.rect)
            corner = rect.topLeft() + (start.topLeft() - rect.topLeft()) * left
            rect = QRectF(corner, rect.size() + (start.size() - rect.size()) * left)
        p.setOpacity(1 - left if motion.fades else 1)
        # Of Qt's two ways to scale a fading picture, the smooth one is twice as quick.
        p.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        shift = QPointF(motion.dx, motion.dy) * self._zoom * left
        p.translate((rect.center() + shift).toPoint())
        p.rotate(motion.turn * left)
        p.scale(*[1 + (motion.grow - 1) * left] * 2)
        p.drawPixmap(rect.translated(-rect.center().toPoint()).toRect(), self._pixmap(sprite))
        p.restore()


@lru_cache(maxsize=2048)
def _pixels(box: Box, zoom: float, left: float, top: float, bleed: int) -> QRect:
    rect, out = QRectF(*(side * zoom for side in box)), ceil(bleed * zoom)
    return rect.translated(left, top).toRect().adjusted(-out, -out, out, out)


def _name(item: Item) -> str:
    return item.motion.glides or item.motion.covers


def texts_in(items: Sequence[Item]) -> list[Text]:
    """With their boxes on the screen."""
    found = []
    for item in items:
        if isinstance(item, Text):
            found.append(item)
        elif isinstance(item, Group):
            found += [text.moved(item.box.x, item.box.y) for text in texts_in(item.items)]
    return found
