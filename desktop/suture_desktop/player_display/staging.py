"""The moments that take the whole screen, each with its own light, picture and motion."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from suture_core.base.wording import counted, sentences
from suture_core.drawing.member import member_of
from suture_core.drawing.segment import LENGTH, limb_end
from suture_core.drawing.specimen import HEIGHT, parts
from suture_core.drawing.svg import dimmed
from suture_core.rules.chain.stats import ENDINGS
from suture_core.scenarios.plan import Plan
from suture_core.views.scene import Card, Line, View
from suture_desktop.player_display import roll
from suture_desktop.player_display.board import HEADER, header
from suture_desktop.player_display.emblems import emblem
from suture_desktop.player_display.items import (
    MARGIN,
    Box,
    Drawing,
    Glow,
    Group,
    Item,
    Motion,
    Panel,
    Picture,
    Shade,
    around,
    rising,
    rule,
)
from suture_desktop.player_display.lab_map import lab_map
from suture_desktop.player_display.lettering import (
    CENTRE,
    LEFT,
    SMALL,
    Style,
    Words,
    kicker,
    label,
    serif,
    stack,
    story,
    typed,
)
from suture_desktop.player_display.paper import slip
from suture_desktop.player_display.roster import portraits
from suture_desktop.player_display.specimen import whole_animal


class Light(Struct, frozen=True):
    ground: str
    glow: str
    type: str


_BLOOD = Light("#120909", "#8a1f1c", "bad")
_GRAVE = Light("#050606", "#4a5352", "text")
_COLD = Light("#080c14", "#2c4f8f", "#9fc4ff")
_FEVER = Light("#140c05", "#b5601a", "warn")
_GOLD = Light("#100f08", "#8f7426", "warn")
_DAWN = Light("#0a1412", "#3d8f7c", "accent")
_LAMP = Light("ground", "#3d5a52", "accent")

# The kicker, the light, and how the victim comes in.
_CLOSE_UPS = {
    "wound": ("A wound", _BLOOD, Motion(380, dx=-46, grow=1.06)),
    "spread": ("It spreads", _BLOOD, Motion(700, dx=-120)),
    "death": ("A death", _GRAVE, Motion(1500, dy=-50)),
    "despair": ("Despair", _COLD, Motion(1300, dy=-70)),
    "fixation": ("Fixation", _FEVER, Motion(800, grow=0.7)),
}
_ENDINGS = {
    "escaped": (_DAWN, Motion(2000, dx=420)),
    "dead": (_GRAVE, Motion(2000, dy=-40)),
    "assimilated": (_FEVER, Motion(1600, grow=0.85)),
    "quit": (_LAMP, Motion(900)),
}
_CALM = ("worried", "level", "resolute", "eager")
_DUSK = 150
_LEADER = "#ff7d73"


class Stage:
    def __init__(self, view: View, screen: Box, *, creature: bool, came_from: int | None) -> None:
        self.view, self.screen, self.creature, self.came_from = view, screen, creature, came_from
        self.room = screen.trimmed(MARGIN, HEADER + 16, MARGIN, 44)
        self.left = self.room.column(0, self.room.width * 0.53)
        self.right = self.room.trimmed(self.room.width * 0.56)

    def moment(self, line: Line) -> Picture:
        stagings: dict[str, Callable[[Line], Picture]] = {
            **dict.fromkeys(_CLOSE_UPS, self._close_up),
            **dict.fromkeys(("experiment", "improvised"), self._experiment),
            **dict.fromkeys(("room", "obstacle"), self._place),
            **dict.fromkeys(("saves-begin", "assimilating"), self._change),
            **dict.fromkeys(("boon", "find"), self._boon),
            "flaw": self._flaw,
            "ending": lambda line: self.ending(line.story),
        }
        return stagings.get(line.beat, self._telling)(line)

    def _lit(self, light: Light, lit: Box, items: Sequence[Item]) -> Picture:
        glow = Glow(box=lit.inset(-110, -70), colour=light.glow, strength=0.62, motion=Motion(600))
        return Picture([glow, *items, *header(self.view, self.screen)], light.ground)

    def _words(
        self, box: Box, heading: str, line: Line, light: Light, align: float = LEFT
    ) -> list[Item]:
        """The story large and the arithmetic small, over the dice that brought it about."""
        paragraphs = [
            kicker(heading, light.type),
            Words(line.headline, serif(100), 44, 6, motion=rising(120)),
            Words(line.story, story(44), SMALL, 18, motion=rising(380)),
            Words(line.detail, Style(32, "muted"), SMALL, 18, bool(line.story), rising(620)),
            Words(line.handover, Style(32, "accent"), SMALL, 8, True, rising(620)),
        ]
        tray = 120 * bool(line.dice) * (align == LEFT)
        texts = stack(box.trimmed(bottom=tray), paragraphs, align)
        under = Box(box.x, texts[-1].box.bottom + 20, box.width, 100)
        return [*texts, *(roll.landed(line.dice, under, align, 84) if tray else ())]

    def _victims(self, line: Line) -> list[Card]:
        return [card for card in self.view.characters if card.name in line.who]

    def _party(self, box: Box, motion: Motion) -> list[Item]:
        cards = [card for card in self.view.characters if card.look and card.badge != "Away"]
        if not self.creature:
            return portraits(cards, box, motion)
        return _together(whole_animal(cards, self.view.centipede or 0, box), box, motion)

    def _map(self, plan: Plan, came_from: int | None, *, slowly: bool = False) -> list[Item]:
        """It comes up with the light."""
        items = lab_map(plan, self.view.characters, self.left, came_from, slowly=slowly)
        return [item if item.motion.lasts else replace(item, motion=Motion(300)) for item in items]

    def _subject(self, line: Line, motion: Motion) -> list[Item]:
        """The victim's own segment from close to, with the neighbours fading into the dark."""
        victims, box = self._victims(line), self.left
        chain = [card for card in self.view.characters if card.badge != "Away"]
        if not victims:
            return self._party(box, motion)
        if not self.creature or victims[1:] or victims[0] not in chain:
            return portraits(victims, box.inset(40, 90), motion)
        [victim], place = victims, chain.index(victims[0])
        scale = min(2.35, box.width / LENGTH / 1.3)
        members = [member_of(card) for card in chain]
        if line.beat in ("wound", "experiment", "spread") and members[place].mood in _CALM:
            members[place] = replace(
                members[place], mood="hurt" if line.beat == "wound" else "afraid"
            )
        pieces = parts(members, self.view.centipede or 0, len(chain), 0)
        x, y = box.middle[0] - (place + 0.5) * LENGTH * scale, box.middle[1] - 30
        frame = Box(0, y - HEIGHT * scale / 2 - 20, self.right.x - 30, HEIGHT * scale + 40)
        drawings = []
        for part in pieces:
            left, top, width, height = (side * scale for side in part.bounds)
            at = Box(x + part.x * scale + left, y + part.y * scale + top, width, height)
            far = abs(part.x - (place + 0.5) * LENGTH) > LENGTH * 0.6
            if at.right > 0 and at.x < frame.right:
                markup = dimmed(part.markup, 0.6) if far else part.markup
                drawings.append(Drawing(box=at, svg=replace(part, markup=markup).svg))
        items = _together([_fading(each, frame.right) for each in drawings], box, motion)
        for limb in victim.limbs:
            across, down = limb_end(limb, place=place)
            items += _pointer(
                limb.replace("-", " "),
                box.middle[0] + across * scale,
                y + down * scale,
                scale,
                down,
            )
        plate = Box(box.x, min(frame.bottom + 44, box.bottom - 44), box.width, 44)
        caption = f"Fig. {place + 1}. {victim.name}"
        return [*items, *label(plate, caption, story(34, "muted", italic=True), CENTRE, SMALL)]

    def _close_up(self, line: Line) -> Picture:
        heading, light, motion = _CLOSE_UPS[line.beat]
        items = self._subject(line, motion)
        if line.beat == "fixation":
            items[:0] = [
                Panel(
                    box=around(*self.left.middle, size),
                    edge="#7a4415",
                    radius=size,
                    weight=5,
                    motion=Motion(700, size // 2, grow=0.6),
                )
                for size in (600, 700, 800)
            ]
        return self._lit(light, self.left, [*items, *self._words(self.right, heading, line, light)])

    def _experiment(self, line: Line) -> Picture:
        plan = self.view.plan
        if "cage" in line.topics and plan:
            picture = self._map(plan, self.came_from, slowly=True)
        else:
            picture = self._subject(line, Motion(800, grow=0.88))
        paragraphs = [
            Words(line.headline, serif(76, "ink"), 40),
            Words(line.story, typed(36), SMALL, 18),
            Words(line.detail, Style(32, "red_ink", bold=True), SMALL, 22),
        ]
        return self._lit(
            _BLOOD, self.left, [*picture, slip(self.right, "Case notes", paragraphs, 1)]
        )

    def _place(self, line: Line) -> Picture:
        view, entering = self.view, line.beat == "room"
        light = _LAMP if entering else _FEVER
        if view.plan:
            picture = self._map(view.plan, self.came_from if entering else None)
        else:
            picture = self._party(self.left, Motion(600, dx=60))
        line = replace(
            line, headline=(view.place if entering else view.obstacle_name) or line.headline
        )
        line = replace(line, headline=line.headline[:1].upper() + line.headline[1:])
        words = self._words(
            self.right, "The party enters" if entering else "In the way", line, light
        )
        return self._lit(light, self.left, [*picture, *words])

    def _change(self, line: Line) -> Picture:
        light = _BLOOD if line.beat == "assimilating" else _FEVER
        above, below = self.room.trimmed(bottom=290), self.room.trimmed(top=self.room.height - 280)
        words = self._words(below, f"Centipede {self.view.centipede}", line, light, CENTRE)
        return self._lit(light, above, [*self._party(above, Motion(1400, grow=0.82)), *words])

    def _boon(self, line: Line) -> Picture:
        side = self.room.column(0, self.room.width * 0.36)
        key = Drawing(
            box=around(*side.middle, side.width * 0.85),
            svg=emblem("boon"),
            motion=Motion(800, turn=-40, grow=0.6),
        )
        paragraphs = [
            Words(line.headline, serif(76, "ink"), 40),
            Words(line.story, story(42, "ink"), SMALL, 16),
        ]
        heading = "A stroke of luck" if line.beat == "boon" else "For the inventory"
        card = slip(self.room.trimmed(side.width + 50, 0, 40), heading, paragraphs, -1)
        return self._lit(_GOLD, around(*side.middle, 700), [key, card])

    def _flaw(self, line: Line) -> Picture:
        side = self.room.column(0, self.room.width * 0.42)
        lock = Drawing(
            box=around(*side.middle, side.width * 0.95),
            svg=emblem("flaw"),
            motion=Motion(1200, turn=25, grow=0.5),
        )
        # The flaw itself is the headline, whichever part of the line has it.
        told = replace(
            line,
            headline=line.detail or line.story,
            story=line.story * bool(line.detail),
            detail="",
        )
        words = self._words(self.room.trimmed(side.width + 60), "The fatal flaw", told, _GOLD)
        return self._lit(_GOLD, around(*side.middle, 860), [lock, *words])

    def _telling(self, line: Line) -> Picture:
        light = {"good": _DAWN, "bad": _BLOOD}.get(line.tone, _LAMP)
        side = self.room.column(0, self.room.width * 0.3)
        cards = self._victims(line) or [card for card in self.view.characters if card.look]
        words = self._words(self.room.trimmed(side.width + 70), "", line, light)
        return self._lit(
            light, around(*side.middle, 640), [*portraits(cards, side, Motion(500)), *words]
        )

    def ending(self, scene: str = "") -> Picture:
        view = self.view
        outcome = view.outcome or "quit"
        (light, motion), (headline, epitaph) = _ENDINGS[outcome], ENDINGS[outcome]
        whole = self.screen.inset(MARGIN, 44)
        revealed = "\n".join(f"{title}: {text}" for title, text in view.known.items())
        wordy = scene or revealed
        above = whole.strip(0, whole.height - (470 if wordy else 350))
        below = whole.trimmed(top=above.height + 20)
        items: list[Item] = []
        if outcome == "escaped":
            door = around(above.x + 170, above.middle[1], min(440, above.height))
            items.append(Drawing(box=door, svg=emblem("way out"), motion=Motion(900)))
            above = above.trimmed(320)
        elif outcome != "quit":  # mounted in its case
            items += [
                Panel(box=above.inset(n, n), edge=light.glow, radius=2, weight=w)
                for n, w in ((0, 5), (12, 2))
            ]
            above = above.inset(30, 24)
        items += self._party(above, motion)
        lived = sum(card.status != "dead" for card in view.characters if card.look)
        tally = sentences(f"{counted(view.round, 'round')}.", f"{lived} living." * bool(lived))
        verdict = epitaph * (view.centipede is not None)  # it is the Scientist's
        paragraphs = [
            Words(
                headline,
                serif(72 if wordy else 120, light.type),
                56,
                motion=Motion(900, 300, dy=20),
            ),
            Words(scene, story(38), SMALL, 10, motion=rising(500)),
            Words(verdict * (not scene), typed(42, "text"), SMALL, 10, motion=rising(1100)),
            Words(tally * (not scene), Style(30, "muted"), gap=14, motion=rising(1400)),
            Words(revealed * (not scene), story(34), SMALL, 18, motion=rising(300)),
        ]
        glow = Glow(box=above.inset(-80, -60), colour=light.glow, strength=0.62)
        return Picture([glow, *items, *stack(below.inset(60, 0), paragraphs, CENTRE)], light.ground)


def _together(items: Sequence[Item], room: Box, motion: Motion) -> list[Item]:
    """They move as one, but each is drawn by itself, so that none keeps the GM waiting long."""
    moved = []
    for item in items:
        dx, dy = (
            (a - b) * (motion.grow - 1) for a, b in zip(item.box.middle, room.middle, strict=True)
        )
        moved.append(replace(item, motion=replace(motion, dx=motion.dx + dx, dy=motion.dy + dy)))
    return moved


def _fading(drawing: Drawing, edge: float) -> Item:
    """Into the dark, as it nears an edge on its right."""
    box = drawing.box
    if box.right <= edge - _DUSK:
        return drawing
    dusk = Shade(box=Box(edge - _DUSK - box.x, -20, _DUSK + 20, box.height + 40))
    seen = box.column(0, min(box.width, edge - box.x))
    return Group(box=seen, items=(drawing.moved(-box.x, -box.y), dusk))


def _pointer(text: str, x: float, y: float, scale: float, down: float) -> list[Item]:
    """A plate's label, on a line from where a limb was."""
    start = y + 22 * scale if down > 0 else y - 22 * scale - 24
    words = around(x, start + (44 if down > 0 else -20), 240, 38)
    texts = label(words, text, story(30, _LEADER, italic=True), CENTRE)
    return [
        replace(item, motion=Motion(400, 900))
        for item in (rule(x - 1, start, 2, _LEADER, 24), *texts)
    ]
