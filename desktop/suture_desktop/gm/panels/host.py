"""The tabs beside the game, any of which can be detached to a window of its own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QMenu, QStackedLayout

from suture_desktop.desk import Desk
from suture_desktop.gm.panels.panel import SidePanel
from suture_desktop.gm.stage.cover import Covered
from suture_desktop.gm.stage.stage import Stage
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import Panel, label
from suture_desktop.widgets.layouts import Flow, column
from suture_desktop.widgets.theme import theme

PANELS = (
    "Log",
    "Sheet",
    "Lab",
    "Secrets",
    "Notes",
    "Rules",
    "Screen",
    "Room",
    "Story",
    "Handouts",
    "Campaign",
)
_CHAIN_ONLY = ("Lab", "Secrets", "Room", "Story", "Handouts")
# In the order of their tabs. With a chain, those after Notes are under More.
_TABS = (
    "Room",
    "Story",
    "Handouts",
    "Log",
    "Sheet",
    "Campaign",
    "Notes",
    "Lab",
    "Secrets",
    "Rules",
    "Screen",
)
_UNDER_MORE = _TABS[_TABS.index("Notes") + 1 :]


def _kind(name: str) -> type[SidePanel]:
    """Imported when first shown, so that start-up pays for one alone."""
    if name == "Log":
        from suture_desktop.gm.panels.log import LogPanel

        return LogPanel
    if name in ("Room", "Story", "Handouts"):
        from suture_desktop.gm.panels import room

        return {"Room": room.RoomPanel, "Story": room.StoryPanel, "Handouts": room.HandoutsPanel}[
            name
        ]
    if name == "Campaign":
        from suture_desktop.gm.panels.campaign import CampaignPanel

        return CampaignPanel
    from suture_desktop.gm.panels import lab, notes, reference, sheet

    return {
        "Sheet": sheet.SheetPanel,
        "Lab": lab.LabPanel,
        "Secrets": lab.SecretsPanel,
        "Notes": notes.NotesPanel,
        "Rules": reference.RulesPanel,
        "Screen": reference.ScreenPanel,
    }[name]


class Frame(Panel):
    """One panel, or the cover that takes its place while secrets are hidden."""

    def __init__(self, host: "PanelHost", name: str) -> None:
        super().__init__()
        self._host, self.name = host, name
        self.panel = _kind(name)(host.desk, host.stage)
        self._cover = Covered(host.desk, self.panel)
        self.setLayout(column(self._cover))
        self.setWindowTitle(f"{name} panel")

    def refresh(self) -> None:
        covered = self.panel.is_covered()
        self._cover.cover(covered)
        (self.panel.forget_secrets if covered else self.panel.refresh)()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.isWindow():
            self._host.pass_key(event)  # so that dice can be typed whichever window is in front
        else:
            event.ignore()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        QTimer.singleShot(0, self, lambda: self._host.attach(self.name))


class PanelHost(Panel):
    restored = Signal()

    def __init__(self, desk: Desk, stage: Stage, pass_key: Callable[[QKeyEvent], None]) -> None:
        super().__init__()
        self.desk, self.stage, self.pass_key = desk, stage, pass_key
        self.current = ""  # until there is a game, whose mode decides
        self.frames: dict[str, Frame] = {}
        self.tabs = {
            name: Button(name, on_click=partial(self.show_panel, name), kind="tab", checkable=True)
            for name in _TABS
        }
        self.more = Button("More", on_click=self._offer_more, kind="tab", checkable=True)
        self._stack = QStackedLayout()
        self._away = label(
            "This panel is in a window of its own. Close that to bring it back.", "muted"
        )
        self.setLayout(
            column(Flow([*self.tabs.values(), self.more], gap=2), self._stack, gap=4, margin=8)
        )
        self._stack.addWidget(self._away)
        self.setMinimumWidth(240)
        desk.selection_changed.connect(self._reselect)
        self._on_screen = False
        self._following = QTimer(self, singleShot=True)
        self._following.timeout.connect(self._restore)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._on_screen:
            # The panels follow a frame after the chain and the prompt, which cannot wait.
            self._on_screen = True
            self._following.start(0)

    def usual_width(self) -> int:
        """Enough for the tabs on one line."""
        return theme.px(400 if self.desk.game.has_chain else 350)

    def _restore(self) -> None:
        for name, place in list(self.desk.settings.detached.items()):
            if name in PANELS and self._suits(name):
                self.detach(name, QRect(*place))
                self.activateWindow()
                self.restored.emit()
        self.refresh()

    def _suits(self, name: str) -> bool:
        return name not in (_CHAIN_ONLY if self.desk.game.mode == "death-dice" else ("Campaign",))

    def _first(self) -> str:
        return "Room" if self.desk.game.scenario else "Log"

    def _offer_more(self) -> None:
        menu = QMenu(self)
        for name in _UNDER_MORE:
            menu.addAction(name, partial(self.show_panel, name))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))
        self.refresh()

    def frame(self, name: str) -> Frame:
        if name not in self.frames:
            self.frames[name] = Frame(self, name)
            self._stack.addWidget(self.frames[name])
        return self.frames[name]

    def show_panel(self, name: str, *, focus: bool = False) -> None:
        if self.isHidden() or not self._suits(name):
            return
        frame = self.frame(name)
        if frame.isWindow():
            frame.raise_()
            if focus:
                frame.activateWindow()
        self.desk.commit_typing()
        self.current = name
        self.refresh()
        frame.panel.opened(focus)

    def refresh(self) -> None:
        if self.isHidden() and not self.frames:
            return
        if not (self.current and self._suits(self.current)):
            self.current = self._first()
        tucked = _UNDER_MORE if self.desk.game.has_chain else ()
        for name, tab in self.tabs.items():
            tab.setVisible(self._suits(name) and name not in tucked)
            tab.setChecked(name == self.current)
        self.more.setVisible(bool(tucked))
        self.more.setChecked(self.current in tucked)
        self.more.relabel(f"{self.current} ▾" if self.current in tucked else "More")
        if not (self._on_screen or self.frames):
            return
        shown = self.frame(self.current)
        for frame in self.frames.values():
            if frame is shown or frame.isWindow() or frame.panel.is_covered():
                frame.refresh()
        # Last, so that a panel which is coming up is laid out once, and not with each thing added.
        self._stack.setCurrentWidget(self._away if shown.isWindow() else shown)

    def _reselect(self) -> None:
        if (sheet := self.frames.get("Sheet")) and sheet.isVisible():
            sheet.refresh()

    def detach(self, name: str = "", place: QRect | None = None) -> None:
        frame = self.frame(name or self.current)
        if frame.isWindow():
            return
        if place is None or QGuiApplication.screenAt(place.center()) is None:
            # Beside the GM, never on a monitor that the players may be watching.
            place = QRect(self.mapToGlobal(self.rect().topLeft()), self.size()).adjusted(
                0, 70, 0, -20
            )
        self.desk.commit_typing()
        self.stage.take_keyboard()
        self._stack.removeWidget(frame)
        frame.setParent(self, Qt.WindowType.Window)
        frame.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        frame.setContentsMargins(10, 10, 10, 10)
        frame.setGeometry(place)
        frame.show()
        self.current = next(
            (
                n
                for n in PANELS
                if self._suits(n) and not (n in self.frames and self.frames[n].isWindow())
            ),
            self.current,
        )
        self.remember()
        self.refresh()

    def attach(self, name: str) -> None:
        frame = self.frame(name)
        frame.setParent(self, Qt.WindowType.Widget)
        frame.setContentsMargins(0, 0, 0, 0)
        self._stack.addWidget(frame)
        self.desk.settings.detached.pop(name, None)
        self.remember()
        self.show_panel(name)

    def attach_all(self) -> None:
        for name, frame in self.frames.items():
            if frame.isWindow():
                self.attach(name)
        self.desk.settings.detached.clear()
        self.show_panel(self._first())

    def remember(self) -> None:
        for name, frame in self.frames.items():
            if frame.isWindow():
                at = frame.geometry()
                self.desk.settings.detached[name] = (at.x(), at.y(), at.width(), at.height())
        self.desk.settings.store()

    def put_away(self) -> None:
        self.desk.commit_typing()
        self.remember()
        for frame in self.frames.values():
            frame.hide()
