"""Which of a scenario's texts apply, given what was rolled and where the party is."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from suture_core.base.digest import digest
from suture_core.base.wording import fold
from suture_core.model.game import Game
from suture_core.model.scenario import FLAWS, Attempt, Flaw, Obstacle
from suture_core.rules.chain.rooms import room_of

_Key = TypeVar("_Key")
# For a room that has none of its own, taken in turn by round.
_OBSTACLES = ("a bolted door", "a steep stair", "a keypad lock", "a wet floor", "a narrow hatch")


def shuffled(game: Game, what: str) -> int:
    """A number that this game's deal gives to a name. It is the same in every release."""
    return _number_for(f"{game.deal} {what}")


@lru_cache(maxsize=1024)
def _number_for(words: str) -> int:
    return int.from_bytes(digest(words.encode(), 4))


def rolled(game: Game, table: str, keys: Sequence[_Key]) -> _Key | None:
    """The key for the row of a set-up table that is in play. None if the GM wrote their own."""
    if not (text := game.details.get(table)):
        return None
    rows = (game.tables[table].row(face).text for face in range(1, len(keys) + 1))
    return next((key for key, row in zip(keys, rows, strict=True) if row == text), None)


def flaw_of(game: Game) -> Flaw | None:
    kind = rolled(game, "flaw", FLAWS)
    return game.scenario.flaws.get(kind) if game.scenario and kind else None


def obstacles_for(game: Game) -> list[Obstacle]:
    """The best first: those that suit the room, and have not been met."""

    def misplaced(obstacle: Obstacle) -> bool:
        return bool(obstacle.rooms) and fold(game.place) not in map(fold, obstacle.rooms)

    def rank(obstacle: Obstacle) -> tuple[bool, bool, int]:
        return misplaced(obstacle), fold(obstacle.name) in game.found, shuffled(game, obstacle.name)

    own = sorted(game.scenario.obstacles if game.scenario else (), key=rank)
    if own and not misplaced(own[0]):
        return own
    start = max(0, game.round - 1) % len(_OBSTACLES)
    return [*map(Obstacle, _OBSTACLES[start:] + _OBSTACLES[:start]), *own]


def obstacle_named(game: Game, name: str) -> Obstacle:
    known = game.scenario.obstacles if game.scenario else ()
    return next((each for each in known if fold(each.name) == fold(name)), Obstacle(name))


def coming_obstacle(game: Game) -> Obstacle:
    """The one that a Lab Action would put in the way."""
    name = game.obstacle or game.next_obstacle
    return obstacle_named(game, name) if name else obstacles_for(game)[0]


def _escapes_of(game: Game) -> tuple[Attempt, ...]:
    """By this room's way out, and by the fatal flaw if it is known."""
    room, flaw = room_of(game), flaw_of(game) if "flaw" in game.revealed else None
    return (*(room.escapes if room.way_out else ()), *(flaw.escapes if flaw else ()))


def attempt_at(game: Game, kind: str, marks: frozenset[str], words: str) -> Attempt | None:
    """The scenario's text for an action, if it has one."""
    if "escape" in marks:
        offered = _escapes_of(game)
    elif "obstacle" in marks:
        offered = obstacle_named(game, game.obstacle).ways
    else:
        offered = room_of(game).tries if words else ()
    return next((a for a in offered if a.kind == kind and fold(words) in ("", fold(a.to))), None)


def outcome_name(attempt: Attempt, won: bool) -> str:
    """As it is kept among what the party has found."""
    return f"{'managed' if won else 'failed'} to {attempt.to}"


def has_happened(game: Game, attempt: Attempt, won: bool) -> bool:
    return fold(outcome_name(attempt, won)) in game.found
