"""The lab's floor plan, and the room that the party is in."""

from msgspec.structs import replace

from suture_core.model.game import Game
from suture_core.model.tags import within_limits
from suture_core.rules.chain.rooms import lab_of, room_of
from suture_core.scenarios.plan import Plan, plan_of
from suture_core.views.audience import Audience, knows_all

# The last plan for the GM and for the players, since it seldom changes between views.
_LAST: dict[bool, tuple[object, tuple[object, ...], Plan]] = {}


def plan_for(audience: Audience, game: Game) -> Plan | None:
    """`game` is the whole game."""
    whole, lab = knows_all(audience), lab_of(game) if game.has_chain else None
    if lab is None:
        return None
    if not (whole or game.scenario):
        # A bare route has no real shape, and its last room would give away how long it is.
        lab = lab_of(replace(game, route=(*game.route[: len(game.seen)], ""))) or lab
    obstacle = game.obstacle_room if game.obstacle else None
    state, last = (game.seen, game.room, obstacle), _LAST.get(whole)
    if not (last and last[0] is lab and last[1] == state):
        plan = plan_of(lab, seen=game.seen, here=game.room, obstacle=obstacle, whole=whole)
        last = _LAST[whole] = (lab, state, plan if whole else _renumbered(plan, game.seen))
    return last[2]


def _renumbered(plan: Plan, seen: tuple[int, ...]) -> Plan:
    """As the players' rooms are, or the gaps would count the rooms that they have not seen."""

    def number(room: int | None) -> int | None:
        return None if room is None else seen.index(room)

    return Plan(
        tuple(replace(room, number=number(room.number)) for room in plan.rooms),
        tuple(replace(d, room=number(d.room), beyond=number(d.beyond)) for d in plan.doors),
        number(plan.here),
        number(plan.obstacle),
    )


def description_of(game: Game) -> str:
    """Empty in set-up, where the first room is still to be read aloud."""
    woken = game.has_chain and game.round
    return within_limits(room_of(game).read, game.limits) if woken else ""
