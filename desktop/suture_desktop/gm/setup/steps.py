"""The steps of set-up."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout

from suture_core.commands import party
from suture_core.control.set_up import roll_what_is_left
from suture_core.model.game import DETAILS, SCIENTIST
from suture_core.views.pages import story_of
from suture_desktop.gm.panels.editors import form
from suture_desktop.gm.panels.slides import SlideButtons
from suture_desktop.gm.setup.limits import LimitsEditor
from suture_desktop.gm.setup.mode_step import ModeStep
from suture_desktop.gm.setup.players_step import PlayersStep
from suture_desktop.gm.setup.rulings import RulingsEditor
from suture_desktop.gm.setup.step import SetupStep
from suture_desktop.gm.setup.table_row import TableRow
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import label
from suture_desktop.widgets.keys import letter_of
from suture_desktop.widgets.layouts import Flow, column, row
from suture_desktop.widgets.passages import Passages
from suture_desktop.widgets.theme import theme

_AMBITIONS = "Each player needs their secret ambition. It is on their sheet, and on their phone."


def _showing(slides: SlideButtons) -> QBoxLayout:
    kicker = label("ON THE PLAYER DISPLAY", "kicker", wrap=False)
    kicker.setFixedHeight(theme.px(26))  # level with the buttons
    layout = row(column(kicker, None), slides, gap=14)
    layout.setStretch(1, 1)
    return layout


class LimitsStep(SetupStep):
    name, title, chain_only = "Limits", "Agree your limits first", True
    blurb = (
        "This is body horror, played for dark comedy among adults: captivity, surgery, mutilation, "
        "forced feeding and death. Nobody has to do or discuss anything. F12, or * on the numpad, "
        "pauses the game at any moment, and nobody is asked why."
    )

    def build(self) -> None:
        self.limits = LimitsEditor(self.desk)
        self.limits.heading.hide()  # the step's title says it
        self.slides = SlideButtons(self.desk)
        self.setLayout(column(self.limits, _showing(self.slides), None, gap=10))

    def refresh(self) -> None:
        self.limits.refresh()
        self.slides.refresh()


class DetailsStep(SetupStep):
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
        "Roll, use your own die, pick, or write your own. If you skip this, it is rolled for you."
    )


class ScientistStep(DetailsStep):
    name, title, keys, secret = "Scientist", "Who is the Scientist?", SCIENTIST, True
    blurb = "For your eyes only. The players learn these when you reveal them."


class RulingsStep(SetupStep):
    name, title = "Rulings", "Where the rules are unclear"
    blurb = "The first choice of each is the rules as written."

    def build(self) -> None:
        self.rulings, self.limits = RulingsEditor(self.desk), LimitsEditor(self.desk)
        self.setLayout(column(self.rulings, self.limits, None, gap=18))

    def refresh(self) -> None:
        self.rulings.refresh()
        self.limits.refresh()
        self.limits.setVisible(not self.desk.game.has_chain)  # a chain has a step for them


class OrderStep(SetupStep):
    name, title, chain_only = "Order", "Sew the chain", True
    blurb = "Roll a d6 each, lowest in front, or drag the cards into order."

    def build(self) -> None:
        desk = self.desk
        self.order = Button("Roll for order", "R", lambda: desk.send(party.order()))
        self.setLayout(column(Flow([self.order]), None))

    def refresh(self) -> None:
        self.order.forbid("" if self.desk.game.present else "Add the players first.")

    def take_key(self, event: QKeyEvent) -> bool:
        if pressed := letter_of(event) == self.order.key:
            self.order.press()
        return pressed


class OpeningStep(SetupStep):
    name, title, chain_only, secret = "Opening", "Read them in", True, True
    blurb = "Read aloud only the parts that say so. The rest is for you. It all stays under Story."

    def build(self) -> None:
        self.slides, self.passages = SlideButtons(self.desk), Passages()
        narrow = row(self.passages, None)  # a maximum width would clip the wrapped text
        narrow.setStretch(0, 2)
        sheets = Button("Print the sheets…", on_click=lambda: self.desk.wants_print.emit(False))
        handing_out = row(sheets, label(_AMBITIONS, "muted"), gap=14)
        handing_out.setStretch(1, 1)
        self.setLayout(column(_showing(self.slides), handing_out, narrow, None, gap=10))

    def entered(self) -> None:
        if self.desk.game.scenario:
            self.desk.attempt(lambda: roll_what_is_left(self.desk.controller))

    def refresh(self) -> None:
        self.slides.refresh()
        self.passages.show_passages(story_of(self.desk.game))


STEPS = (
    ModeStep,
    LimitsStep,
    PlayersStep,
    CaptureStep,
    ScientistStep,
    RulingsStep,
    OrderStep,
    OpeningStep,
)
