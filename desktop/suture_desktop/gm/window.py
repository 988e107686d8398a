"""The GM's window: which page is up, and the game that is open in it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRect, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedLayout, QWidget

from suture_core.base.refusal import Refusal
from suture_core.control import games
from suture_core.control.controller import Controller
from suture_core.control.games import BadSave
from suture_desktop.desk import Desk
from suture_desktop.gm.banner import Banner
from suture_desktop.gm.collector import Collector
from suture_desktop.gm.files import Files
from suture_desktop.gm.game_page import GamePage
from suture_desktop.gm.key_watch import KeyWatch
from suture_desktop.gm.menus import build_menus
from suture_desktop.gm.monitors import Monitors
from suture_desktop.gm.pause import Pause
from suture_desktop.gm.phone_switch import PhoneSwitch
from suture_desktop.settings import Settings
from suture_desktop.widgets.keys import LatinShortcuts
from suture_desktop.widgets.layouts import column, holding
from suture_desktop.widgets.theme import theme

if TYPE_CHECKING:
    from suture_desktop.gm.start_page import StartPage

_USUAL_SIZE = (1366, 768)
_UNSAVED = (
    "Your latest notes have not been saved. Save the game elsewhere, or copy them out. "
    "If you close the game again, they will be lost."
)
_ONE_SCREEN = (
    "Suture sees one screen, so your secrets are hidden in case the players can see it. F8 shows "
    "them. If a television is mirroring this screen, set it to Extend in your system's display "
    "settings, and press F9 twice."
)


class GMWindow(QMainWindow):
    def __init__(self, settings: Settings, path: Path | None = None) -> None:
        super().__init__()
        self.settings = settings
        self.desk: Desk | None = None
        self.game_page: GamePage | None = None
        self.start_page: StartPage | None = None
        self._warned_of_notes = self._hid_for_the_display = False
        self.pause = Pause(self)
        KeyWatch(self)
        LatinShortcuts(self)
        self._collector = Collector(self)
        self.banner = Banner()
        self._pages = QStackedLayout()
        self.setCentralWidget(holding(column(self.banner, self._pages, gap=0)))
        self.files = Files(self)
        self.monitors = Monitors(self, settings)
        self.monitors.changed.connect(self._show_display_state)
        self.monitors.sharing.connect(self._share_the_screen)
        self.phones = PhoneSwitch(self)
        self.game_actions = build_menus(self)
        self._place()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_settings)
        if not (path and self.open_path(path)):
            self.show_start()

    def _place(self) -> None:
        screens, place = QGuiApplication.screens(), self.settings.window
        wanted = (screen for screen in screens if screen.name() == self.settings.gm_monitor)
        room = next(wanted, QGuiApplication.primaryScreen()).availableGeometry()
        usual = QRect(
            0, 0, min(_USUAL_SIZE[0], room.width()), min(_USUAL_SIZE[1], room.height() - 30)
        )
        usual.moveCenter(room.center())
        self.setGeometry(QRect(*place) if place and room.contains(QRect(*place)) else usual)
        if self.settings.maximised or (
            self.geometry() == usual and room.height() <= _USUAL_SIZE[1]
        ):
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def apply_settings(self) -> None:
        theme.apply(self.settings)
        if self.game_page:
            self.game_page.cards.fit()
            self.game_page.refresh()
        self.monitors.refresh()
        self.settings.store()

    # Games

    def open_path(self, path: Path) -> bool:
        return self.play(lambda: self.files.open_game(path), path)

    def play(self, make: Callable[[], Controller], path: Path | None = None) -> bool:
        if not self._may_close_game():
            return False
        try:
            controller = make()
        except Refusal as refusal:
            self.banner.warn(str(refusal))
            if path and isinstance(refusal, BadSave):
                self.files.offer_backup(path, str(refusal))
            return False
        self._close_game()
        self.banner.hide()
        self.desk = desk = Desk(controller, self.settings, self)
        controller.hide_secrets(self._hid_for_the_display)
        self.game_page = page = GamePage(desk)
        page.header.secrets.clicked.connect(self.toggle_secrets)
        page.header.display.clicked.connect(self.monitors.toggle)
        page.header.pause.clicked.connect(self.pause.begin)
        page.header.phones.clicked.connect(self.phones.open_dialog)
        page.panels.restored.connect(self.monitors.clear_the_way)
        for played in (desk.changed, desk.typed):
            played.connect(self._collector.wait_for_quiet)
        desk.trouble.connect(self._show_trouble)
        desk.wants_print.connect(lambda one: self.print_dialog(one=one))
        desk.wants_document.connect(self.print_document)
        desk.wants_keys_and_commands.connect(self._show_keys_and_commands)
        desk.wants_bestiary.connect(self.open_bestiary)
        desk.wants_start_page.connect(self.show_start)
        desk.wants_save_elsewhere.connect(self.files.save_as)
        desk.wants_picture_handout.connect(self.files.put_up_picture)
        desk.wants_secrets_shown.connect(self.toggle_secrets)
        self.show_page(page)
        page.take_keyboard()
        self.monitors.feed(desk)
        self.files.took_up(desk)
        self.phones.took_up(desk)
        self._show_display_state()
        return True

    def show_start(self) -> None:
        from suture_desktop.gm.start_page import StartPage

        if not self._may_close_game():
            return
        self._close_game()
        if self.start_page is None:
            self.start_page = page = StartPage(self.settings)
            page.new.clicked.connect(lambda: self.play(games.new_game))
            page.demo.clicked.connect(lambda: self.play(games.demo_game))
            page.open.clicked.connect(self.files.open_dialog)
            page.prepare.clicked.connect(self.open_scenario_editor)
            page.chosen.connect(self.open_path)
            page.discarded.connect(self.files.trash)
        self.start_page.refresh()
        self.show_page(self.start_page)
        self.start_page.setFocus()

    def show_page(self, page: QWidget) -> None:
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        for action in self.game_actions:
            action.setEnabled(page is self.game_page)
        self.retitle()

    def retitle(self) -> None:
        path = self.desk.controller.path if self.desk and not self.pause.page else None
        # Screen sharing finds the players' window by its title, and must never find this one.
        name = (
            path.stem.replace("Player display", "Player-display").replace("[*]", "") if path else ""
        )
        self.setWindowTitle(f"{name} — Suture" if name else "Suture")

    def _may_close_game(self) -> bool:
        """Notes that cannot be saved stop the first try, and the GM is told why."""
        if self.desk is None:
            return True
        self.desk.commit_typing()
        controller = self.desk.controller
        if not controller.has_unsaved_notes or self.desk.attempt(controller.save_notes):
            return True
        if self._warned_of_notes:
            return True
        self._warned_of_notes = True
        self.banner.warn(_UNSAVED, "Save elsewhere…", self.files.save_as)
        return False

    def _close_game(self) -> None:
        self.pause.resume()
        if self.desk and self.game_page:
            self.close_dialogs()
            self.phones.switch_off()
            self.game_page.panels.put_away()
            for timer in self.game_page.findChildren(QTimer):
                timer.stop()  # the page outlives its save by one turn of the event loop
            self.monitors.feed(None)
            self.files.put_down(self.desk)
            self._pages.removeWidget(self.game_page)
            self.game_page.hide()
            self.game_page.deleteLater()
            self.desk.deleteLater()
        self.desk = self.game_page = None
        self._warned_of_notes = False

    def _show_trouble(self, message: str) -> None:
        self._warned_of_notes &= bool(message)
        kept = f"{message} What you typed is kept." if message else ""
        if not (message and self._warned_of_notes):
            self.banner.warn(kept, "Save elsewhere…", self.files.save_as)

    def _show_display_state(self) -> None:
        if self.game_page:
            self.game_page.header.display.setChecked(self.monitors.showing)

    def open_dialog(self, dialog: QDialog) -> None:
        for earlier in self._dialogs():
            if earlier is not dialog and earlier.windowTitle() == dialog.windowTitle():
                earlier.close()
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.show()

    def open_scenario_editor(self) -> None:
        from suture_desktop.scenario_editor.dialog import ScenarioEditor

        editor = ScenarioEditor(self)
        editor.play_wanted.connect(lambda scenario: self.play(lambda: games.new_game_in(scenario)))
        self.open_dialog(editor)

    def print_booklet(self) -> None:
        from suture_desktop.scenario_editor.booklet_dialog import BookletDialog

        if self.desk and (scenario := self.desk.game.scenario):
            self.open_dialog(BookletDialog(scenario, self, self.desk.game.limits))
        elif self.desk:
            self.desk.told.emit("This game has no scenario, or your secrets are hidden.")

    def print_dialog(self, *, one: bool = False) -> None:
        from suture_desktop.printing.dialog import PrintDialog

        if self.desk:
            who = self.desk.view.selected.id if one and self.desk.view.selected else None
            self.open_dialog(PrintDialog(self.desk.controller, self, who))

    def print_document(self, what: str) -> None:
        from suture_desktop.printing.dialog import PrintDialog

        if self.desk:
            dialog = PrintDialog(self.desk.controller, self)
            dialog.what.setCurrentIndex(dialog.what.findData(what))
            self.open_dialog(dialog)

    def _show_keys_and_commands(self) -> None:
        from suture_desktop.gm.dialogs import keys_dialog

        self.open_dialog(keys_dialog(self))

    def open_bestiary(self, hidden: bool = False) -> None:
        from suture_desktop.gm.fight.bestiary_dialog import BestiaryDialog

        if self.desk and self.desk.view.board and not self.desk.view.secrets_hidden:
            self.open_dialog(BestiaryDialog(self.desk, self, hidden=hidden))
        elif self.desk:
            self.desk.told.emit("The bestiary is for a Death Dice game, with your secrets shown.")

    def _dialogs(self) -> list[QDialog]:
        return self.findChildren(QDialog, options=Qt.FindChildOption.FindDirectChildrenOnly)

    def close_dialogs(self) -> None:
        for dialog in self._dialogs():
            dialog.close()

    def toggle_secrets(self) -> None:
        self._hid_for_the_display = False
        if self.desk:
            self._hide_secrets(not self.desk.view.secrets_hidden)

    def _hide_secrets(self, hidden: bool) -> None:
        if self.desk and self.game_page:
            self.desk.commit_typing()
            self.close_dialogs()
            self.game_page.command_bar.clear()
            self.game_page.stage.close_form()
            self.desk.controller.hide_secrets(hidden)
            self.desk.refresh()

    def _share_the_screen(self, sharing: bool) -> None:
        already = bool(self.desk and self.desk.view.secrets_hidden)
        if sharing and not already:
            self._hide_secrets(True)
            self._hid_for_the_display = True
            self.banner.warn(_ONE_SCREEN)
        elif not sharing and self._hid_for_the_display:
            self._hide_secrets(False)
            self._hid_for_the_display = False
            self.banner.hide()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.desk:
            self.desk.catch_up(only_if_changed=True)
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close_game():
            event.ignore()
            return
        self._close_game()
        self.monitors.close()
        self.files.finish()
        place = self.normalGeometry()
        self.settings.window = (place.x(), place.y(), place.width(), place.height())
        self.settings.maximised = self.isMaximized()
        self.settings.gm_monitor = self.screen().name()
        self.settings.store()
