"""The stage at rest: the last result, and the next decision."""

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from suture_core.base.wording import sentences
from suture_core.views.log import is_grave, lead_of, since_last_answer
from suture_core.views.moments import as_told
from suture_core.views.narration import Passage
from suture_core.views.scene import Group, Line
from suture_desktop.desk import Desk
from suture_desktop.gm.stage.decision_panel import DecisionPanel
from suture_desktop.gm.stage.page import StagePage
from suture_desktop.widgets.controls import ENTER_KEYS, label
from suture_desktop.widgets.key_names import key_name
from suture_desktop.widgets.layouts import column, holding, row, scrolling
from suture_desktop.widgets.paragraphs import Paragraph, Paragraphs
from suture_desktop.widgets.passages import as_paragraph
from suture_desktop.widgets.theme import theme
from suture_desktop.widgets.tray import Tray

_MARK_KEYS = {"I": "sight", "E": "hearing", "O": "obstacle", "X": "escape"}
_WORDS_KEY = "W"
_HOW_TO_SELECT = (
    f"G selects a group, W every foe, and {key_name('Ctrl+click')} any few. "
    "D hits them with one roll."
)


def _covers(lead: Line, line: Line, *, fresh: bool) -> bool:
    if lead.beat == "toll":
        return not (line.story and fresh)
    return lead.tone == "death" and line.beat == lead.beat == "hit" and {*line.who} <= {*lead.who}


class ResultPage(StagePage):
    asks = False
    chosen = Signal(object)  # an Action
    own_obstacle_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tray, self.story = Tray(largest=56), Paragraphs()
        self.story.setMinimumHeight(theme.px(60))
        self.risk = label(role="warn")
        self.decision = DecisionPanel(desk)
        self.words = self.decision.words
        self.words.textEdited.connect(self._describe)
        self.decision.chosen.connect(self.chosen)
        self.decision.held.own.clicked.connect(self.own_obstacle_wanted)
        layout = column(row(self.tray, self.story, gap=14), self.risk, self.decision)
        layout.setStretch(0, 1)
        self.setLayout(column(scrolling(holding(layout))))
        self._shown: tuple[tuple[Line, ...], tuple[Passage, ...]] | None = None

    def _describe(self, words: str) -> None:
        self.desk.controller.intend(replace(self.desk.controller.intent, words=words))
        self.desk.reselect()

    def refresh(self) -> None:
        view, words = self.desk.view, self.desk.controller.intent.words
        result = tuple(map(as_told, view.result))
        lead = lead_of(result) if result else None
        recap = view.board.recap if view.board else None
        if recap:
            self.headed.emit(recap.headline, recap.detail)
        elif lead:
            self.headed.emit(lead.headline or "Your narration", lead.detail)
        else:
            self.headed.emit("Ready", "Select a character, then press an action's key.")
        if recap:
            self._shown = None
            self.tray.hide()
            self.story.show_text([(line, 15, "text", False) for line in recap.hurt])
        elif (result, view.narration) != self._shown:
            self._show_result(result, lead, view.narration)
        named = view.selected.name if view.selected else ""
        meanings = (
            said for card in view.characters if card.name == named for said in card.meanings
        )
        untried = view.board and view.board.rows and view.round == 1 and not view.board.chosen[1:]
        notes = view.board.notes_on(view.board.chosen)[:2] if view.board else ()
        self.risk.setText(sentences(view.toll, *meanings, *notes) or _HOW_TO_SELECT * bool(untried))
        self.risk.setVisible(
            bool(self.risk.text()) and not view.decision
        )  # there, the card says it
        self.decision.setVisible(bool(view.decision))
        if view.decision:
            self.decision.show_decision(view.decision, view.actions["round"])
        if words != self.words.text():
            self.words.setText(words)

    def _show_result(
        self, result: tuple[Line, ...], lead: Line | None, narration: tuple[Passage, ...]
    ) -> None:
        # The dice that led to it, which may be on a line before.
        before = result[: result.index(lead) + 1] if lead else ()
        dice = next((line.dice for line in reversed(before) if line.answered), ())
        if lead and lead.beat == "toll":  # which sums up everyone's, so no one roll is its own
            dice = ()
        self.tray.show_dice([Group("", "", dice)] if dice else [])
        self.tray.setVisible(bool(dice))
        self.tray.setMaximumWidth(self.tray.width_for(min(len(dice), 3)))
        if self._shown and result != self._shown[0]:
            self.tray.tumble()
        self._shown = result, narration
        handover = sentences(*(line.handover for line in since_last_answer(result)))
        # What came before the last answer has already been read out, at the prompts.
        fresh = since_last_answer(result)
        # What was rolled behind the screen has since been told in public.
        public = bool(lead and not lead.secret) and self.desk.game.has_chain
        told = [line for line in result if line is not lead and not (line.secret and public)]
        # The toll's summary says all the rest, and a blast's dead speak for their own hits.
        told = [line for line in told if not (lead and _covers(lead, line, fresh=line in fresh))]
        grave, notable, lesser = [], [], []
        for line in dict.fromkeys(told):
            is_fresh = line in fresh
            text = sentences(line.sentence, *((line.detail, line.story) if is_fresh else ()))
            if is_grave(line):
                grave.append(text)
            elif is_fresh and (line.story or line.tone == "bad"):
                notable.append(text)
            else:
                lesser.append(text)
        paragraphs: list[Paragraph] = [
            (lead.story if lead else "", 16, "text", False),
            *map(as_paragraph, narration),
            *((text, 15, "bad", False) for text in grave),
            (sentences(*notable), 15, "text", False),
            (handover, 14, "accent", True),
            (sentences(*lesser), 13, "muted", False),
        ]
        self.story.show_text(paragraphs)

    def take_key(self, event: QKeyEvent) -> bool:
        if self.words.hasFocus() and event.key() in (*ENTER_KEYS, Qt.Key.Key_Escape):
            self.closed.emit()  # hands the keyboard back, so that H and C work
            return True
        return super().take_key(event)

    def take_letter(self, letter: str) -> bool:
        desk, mark = self.desk, _MARK_KEYS.get(letter)
        if not (desk.view.decision and (mark or letter == _WORDS_KEY)):
            return False
        intent = desk.controller.intent
        if mark is None:
            self.words.setFocus()
        elif desk.view.marks[mark]:
            desk.told.emit(desk.view.marks[mark])
        else:
            desk.controller.intend(replace(intent, marks=intent.marks ^ {mark}))
            desk.reselect()
        return True
