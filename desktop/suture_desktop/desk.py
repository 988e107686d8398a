"""The controller as widgets use it: it keeps the GM's view, and turns refusals into signals."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from suture_core.base.progress import Watch, unwatched
from suture_core.base.refusal import Refusal
from suture_core.commands.command import Request
from suture_core.control.controller import Controller
from suture_core.control.games import BadSave, ChangedElsewhere, NotSaved
from suture_core.model.character import Character
from suture_core.model.game import Game
from suture_core.prompts.prompt import Answer
from suture_core.views.view import GMView
from suture_desktop.settings import Settings

_RETRY_MS = 2_000


class Commits:
    """A widget that holds what is typed in it until the GM is done."""

    def commit(self) -> None:
        raise NotImplementedError


class Desk(QObject):
    changed = Signal()  # the game, or how it is being looked at
    selection_changed = Signal()
    typed = Signal()  # the dice in the open prompt
    tapped = Signal()  # a phone has put in a die or a move
    told = Signal(str)  # a refusal or a notice, for the GM
    trouble = Signal(str)  # a change could not be saved; empty once one has been
    # What only the window can do.
    wants_print = Signal(bool)  # whether of the selected character alone
    wants_document = Signal(str)  # the same, opened at one thing to print
    wants_bestiary = Signal(bool)  # whether its foes are to start hidden
    wants_keys_and_commands = Signal()
    wants_start_page = Signal()
    wants_save_elsewhere = Signal()
    wants_secrets_shown = Signal()
    wants_text_handout = Signal()
    wants_picture_handout = Signal()

    def __init__(
        self, controller: Controller, settings: Settings, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.controller, self.settings = controller, settings
        self.drafts: dict[str, str] = {}  # by title, the text of a form that play interrupted
        self._committing = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(lambda: self.attempt(controller.save_notes))

    @cached_property
    def view(self) -> GMView:
        return self.controller.view(self.controller.gm)

    @property
    def game(self) -> Game:
        """As far as this window may know it."""
        return self.view.game

    def refresh(self) -> None:
        self.__dict__.pop("view", None)
        self.changed.emit()

    def reselect(self) -> None:
        self.__dict__.pop("view", None)
        self.selection_changed.emit()

    def select(self, character: Character) -> None:
        if character != self.view.selected:
            self.commit_typing()
            self.controller.select(character.id)
            self.reselect()

    def look_at(self, step: int | None) -> None:
        self.attempt(lambda: self.controller.look_at(step))

    def send(self, *requests: Request, watch: Watch = unwatched) -> bool:
        return self.attempt(lambda: self.controller.send(*requests, watch=watch))

    def answer(self, ticket: str, answer: Answer) -> bool:
        return self.attempt(lambda: self.controller.answer(ticket, answer))

    def attempt(self, change: Callable[[], object]) -> bool:
        """Says whether it was done. If `change` returns words, the GM is told them."""
        self.commit_typing()
        revision = self.controller.revision
        try:
            notice = change()
        except ChangedElsewhere as refusal:
            self.catch_up()
            self.trouble.emit(f"{refusal} It is shown as it now stands.")
        except (NotSaved, BadSave) as refusal:
            self.trouble.emit(str(refusal))
            if self.controller.has_unsaved_notes:
                self._retry.start()
        except Refusal as refusal:
            self.told.emit(str(refusal))
        else:
            if self.controller.revision != revision:
                self.trouble.emit("")
            self.refresh()
            if notice and isinstance(notice, str):
                self.told.emit(notice)
            return True
        return False

    def commit_typing(self) -> None:
        """Sends what is half typed in a field, before anything else moves the game on."""
        widget = None if self._committing else QApplication.focusWidget()
        while widget is not None and not isinstance(widget, Commits):
            widget = widget.parentWidget()
        if widget is not None:
            self._committing = True
            try:
                widget.commit()
            finally:
                self._committing = False

    def catch_up(self, *, only_if_changed: bool = False) -> None:
        """Takes up the game as it was last saved, by this window or by anything else."""
        try:
            if self.controller.catch_up() or not only_if_changed:
                self.refresh()
        except Refusal as refusal:
            self.trouble.emit(str(refusal))
