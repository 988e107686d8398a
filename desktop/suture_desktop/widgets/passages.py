"""Passages under small headings: what is read aloud looks different from what is not."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLabel, QWidget

from suture_core.views.narration import Passage
from suture_desktop.widgets.controls import label
from suture_desktop.widgets.layouts import column
from suture_desktop.widgets.paragraphs import Paragraph

_ALOUD = "Read aloud"
_ROLES = {"notes": "", "read": "story", "scientist": "scientist"}


def spoken(passage: Passage) -> str:
    return f"“{passage.text}”" if passage.voice == "scientist" else passage.text


class Passages(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: Sequence[Passage] = ()
        self._labels: list[QLabel] = []
        self._column = column(gap=3)
        self.setLayout(self._column)

    def show_passages(self, passages: Sequence[Passage]) -> None:
        if passages == self._shown:
            return
        for old in self._labels:
            old.hide()
            old.deleteLater()
        self._shown, self._labels, title = passages, [], ""
        for passage in passages:
            if passage.title != title:
                title = passage.title
                aloud = passage.voice != "notes" and title != _ALOUD
                self._labels.append(label(f"{title}{f' · {_ALOUD}' * aloud}".upper(), "kicker"))
                self._labels[-1].setContentsMargins(0, 8, 0, 0)
            self._labels.append(label(spoken(passage), _ROLES[passage.voice]))
        for new in self._labels:
            self._column.addWidget(new)
            new.show()


def as_paragraph(passage: Passage) -> Paragraph:
    """For where there is no room for a heading."""
    if passage.voice == "scientist":
        return f"{passage.title}: {spoken(passage)}", 15, "warn", False
    return passage.text, 16, "text", False
