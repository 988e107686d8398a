"""The whole state of a game at one moment."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from operator import attrgetter
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from suture_core.base.refusal import Refusal, quoted
from suture_core.base.wording import fold
from suture_core.model.campaign import Day, Fight, Grave
from suture_core.model.character import Character, Count, HitPoints, Name, Text
from suture_core.model.foes import MAX_ENCOUNTERS, Encounter, Foe
from suture_core.model.rulings import RULINGS, Needs
from suture_core.model.scenario import MAX_ROOMS, Scenario
from suture_core.model.table import STORY_TABLES, Label, Table

MIN_IN_CHAIN = 3
MAX_IN_CHAIN = 12
MAX_IN_ROSTER = 200
MAX_CENTIPEDE = 10
MAX_ITEMS = 500
MAX_TABLES = 200
MAX_DEAL = 999_999_999
MAX_LIMITS = 400
MAX_NOTES = 200_000


ModeName = Literal["combined", "chain", "death-dice"]
Outcome = Literal["escaped", "dead", "assimilated", "quit"]
Slide = Literal["", "title", "safety", "rules-1", "rules-2", "rules-3", "epilogue"]
Limit = Literal["veiled", "excluded"]
Limits = Annotated[dict[Label, Limit], Meta(max_length=MAX_LIMITS)]
SLIDES: tuple[Slide, ...] = get_args(Slide)[1:]
MODES: tuple[ModeName, ...] = get_args(ModeName)

SCIENTIST = ("scientist", "lab", "disposition", "motive", "fame", "flaw")
DETAILS = {
    "capture": "How they were captured",
    "scientist": "The Scientist's name",
    "lab": "The lab",
    "disposition": "Disposition",
    "motive": "Motive",
    "fame": "Fame",
    "flaw": "Fatal flaw",
}

Place = Annotated[int, Meta(ge=0, lt=MAX_ROOMS)]
Places = Annotated[tuple[Place, ...], Meta(min_length=1, max_length=MAX_ROOMS)]


class Game(Struct, frozen=True, omit_defaults=True):
    """Frozen, dictionaries included: a change makes a new Game."""

    mode: ModeName | None = None  # None until the `game` command
    title: Name = ""
    round: Count = 0
    outcome: Outcome | None = None
    rulings: dict[str, str] = {}  # only those that the GM has set
    characters: Annotated[tuple[Character, ...], Meta(max_length=MAX_IN_ROSTER)] = ()
    last_id: Count = 0
    gm_virtual: bool = False
    odds_shown: bool = False
    handout: Text = ""
    handout_title: Label = ""  # of a scenario's clue, whose text may be tagged
    slide: Slide = ""  # a screen of the display that is no part of play
    # The chain
    centipede: Annotated[int, Meta(ge=0, le=MAX_CENTIPEDE)] = 0
    assimilating_since: Count | None = None
    held: Annotated[int, Meta(ge=1, le=6)] | None = None  # the Lab Action's die
    obstacle: Label = ""
    route: Annotated[tuple[Label, ...], Meta(max_length=MAX_ROOMS)] = ()
    room: Place = 0
    seen: Places = (0,)  # the rooms on the party's map
    walked: Places = (0,)  # those that are not new: entered since the last Cage
    entered_in: Count | None = None  # the last round in which they entered a new one
    obstacle_room: Place = 0
    next_obstacle: Label = ""  # the GM's choice for the next that arises
    deal: Annotated[int, Meta(ge=0, le=MAX_DEAL)] = 0  # decides where the scenario's things lie
    found: tuple[str, ...] = ()  # the folded names of the things, obstacles and outcomes met
    clues_shown: tuple[str, ...] = ()  # to the whole table, in order
    visits: Count = 0  # by the Scientist, whose lines are taken in turn
    items: Annotated[tuple[Label, ...], Meta(max_length=MAX_ITEMS)] = ()
    details: dict[str, Text] = {}
    revealed: tuple[str, ...] = ()  # keys of `details`, and "held"
    # A campaign of Death Dice
    day: Day = 1
    sitting: Count = 0  # how many there have been
    sat_on: date | None = None  # the latest
    rest_hp: HitPoints = 0  # a day, as the last rest that said so gave
    hurt_shown: bool = False  # the players see how hurt each foe is
    fight: Fight = Fight()
    foes: dict[Name, Foe] = {}  # the stat line of each group on the field
    # Tables
    own_book: tuple[Label, ...] = ()  # kinds of damage that the GM reads from a book
    other_tables: tuple[Label, ...] = ()  # names in `tables` that are not for wounds
    # Large and slow to change, so a save stores each of these once.
    tables: dict[str, Table] = {}
    scenario: Scenario | None = None  # `route` then has its rooms' names
    picture: bytes = b""
    encounters: Annotated[tuple[Encounter, ...], Meta(max_length=MAX_ENCOUNTERS)] = ()
    graves: tuple[Grave, ...] = ()

    # The table's own, which no state in a save holds: `Beside.over` lays them on.
    limits: Limits = {}
    agreed: Text = ""  # the table's other limits, in its own words
    notes: str = ""

    @property
    def has_chain(self) -> bool:
        return self.mode in ("chain", "combined")

    @property
    def has_wounds(self) -> bool:
        return self.mode in ("death-dice", "combined")

    @property
    def present(self) -> list[Character]:
        """Front to rear, the dead included. Those who are away are counted nowhere."""
        return [c for c in self.characters if not c.away]

    @property
    def living(self) -> list[Character]:
        return [c for c in self.characters if c.living and not c.away]

    @property
    def willing(self) -> list[Character]:
        return [c for c in self.characters if c.willing and not c.away]

    @property
    def in_a_fight(self) -> bool:
        return bool(self.fight.initiative) or any(c.side == "foes" for c in self.characters)

    @property
    def shown_title(self) -> str:
        """The fight's, once one of the foes that it is about is in sight."""
        return self.fight.title * any(not c.hidden for c in self.among(self.fight.titled))

    @property
    def place(self) -> str:
        """The name of the room that the party is in."""
        return "".join(self.route[self.room : self.room + 1])

    @property
    def kinds(self) -> list[str]:
        """The kinds of damage."""
        return [k for k in self.tables if k not in STORY_TABLES and k not in self.other_tables]

    def ruling(self, name: str) -> str:
        return self.rulings.get(name, RULINGS[name].default)

    def has(self, needs: Needs) -> bool:
        """Whether that part of the game is in play."""
        if needs == "chain":
            return self.has_chain
        return self.has_wounds if needs == "wounds" else needs in (None, self.mode)

    def excludes(self, topic: str) -> bool:
        return self.limits.get(topic) == "excluded"

    def veils(self, *topics: str) -> bool:
        """An excluded topic is veiled too, since it may have been suffered before the limit."""
        return any(topic in self.limits for topic in topics)

    def others(self, victim: Character) -> list[Character]:
        return [c for c in self.living if c.id != victim.id]

    def neighbours(self, member: Character) -> tuple[Character | None, Character | None]:
        """Who is directly in front, and who directly behind."""
        chain = [c for c in self.characters if not c.away or c.id == member.id]
        place = [c.id for c in chain].index(member.id)
        padded = [None, *chain, None]
        return padded[place], padded[place + 2]

    def by_id(self, character_id: int) -> Character:
        return self.characters[self._index(character_id)]

    def among(self, ids: Sequence[int]) -> list[Character]:
        """Those of them who are still in the game, front to rear."""
        if len(ids) > 1:
            wanted = set(ids)
            return [c for c in self.characters if c.id in wanted]
        try:
            return [self.by_id(each) for each in ids]
        except ValueError:
            return []

    def _index(self, character_id: int) -> int:
        """A roster is in the order of its ids unless someone has been moved."""
        everyone = self.characters
        index = bisect_left(everyone, character_id, key=attrgetter("id"))
        if index < len(everyone) and everyone[index].id == character_id:
            return index
        return [c.id for c in everyone].index(character_id)

    def find(self, name: str) -> Character | None:
        wanted = fold(name)
        return next((c for c in self.characters if fold(c.name) == wanted), None)

    def named(self, name: str) -> Character:
        character = self.find(name)
        if character is None:
            raise Refusal(f"Nobody is called {quoted(name)}.")
        return character

    def changed(self, character: Character, **changes: Any) -> "Game":
        everyone, index = list(self.characters), self._index(character.id)
        everyone[index] = replace(everyone[index], **changes)
        return replace(self, characters=tuple(everyone))
