"""A Death Dice campaign: the day, who is hurt, and the graveyard."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from suture_core.commands.fields import GAME_FIELDS
from suture_core.commands.overrides import override
from suture_core.views.campaign import graveyard_of, recap_of
from suture_desktop.desk import Desk
from suture_desktop.gm.panels.editors import FieldForm
from suture_desktop.gm.panels.panel import SidePanel
from suture_desktop.gm.stage.stage import Stage
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import label
from suture_desktop.widgets.layouts import Flow, column, holding, scrolling
from suture_desktop.widgets.lists import show_lines
from suture_desktop.widgets.theme import theme


class CampaignPanel(SidePanel):
    secret = True

    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(desk, stage)
        self.fields = FieldForm(desk, GAME_FIELDS, ("title", "day", "dice", "hurt"))
        self.fields.editors["title"].setMinimumWidth(theme.px(180))  # so that it takes its own row
        self.sitting, self.hurt = label(role="muted"), label()
        self.graves = QListWidget()
        self.graves.setAccessibleName("The graveyard")
        self.graves.setWordWrap(True)
        self.graves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.graves.setMinimumHeight(theme.px(110))
        self._buried: list[int] = []
        buttons = (
            Button("Raise the selected", on_click=self._raise),
            Button("Print it", on_click=lambda: desk.wants_document.emit("graveyard")),
            Button("Print the chronicle", on_click=lambda: desk.wants_document.emit("chronicle")),
            Button("Bestiary", "Ctrl+B", lambda: desk.wants_bestiary.emit(False)),
        )
        body = column(
            self.fields,
            self.sitting,
            label("WHO IS HURT", "heading"),
            self.hurt,
            label("THE GRAVEYARD", "heading"),
            self.graves,
            holding(Flow(buttons)),
            gap=8,
            margin=6,
        )
        self.setLayout(column(scrolling(holding(body))))

    def refresh(self) -> None:
        game = self.desk.game
        recap, epitaphs = recap_of(game), graveyard_of(game)
        self.fields.show_of(game)
        self.sitting.setText(recap.detail)
        self.hurt.setText("\n".join(recap.hurt))
        self._buried = [each.id for each in epitaphs]
        show_lines(self.graves, [f"{each.name}. {each.words}" for each in epitaphs])

    def _raise(self) -> None:
        place = self.graves.currentRow()
        dead = self.desk.game.among([self._buried[place]] if place >= 0 else [])
        if not dead:
            self.desk.told.emit("Select a grave first, of someone who is still in the game.")
            return
        whole = [("status", "active"), ("pain", 0), ("bleed", 0), ("trauma", 0)]
        self.desk.send(override(dead[0], whole))
