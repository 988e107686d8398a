"""Pausing from anywhere, and coming back to things as they were."""

from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QWidget
from shiboken6 import isValid

from suture_desktop.look.controls import ENTER_KEYS
from suture_desktop.stage.keys import is_chord, is_held, is_pause

if TYPE_CHECKING:
    from suture_desktop.gm.pause_page import PausePage
    from suture_desktop.gm.window import GMWindow

_HABIT_SECONDS = 0.8


class Pause(QObject):
    """Sees each key before the widget that has the keyboard does, even a field or a dialog."""

    def __init__(self, window: "GMWindow") -> None:
        super().__init__(window)
        self.page: PausePage | None = None
        self._window = window
        self._put_away: list[QWidget] = []  # dialogs and detached panels
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch)

    def _watch(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is not None:
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(watched, QLineEdit):
            # With nothing typed in a field, Ctrl+Z is the game's.
            return is_chord(event) and not watched.text() and watched.window() is self._window
        if event.type() != QEvent.Type.KeyPress:
            return False
        if is_pause(event):
            self.begin()  # never resumes: two players may well press it at once
            return True
        if event.key() == Qt.Key.Key_F12:
            if not is_held(event):
                self.toggle()
            return True
        if desk := self._window.desk:
            # Space has already confirmed the roll; an Enter from habit must not go further.
            since, desk.confirmed_at = monotonic() - desk.confirmed_at, 0
            return since < _HABIT_SECONDS and event.key() in ENTER_KEYS
        return False

    def toggle(self) -> None:
        (self.resume if self.page else self.begin)()

    def begin(self) -> None:
        from suture_desktop.gm.pause_page import PausePage

        window = self._window
        if self.page:
            return
        window.monitors.set_paused(True)
        if popup := QApplication.activePopupWidget():
            popup.close()
        if isinstance(modal := QApplication.activeModalWidget(), QDialog):
            modal.reject()
        self._put_away = window.monitors.gm_windows()
        for other in self._put_away:
            other.hide()
        self.page = PausePage(window.desk)
        self.page.resumed.connect(self.resume)
        window.show_page(self.page)
        window.activateWindow()
        self.page.setFocus()

    def resume(self) -> None:
        window, paused, self.page = self._window, self.page, None
        if paused is None:
            return
        page = window.game_page or window.start_page
        if page:
            window.show_page(page)
        paused.deleteLater()
        window.monitors.set_paused(False)
        window.activateWindow()
        if window.game_page:
            window.game_page.take_keyboard()
        elif page:
            page.setFocus()
        for other in filter(isValid, self._put_away):
            other.show()
            other.raise_()
            if isinstance(other, QDialog):
                other.activateWindow()
        self._put_away = []
