"""The few dialogs. None is modal, and none is needed in ordinary play."""

from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from suture_core import __version__
from suture_core.base import folders
from suture_core.control.history import History
from suture_core.session.script import EVERY_COMMAND
from suture_core.views.actions import CAPTIONS
from suture_desktop.desk import Desk
from suture_desktop.gm.fight.panel import MOVE_KEYS
from suture_desktop.gm.setup.limits import LimitsEditor
from suture_desktop.gm.setup.rulings import RulingsEditor
from suture_desktop.gm.stage.action_buttons import KEYS
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import label
from suture_desktop.widgets.key_names import key_name
from suture_desktop.widgets.layouts import Part, column, holding, row, scrolling
from suture_desktop.widgets.motif import Motif
from suture_desktop.widgets.theme import theme

if TYPE_CHECKING:
    from suture_desktop.gm.window import GMWindow

_MAX_LINES_LISTED = 200
_AT_A_PROMPT = (
    ("1 to 9, 0", "A die, or an option. The numpad works with NumLock on or off."),
    ("Enter", "Confirm."),
    ("Backspace, numpad − or .", "Step back."),
    ("Space, numpad +", "Roll what is left virtually."),
    ("=, numpad /", "Take a total. Twice, a total for each colour of a pile."),
    ("← →", "Another slot. → also ends a number, such as a 1 on a d12."),
    ("A, D, I, E", "Mark an action: advantage, disadvantage, sight, hearing."),
    ("Esc", "Cancel the whole command."),
    ("Numpad *", "Pause, from anywhere."),
)
_AT_REST = (
    ("1 to 9, 0, arrows", "Select a character."),
    (key_name("Ctrl+← →"), "Move them in the chain."),
    ("W", "Describe the next action."),
    ("I, E, O, X", "Mark it: sight, hearing, obstacle, escape."),
    ("/", "The command bar. Tab completes, and ↑ recalls."),
)
_IN_A_FIGHT = (
    ("G", "Select a group of foes. Digits then pick among them, and G again moves on."),
    ("W, P", "Select every foe, or the whole party."),
    (
        ", or +",
        f"Add the next choice to those selected. {key_name('Ctrl+click')} and Shift+arrows do too.",
    ),
    ("D, then H", "Hit all who are selected, and mark those who saved."),
    ("Shift+Space", "Roll all that is left of a toll or a blast virtually."),
)
_IN_THE_LOG = (("↑ ↓", "Select a line."), ("Enter", "Look at the game there."), ("F", "Fix it."))


def _dialog(window: QWidget, title: str, size: tuple[int, int], *parts: Part) -> QDialog:
    dialog = QDialog(window)
    dialog.setWindowTitle(title)
    close = row(None, Button("Close", "Esc", dialog.close))
    dialog.setLayout(column(*parts, close, gap=10, margin=16))
    dialog.resize(QSize(*map(theme.px, size)).boundedTo(window.size()))
    return dialog


def _desk_of(window: "GMWindow") -> Desk:
    assert window.desk, "only offered while a game is open"
    return window.desk


def house_dialog(window: "GMWindow", *, limits_first: bool = False) -> QDialog:
    desk = _desk_of(window)
    rulings, limits = RulingsEditor(desk), LimitsEditor(desk)
    editors = (limits, rulings) if limits_first else (rulings, limits)
    status = label(role="warn")
    desk.told.connect(status.setText)
    for editor in editors:
        desk.changed.connect(editor.refresh)
        editor.refresh()
    body = scrolling(holding(column(*editors, None, gap=18)))
    return _dialog(window, "Rulings, limits and dice", (760, 640), body, status)


def tables_dialog(window: "GMWindow") -> QDialog:
    from suture_desktop.table_editor.dialog import TablesDialog

    return TablesDialog(window.desk, window)


def abandoned_lines_dialog(window: "GMWindow") -> QDialog:
    desk = _desk_of(window)
    history = History(desk.controller)
    lines = history.abandoned_lines(_MAX_LINES_LISTED)
    listing = QListWidget()
    listing.setAccessibleName("Abandoned lines of play")
    listing.setWordWrap(True)
    for line in lines:
        ending = "; ".join(line.ending)
        listing.addItem(f"Round {line.round}: {ending}".removesuffix(": "))
    listing.setCurrentRow(0)

    def go_back() -> None:
        if lines and desk.attempt(lambda: history.rewind(lines[listing.currentRow()].step)):
            dialog.close()

    listing.itemActivated.connect(go_back)
    look = Button("Look", on_click=lambda: desk.look_at(lines[listing.currentRow()].step))
    choose = Button("Return to this line", "Enter", go_back, kind="primary")
    for button in (look, choose):
        button.forbid("" if lines else "No line of play has been abandoned.")
    blurb = label("What was undone, rewound or fixed is kept here, newest first.", "muted")
    desk.told.connect(blurb.setText)
    dialog = _dialog(
        window, "Abandoned lines of play", (640, 420), blurb, listing, row(look, choose, None)
    )
    return dialog


def keys_dialog(window: "GMWindow") -> QDialog:
    native = QKeySequence.SequenceFormat.NativeText
    in_menus = [a for a in window.menuBar().findChildren(QAction) if not a.shortcut().isEmpty()]
    sections = {
        "At a prompt": _AT_A_PROMPT,
        "With no prompt open": (*_AT_REST, *((key, CAPTIONS[name]) for name, key in KEYS.items())),
        "In a Death Dice fight": (*_IN_A_FIGHT, *((k, m.title()) for m, k in MOVE_KEYS.items())),
        "In the log": _IN_THE_LOG,
        "Anywhere": [
            (", ".join(key.toString(native) for key in a.shortcuts()), a.text().replace("&", ""))
            for a in in_menus
        ],
        "Commands": [(command.usage, command.help) for command in EVERY_COMMAND.values()],
    }
    sheet = QTextBrowser()
    sheet.setAccessibleName("Keys and commands")
    rows = ""
    for title, pairs in sections.items():
        rows += f"<tr><td colspan=2><h3><br>{title}</h3>"
        rows += "".join(f"<tr><th align=left>{escape(k)}<td>{escape(v)}" for k, v in pairs)
    sheet.setHtml(f"<table cellspacing=0 cellpadding=4>{rows}</table>")
    return _dialog(window, "Keys and commands", (760, 680), sheet)


def about_dialog(window: "GMWindow") -> QDialog:
    about = label(
        "An unofficial aid for Adam Davis's Human Centipede TTRPG and for Death & Dismemberment "
        "from the Ten Foot Polemic blog, which builds on Courtney Campbell's tables. "
        "Suture's wound tables are its own.\n\n"
        "Suture is under the MIT licence. "
        f"It uses Qt {qVersion()} and PySide6 under the LGPL v3.\n\n"
        f"Games: {folders.games()}\nLog: {folders.log_file()}"
    )
    about.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    title = label(f"Suture {__version__}", "title")
    return _dialog(window, "About Suture", (560, 400), Motif(), title, about, None)
