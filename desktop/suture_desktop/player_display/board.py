"""The screen of ordinary play: a header, room for the party, the roll or result, and the map."""

from collections.abc import Sequence
from functools import lru_cache

from suture_core.base.wording import sentences
from suture_core.model.game import DETAILS, MAX_CENTIPEDE
from suture_core.views.asking import BEHIND_THE_SCREEN
from suture_core.views.log import lead_of, since_last_answer
from suture_core.views.moments import TOLD_ALONE
from suture_core.views.scene import Line, View
from suture_desktop.player_display import roll
from suture_desktop.player_display.items import (
    MARGIN,
    Box,
    Code,
    Glow,
    Item,
    Motion,
    Panel,
    around,
    rising,
    rule,
)
from suture_desktop.player_display.lab_map import lab_map
from suture_desktop.player_display.lettering import (
    CENTRE,
    RIGHT,
    SMALL,
    Style,
    Words,
    first_that_fits,
    label,
    serif,
    stack,
    story,
    width_of,
)
from suture_desktop.widgets.theme import TONES

Modules = tuple[tuple[bool, ...], ...]

HEADER = 88
_CODE = 236
_MAP_WIDTH = 0.3


def party_room(screen: Box, *, curled: bool) -> Box:
    """A chain of two rows takes some height from what is below it."""
    return screen.trimmed(MARGIN, HEADER + 2, MARGIN, 298 if curled else 372)


def _place(view: View) -> str:
    """In set-up the party has yet to learn where it is."""
    return view.place if view.round else ""


def header(view: View, screen: Box) -> list[Item]:
    line = screen.inset(MARGIN, 0).strip(12, 66)
    when = f"Round {view.round}" if view.round else "Set-up"
    if view.centipede is None:
        name, day = (view.field and view.field.title) or view.title, f"Day {view.day}"
        in_rounds = view.round > 1 or bool(view.field and view.field.foes)
        first, *others = [*[name] * bool(name), *[when] * in_rounds, day]
        title = label(line.trimmed(right=420), first, serif(50), least=SMALL)
        aside = " · ".join(others)
        return [*title, *label(line, aside, story(34, "muted", italic=True), RIGHT)]
    meter = view.centipede, view.saves_from, view.deadline, view.saves
    return _chains_header(line, when, *meter, _place(view) or view.title)


@lru_cache(maxsize=8)
def _chains_header(
    line: Box, when: str, centipede: int, saves_from: int, deadline: str, saves: str, place: str
) -> list[Item]:
    items: list[Item] = [*label(line, when, serif(50))]
    x, y = max(line.x + 290, items[0].box.right + 40), line.middle[1] + 3
    items += label(Box(x, y - 20, 200, 40), "Centipede", Style(colour="muted"))
    x = items[-1].box.right + 18
    for value in range(1, MAX_CENTIPEDE + 1):
        colour = "bad" if value == MAX_CENTIPEDE else "warn" if value >= saves_from else "accent"
        cell = around(x + 14, y, 27, 22 + 14 * min(1, min(value, 11 - value) / 4))
        items.append(Panel(box=cell, edge="line", radius=9))
        if value <= centipede:
            items.append(Panel(box=cell, fill=colour, radius=9, motion=Motion(500, grow=1.8)))
        x += 32
    items += label(Box(x + 10, y - 27, 80, 52), str(centipede), Style(40, bold=True))
    x = items[-1].box.right + 16
    colour = "bad" if deadline else "warn" if centipede >= saves_from else "muted"
    note = Style(colour=colour, bold=bool(deadline))
    items += first_that_fits(Box(x, y - 20, line.right - x, 40), [deadline or saves], note)
    rest = line.trimmed(items[-1].box.right + 30 - line.x, 12, 0, 6)
    return [
        *items,
        *first_that_fits(rest, [place], story(34, "muted", italic=True), RIGHT),
    ]


def board(view: View, screen: Box, room: Box, told: Sequence[Line], code: Modules) -> list[Item]:
    """`told` is the part of a result that is being told, while the rest waits its turn."""
    lamp = Glow(box=room.inset(-40, -70), colour="#3d5a52", strength=0.34)
    items = [lamp, *header(view, screen), *_facts(view, room.strip(room.height + 1, 36))]
    foot = room.strip(room.height + 42, screen.bottom - room.bottom - 66)
    ask = view.pending if view.pending != BEHIND_THE_SCREEN and not told else None
    crowded = ask is not None and roll.needs_the_width(ask)
    if code and not crowded:
        items.append(Code(box=around(foot.right - _CODE / 2, foot.middle[1], _CODE), modules=code))
        foot = foot.trimmed(right=_CODE + 20)
    if view.plan and view.round and not crowded and foot.width > 1500:
        side = foot.trimmed(foot.width * (1 - _MAP_WIDTH))
        items += [
            Panel(box=side, fill="panel"),
            *lab_map(view.plan, view.characters, side.inset(18, 14)),
        ]
        foot = foot.trimmed(right=side.width + 20)
    if ask:
        frame = Panel(box=foot, fill="panel", edge="accent")
        return [*items, frame, *roll.prompt(ask, foot.inset(30, foot.height * 0.16 - 26))]
    return [*items, Panel(box=foot, fill="panel"), *_result(view, told or view.result, foot)]


def _facts(view: View, box: Box) -> list[Item]:
    """What stands in the way, what is known and what is carried, as far as one line holds."""
    flaw, count = DETAILS["flaw"], len(view.items)
    told = {line.story for line in view.result}
    facts = [
        ([f"In the way: {view.obstacle_name}"] * view.obstacle, "warn"),
        ([f"{flaw}: {view.known.get(flaw)}", f"{flaw} known"] * (flaw in view.known), "accent"),
        (
            [
                f"Carrying: {' · '.join(view.items[-n:])}" + f" +{count - n}" * (n < count)
                for n in (count, 2, 1)
                if 0 < n <= count
            ],
            "muted",
        ),
        *(
            ([f"{title}: {text}"], "muted")
            for title, text in view.known.items()
            if title != flaw and text not in told
        ),
    ]
    items: list[Item] = []
    if view.pending == BEHIND_THE_SCREEN:
        busy = story(SMALL, "muted", italic=True)
        items += label(box, BEHIND_THE_SCREEN.title, busy, RIGHT)
        box = box.trimmed(right=width_of(BEHIND_THE_SCREEN.title, busy) + 40)
    for wordings, colour in facts:
        if box.width > 100 and (texts := first_that_fits(box, wordings, Style(colour=colour))):
            items += texts
            box = box.trimmed(texts[0].box.width + 48)
    return items


def _result(view: View, lines: Sequence[Line], foot: Box) -> list[Item]:
    """In the order in which it happened, with the gravest line the largest."""
    box = foot.inset(38, 10)
    if not lines:
        headline = _place(view) or view.title or "The table is set"
        about = Words(view.description, story(32), SMALL, optional=True)
        return [
            *stack(box, [Words(headline, serif(52), SMALL), about], 0 if _place(view) else CENTRE)
        ]
    lead = lead_of(lines)
    place = lines.index(lead)
    colour = "text" if lead.tone == "plain" else TONES[lead.tone]
    dice = roll.landed(lead.dice, box.trimmed(box.width * 0.7, 8, 0, 8), RIGHT)
    box = box.trimmed(right=box.right - min(die.box.x for die in dice) + 24 if dice else 0)
    handover = sentences(*(line.handover for line in since_last_answer(lines)[-4:]))
    before, after = (_in_brief(part, box.width) for part in (lines[:place], lines[place + 1 :]))
    wordy = len(lead.headline) > TOLD_ALONE
    if lead.beat == "toll":  # its own words sum up the rest
        before = ""
    paragraphs = [
        Words(before, Style(colour="muted"), optional=True),
        Words(lead.headline, serif(68, colour), SMALL if wordy else 44, motion=rising()),
        Words(
            lead.story * (len(lead.story) < box.width * box.height / 1100),
            story(34),
            SMALL,
            optional=True,
        ),
        Words(after, Style(), optional=True),
        Words(handover, Style(colour="accent"), optional=True),
        Words(lead.detail, Style(colour="muted") if lead.dice else story(36), SMALL, optional=True),
    ]
    flag = rule(foot.x, foot.y + 22, 6, "line" if colour == "text" else colour, foot.height - 44)
    return [flag, *stack(box, paragraphs), *dice]


def _in_brief(lines: Sequence[Line], width: float) -> str:
    """As many of the latest headlines as go on one line."""
    for count in range(min(len(lines), 4), 0, -1):
        brief = " ".join(line.sentence for line in lines[-count:])
        if width_of(brief, Style()) <= width:
            return brief
    return ""
