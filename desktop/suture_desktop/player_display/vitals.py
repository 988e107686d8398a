"""A character's numbers and troubles, as the specimen and the roster both show them."""

from suture_core.base.wording import counted
from suture_core.model.character import MAX_HUMAN, Pile
from suture_core.model.events import Die
from suture_core.views.scene import Card
from suture_desktop.player_display.items import Box, Cube, Group, Item, Panel, around, gliding, rule
from suture_desktop.player_display.lettering import (
    CENTRE,
    LEADING,
    LEFT,
    SMALL,
    Style,
    Text,
    first_that_fits,
    label,
    serif,
    width_of,
)
from suture_desktop.widgets.theme import TONES

_MOST_CELLS = 10  # more HP than this is a bar


def name_of(card: Card, box: Box, size: int, align: float) -> list[Text]:
    """A long name is smaller, or else goes by its first word."""
    colour = "accent" if card.cued else "muted" if card.status == "dead" or card.badge else "text"
    for name in (card.name, *card.name.split()[:1] * card.name[-1].isalpha()):
        texts = label(box, name, serif(size, colour), align, SMALL)
        if not any(text.cut for text in texts):
            break
    return texts


def human_token(card: Card, box: Box) -> Group:
    ends = card.human in (0, MAX_HUMAN)
    own = Box(0, 0, box.width, box.height)
    disc = Panel(box=own, fill="warn" if ends else "accent", radius=box.width)
    number = label(own, str(card.human), Style(SMALL, "on_accent", bold=True), CENTRE)
    return Group(box=box, items=(disc, *number), motion=gliding(f"human {card.name}"))


def human_track(card: Card, box: Box) -> list[Item]:
    """From despair to fixation."""
    left, y, step = box.x + 22, box.middle[1], (box.width - 44) / MAX_HUMAN
    stops = [
        Panel(box=around(left + n * step, y, 11), fill="warn" if n in (0, MAX_HUMAN) else "muted")
        for n in range(MAX_HUMAN + 1)
    ]
    token = human_token(card, around(left + (card.human or 0) * step, y, 44))
    return [rule(left, y - 1, step * MAX_HUMAN), *stops, token]


def health(card: Card, box: Box, align: float) -> list[Item]:
    """HP while there is any, and then the pile."""
    if card.status == "dead":
        return []
    if card.pile.size and card.hp:
        figure = first_that_fits(box, [f"HP {card.hp}"], Style(colour="accent"))
        if box.width > 330 and figure:
            return [*figure, *_pile(card.pile, box.trimmed(figure[0].box.width + 14), LEFT)]
    if card.pile.size:
        return _pile(card.pile, box, align)
    return [] if card.hp is None else _hit_points(card.hp, card.max_hp or 1, box, align)


def _hit_points(hp: int, most: int, box: Box, align: float) -> list[Item]:
    colour = "accent" if 2 * hp >= most else "warn"
    wordings = [f"HP {hp} of {most}"] * (box.width > 400) + [f"HP {hp}", str(hp)]
    figure = first_that_fits(box, wordings, Style(colour="muted" if hp else "warn"))
    taken = max([text.box.width + 12 for text in figure] + [190 * (box.width > 400)])
    length = min(box.width - taken, 460 if align == LEFT else 34 * most)
    x, y = box.x + (box.width - length - taken) * align, box.middle[1]
    items: list[Item] = [text.moved(x + length + 12 - box.x, 0) for text in figure]
    thick = min(22, box.height * 0.36)
    if length < 30:
        return items
    if most > _MOST_CELLS or length < 14 * most:
        whole = Box(x, y - thick / 2, length, thick)
        left = whole.column(0, max(thick, length * min(1, hp / most)))
        return [*items, Panel(box=whole, fill="line"), *[Panel(box=left, fill=colour)] * (hp > 0)]
    for n in range(most):
        cell = Box(x + n * length / most, y - thick / 2, length / most - 4, thick)
        items.append(Panel(box=cell, fill=colour if n < hp else "line", radius=4))
    return items


def _pile(pile: Pile, box: Box, align: float) -> list[Item]:
    """Every die if they fit; else one of each colour, with its count."""
    size, y = box.height, box.middle[1]
    pitch = size * 1.1
    if pile.size * pitch <= box.width:
        x = box.x + (box.width - pile.size * pitch) * align + pitch / 2
        return [
            Cube(box=around(x + n * pitch, y, size), die=Die(0, colour=c), turn=n * 5 % 9 - 4)
            for n, c in enumerate(pile.dice)
        ]
    style = Style(max(SMALL, round(size * 0.55)), bold=True)
    widths = [width_of(str(count), style) + 8 for count in pile.counts.values()]
    size = max(16, min(size, (box.width - sum(widths)) / len(widths) - 3))
    x = box.x + (box.width - sum(widths) - (size + 3) * len(widths)) * align
    items: list[Item] = []
    for (colour, count), width in zip(pile.counts.items(), widths, strict=True):
        items.append(Cube(box=around(x + size / 2, y, size), die=Die(0, colour=colour)))
        items += label(Box(x + size + 3, box.y, width, box.height), str(count), style)
        x += size + 3 + width
    return items


def troubles(card: Card, box: Box, align: float) -> list[Text]:
    """A line for each, the most pressing first. The last line counts those with no room."""
    notes = [((chip.text, chip.brief or chip.text), TONES[chip.tone]) for chip in card.chips]
    if card.warning and width_of(card.warning, Style()) <= box.width:
        notes.insert(0, ((card.warning, card.warning), "bad"))
    if card.status == "dead" or card.badge == "Away":
        notes = [((card.badge if card.status != "dead" else "Dead",) * 2, "muted")]
    leading = SMALL * LEADING
    most = int((box.height + 1) // leading)
    texts: list[Text] = []
    for number, (wordings, colour) in enumerate(notes):
        unshown = len(notes) - len(texts) - 1
        last = unshown and len(texts) == most - 1
        mores = (f" and {unshown} more", f" (+{unshown})") if last else ("",)
        line = box.strip(len(texts) * leading, leading)
        if len(texts) < most:
            counting = [w + more for more in mores for w in wordings]
            texts += first_that_fits(line, counting, Style(colour=colour), align)
        if number == len(notes) - 1 and len(texts) < min(most, len(notes)):
            left = len(notes) - len(texts)
            count = f"+{left} more" if texts else counted(left, "effect")
            line = box.strip(len(texts) * leading, leading)
            texts += first_that_fits(line, [count], Style(colour="warn"), align)
    return texts
