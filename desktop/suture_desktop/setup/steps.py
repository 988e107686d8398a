"""The steps of set-up."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from suture_core import words
from suture_core.character import MOST_NAME, Character
from suture_core.commands.fields import DICE
from suture_core.events import counted
from suture_core.game import DETAILS, FEWEST_IN_CHAIN, MODES, MOST_IN_CHAIN, SCIENTIST
from suture_core.quick_start import start_game
from suture_desktop.desk import Desk
from suture_desktop.gm.games import MODE_NAMES
from suture_desktop.look.buttons import Button
from suture_desktop.look.controls import label
from suture_desktop.look.layouts import Flow, column, row
from suture_desktop.panels.editors import Editor, form
from suture_desktop.setup.limits import LimitsEditor
from suture_desktop.setup.rulings import RulingsEditor
from suture_desktop.setup.table_row import TableRow
from suture_desktop.stage.add_form import AddRow
from suture_desktop.stage.keys import digit_of

_MODES = {
    "combined": "The chain, with its wounds handled by Death Dice.",
    "chain": "A horror-comedy one-shot: a party sewn into a chain tries to escape a lab.",
    "death-dice": "White, red and black wound dice, for any old-school campaign.",
}


class Step(QWidget):
    finished = Signal()
    name = title = blurb = ""
    chain_only = secret = False

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def take_focus(self) -> bool:
        return False

    def take_key(self, event: QKeyEvent) -> bool:
        return False


class ModeStep(Step):
    name, title = "Mode", "What are you playing?"
    blurb = "Every step can be skipped, and everything can be changed later."

    def build(self) -> None:
        self.buttons, rows = {}, form()
        rows.setVerticalSpacing(12)
        rows.setHorizontalSpacing(18)
        for number, mode in enumerate(MODES, 1):
            self.buttons[mode] = Button(
                MODE_NAMES[mode], str(number), partial(self._choose, mode), checkable=True
            )
            rows.addRow(self.buttons[mode], label(_MODES[mode]))
        self.where = label(role="muted")
        elsewhere = Button("Save elsewhere…", on_click=lambda: self.desk.wants.emit("save as"))
        self.setLayout(
            column(
                rows,
                label("SAVED AS YOU GO", "heading"),
                self.where,
                Flow([elsewhere]),
                None,
                gap=14,
            )
        )

    def refresh(self) -> None:
        for mode, button in self.buttons.items():
            button.setChecked(mode == (self.desk.game.mode or MODES[0]))
        self.where.setText(str(self.desk.session.save.path or ""))

    def _choose(self, mode: str) -> None:
        desk = self.desk
        if desk.game.mode is None:
            desk.attempt(lambda: start_game(desk.session, mode))
        elif mode != desk.game.mode:
            desk.run(f"mode {mode}")
        self.refresh()

    def take_key(self, event: QKeyEvent) -> bool:
        digit = digit_of(event)
        if digit and digit <= len(MODES):
            self._choose(MODES[digit - 1])
        return digit is not None


class LimitsStep(Step):
    name, title, chain_only = "Limits", "Agree your limits first", True
    blurb = (
        "This is body horror, played for dark comedy among adults: captivity, surgery, mutilation, "
        "forced feeding and death. Nobody has to do or discuss anything. F12, or * on the numpad, "
        "pauses the game at any moment, and nobody is asked why."
    )

    def build(self) -> None:
        self.limits = LimitsEditor(self.desk)
        self.setLayout(column(self.limits, None))

    def refresh(self) -> None:
        self.limits.refresh()


class PlayerRow(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._name = desk, ""
        self.name = Editor("Name", MOST_NAME, lambda value: self._set("name", value))
        self.player = Editor("Player", MOST_NAME, lambda value: self._set("player", value))
        self.player.input.setProperty("placeholderText", "Played by")
        self.dice = Editor("Dice", DICE, lambda value: self._set("dice", value))
        self.ambition, self.figures = TableRow(desk, "ambition", "Ambition"), label(role="muted")
        remove = Button("Remove", on_click=lambda: desk.run(words.join("remove", self._name)))
        layout = row(self.name, self.player, self.dice, self.ambition, self.figures, remove)
        for index, stretch in enumerate((2, 2, 0, 6, 4)):
            layout.setStretch(index, stretch)
        self.setLayout(layout)

    def _set(self, field: str, value: str) -> bool:
        return self._desk.run(words.join("set", self._name, f"{field}={value}"))

    def show_of(self, c: Character, revealed: bool) -> None:
        another, self._name = c.name != self._name, c.name
        self.ambition.whose = (c.name,)
        self.ambition.conceal(not revealed)
        self.ambition.setVisible(self._desk.game.has_chain)
        self.figures.setVisible(not self._desk.game.has_chain)
        self.figures.setText(
            f"{c.role.title()}{', hidden' * c.hidden} · HP {c.hp} · d{c.hd} · First Aid {c.aid}"
        )
        editors = (self.name, self.player, self.dice, self.ambition.editor)
        for editor, value in zip(
            editors, (c.name, c.player, DICE[c.virtual], c.ambition), strict=True
        ):
            editor.show_value(value, force=another)


class PlayersStep(Step):
    name, title, secret = "Players", "Who is playing?", True
    blurb = "Type each name and press Enter. Enter again moves on."

    def build(self) -> None:
        self.adding, self.count = AddRow(self.desk), label(role="muted")
        self.adding.finished.connect(self.finished)
        self.revealed = QCheckBox("Show the ambitions (nobody else is looking)")
        self.revealed.toggled.connect(self.refresh)
        self.rows: list[PlayerRow] = []
        self._list = column()
        self.setLayout(column(self.adding, self.count, self._list, self.revealed, None, gap=10))

    def refresh(self) -> None:
        game = self.desk.game
        self.adding.refresh()
        needed = f" A chain takes {FEWEST_IN_CHAIN} to {MOST_IN_CHAIN}." * game.has_chain
        self.count.setText(f"{counted(len(game.characters), 'character')} so far.{needed}")
        self.revealed.setVisible(game.has_chain and bool(game.characters))
        listed = game.characters[-2 * MOST_IN_CHAIN :]
        while len(self.rows) < len(listed):
            self.rows.append(PlayerRow(self.desk))
            self._list.addWidget(self.rows[-1])
        for index, player in enumerate(self.rows):
            player.setVisible(index < len(listed))
            if index < len(listed):
                player.show_of(listed[index], self.revealed.isChecked())

    def take_focus(self) -> bool:
        self.adding.name.setFocus()
        return True


class DetailsStep(Step):
    chain_only = True
    keys: tuple[str, ...] = ()

    def build(self) -> None:
        self.rows, rows = {key: TableRow(self.desk, key, DETAILS[key]) for key in self.keys}, form()
        rows.setVerticalSpacing(10)
        for key, table_row in self.rows.items():
            rows.addRow(label(DETAILS[key], "muted", wrap=False), table_row)
        self.setLayout(column(rows, None))

    def refresh(self) -> None:
        for key, table_row in self.rows.items():
            table_row.editor.show_value(self.desk.game.details.get(key, ""))


class CaptureStep(DetailsStep):
    name, title, keys = "Capture", "How were they captured?", ("capture",)
    blurb = (
        "Roll, use your own die, pick, or write your own. If you like, play it as a short scene."
    )


class ScientistStep(DetailsStep):
    name, title, keys, secret = "Scientist", "Who is the Scientist?", SCIENTIST, True
    blurb = "For your eyes only. The players learn these when you reveal them."


class RulingsStep(Step):
    name, title = "Rulings", "Where the rules are unclear"
    blurb = "The first choice of each is the rules as written."

    def build(self) -> None:
        self.rulings = RulingsEditor(self.desk)
        self.setLayout(column(self.rulings, None))

    def refresh(self) -> None:
        self.rulings.refresh()


class OrderStep(Step):
    name, title, chain_only = "Order", "Sew the chain", True
    blurb = (
        "Roll a d6 each, lowest in front, or drag the cards. "
        "Then they wake, and the Scientist may make a speech."
    )

    def build(self) -> None:
        desk = self.desk
        self.order = Button("Roll for order", "R", lambda: desk.run("order"))
        scene = Button("Play the capture scene", on_click=lambda: desk.run('say "The capture."'))
        speech = Button(
            "The Scientist's speech",
            on_click=lambda: desk.run('say "They wake. The Scientist speaks."'),
        )
        self.setLayout(column(Flow([self.order, scene, speech]), None))

    def refresh(self) -> None:
        self.order.forbid("" if self.desk.game.present else "Add the players first.")

    def take_key(self, event: QKeyEvent) -> bool:
        if pressed := event.text().upper() == self.order.key:
            self.order.press()
        return pressed


STEPS = (ModeStep, LimitsStep, PlayersStep, CaptureStep, ScientistStep, RulingsStep, OrderStep)
