"""The stage's frame: its heading, and which page is on it."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QStackedLayout

from suture_core.base.wording import sentences
from suture_core.views.actions import Action, ActionName
from suture_core.views.decision import own_obstacle
from suture_core.views.log import lead_of, since_last_answer
from suture_core.views.question import Form
from suture_core.views.scene import Group
from suture_desktop.desk import Desk
from suture_desktop.gm.stage.heading import Heading
from suture_desktop.gm.stage.page import StagePage
from suture_desktop.gm.stage.result_page import ResultPage
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import Panel
from suture_desktop.widgets.layouts import column, holding, row
from suture_desktop.widgets.paragraphs import Paragraphs
from suture_desktop.widgets.passages import as_paragraph
from suture_desktop.widgets.theme import theme
from suture_desktop.widgets.tray import Tray

_MAX_DICE_RECAPPED = 6
_SETTLED_MS = 300
_ROOM_FOR_A_PASSAGE = 380


@cache
def _prompt_pages() -> dict[Form, type[StagePage]]:
    from suture_desktop.gm.stage.book_page import BookPage
    from suture_desktop.gm.stage.choice_page import ChoicePage
    from suture_desktop.gm.stage.dice_page import DicePage
    from suture_desktop.gm.stage.find_page import FindPage
    from suture_desktop.gm.stage.removal_page import RemovalPage
    from suture_desktop.gm.stage.shift_page import ShiftPage

    return {
        "dice": DicePage,
        "choice": ChoicePage,
        "shift": ShiftPage,
        "removal": RemovalPage,
        "book": BookPage,
        "pick": FindPage,
    }


class Stage(Panel):
    turned = Signal()  # to another page

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.heading = Heading()
        # What the open command has just done, since the next prompt takes the result's place.
        self.recap_dice, self.recap = Tray(largest=26), Paragraphs()
        self._pages = QStackedLayout()
        self._made: dict[type[StagePage], StagePage] = {}
        self.form: StagePage | None = None  # a page that stands in front until it is closed
        self._form_head = self._head = 0
        self._ticket = self._last_kind = ""  # of the open prompt, and of the last hit
        # How often it has moved on, and how often by a roll that needed no Enter.
        self.turns = self.rolls = 0
        self.page: StagePage | None = None
        self._so_far = holding(row(self.recap_dice, self.recap, gap=10))
        self._top = row(self.heading, self._so_far, gap=4)
        layout = column(self._top, self._pages, gap=2)
        layout.setContentsMargins(18, 12, 14, 12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("The prompt")
        desk.told.connect(self.heading.tell)
        desk.tapped.connect(lambda: self.page and not self.form and self.page.refresh())
        QTimer.singleShot(_SETTLED_MS, self, self._make_pages)

    def _make_pages(self) -> None:
        """Once the window is up, so that neither start-up nor a roll pays for them."""
        self.page_of(ResultPage)
        for kind in _prompt_pages().values():
            self.page_of(kind)

    def page_of(self, kind: type[StagePage]) -> StagePage:
        if kind not in self._made:
            self._made[kind] = self._adopt(kind(self.desk))
        return self._made[kind]

    def act(self, action: Action, *, by_key: bool = False) -> None:
        """Sends an action, or asks for what it still needs."""
        decision = self.desk.view.decision
        # Unused turns alone do not hold up a key, which is never pressed by a slip of the mouse.
        undone = decision and (decision.deadlines or (decision.unused_turns and not by_key))
        if action.reason:
            self.desk.told.emit(action.reason)
        elif action.name == "round" and decision and undone:
            from suture_desktop.gm.stage.round_page import RoundPage

            page = RoundPage(self.desk, decision)
            page.chosen.connect(self.act)
            self.open_form(page)
        elif len(action.ways) == 1:
            self.desk.send(*action.ways[0].first, action.ways[0].request)
        elif action.ways:
            from suture_desktop.gm.stage.choice_page import PickPage

            usual = f"{action.caption}: {'whom' if action.ways[0].number else 'which'}?"
            self.open_form(PickPage(self.desk, action.question or usual, action.ways))
        elif action.name:
            self.open_form(self._form_for(action.name))

    def _form_for(self, name: ActionName) -> StagePage:
        from suture_desktop.gm.stage import forms
        from suture_desktop.gm.stage.add_form import AddForm

        makers: dict[ActionName, Callable[[Desk], StagePage]] = {
            "hit": self._hit_form,
            "heal": forms.heal_form,
            "roll": forms.roll_form,
            "rest": forms.rest_form,
            "add": AddForm,
        }
        return makers[name](self.desk)

    def _write_an_obstacle(self) -> None:
        from suture_desktop.gm.stage.forms import TextForm

        detail = "It follows “In the way:”, as in “a bolted door”. It stays held until you show it."
        self.open_form(TextForm(self.desk, "What bars the way?", detail, own_obstacle))

    def _hit_form(self, desk: Desk) -> StagePage:
        from suture_desktop.gm.stage.blast_form import BlastForm
        from suture_desktop.gm.stage.forms import HitForm

        chosen = desk.view.board.chosen if desk.view.board else ()
        if targets := [c for c in chosen if c.living and not c.away and chosen[1:]]:
            return BlastForm(desk, self._last_kind, targets)
        return HitForm(desk, self._last_kind, self._remember_kind)

    def _remember_kind(self, kind: str) -> None:
        self._last_kind = kind

    def _count_roll(self) -> None:
        self.rolls += 1

    def _adopt(self, page: StagePage) -> StagePage:
        page.headed.connect(self.heading.head)
        page.closed.connect(self.close_form)
        page.rolled.connect(self._count_roll)
        if isinstance(page, ResultPage):
            page.chosen.connect(self.act)
            page.own_obstacle_wanted.connect(self._write_an_obstacle)
        self._pages.addWidget(page)
        return page

    def open_form(self, form: StagePage) -> None:
        self._drop_form()
        self.form, self._form_head = self._adopt(form), self.desk.controller.head
        self.refresh()

    def close_form(self) -> None:
        self._drop_form()
        self.refresh()
        self.take_keyboard()

    def _drop_form(self) -> None:
        if self.form:
            self._pages.removeWidget(self.form)
            self.form.hide()
            self.form.deleteLater()
            self.form = None

    def _kind(self) -> type[StagePage]:
        question = self.desk.view.question
        if self.desk.view.in_the_past:
            from suture_desktop.gm.stage.past_page import PastPage

            return PastPage
        if question:
            return _prompt_pages()[question.form]
        if self.desk.game.outcome:
            from suture_desktop.gm.stage.ending_page import EndingPage

            return EndingPage
        return ResultPage

    def refresh(self) -> None:
        desk = self.desk
        if self.form and not self.form.outlives(desk.controller.head != self._form_head):
            self._drop_form()
        before, self.page = self.page, self.form or self.page_of(self._kind())
        self.heading.tell("")
        self.page.refresh()
        self._pages.setCurrentWidget(self.page)
        self._show_recap()
        wanted = 48 if desk.view.decision and not self.form else 64
        if wanted != self.heading.height_wanted:
            self.heading.height_wanted = wanted
            self.heading.updateGeometry()
        edge = "warn" if desk.view.in_the_past else "accent" if self.page.asks else "line"
        if edge != self.edge:
            self.edge = edge
            self.updateGeometry()
            self.update()
        if self.page is not before:
            self.turned.emit()
        ticket = desk.view.question.ticket if desk.view.question else ""
        opened, self._ticket = ticket not in ("", self._ticket), ticket
        if opened or self.page is not before or desk.controller.head != self._head:
            self._head = desk.controller.head
            self.turns += 1
            Button.forget_click_in(self)
        if opened or (self.page is not before and (self.page.asks or (before and before.asks))):
            self.take_keyboard()

    def _show_recap(self) -> None:
        view = self.desk.view
        lines = () if self.form or view.in_the_past else since_last_answer(view.under_way)
        lead = lead_of(lines) if lines else None
        said_now = view.narration if view.question and not self.form else ()
        dice = lines[0].dice if lines and len(lines[0].dice) <= _MAX_DICE_RECAPPED else ()
        groups = [Group("", "", dice)] if dice else []
        if groups != self.recap_dice.groups:
            self.recap_dice.show_dice(groups)
            self.recap_dice.setFixedWidth(
                self.recap_dice.width_for(len(dice) if len(dice) <= 4 else 3)
            )
            self.recap_dice.tumble()
        self.recap_dice.setVisible(bool(dice))
        self._so_far.setVisible(bool(lead or said_now))
        # A chain's stage is tall, and has passages to read, so they go above the prompt.
        above = view.game.has_chain and self.height() > theme.px(_ROOM_FOR_A_PASSAGE)
        direction = QBoxLayout.Direction
        self._top.setDirection(direction.BottomToTop if above else direction.LeftToRight)
        self._so_far.setFixedHeight(theme.px(120 if above else 64))
        for index in (0, 1):
            self._top.setStretch(index, not above)
        said = sentences(f"{lead.headline}.", lead.story or lead.detail) if lead else ""
        handover = sentences(*(line.handover for line in lines))
        self.recap.show_text(
            [
                (said, 16 if above else 14, "text", False),
                *map(as_paragraph, said_now),
                (handover, 13, "accent", True),
            ]
        )

    def take_keyboard(self) -> None:
        if not (self.page and self.page.take_focus()):
            self.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """It looks the same with the keyboard as without, so Qt need not paint it again."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        pass

    def take_key(self, event: QKeyEvent) -> bool:
        return bool(self.page and self.page.take_key(event))

    def sizeHint(self) -> QSize:
        return QSize(600, theme.px(250))

    def minimumSizeHint(self) -> QSize:
        return QSize(480, theme.px(222 if self.page and self.page.asks else 140))

    def hasHeightForWidth(self) -> bool:
        """The stage keeps its size whatever is on it, so that the cards never jump."""
        return False
