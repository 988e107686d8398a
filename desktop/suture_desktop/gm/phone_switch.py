"""Switching the players' phones on and off. Until they are on, none of their code is loaded."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from suture_core.base.refusal import Refusal
from suture_core.base.wording import counted
from suture_desktop.desk import Desk
from suture_desktop.settings import PhonesPlace

if TYPE_CHECKING:
    from suture_desktop.gm.window import GMWindow
    from suture_desktop.phones.service import Phones

_LIMITS_CHANGED = "The table's limits have changed."
_HOW_TO_VETO = " To take back what has just happened, pause and veto it."


class PhoneSwitch(QObject):
    changed = Signal()

    def __init__(self, window: "GMWindow") -> None:
        super().__init__(window)
        self.on: Phones | None = None
        self.shows_code = True
        self._window, self._settings = window, window.settings
        self._link_shown = ""

    def open_dialog(self) -> None:
        from suture_desktop.phones.dialog import PhonesDialog

        if desk := self._window.desk:
            self._window.open_dialog(PhonesDialog(self, desk, self._window))
        self._show_state()

    def switch_on(self, place: PhonesPlace) -> str:
        """Returns the link. If they were on elsewhere and this is refused, they stay there."""
        from suture_desktop.phones.service import Phones

        if self.on:
            self.on.move_to(place)
        elif desk := self._window.desk:
            self.on = Phones(desk, place, self)
            self.on.changed.connect(self._show_state)
            self.on.pause_wanted.connect(self._window.pause.begin)
            self.on.limits_changed.connect(self._tell_of_limits)
        else:
            raise Refusal(f"Phones need an open game. {self._window.banner.message.text()}".strip())
        self._show_state()
        return self.on.link

    def _tell_of_limits(self) -> None:
        """Suture keeps to them by itself, but the GM's own narration must too."""
        window = self._window

        def show() -> None:
            from suture_desktop.gm.dialogs import house_dialog

            window.banner.hide()
            window.open_dialog(house_dialog(window, limits_first=True))

        in_play = bool(window.desk and window.desk.game.round)
        window.banner.warn(_LIMITS_CHANGED + _HOW_TO_VETO * in_play, "See the limits", show)

    def switch_off(self) -> None:
        if self.on:
            self.on.close()
            self.on = None
            self._show_state()

    def refresh(self) -> None:
        if self.on:
            self.on.publish_soon()

    def show_code(self, shown: bool) -> None:
        self.shows_code = shown
        self._show_state()

    def took_up(self, desk: Desk) -> None:
        """If Suture crashed with phones on for this game, they come back where they were."""
        if self._settings.phones_on_for == str(desk.controller.path):
            QTimer.singleShot(0, desk, self._resume)

    def _resume(self) -> None:
        if not self.on and (place := self._settings.phones_at):
            try:
                self.switch_on(place)
            except Refusal as refusal:
                self._remember(place, "")
                self._window.banner.warn(str(refusal), "Phones…", self.open_dialog)

    def _remember(self, place: PhonesPlace | None, save: str) -> None:
        settings = self._settings
        if (place, save) != (settings.phones_at, settings.phones_on_for):
            settings.phones_at, settings.phones_on_for = place, save
            settings.store()

    def _show_state(self) -> None:
        window, on = self._window, self.on
        if not (window.desk and window.game_page):
            return
        path = str(window.desk.controller.path)
        if on or self._settings.phones_on_for == path:
            self._remember(on.place if on else self._settings.phones_at, path if on else "")
        seats = on.seats if on else []
        waiting = sum(seat.kept_waiting for seat in seats)
        unread = sum(seat.unread for seat in seats)
        news = counted(unread, "note") if unread else f"{waiting} to accept" * bool(waiting)
        here = f"{sum(seat.connected for seat in seats)} of {len(seats)}"
        button = window.game_page.header.phones
        button.relabel(f"Phones: {news or here}" if on else "Phones", button.key)
        button.set_kind("primary" if news else "plain")
        button.setChecked(bool(on))
        self._put_up(on.link if on and self.shows_code and on.seating.has_room else "")
        self.changed.emit()

    def _put_up(self, link: str) -> None:
        if link != self._link_shown:
            from suture_desktop.phones.qr import modules_of

            self._link_shown = link
            self._window.monitors.show_joining_code(modules_of(link) if link else ())
