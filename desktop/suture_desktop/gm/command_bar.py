"""The command bar: the script language, with completion and a history."""

from PySide6.QtCore import QEvent, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit

from suture_core.commands.completion import completions
from suture_desktop.desk import Desk
from suture_desktop.look.controls import ENTER_KEYS

_MOST_REMEMBERED = 100


class CommandBar(QLineEdit):
    finished = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._history: list[str] = []
        self._recalled = 0
        self._completer: QCompleter | None = None
        self._offered = QStringListModel(self)
        self.setAccessibleName("Command bar")
        self.setMaxLength(1_000_000)  # so that a long line is refused, not cut short in silence
        self.textEdited.connect(self._offer)

    def refresh(self) -> None:
        game = self.desk.game
        name = game.characters[0].name.split()[0].lower() if game.characters else "ada"
        example = f"hit {name} d8 slashing" if game.has_wounds else f"human {name} sight"
        self.setPlaceholderText(f"/   {example}")

    def _offer(self, typed: str) -> None:
        if self._completer is None:
            self._completer = QCompleter(self._offered, self)
            self._completer.setWidget(self)
            self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
            self._completer.activated.connect(self._complete)
        offered = completions(self.desk.game, typed) if typed else []
        self._offered.setStringList(offered)
        if offered:
            self._completer.complete()
        else:
            self._hide_offers()

    def _hide_offers(self) -> None:
        if self._completer and (popup := self._completer.popup()):
            popup.hide()

    def _marked(self) -> str:
        """The completion that the arrows have reached, if any."""
        popup = self._completer.popup() if self._completer else None
        chosen = popup.selectionModel().selectedIndexes() if popup and popup.isVisible() else []
        return str(chosen[0].data()) if chosen else ""

    def _complete(self, line: str) -> None:
        self.setText(line)
        self._offer(line)

    def event(self, event: QEvent) -> bool:
        pressed = (
            isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key()
        )
        if pressed == Qt.Key.Key_Tab and self.text():
            offered = self._marked() or next(iter(completions(self.desk.game, self.text())), "")
            if offered:
                self._complete(offered)
                return True
        if event.type() == QEvent.Type.ShortcutOverride and not self.text():
            return False  # with nothing typed, Ctrl+Z is the game's
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._send()
        elif event.key() == Qt.Key.Key_Escape:
            self._finish()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if event.key() == Qt.Key.Key_Up else -1
            self._recalled = max(0, min(len(self._history), self._recalled + step))
            self.setText(self._history[-self._recalled] if self._recalled else "")
        else:
            super().keyPressEvent(event)
        event.accept()

    def _send(self) -> None:
        if marked := self._marked():
            self._complete(marked)
            return
        self._hide_offers()
        line = self.text().strip().removeprefix("/")
        if line and not self.desk.run(line):
            return  # it stays, to be put right
        self._history = [*self._history, line][-_MOST_REMEMBERED:] if line else self._history
        self._finish()

    def _finish(self) -> None:
        self._hide_offers()
        self.clear()
        self._recalled = 0
        self.finished.emit()
