"""The selected character, with every value open to the GM's override."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QComboBox, QListWidget, QSpinBox

from suture_core.base.wording import counted
from suture_core.commands.command import Request
from suture_core.commands.fields import CHARACTER_FIELDS
from suture_core.commands.overrides import effect, injure, mend, override
from suture_core.commands.party import remove
from suture_core.commands.secrets import reveal
from suture_core.model.body import PARTS
from suture_core.model.character import LIMBS, SWAYS, Character
from suture_core.model.table import MAX_DAYS
from suture_core.views.looks import looks_of
from suture_core.views.secrecy import veiled
from suture_desktop.cards.pile import PileView
from suture_desktop.desk import Desk
from suture_desktop.gm.panels.editors import FieldForm
from suture_desktop.gm.panels.panel import SidePanel
from suture_desktop.gm.stage.stage import Stage
from suture_desktop.widgets.buttons import Button, ButtonRow
from suture_desktop.widgets.controls import label, text_field
from suture_desktop.widgets.layouts import Flow, column, holding, row, scrolling
from suture_desktop.widgets.lists import show_lines
from suture_desktop.widgets.look_picker import LookPicker
from suture_desktop.widgets.outline import Outline
from suture_desktop.widgets.theme import theme

_FIRST = (
    *("name", "line", "notes", "status", "human", "hp", "max-hp"),
    *("pain", "bleed", "trauma", "dice", "away"),
)
_ELSEWHERE = ("limbs", "look", "ambition")  # these have buttons, or are with the secrets


class SheetPanel(SidePanel):
    secret = True

    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(desk, stage)
        names = [*_FIRST, *(name for name in CHARACTER_FIELDS if name not in _FIRST + _ELSEWHERE)]
        self.fields = FieldForm(desk, CHARACTER_FIELDS, names)
        self.title, self.pile = label(role="title"), PileView("The pile", 26)
        self.pile.setFixedHeight(theme.px(34))
        self.limbs = ButtonRow("pill", checkable=True)
        self.limbs.offer([(f"No {limb.replace('-', ' ')}", "") for limb in LIMBS])
        self.limbs.picked.connect(self._toggle_limb)
        self.effects = QListWidget()
        self.effects.setAccessibleName("Effects and injuries")
        self.effects.setFixedHeight(theme.px(84))
        self._removals: list[Request] = []
        self.kind, self.length = QComboBox(), QSpinBox(maximum=MAX_DAYS)
        self.kind.setAccessibleName("What to add")
        self.length.setAccessibleName("Days for an injury; further rounds for anything else")
        self.length.setToolTip(self.length.accessibleName())
        self.part = QComboBox()
        self.part.setAccessibleName("The part that is lost")
        self.part.addItem("No part of the outline", None)
        for part in PARTS:
            self.part.addItem(part.replace("-", " ").capitalize(), part)
        self.secretly = QCheckBox("Keep it from the players")
        self.kind.currentTextChanged.connect(self._suit_the_kind)
        self.outline, self.meanings = Outline(), label(role="muted")
        self.what = text_field("Its name", "Its name")
        self.reveal = Button(
            "Reveal to the players", on_click=lambda: self._send(lambda c: reveal("monster", c))
        )
        self.look = LookPicker()
        self.look.picked.connect(lambda n: self._send(lambda c: override(c, [("look", str(n))])))
        heading = row(self.look, self.title)
        heading.setStretch(1, 1)
        self.body = holding(
            column(
                heading,
                self.pile,
                self.outline,
                self.fields,
                self.limbs,
                label("EFFECTS AND INJURIES", "heading"),
                self.effects,
                self.meanings,
                row(self.kind, self.length),
                self.what,
                self.part,
                self.secretly,
                Flow(
                    [
                        Button("Add it", on_click=self._add),
                        Button("Lift the selected", on_click=self._lift),
                    ]
                ),
                label("IN THE GAME", "heading"),
                Flow(
                    [
                        self.reveal,
                        Button("Remove from the game", on_click=lambda: self._send(remove)),
                    ]
                ),
                None,
                gap=8,
                margin=6,
            )
        )
        self.setLayout(column(scrolling(self.body)))

    def refresh(self) -> None:
        game, c = self.desk.game, self.desk.view.selected
        self.body.setVisible(c is not None)
        if c is None:
            return
        self.title.setText(c.name)
        self.look.show_look(looks_of(game.characters)[c.id])
        self.fields.show_of(c)
        self.pile.pile_model.show(c.pile)
        self.pile.setVisible(bool(c.pile.size))
        self.reveal.setVisible(c.hidden)
        self.limbs.setVisible(game.has_chain)
        for limb, button in zip(LIMBS, self.limbs.buttons, strict=True):
            button.setChecked(limb in c.limbs)
        if not self.kind.count():
            lasting = ("injury", "maim") if game.has_wounds else ()
            self.kind.addItems([*lasting, "condition", *(SWAYS if game.has_chain else ())])
        self.outline.mark(veiled(game, c))
        card = self.desk.view.characters[game.characters.index(c)]
        self.meanings.setText("\n".join(card.meanings))
        self.meanings.setVisible(bool(card.meanings))
        self._list_effects(c)

    def _suit_the_kind(self, kind: str) -> None:
        self.part.setVisible(kind == "maim")
        self.secretly.setVisible(kind == "condition")

    def _list_effects(self, c: Character) -> None:
        effects: list[tuple[str, Request]] = []
        shown = veiled(self.desk.game, c)
        for number, injury in enumerate(shown.injuries, 1):
            over = "permanent" if injury.maim else "no days to run"
            left = f"{counted(injury.days, 'day')} left" if injury.days else over
            effects.append((f"{injury.name}: {left}", mend(c, number)))
        timed = [(e.sway, e.sway, e.last) for e in c.effects]
        conditions = zip(shown.conditions, c.conditions, strict=True)
        for title, name, last in [*timed, *((s.name, e.name, e.last) for s, e in conditions)]:
            effects.append((f"{title}, through round {last}", effect(c, name, None)))
        self._removals = [removal for _, removal in effects]
        show_lines(self.effects, [text for text, _ in effects])
        self.effects.setCurrentRow(max(0, self.effects.currentRow()))

    def _send(self, request_for: Callable[[Character], Request]) -> bool:
        c = self.desk.view.selected
        return c is not None and self.desk.send(request_for(c))

    def _toggle_limb(self, index: int) -> None:
        def toggled(c: Character) -> Request:
            return override(
                c, [("limbs", ",".join(sorted({LIMBS[index]} ^ set(c.limbs))) or "none")]
            )

        if not self._send(toggled):
            self.refresh()

    def _add(self) -> None:
        kind, length = self.kind.currentText(), self.length.value()
        name = kind if kind in SWAYS else self.what.text().strip() or kind.title()
        part = self.part.currentData() if kind == "maim" else None
        secret = kind == "condition" and self.secretly.isChecked()
        if kind in ("injury", "maim"):
            sent = self._send(lambda c: injure(c, name, length, kind == "maim", part))
        else:
            sent = self._send(lambda c: effect(c, name, length, secret))
        if sent:
            self.what.clear()

    def _lift(self) -> None:
        if self._removals:
            self.desk.send(self._removals[self.effects.currentRow()])
