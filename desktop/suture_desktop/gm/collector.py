"""Python's collector, which takes up to a frame, runs between keys and not in answer to one."""

import gc

from PySide6.QtCore import QObject, QTimer

_QUIET_MS = 250
_BACKSTOP = 50_000  # new objects, after which Python collects by itself, as in a long job
_FULL_EVERY = 50


class Collector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.set_threshold(_BACKSTOP)
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._collect)

    def wait_for_quiet(self) -> None:
        self._quiet.start()

    def _collect(self) -> None:
        gc.collect(2 if gc.get_count()[2] >= _FULL_EVERY else 1)
