"""The offer of the last table's limits."""

from PySide6.QtWidgets import QCheckBox

from suture_core.base.wording import listed
from suture_core.control.last_limits import last_limits
from suture_core.rules.limits import name_of
from suture_desktop.desk import Desk

_MAX_NAMED = 4


class CarriedLimits(QCheckBox):
    """It is ticked while they all hold."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._last = desk, last_limits()
        self.setMinimumWidth(1)  # so that long words cannot widen the window
        self.clicked.connect(self._toggle)

    def _toggle(self) -> None:
        change = self._last.taking_up if self.isChecked() else self._last.lifting
        self._desk.send(*change(self._desk.game))
        self._desk.refresh()

    def offer(self, wanted: bool) -> None:
        game, last, topics = self._desk.game, self._last, list(self._last.limits)
        named = [f"{name_of(topic)[:20]} {last.limits[topic]}" for topic in topics[:_MAX_NAMED]]
        named += [f"{len(topics) - _MAX_NAMED} more"] * (len(topics) > _MAX_NAMED)
        named += ["what else was agreed"] * bool(last.agreed)
        shown = wanted and bool(named) and not self._desk.view.secrets_hidden
        self.setText(f"Keep the last table's limits: {listed(named)}".replace("&", "&&") * shown)
        self.setChecked(not last.taking_up(game))
        self.setVisible(shown)
