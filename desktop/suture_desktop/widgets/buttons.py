"""Buttons that show their keys."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QSizePolicy,
    QWidget,
)
from shiboken6 import isValid

from suture_desktop.widgets.controls import ENTER_KEYS, plain_tip
from suture_desktop.widgets.key_names import key_name
from suture_desktop.widgets.layouts import Flow
from suture_desktop.widgets.paint import CENTRE, LEFT, box, draw_cached, painting, width_of, write
from suture_desktop.widgets.theme import theme


class _Explainer(QObject):
    """A click on a forbidden button shows the reason at once. Qt would swallow it."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease and isinstance(watched, Button):
            from PySide6.QtWidgets import QToolTip

            QToolTip.showText(
                watched.mapToGlobal(watched.rect().center()), watched.toolTip(), watched
            )
        return False


@cache
def _explainer() -> _Explainer:
    return _Explainer()


@lru_cache(maxsize=512)
def _widths(
    kind: str, caption: str, note: str, key: str, scale: float
) -> tuple[float, float, float, float]:
    """Of a button's padding, caption, note and key. Layouts ask many times over."""
    px = theme.px
    return (
        px(4 if kind == "tab" else 10),
        min(width_of(caption, px(13 if kind in ("tab", "pill") else 14)) + 2, px(260)),
        width_of(note, px(12), True) + px(7) if note else 0,
        width_of(key, px(11), True) + px(18) if key else 0,
    )


class Button(QAbstractButton):
    """Shows its key. A click leaves the keyboard where it was, which is usually the prompt."""

    refused = Signal(str)
    # The button that took the last click, unless something new has since appeared in its place.
    _last_clicked: ClassVar["Button | None"] = None

    def __init__(
        self,
        caption: str,
        key: str = "",
        on_click: Callable[[], object] | None = None,
        *,
        kind: str = "plain",  # or primary, tab or pill
        checkable: bool = False,
    ) -> None:
        super().__init__()
        self.caption = self.key = self.note = self.reason = ""
        self.note_room = ""  # the widest note, so that the button keeps its size
        self.kind = kind
        self._terse = False
        self.setCheckable(checkable)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.relabel(caption, key)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def relabel(self, caption: str, key: str = "") -> None:
        if (caption, key) != (self.caption, self.key):
            self.caption, self.key = caption, key
            self.setText(caption.replace("&", "&&"))
            self.setAccessibleName(caption)
            self.updateGeometry()
            self.update()

    def set_kind(self, kind: str) -> None:
        if kind != self.kind:
            self.kind = kind
            self.update()

    def be_terse(self, terse: bool) -> None:
        """Where there is no room for its key, the tooltip has it."""
        if terse != self._terse:
            self._terse = terse
            self.setToolTip(plain_tip(self.reason or key_name(self.key) * terse))
            self.updateGeometry()

    def set_note(self, note: str) -> None:
        if note != self.note:
            self.note = note
            self.update()

    def forbid(self, reason: str) -> None:
        """Disables the button, which then gives the reason; no reason enables it."""
        if reason != self.reason:
            self.reason = reason
            self.setEnabled(not reason)
            self.setToolTip(plain_tip(reason))
            self.setAccessibleDescription(reason)
            (self.installEventFilter if reason else self.removeEventFilter)(_explainer())

    def press(self) -> None:
        """What its key does."""
        if self.reason:
            self.refused.emit(self.reason)
        else:
            self.click()

    @staticmethod
    def forget_click_in(area: QWidget) -> None:
        last = Button._last_clicked
        if last is not None and isValid(last) and area.isAncestorOf(last):
            Button._last_clicked = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        Button._last_clicked = self
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click is not for what the first half brought up."""
        if Button._last_clicked is self:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def _widths(self) -> tuple[float, float, float, float]:
        key = "" if self._terse else key_name(self.key)
        return _widths(self.kind, self.caption, self.note_room or self.note, key, theme.scale)

    @property
    def key_width(self) -> float:
        return _widths(self.kind, self.caption, "", key_name(self.key), theme.scale)[-1]

    @property
    def full_width(self) -> float:
        """With its key, whether or not that is showing."""
        return self.sizeHint().width() + self.key_width * self._terse

    def sizeHint(self) -> QSize:
        pad, caption, note, key = self._widths()
        height = theme.px(26 if self.kind == "pill" else 34)
        width = round(2 * pad + caption + note + key)
        return QSize(max(height * (self.kind != "tab"), width), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        state = (self.isEnabled(), self.isChecked(), self.hasFocus(), self.underMouse())
        key = (self.kind, self.caption, self.key, self.note, self.note_room, self._terse, state)
        with painting(self) as p:
            draw_cached(p, QRectF(self.rect()), key, self._paint)

    def _paint(self, p: QPainter, rect: QRectF) -> None:
        px = theme.px
        pad, _, note, key = self._widths()
        enabled, checked = self.isEnabled(), self.isChecked()
        lit = self.hasFocus() or (enabled and self.underMouse())
        filled = enabled and self.kind == "primary"
        ink = "on_accent" if filled else "accent" if checked else "text" if enabled else "muted"
        if self.kind == "tab":
            ink = "text" if checked or lit else "muted"
            if checked or self.hasFocus():
                line = QRectF(pad, rect.height() - 3, rect.width() - 2 * pad, 2)
                box(p, line, 1, "accent" if checked else "muted")
        else:
            fill = "accent" if filled else "card" if enabled and self.kind != "pill" else ""
            edge = "text" if lit and filled else "accent" if lit or checked else "line"
            radius = rect.height() / 2 if self.kind == "pill" else px(8)
            box(p, rect, radius, fill, edge, 2 if checked or self.hasFocus() else 1)
        size = px(13 if self.kind in ("tab", "pill") else 14)
        room = rect.adjusted(pad, 0, -pad - note - key, 0)
        write(p, room, self.caption, size, ink, LEFT if key or note else CENTRE, least=px(11))
        if self.note:
            room = QRectF(rect.right() - pad - key - note, 0, note + px(3), rect.height())
            write(p, room, self.note, px(12), "accent" if enabled else "muted", CENTRE, bold=True)
        if key:
            cap = QRectF(rect.right() - pad - key + px(8), 0, key - px(6), px(18))
            cap.moveTop((rect.height() - cap.height()) / 2)
            self._paint_key(p, cap)

    def _paint_key(self, p: QPainter, cap: QRectF) -> None:
        box(p, cap, theme.px(4), "well" if self.isEnabled() else "", "line")
        write(p, cap, key_name(self.key), theme.px(11), "muted", CENTRE, bold=True)


class ButtonRow(QWidget):
    """A wrapping row of buttons that are relabelled, not made anew, as their options change."""

    picked = Signal(int)
    button_type = Button

    def __init__(self, kind: str = "plain", *, checkable: bool = False) -> None:
        super().__init__()
        self.buttons: list[Button] = []
        self._kind, self._checkable = kind, checkable
        self._options: list[tuple[str, str]] = []
        self._flow = Flow()
        self.setLayout(self._flow)

    def offer(self, options: list[tuple[str, str]], checked: int | None = None) -> None:
        """Each option is a caption and a key."""
        self.check(checked)
        if options == self._options:
            return
        self._options = options
        for index in range(len(self.buttons), len(options)):
            button = self.button_type("", kind=self._kind, checkable=self._checkable)
            button.clicked.connect(lambda _=False, index=index: self.picked.emit(index))
            self.buttons.append(button)
            self._flow.addWidget(button)
        for index, button in enumerate(self.buttons):
            button.relabel(*(options[index] if index < len(options) else ("", "")))
            button.setVisible(index < len(options))
        self.check(checked)

    @property
    def width_in_a_row(self) -> int:
        """With the gap after each."""
        return sum(button.sizeHint().width() + 6 for button in self.buttons[: len(self._options)])

    def width_for(self, caption: str) -> float:
        """Of a pill with that caption, and the gap after it."""
        return min(width_of(caption, theme.px(13)) + 2, theme.px(260)) + theme.px(20) + 6

    def check(self, checked: int | None) -> None:
        for index, button in enumerate(self.buttons):
            button.setChecked(index == checked)
