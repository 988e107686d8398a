"""The table's limits: each topic allowed, veiled or excluded."""

from PySide6.QtWidgets import QWidget

from suture_core.model.character import MAX_TEXT
from suture_core.rules.limits import limits_in_force, name_of, subject_of, topics_of
from suture_core.session.commands import LEVELS, agreed, limit
from suture_desktop.desk import Desk
from suture_desktop.gm.panels.editors import Editor
from suture_desktop.gm.stage.cover import Covered
from suture_desktop.widgets.controls import label
from suture_desktop.widgets.layouts import Flow, column, holding, row
from suture_desktop.widgets.theme import theme

_BLURB = (
    "A veiled topic (“No details” on a phone) takes effect, but is not named or described. "
    "An excluded one (“Leave it out”) is rolled again or replaced."
)


class LimitsEditor(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.topics: dict[str, Editor] = {}
        self._cells: dict[str, QWidget] = {}
        self._flow = Flow(gap=6)
        self.agreed = Editor("Other limits", MAX_TEXT, lambda text: desk.send(agreed(text)))
        other = row(label("Anything else agreed", "muted", wrap=False), self.agreed)
        self.in_force = label(role="warn")
        body = column(label(_BLURB, "muted"), self.in_force, self._flow, other, gap=10)
        self._covered = Covered(desk, holding(body))
        self.heading = label("THE TABLE'S LIMITS", "heading")
        self.setLayout(column(self.heading, self._covered, gap=10))

    def refresh(self) -> None:
        game = self._desk.game
        self._covered.cover(self._desk.view.secrets_hidden)
        topics = [*topics_of(game), *game.limits]  # some may have come from another game
        for topic in topics:
            if topic not in self.topics:
                self._add(topic)
            self.topics[topic].show_value(game.limits.get(topic, "allowed"))
        for topic, cell in self._cells.items():
            cell.setVisible(topic in topics)
        self.in_force.setText(limits_in_force(game) or "No topic is limited.")
        self.agreed.show_value(game.agreed)

    def _add(self, topic: str) -> None:
        name = name_of(topic)
        editor = Editor(name, tuple(LEVELS), lambda level: self._desk.send(limit(topic, level)))
        subject = label(f"Covers {subject_of(topic)}.", "small")
        words = holding(column(label(name, wrap=False), subject, gap=0))
        words.setFixedWidth(theme.px(300))
        self.topics[topic], self._cells[topic] = editor, holding(row(editor, words, gap=10))
        self._cells[topic].setFixedHeight(theme.px(46))
        self._flow.addWidget(self._cells[topic])
