"""A button for every action. The view says which are open, why not the rest, and their odds."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from suture_core.session import commands
from suture_core.views.actions import ActionName
from suture_desktop.desk import Desk
from suture_desktop.gm.stage.action_buttons import KEYS, show_action
from suture_desktop.gm.stage.stage import Stage
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import plain_tip
from suture_desktop.widgets.layouts import Flow, column, holding, row
from suture_desktop.widgets.theme import theme

_ROOM_FOR_KEYS = 880
_LEAST_COMMAND_BAR = 110
_FIRST_TO_GO: tuple[ActionName, ...] = ("save", "still", "aid", "hit")


class ActionBar(QWidget):
    def __init__(self, desk: Desk, stage: Stage, command_bar: QWidget) -> None:
        super().__init__()
        self.desk, self.stage = desk, stage
        self.buttons = {name: Button("", "", partial(self._clicked, name)) for name in KEYS}
        self.more = Button("More", on_click=self._offer_more)
        self.undo = Button("Undo", "Ctrl+Z", lambda: desk.send(commands.undo()))
        self.redo = Button("Redo", "", lambda: desk.send(commands.redo()))
        self._flow = Flow()
        self.upper = holding(self._flow)
        self._lower = row(self.more, self.undo, self.redo, self.buttons["round"], command_bar)
        self._chained = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.setLayout(column(self.upper, self._lower))
        self._arrange(desk.game.has_chain)

    def _arrange(self, chained: bool) -> None:
        """A chain's few share the lower row, since the stage offers the rest."""
        self._chained = chained
        buttons = [button for name, button in self.buttons.items() if name != "round"]
        for place, button in enumerate(buttons):
            if chained:
                self._lower.insertWidget(place, button)
            else:
                self._flow.addWidget(button)
        self.more.setVisible(chained)
        self.upper.setVisible(not chained)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """In a narrow window the buttons drop their keys, and then some go under More."""
        actions = self.desk.view.actions
        terse = self.width() < theme.px(_ROOM_FOR_KEYS if self._chained else 760)
        self.undo.be_terse(terse)
        shown = [name for name, action in actions.items() if action.on_show]
        for button in self.buttons.values():
            button.be_terse(terse and bool(self._chained))
        for spare in _FIRST_TO_GO if self._chained else ():
            row_of = (self.more, self.undo, self.redo, *(self.buttons[name] for name in shown))
            taken = sum(button.sizeHint().width() + 6 for button in row_of)
            if spare in shown and taken + theme.px(_LEAST_COMMAND_BAR) > self.width():
                shown.remove(spare)
        for name, button in self.buttons.items():
            button.setVisible(name in shown)

    def _clicked(self, name: ActionName) -> None:
        self.stage.act(self.desk.view.actions[name])

    def take_letter(self, letter: str) -> bool:
        actions = self.desk.view.actions
        name = next((name for name in actions if KEYS[name] == letter), None)
        if name:
            self.stage.act(actions[name], by_key=True)
        return bool(name)

    def _offer_more(self) -> None:
        view, menu = self.desk.view, QMenu(self)
        menu.setToolTipsVisible(True)
        hidden = [each for name, each in view.actions.items() if self.buttons[name].isHidden()]
        for action in (*hidden, *(view.decision.escapes if view.decision else ())):
            key = KEYS[action.name] if action.name else ""
            item = menu.addAction(f"{action.caption}\t{key}", partial(self.stage.act, action))
            item.setEnabled(not action.reason)
            item.setToolTip(plain_tip(action.reason))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.more.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def refresh(self) -> None:
        view = self.desk.view
        if view.game.has_chain != self._chained:
            self._arrange(view.game.has_chain)
        for name, action in view.actions.items():
            if action.on_show:
                show_action(self.buttons[name], action)
        self._fit()
        self.redo.forbid("" if view.can_redo else "There is nothing to redo.")
