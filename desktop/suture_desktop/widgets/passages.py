"""Passages under small headings: what is read aloud looks different from what is not."""

from collections.abc import Iterator, Sequence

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
        self._shown, lines = passages, list(_lines(passages))
        # One room's page is shaped like the next, and a label is slow to make and to style.
        kept = 0
        for old, (role, text) in zip(self._labels, lines, strict=False):
            if old.property("role") != role:
                break
            old.setText(text)
            kept += 1
        for old in self._labels[kept:]:
            old.hide()
            old.deleteLater()
        del self._labels[kept:]
        for role, text in lines[kept:]:
            self._labels.append(new := label(text, role))
            new.setContentsMargins(0, 8 * (role == "kicker"), 0, 0)
            self._column.addWidget(new)
            new.show()


def _lines(passages: Sequence[Passage]) -> Iterator[tuple[str, str]]:
    """The role and the text of each label."""
    title = ""
    for passage in passages:
        if passage.title != title:
            title = passage.title
            aloud = passage.voice != "notes" and title != _ALOUD
            yield "kicker", f"{title}{f' · {_ALOUD}' * aloud}".upper()
        yield _ROLES[passage.voice], spoken(passage)


def as_paragraph(passage: Passage) -> Paragraph:
    """For where there is no room for a heading."""
    if passage.voice == "scientist":
        return f"{passage.title}: {spoken(passage)}", 15, "warn", False
    return passage.text, 16, "text", False
