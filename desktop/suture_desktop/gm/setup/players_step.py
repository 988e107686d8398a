"""The step in which the party is made up."""

from PySide6.QtWidgets import QCheckBox, QWidget

from suture_core.base.wording import counted
from suture_core.commands import party
from suture_core.commands.fields import DICE
from suture_core.commands.overrides import override
from suture_core.model.character import MAX_HP, MAX_NAME, Character
from suture_core.model.game import MAX_IN_CHAIN, MIN_IN_CHAIN
from suture_core.views.looks import looks_of
from suture_desktop.desk import Desk
from suture_desktop.gm.panels.editors import Editor
from suture_desktop.gm.setup.step import SetupStep
from suture_desktop.gm.setup.table_row import TableRow
from suture_desktop.gm.stage.add_form import AddRow
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import label
from suture_desktop.widgets.layouts import column, holding, row
from suture_desktop.widgets.look_picker import LookPicker


class PlayerRow(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._character = desk, Character(0, "")
        self.name = Editor("Name", MAX_NAME, lambda value: self._set("name", value))
        self.player = Editor("Player", MAX_NAME, lambda value: self._set("player", value))
        self.player.input.setProperty("placeholderText", "Played by")
        self.dice = Editor("Dice", DICE, lambda value: self._set("dice", value))
        self.ambition, self.figures = TableRow(desk, "ambition", "Ambition"), label(role="muted")
        self.dice.setToolTip("Real dice are typed in; virtual ones are rolled by Suture.")
        self.hp = Editor("HP", range(1, MAX_HP + 1), self._set_hp)
        self._health = holding(row(label("HP", "muted", wrap=False), self.hp))
        remove = Button("Remove", on_click=lambda: desk.send(party.remove(self._character)))
        self.look = LookPicker()
        self.look.picked.connect(lambda look: self._set("look", str(look)))
        dice = row(label("Dice", "muted", wrap=False), self.dice)
        who = (self.look, self.name, self.player)
        layout = row(*who, dice, self._health, self.ambition, self.figures, remove)
        for index, stretch in enumerate((0, 2, 2, 0, 0, 6, 4)):
            layout.setStretch(index, stretch)
        self.setLayout(layout)

    def _set(self, field: str, value: str) -> bool:
        return self._desk.send(override(self._character, [(field, value)]))

    def _set_hp(self, hp: str) -> bool:
        return self._desk.send(override(self._character, [("max-hp", hp), ("hp", hp)]))

    def show_of(self, c: Character, revealed: bool) -> None:
        another, self._character = c.id != self._character.id, c
        self.look.show_look(looks_of(self._desk.game.characters)[c.id])
        self.ambition.whose = c
        self.ambition.show_secret(c.ambition, hidden=not revealed, force=another)
        self.ambition.setVisible(self._desk.game.has_chain)
        self.figures.setVisible(not self._desk.game.has_chain)
        self.figures.setText(
            f"{c.role.title()}{', hidden' * c.hidden} · d{c.hd} · First Aid {c.aid}"
        )
        self._health.setVisible(self._desk.game.has_wounds)
        editors = (self.name, self.player, self.dice, self.hp)
        values = (c.name, c.player, DICE[c.virtual], str(c.max_hp))
        for editor, value in zip(editors, values, strict=True):
            editor.show_value(value, force=another)


class PlayersStep(SetupStep):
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
        needed = game.has_chain * (
            f" A chain takes {MIN_IN_CHAIN} to {MAX_IN_CHAIN}. Each has a secret ambition, which"
            " takes them over at Human 6. Any that you leave blank can be rolled for you."
        )
        self.count.setText(f"{counted(len(game.characters), 'character')} so far.{needed}")
        self.revealed.setVisible(game.has_chain and bool(game.characters))
        listed = game.characters[-2 * MAX_IN_CHAIN :]
        while len(self.rows) < len(listed):
            self.rows.append(PlayerRow(self.desk))
            self._list.addWidget(self.rows[-1])
        for index, player in enumerate(self.rows):
            player.setVisible(index < len(listed))
            if index < len(listed):
                player.show_of(listed[index], self.revealed.isChecked())

    def leaving(self) -> None:
        if self.adding.name.text().strip():
            self.adding.add()

    def take_focus(self) -> bool:
        self.adding.name.setFocus()
        return True
