"""Which moment of a result the television has reached."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from suture_core.views.moments import Moment, already_told, moments_of
from suture_core.views.scene import Card, View

_OVER_A_HANDOUT = 10  # seconds for which a result takes a handout's place


class Teller(QObject):
    """It keeps only its place. The words come from the latest view, so a new limit covers them."""

    def __init__(self, parent: QObject, moved_on: Callable[[], None]) -> None:
        super().__init__(parent)
        self._moved_on = moved_on
        self._view: View | None = None
        self._moments: list[Moment] = []
        self._first_line = self._place = 0
        self._cards_before: tuple[Card, ...] = ()
        self.came_from: int | None = None  # the party's room, before this result
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.skip)

    @property
    def moment(self) -> Moment | None:
        return self._moments[self._place] if self._place < len(self._moments) else None

    @property
    def cards_held_back(self) -> tuple[Card, ...]:
        """The party as it was, while the board would give away a moment that is still to come."""
        return self._cards_before if self._place == 0 and self._moments[1:] else ()

    def forget(self) -> None:
        self._view = None
        self.stop()

    def stop(self) -> None:
        self._moments, self._place = [], 0
        self.timer.stop()

    def follow(self, view: View, *, undone: bool) -> None:
        before, self._view = self._view, view
        if before is None or before == view:
            return
        told = already_told(before.result, view.result)
        self._cards_before = ()
        if told < len(view.result) and not undone:
            self._first_line, self._place = told, 0
            self._cards_before, self.came_from = before.characters, _room_now(before, view)
            self._moments = self._moments_in(view)
            self._wait()
        elif told < len(view.result) or _overtaken(before, view):
            self.stop()
        elif self.moment:
            self._moments = self._moments_in(view)

    def _moments_in(self, view: View) -> list[Moment]:
        moments = moments_of(view.result[self._first_line :], view.characters)
        if not moments:
            return []
        # The telling ends on the board or the ending, which stay unless something covers them.
        last, covered = moments[-1], view.handout or view.picture or view.slide
        if view.outcome:
            stays = last.lines[0].beat == "ending" and not last.lines[0].story
        else:
            stays = not last.staged and not view.pending
        if stays and not covered:
            moments.pop()
        # A clue is its own handout.
        found = view.handout_title and any(line.beat == "clue" for line in view.result)
        return [] if found and not any(m.staged for m in moments) else moments

    def skip(self) -> None:
        if self.moment:
            self._place += 1
            self._wait()
            self._moved_on()

    def _wait(self) -> None:
        self.timer.stop()
        if (moment := self.moment) and (view := self._view):
            covers = (
                (view.handout or view.picture) and not view.pending and moment is self._moments[-1]
            )
            self.timer.start(round(1000 * max(moment.seconds, _OVER_A_HANDOUT if covers else 0)))


def _overtaken(before: View, view: View) -> bool:
    """Whether the GM has moved on to something else that the table must see."""
    shown = [(v.slide, v.handout_title or v.handout, v.picture) for v in (before, view)]
    asked = view.pending and view.pending.groups and not before.pending
    return shown[0] != shown[1] or bool(asked) or not view.result


def _room_now(before: View, view: View) -> int | None:
    """The party's last room, as it is numbered now that the map may have grown."""
    return view.rooms.index(before.place) if before.place in view.rooms else None
