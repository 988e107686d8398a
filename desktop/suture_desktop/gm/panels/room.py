"""The scenario beside the game: the room's page with the map, the story, and the handouts."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from suture_core.commands.command import Request
from suture_core.views.pages import Findable, handouts_of, room_page, story_of
from suture_desktop.desk import Desk
from suture_desktop.gm.panels.panel import SidePanel
from suture_desktop.gm.panels.slides import SlideButtons
from suture_desktop.gm.stage.stage import Stage
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import label
from suture_desktop.widgets.floor_plan import FloorPlan
from suture_desktop.widgets.layouts import Flow, column, holding, row, scrolling
from suture_desktop.widgets.passages import Passages
from suture_desktop.widgets.theme import theme

_NOTHING = Findable("", "", "", False, Request(""))


class FindableRow(QWidget):
    """A preview, and a button that shows it to the table."""

    def __init__(self, desk: Desk, *, in_full: bool) -> None:
        super().__init__()
        self._thing = _NOTHING
        self.name, self.small = label(), label(role="small")
        self.button = Button("", on_click=lambda: desk.send(self._thing.show), kind="pill")
        top = row(self.name, self.button)
        top.setStretch(0, 1)
        self.text, self._picture = label(role="story"), QLabel() if in_full else None
        parts = filter(None, (self._picture, self.text, self.small))
        self.setLayout(column(top, *parts, gap=2))

    def show_thing(self, thing: Findable) -> None:
        if thing == self._thing:
            return
        self._thing = thing
        caption = "Show again" if thing.found else "Give" if thing.carried else "Show"
        self.button.relabel(caption)
        self.button.setAccessibleName(f"{caption}: {thing.name}")
        self.name.setText(f"✓ {thing.name}" if thing.found else thing.name)
        self.name.setEnabled(not thing.found)  # which greys it
        # Apart, and in different type, so that the notes are never read out with the text.
        self.text.setText(thing.text if self._picture else " ".join(thing.text.split()))
        self.small.setText(thing.notes and f"For you: {thing.notes}")
        for part in (self.text, self.small):
            part.setVisible(bool(part.text()))
        if self._picture:
            self._picture.setPixmap(_thumbnail(thing.picture) if thing.picture else QPixmap())
            self._picture.setVisible(bool(thing.picture))


class Findables(QWidget):
    """Its rows are used again, since making them anew would take a third of a frame."""

    def __init__(self, desk: Desk, *, in_full: bool) -> None:
        super().__init__()
        self._new_row = partial(FindableRow, desk, in_full=in_full)
        self._rows: list[FindableRow] = []
        self._column = column(gap=14 if in_full else 8)
        self.setLayout(self._column)

    def show_things(self, things: Sequence[Findable]) -> None:
        while len(self._rows) < len(things):
            self._rows.append(self._new_row())
            self._column.addWidget(self._rows[-1])
        for each, thing in zip_longest(self._rows, things):
            each.show_thing(thing or _NOTHING)  # so that a hidden row keeps no secret
            each.setVisible(thing is not None)


def _thumbnail(picture: bytes) -> QPixmap:
    from suture_desktop.widgets.pictures import read_picture

    side = theme.px(200)
    fit, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return QPixmap.fromImage(read_picture(picture).scaled(side, side, fit, smooth))


def _page(*parts: QWidget) -> QScrollArea:
    body = column(*parts, None, gap=6)
    body.setContentsMargins(8, 0, 8, 8)
    area = scrolling(holding(body))
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


class RoomPanel(SidePanel):
    secret = True

    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(desk, stage)
        self.map = FloorPlan()
        self.map.picked.connect(lambda room: desk.attempt(lambda: desk.controller.walk_to(room)))
        self.title, self.passages, self.notes = label(role="title"), Passages(), Passages()
        self.to_find, self._finding = (
            Findables(desk, in_full=False),
            label("TO BE FOUND, IF THEY LOOK", "kicker"),
        )
        self._finding.setContentsMargins(0, 8, 0, 0)
        self._page = _page(self.title, self.passages, self._finding, self.to_find, self.notes)
        layout = column(self.map, self._page)
        layout.setStretch(0, 1)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    def refresh(self) -> None:
        view, page = self.desk.view, room_page(self.desk.game)
        self.map.setVisible(bool(view.plan))
        if view.plan:
            self.map.show_plan(view.plan, len(view.game.present))
        name = page.name or "The lab has no rooms"
        if name != self.title.text():
            self.title.setText(name)
            self._page.verticalScrollBar().setValue(0)
        self.passages.show_passages(page.passages)
        self.to_find.show_things(page.to_find)
        self._finding.setVisible(bool(page.to_find))
        self.notes.show_passages(page.footnotes)


class StoryPanel(SidePanel):
    secret = True

    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(desk, stage)
        self.passages = Passages()
        self.setLayout(column(_page(self.passages)))

    def refresh(self) -> None:
        self.passages.show_passages(story_of(self.desk.game))


class HandoutsPanel(SidePanel):
    secret = True

    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(desk, stage)
        self.slides, self.tray = SlideButtons(desk), Findables(desk, in_full=True)
        self._none = label("A scenario's clues wait here. This game has none.", "muted")
        own = Flow(
            [
                Button("A line of text…", on_click=desk.wants_text_handout.emit, kind="pill"),
                Button("A picture…", on_click=desk.wants_picture_handout.emit, kind="pill"),
            ]
        )
        clues = label("CLUES", "kicker")
        clues.setContentsMargins(0, 8, 0, 0)
        parts = (label("PUT ON THE PLAYER DISPLAY", "kicker"), self.slides, holding(own), clues)
        self.setLayout(column(_page(*parts, self._none, self.tray)))

    def refresh(self) -> None:
        handouts = handouts_of(self.desk.game)
        self.slides.refresh()
        self.tray.show_things(handouts)
        self._none.setVisible(not handouts)
