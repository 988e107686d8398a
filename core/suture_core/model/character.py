"""One character: a member of the chain, a hireling or a monster."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from suture_core.model.body import Part, with_all_beyond
from suture_core.model.table import MAX_OF_A_COLOUR, Days, DiceCount, Label

MAX_NAME = 120
MAX_TEXT = 1_000
MAX_HP = 9_999
MAX_SIDES = 100
MAX_QUESTIONS = 9_999
MAX_EFFECTS = 500  # of injuries, of conditions and of effects, on one character
MAX_HUMAN = 6
MAX_LOOK = 999_999
START_HUMAN = 3
MAX_MORALE = 12
USUAL_MORALE = 7
MAX_BONUS = 20

Status = Literal["active", "still", "unconscious", "doomed", "dead"]
Role = Literal["player", "hireling", "monster"]
Limb = Literal["left-hand", "right-hand", "left-foot", "right-foot"]
Colour = Literal["pain", "bleed", "trauma"]
Sway = Literal["advantage", "disadvantage", "senses", "shaken"]
STATUSES: tuple[Status, ...] = get_args(Status)
ROLES: tuple[Role, ...] = get_args(Role)
LIMBS: tuple[Limb, ...] = get_args(Limb)
_EXTREMITIES = with_all_beyond(LIMBS)
COLOURS: tuple[Colour, ...] = get_args(Colour)
SWAYS: tuple[Sway, ...] = get_args(Sway)
_EYES: tuple[Part, ...] = ("left-eye", "right-eye")

Name = Annotated[str, Meta(max_length=MAX_NAME)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]  # of rounds or ids: far more than play reaches
HitPoints = Annotated[int, Meta(ge=0, le=MAX_HP)]
Morale = Annotated[int, Meta(ge=2, le=MAX_MORALE)]


class Pile(Struct, frozen=True, omit_defaults=True):
    """The Death Dice in front of a player."""

    pain: DiceCount = 0
    bleed: DiceCount = 0
    trauma: DiceCount = 0

    @property
    def size(self) -> int:
        return self.pain + self.bleed + self.trauma

    @property
    def counts(self) -> dict[Colour, int]:
        """How many there are of each colour that the pile has."""
        every = zip(COLOURS, (self.pain, self.bleed, self.trauma), strict=True)
        return {colour: count for colour, count in every if count}

    @property
    def dice(self) -> list[Colour]:
        return [colour for colour, count in self.counts.items() for _ in range(count)]

    @property
    def in_words(self) -> str:
        """Such as: Pain 2, Bleed 1."""
        return ", ".join(f"{colour.title()} {count}" for colour, count in self.counts.items())

    def plus(self, pain: int = 0, bleed: int = 0, trauma: int = 0) -> "Pile":
        counts = (self.pain + pain, self.bleed + bleed, self.trauma + trauma)
        return Pile(*(min(count, MAX_OF_A_COLOUR) for count in counts))


class Effect(Struct, frozen=True):
    """Something that sways action rolls from round `first` through round `last`."""

    sway: Sway
    first: Count
    last: Count


class Injury(Struct, frozen=True, omit_defaults=True):
    name: Label
    days: Days
    maim: bool = False  # stays on the sheet once it has healed
    kind: Label = ""  # of damage, so that a veil can cover its name
    part: Part | None = None


class Condition(Struct, frozen=True, omit_defaults=True):
    """Shown through round `last`; changes no roll."""

    name: Label
    last: Count
    kind: Label = ""
    secret: bool = False
    maim: bool = False  # it came with a maiming, and a veil on that covers it
    part: Part | None = None


class Blow(Struct, frozen=True):
    words: Text  # "9 slashing from Ogre"
    kind: Label


class Character(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    id: int
    name: Name
    player: Name = ""
    role: Role = "player"
    hidden: bool = False
    away: bool = False
    virtual: bool = False  # their dice are rolled by the app
    look: Annotated[int, Meta(ge=0, le=MAX_LOOK)] = 0  # of their face; 0 leaves it to Suture
    status: Status = "active"
    doomed_since: Count | None = None
    acted: bool = False  # has had this round's turn
    stirred: bool = False  # has done something this round that rules out lying still
    # The chain
    ambition: Text = ""
    ambition_known: bool = False
    human: Annotated[int, Meta(ge=0, le=MAX_HUMAN)] = START_HUMAN
    despair_since: Count | None = None
    blind: bool = False
    limbs: Annotated[tuple[Limb, ...], Meta(max_length=4)] = ()  # those that cannot be used
    questions: Annotated[int, Meta(ge=0, le=MAX_QUESTIONS)] = 0
    fed: bool = False  # owes a passed-on Feeding save when the next round opens
    effects: Annotated[tuple[Effect, ...], Meta(max_length=MAX_EFFECTS)] = ()
    # Death Dice
    hp: HitPoints = 4
    max_hp: HitPoints = 4
    hp_held: bool = False  # at 0 HP for the rest of the game
    hd: Annotated[int, Meta(ge=2, le=MAX_SIDES)] = 6
    aid: Annotated[int, Meta(ge=0, le=6)] = 3
    pile: Pile = Pile()
    injuries: Annotated[tuple[Injury, ...], Meta(max_length=MAX_EFFECTS)] = ()
    conditions: Annotated[tuple[Condition, ...], Meta(max_length=MAX_EFFECTS)] = ()
    # A campaign
    line: Label = ""  # class, level and armour, in the GM's own words
    notes: Text = ""
    group: Name = ""
    wounds: bool = False  # a monster that takes Death Dice
    morale: Morale = USUAL_MORALE
    initiative: Annotated[int, Meta(ge=-MAX_BONUS, le=MAX_BONUS)] = 0
    left: Literal["", "fled", "surrendered"] = ""  # the fight
    last_blow: Blow | None = None  # that reached the pile, for their grave

    @property
    def side(self) -> Literal["party", "foes"]:
        return "foes" if self.role == "monster" else "party"

    @property
    def dies_at_0(self) -> bool:
        return self.role == "monster" and not self.wounds

    @property
    def fighting(self) -> bool:
        return self.status in ("active", "still") and not (self.left or self.away)

    @property
    def number(self) -> int:
        """In their group; 0 if they have none."""
        digits = self.name.removeprefix(f"{self.group} ")
        return int(digits) if self.group and digits != self.name and digits.isdecimal() else 0

    @property
    def days_to_heal(self) -> int:
        return max((injury.days for injury in self.injuries), default=0)

    @property
    def gone(self) -> frozenset[Part]:
        """The parts lost to a wound or to an experiment."""
        if not (self.injuries or self.limbs or self.blind):
            return frozenset()
        maimed = (injury.part for injury in self.injuries if injury.maim and injury.part)
        return with_all_beyond((*maimed, *self.limbs, *(_EYES if self.blind else ())))

    @property
    def limbs_gone(self) -> tuple[Limb, ...]:
        gone = self.gone
        return tuple(sorted(limb for limb in LIMBS if limb in gone))

    @property
    def sightless(self) -> bool:
        return self.gone.issuperset(_EYES)

    @property
    def lost_eye(self) -> Part | None:
        """Of one who still has the other."""
        lost = self.gone.intersection(_EYES)
        return min(lost) if len(lost) == 1 else None

    @property
    def living(self) -> bool:
        return self.status != "dead"

    @property
    def able(self) -> bool:
        return self.status == "active" and self.human > 0

    @property
    def willing(self) -> bool:
        return self.able and self.human < MAX_HUMAN

    @property
    def despairing(self) -> bool:
        return self.living and self.human == 0

    @property
    def fixated(self) -> bool:
        return self.living and self.human == MAX_HUMAN

    @property
    def standing(self) -> str:
        """Their state, to follow "is"."""
        if self.left and self.living:
            return "in flight" if self.left == "fled" else "a prisoner"
        if self.status != "active":
            return "lying still" if self.status == "still" else self.status
        return "in despair" if self.despairing else "fixated" if self.fixated else "active"


def topic_of_loss(part: Part | None) -> str:
    """The experiment that takes the same part. A limit on it covers a wound that does, too."""
    if part is None:
        return ""
    return "eyes" if part.endswith("-eye") else "limb" * any(with_all_beyond([part]) & _EXTREMITIES)
