"""A GM at the keyboard, for tests that go through the real widgets."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from suture_core.commands.command import Request

CHAIN = "game chain; add Ada; add Bram; add Cleo; round; > 4"
COMBINED = "game combined; add Ada; add Bram; add Cleo; round; > 4"
FIGHT = "game death-dice; table slashing test-table.csv; add Ada hp=3; add Ogre hp=20 role=monster"


class GM:
    def __init__(self, window):
        self.window = window

    desk = property(lambda self: self.window.desk)
    game = property(lambda self: self.window.desk.controller.session.game)
    prompt = property(lambda self: self.window.desk.controller.session.moment.prompt)
    page = property(lambda self: self.window.game_page)
    stage = property(lambda self: self.window.game_page.stage)
    message = property(lambda self: self.stage.heading.message)
    display = property(lambda self: self.window.monitors.display)

    @property
    def faces(self):
        """Those typed so far, whether or not they are on show."""
        controller = self.desk.controller
        return list(controller._situation.dice.faces)

    def run(self, *lines):
        return self.desk.send(*map(Request, lines))

    def press(self, keys):
        """Keys by name, parted by spaces: "H 4 Return Ctrl+Z Num+5". They go to the focus."""
        for name in keys.split():
            chord = QKeySequence(name)[0]
            assert chord.key() != Qt.Key.Key_unknown, name
            QTest.keyClick(self._focus(), chord.key(), chord.keyboardModifiers())
            QApplication.processEvents()

    def type(self, text, scan_code=0):
        for letter in text:
            key, plain = ord(letter.upper()[0]), Qt.KeyboardModifier.NoModifier
            event = QKeyEvent(QEvent.Type.KeyPress, key, plain, scan_code, 0, 0, letter)
            QApplication.sendEvent(self._focus(), event)
        QApplication.processEvents()

    def command(self, line):
        self.press("/")
        self.type(line)
        self.press("Return")

    def _focus(self):
        return QApplication.activePopupWidget() or QApplication.focusWidget() or self.window

    def click(self, widget, at=None):
        assert widget.isVisible()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or QPoint())
        QApplication.processEvents()

    def click_on(self, name):
        self.click(self.button(name))

    def button(self, name):
        """The one visible control with that accessible name."""
        [control] = [
            widget
            for widget in self.window.findChildren(QWidget)
            if widget.isVisible() and widget.accessibleName() == name and hasattr(widget, "click")
        ]
        return control

    def panel(self, name):
        self.page.panels.show_panel(name)
        QApplication.processEvents()
        return self.page.panels.frame(name).panel


def words_in(window, *, hidden_too=False):
    """All the text that a window has: labels, fields, tooltips, accessible names and models."""
    said = []
    for widget in [window, *window.findChildren(QWidget)]:
        if hidden_too or widget.isVisible():
            for name in ("text", "plainText", "currentText", "placeholderText", "toolTip"):
                said.append(widget.property(name))
            said += [widget.windowTitle(), widget.accessibleName(), widget.accessibleDescription()]
            if isinstance(widget, QAbstractItemView) and (model := widget.model()):
                for row in range(model.rowCount()):
                    said += [model.data(model.index(row, 0), role) for role in range(14)]
    return "\n".join(text for text in said if isinstance(text, str))
