"""The open prompt: what is asked, the dice as they land, and the total on its way."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from suture_core.model.events import Die
from suture_core.views.scene import Ask, Climb, Group
from suture_desktop.player_display.items import Box, Cube, Item, Motion, Panel, around, gliding
from suture_desktop.player_display.lettering import (
    CENTRE,
    RIGHT,
    SMALL,
    Style,
    Words,
    first_that_fits,
    serif,
    stack,
    width_of,
)
from suture_desktop.widgets.theme import TONES

SMALLEST_DIE = 48  # whose numeral is still large enough to read
_PITCH = 1.14
_CAPTION = 36
_SLOT_EDGES = {None: "muted", "pain": "text", "bleed": "bad", "trauma": "muted"}


def needs_the_width(ask: Ask) -> bool:
    return len(ask.dice) > 7 or (len(ask.dice) > 2 and len(ask.detail) > 78)


def prompt(ask: Ask, box: Box) -> list[Item]:
    title = Words(ask.title, serif(56 if len(ask.title) < 32 else 46), SMALL)
    detail = Words(ask.detail, Style(32, "muted"), SMALL, optional=True)
    if not ask.groups:
        options = Words(
            " · ".join(ask.options_in_words or ask.options), serif(44, "accent"), SMALL, 10
        )
        return [*stack(box, [title, detail, options], CENTRE)]
    width = min(box.width * 0.4, 540 if ask.climb and len(ask.climb.bands) > 2 else 340)
    width *= bool(ask.need or ask.climb or ask.chance or ask.so_far)
    beside = box.trimmed(box.width - width)
    if len(ask.dice) <= 2 and not ask.climb:
        room = box.trimmed(right=width + 10)
        tray = room.trimmed(room.width - (310 if ask.dice[1:] else 220), 16, 0, 16)
        texts = stack(room.trimmed(right=tray.width + 20), [title, detail])
        return [*texts, *_tray(ask.groups, tray, CENTRE), *_figures(ask, beside)]
    top = box.strip(0, 52 if len(ask.dice) > 18 else 88 if box.height < 240 else 92)
    texts = stack(
        top,
        [Words(ask.title, serif(44), SMALL), replace(detail, style=Style(colour="muted"))],
        down=0,
    )
    under = box.trimmed(top=texts[-1].box.bottom - box.y + 8)
    tray = under.trimmed(right=width + 24)
    clear = max(text.box.right for text in texts) < beside.x
    figures = _figures(ask, beside if clear else under.trimmed(under.width - width))
    return [*texts, *_tray(ask.groups, tray, 0), *figures]


def landed(dice: Sequence[Die], box: Box, align: float, largest: float = 110) -> list[Item]:
    """The dice of a result, which fall one after another."""
    boxes = _rows(len(dice), box, align, largest)
    pause = min(130, 900 // max(1, len(dice)))
    shown = enumerate(zip(dice, boxes, strict=True)) if len(boxes) == len(dice) else ()
    return [_cube(die, place, n, n * pause) for n, (die, place) in shown]


def _cube(die: Die, box: Box, number: int, delay: int = 0) -> Cube:
    fall = Motion(300, delay, -18, -44, -100 if number % 2 else 80, 1.25)
    return Cube(box=box, die=die, turn=(number * 7 + die.face * 3) % 11 - 5, motion=fall)


def _rows(count: int, box: Box, align: float, largest: float) -> list[Box]:
    """Places for as many dice as can be read, at the largest size that holds them."""
    size = min(largest, box.height)
    while True:
        pitch = size * (_PITCH if size > SMALLEST_DIE else 1.06)
        across, down = (max(1, int((side + pitch - size) // pitch)) for side in box[2:])
        if across * down >= count or size <= SMALLEST_DIE:
            break
        size = max(SMALLEST_DIE, size - 4)
    count = min(count, across * down)
    rows = max(1, ceil(count / across))
    across = max(1, ceil(count / rows))
    x = box.x + (box.width - across * pitch + pitch - size) * align
    y = box.middle[1] - (rows * pitch - pitch + size) / 2
    return [Box(x + n % across * pitch, y + n // across * pitch, size, size) for n in range(count)]


def _tray(groups: Sequence[Group], box: Box, align: float) -> list[Item]:
    dice = [die for group in groups for die in group.dice]
    waiting = next((n for n, die in enumerate(dice) if not die.face), len(dice))
    places, items = _labelled(groups, box, align)
    first = 0
    if not places:
        places = _rows(len(dice), box, align, 96)
        first = min(waiting, len(dice) - 1) // len(places) * len(places)  # a trayful at a time
    for n, (die, place) in enumerate(zip(dice[first:], places, strict=False), first):
        if die.face:
            items.append(_cube(die, place, n))
            continue
        edge = "accent" if n == waiting else _SLOT_EDGES[die.colour]
        radius, weight = place.width * 0.2, 4 if n == waiting else 2
        items.append(Panel(box=place, edge=edge, radius=radius, weight=weight, dashed=n != waiting))
        if die.sides != 6:
            items += first_that_fits(place, [f"d{die.sides}"], Style(colour="muted"), CENTRE)
    return items


def _labelled(groups: Sequence[Group], box: Box, align: float) -> tuple[list[Box], list[Item]]:
    """In one row, over their owners' names and, with room, their notes. Empty if too many."""
    full = [" ".join(filter(None, (group.label, group.note))) for group in groups]
    names = [group.label for group in groups]
    largest = int(min(124, box.height - _CAPTION - 4))
    for captions, least in ((full, 72), (names, SMALLEST_DIE)):
        for size in range(largest, least - 1, -4):
            hands = [len(group.dice) * size * _PITCH - size * (_PITCH - 1) for group in groups]
            widths = [
                max(w, width_of(c, Style()) + 1) for w, c in zip(hands, captions, strict=True)
            ]
            spare = box.width - sum(widths) - 22 * (len(groups) - 1)
            if spare < 0:
                continue
            places: list[Box] = []
            items: list[Item] = []
            x, y = box.x + spare * align, box.middle[1] - (size + _CAPTION + 4) / 2
            for group, caption, hand, width in zip(groups, captions, hands, widths, strict=True):
                start = x + (width - hand) / 2
                places += [
                    Box(start + n * size * _PITCH, y, size, size) for n in range(len(group.dice))
                ]
                style = Style(colour="text" if all(die.face for die in group.dice) else "muted")
                items += first_that_fits(
                    Box(x, y + size + 4, width, _CAPTION), [caption], style, CENTRE
                )
                x += width + 22
            return places, items
    return [], []


def _figures(ask: Ask, box: Box) -> list[Item]:
    large, small = ask.need or ask.so_far, [ask.need and ask.so_far, ask.chance]
    aside = " · ".join(filter(None, small))
    if not ask.climb:
        paragraphs = [Words(large, Style(60, bold=True), 32), Words(aside, Style(colour="accent"))]
        return [*stack(box, paragraphs, RIGHT)]
    y = box.bottom - 48
    paragraphs = [Words(large, Style(72, bold=True), 32)]
    under = Box(box.x, y + 14, box.width, 35)
    if ask.need:
        items: list[Item] = [
            *first_that_fits(under, [aside, *small], Style(colour="accent"), RIGHT)
        ]
    else:
        items = _fates(ask.climb, under)
        paragraphs.insert(0, Words(aside, Style(colour="accent"), optional=True))
    items += stack(box.trimmed(bottom=64), paragraphs, RIGHT, 1)
    return [*items, *_climb(ask.climb, Box(box.x, y - 6, box.width, 14), bool(ask.need))]


def _spans(climb: Climb, box: Box) -> list[Box]:
    unit = box.width / climb.bands[-1].last
    starts = [0, *(band.last for band in climb.bands)]
    return [
        box.column(a * unit, (b.last - a) * unit) for a, b in zip(starts, climb.bands, strict=False)
    ]


def _fates(climb: Climb, box: Box) -> list[Item]:
    return [
        text
        for band, span in zip(climb.bands, _spans(climb, box), strict=True)
        for text in first_that_fits(
            span.trimmed(right=4), [band.label], Style(colour=TONES[band.tone])
        )
    ]


def _climb(climb: Climb, box: Box, has_target: bool) -> list[Item]:
    """A bar that fills towards a target, or a marker that passes along a pile's fates."""
    end = climb.bands[-1].last
    if has_target:
        filled = box.column(0, max(14, box.width * min(1, climb.total / end)))
        fill = "accent" if climb.total >= end else "warn"
        return [Panel(box=box, fill="line"), Panel(box=filled, fill=fill, motion=gliding("total"))]
    items: list[Item] = [
        Panel(box=span.trimmed(right=min(3, span.width / 2)), fill=TONES[band.tone], radius=3)
        for band, span in zip(climb.bands, _spans(climb, box), strict=True)
    ]
    x = box.x + box.width * max(0, min(end, climb.total) - 0.5) / end
    marker = around(x, box.middle[1], 28)
    return [*items, Panel(box=marker, fill="text", edge="well", weight=4, motion=gliding("total"))]
