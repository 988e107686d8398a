"""The plain data that the windows paint and the command line prints."""

from typing import Literal

from msgspec import Struct

from suture_core.model.body import Part
from suture_core.model.character import Limb, Pile, Status
from suture_core.model.events import Beat, Die, Tone
from suture_core.model.game import ModeName, Outcome, Slide
from suture_core.scenarios.plan import Plan

MASKED = -1  # the face of a die that has been typed, and must not show


class Chip(Struct, frozen=True):
    text: str
    tone: Literal["warn", "bad", "good", "plain"] = "warn"
    brief: str = ""  # for where the text has no room
    advice: str = ""  # what it means, said to its player
    meaning: str = ""  # of a condition


class Card(Struct, frozen=True, kw_only=True, cache_hash=True):
    """One character. A number that the mode lacks, or that is secret, is None."""

    name: str
    status: Status
    player: str
    line: str  # class, level and armour
    look: int  # chosen or by default; 0 has no face
    place: str  # "Front", "2", "Rear"; in a roster, the role
    badge: str  # "Acting", "Rolling", "Up now", "Acted", "Away" or "Hidden"
    human: int | None
    blind: bool
    lost_eye: Part | None
    questions: int
    limbs: tuple[Limb, ...]
    hp: int | None
    max_hp: int | None
    pain: int | None
    bleed: int | None
    trauma: int | None
    chips: tuple[Chip, ...]
    warning: str  # what the end of the round will bring

    @property
    def cued(self) -> bool:
        """Whether the table is waiting on them."""
        return self.badge not in ("", "Acted", "Away", "Hidden")

    @property
    def pile(self) -> Pile:
        return Pile(self.pain or 0, self.bleed or 0, self.trauma or 0)

    @property
    def spoken(self) -> str:
        """The whole card as a sentence, for screen readers and plain text."""
        parts = [self.place, self.badge, "" if self.status == "active" else self.status]
        parts.append("" if self.human is None else f"Human {self.human}")
        parts.append("" if self.hp is None else f"HP {self.hp} of {self.max_hp}")
        parts += [f"{colour.title()} {count}" for colour, count in self.pile.counts.items()]
        parts += [*(chip.text for chip in self.chips), self.warning]
        return f"{self.name}: {', '.join(part for part in parts if part)}"

    @property
    def meanings(self) -> list[str]:
        return [f"{chip.brief}: {chip.meaning}" for chip in self.chips if chip.meaning]

    @property
    def explained(self) -> str:
        return "\n".join([self.spoken, *self.meanings])


class Line(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """One event of the log."""

    round: int
    headline: str
    detail: str = ""
    story: str = ""
    handover: str = ""
    tone: Tone = "plain"
    dice: tuple[Die, ...] = ()
    secret: bool = False
    answered: bool = False  # it reports a roll or a choice
    beat: Beat = ""
    who: tuple[str, ...] = ()  # the names of those whom it befell
    topics: tuple[str, ...] = ()  # which experiment or kind of wound, unless that is veiled

    @property
    def rolled_with(self) -> str:
        virtual = sum(die.virtual for die in self.dice)
        if virtual in (0, len(self.dice)):
            return "virtual dice" if virtual else "real dice" if self.dice else ""
        return f"{len(self.dice) - virtual} real, {virtual} virtual"

    @property
    def sentence(self) -> str:
        """The headline, with a full stop."""
        return self.headline if self.headline.endswith((".", "!", "?")) else f"{self.headline}."

    @property
    def spoken(self) -> str:
        parts = (
            self.sentence,
            self.detail,
            self.dice and f"({self.rolled_with})",
            self.story,
            self.handover,
        )
        return " ".join(part for part in parts if part)


class Group(Struct, frozen=True):
    """The slots of one hand."""

    label: str
    note: str
    dice: tuple[Die, ...]


class Band(Struct, frozen=True):
    label: str
    tone: Literal["good", "warn", "bad"]
    last: int  # the highest total in it


class Climb(Struct, frozen=True):
    """A total on its way up a scale: to a target, or through the fates of a pile."""

    total: int
    bands: tuple[Band, ...]


class Ask(Struct, frozen=True, omit_defaults=True):
    """An open prompt."""

    title: str
    detail: str = ""
    dice: tuple[int, ...] = ()  # the sides of each
    groups: tuple[Group, ...] = ()
    options: tuple[str, ...] = ()  # as they are typed
    options_in_words: tuple[str, ...] = ()  # where those are only signs or letters
    need: str = ""
    so_far: str = ""
    odds: dict[str, str] = {}  # exact fractions
    chance: str = ""  # the one that matters most, in words
    climb: Climb | None = None


class Fate(Struct, frozen=True):
    name: str
    end: str
    ambition: str  # empty while it is a secret


class Epilogue(Struct, frozen=True):
    fates: tuple[Fate, ...]
    best: Line | None  # of the evening's rolls
    worst: Line | None


class Token(Struct, frozen=True):
    """One foe."""

    name: str
    number: int  # 0 if they have none
    standing: bool  # still in the fight
    state: str  # "dead", "fled" and so on; empty if they are active
    hurt: str  # "hurt" or "badly hurt", if the GM shows that


class FoeGroup(Struct, frozen=True):
    name: str
    tokens: tuple[Token, ...]
    acting: bool

    @property
    def standing(self) -> int:
        return sum(token.standing for token in self.tokens)


class Field(Struct, frozen=True):
    """The two sides of a Death Dice game."""

    title: str  # of the fight
    party: tuple[str, ...]  # the names of those who are not yet in the graveyard
    foes: tuple[FoeGroup, ...]
    order: tuple[tuple[str, bool], ...]  # of turns, and whose it is
    side_acting: str  # under initiative by side

    @property
    def turn(self) -> str:
        """Who is acting, and who is still to come this round."""
        now = next((place for place, (_, acting) in enumerate(self.order) if acting), 0)
        names = [name for name, _ in self.order[now:]]
        later = ", ".join(names[1:]) or "the end of the round"
        return f"Acting now: {names[0]}. Then: {later}." if names else ""


class Scene(Struct, frozen=True, kw_only=True):
    mode: ModeName | None
    round: int
    day: int | None  # in Death Dice
    outcome: Outcome | None
    centipede: int | None
    saves: str
    saves_from: int
    deadline: str
    obstacle: bool
    obstacle_name: str
    rooms: tuple[str, ...]
    room: int
    place: str  # that room's name
    items: tuple[str, ...]
    characters: tuple[Card, ...]
    pending: Ask | None


class View(Scene, frozen=True, kw_only=True):
    """What one audience sees. The player display is given the players', and nothing else."""

    known: dict[str, str]  # revealed secrets, by title; empty for a GM who sees them all
    title: str
    slide: Slide
    field: Field | None
    epilogue: Epilogue | None  # while that is the slide
    plan: Plan | None  # the lab, as far as the audience knows it
    description: str  # of the party's room
    handout: str
    handout_title: str
    picture: bytes
    result: tuple[Line, ...]  # what the latest command did
    log: tuple[Line, ...]
    paused: bool
