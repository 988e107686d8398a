"""The lab as far as the party knows it, with the party on it as a string of beads."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suture_core.drawing.face import face_svg
from suture_core.drawing.looks import look_numbered
from suture_core.drawing.member import member_of
from suture_core.scenarios.plan import Plan, PlanRoom
from suture_core.views.scene import Card
from suture_desktop.player_display.items import (
    Box,
    Drawing,
    Group,
    Item,
    Motion,
    Panel,
    around,
    gliding,
    ink,
)
from suture_desktop.player_display.lettering import (
    CENTRE,
    SMALL,
    Words,
    serif,
    stack,
    story,
    width_of,
)
from suture_desktop.widgets.plan_frame import Frame, fitting
from suture_desktop.widgets.plan_painting import paint_plan

_LARGEST_SQUARE = 80
_MOST_STRETCH = 2.4


class Walls(Item, frozen=True, kw_only=True):
    plan: Plan
    frame: Frame

    def paint(self, p: QPainter, rect: QRectF) -> None:
        paint_plan(p, self.plan, self.frame, ink, least=SMALL)


def lab_map(
    plan: Plan,
    cards: Sequence[Card],
    box: Box,
    came_from: int | None = None,
    *,
    slowly: bool = False,
) -> list[Item]:
    """A room is named where its name fits. The party travels in from the room `came_from`."""
    items, spots = _rooms(plan, box)
    if plan.here is None:
        return items
    here, motion = spots[plan.here], gliding(f"party {box}")
    if came_from is not None and came_from in spots and came_from != plan.here:
        dx, dy = (a - b for a, b in zip(spots[came_from].middle, here.middle, strict=True))
        motion = Motion(2200 if slowly else 900, 500, dx, dy, fades=False)
    return [*items, _beads(cards, here, motion)]


@lru_cache(maxsize=4)
def _rooms(plan: Plan, box: Box) -> tuple[list[Item], dict[int, Box]]:
    """The walls and the names, and where in each room the party would stand: under its name."""
    frame = _frame(plan, box)
    floors = {
        room.number: _box(frame.rect(room.box).translated(box.x, box.y)) for room in plan.rooms
    }
    names = {room.number: _name(room, floors[room.number], plan) for room in plan.rooms}
    # A fixture is drawn in the middle of a room, so only where nothing else is.
    bare = tuple(
        replace(
            room,
            name="",
            fixture="" if names[room.number] or room.number == plan.here else room.fixture,
        )
        for room in plan.rooms
    )
    items: list[Item] = [Walls(box=box, plan=replace(plan, rooms=bare), frame=frame)]
    items += [text for texts in names.values() for text in texts]
    return items, {n: f.trimmed(top=f.height * 0.55 * bool(names[n])) for n, f in floors.items()}


def _frame(plan: Plan, box: Box) -> Frame:
    """Stretched sideways where there is space, since names need width more than height."""
    frame = fitting(plan, QRectF(0, 0, box.width, box.height), _LARGEST_SQUARE)
    widest = fitting(plan, QRectF(0, 0, box.width, 1e6), _LARGEST_SQUARE).across
    across = max(frame.across, min(widest, frame.down * _MOST_STRETCH, 52))
    left = box.width / 2 + (frame.left - box.width / 2) * across / frame.across
    return replace(frame, left=left, across=across)


def _box(rect: QRectF) -> Box:
    return Box(rect.x(), rect.y(), rect.width(), rect.height())


def _name(room: PlanRoom, floor: Box, plan: Plan) -> Sequence[Item]:
    here, inside = room.number == plan.here, floor.inset(7, 4)
    style = serif(40 if floor.height > 150 else SMALL, "accent") if here else story(32)
    words = room.name.split() * (inside.height > 50 or not here)
    while words and style.size >= SMALL:
        if max(width_of(word, style) for word in words) <= inside.width:
            space = inside.trimmed(bottom=inside.height * 0.32 * here)
            return stack(space, [Words(room.name, style, SMALL, optional=True)], CENTRE)
        style = replace(style, size=style.size - 4)
    return []


def _bead(card: Card, box: Box) -> Item:
    if box.width >= 40:
        return Drawing(box=box, svg=face_svg(member_of(card)))
    colour = "line" if card.status == "dead" else look_numbered(card.look).gown
    return Panel(box=box, fill=colour, edge="well", radius=box.width)


def _beads(cards: Sequence[Card], floor: Box, motion: Motion) -> Group:
    cards = [card for card in cards if card.badge != "Away"]
    size = max(6, min(72, floor.height * 0.66, floor.width * 0.85 / (0.8 * len(cards) + 0.2)))
    beads = tuple(
        _bead(card, Box(n * size * 0.8, size * (0.15 + 0.15 * sin(n * 1.3)), size, size))
        for n, card in enumerate(cards)
    )
    box = around(*floor.middle, size * (0.8 * len(cards) + 0.2), size * 1.3)
    return Group(box=box, items=beads[::-1], motion=motion)
