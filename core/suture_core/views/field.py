"""The field of a Death Dice game as any audience sees it: the party, the foes and the turn."""

from functools import lru_cache

from suture_core.model.character import Character
from suture_core.model.foes import plural
from suture_core.model.game import Game
from suture_core.rules.death_dice.turns import actor_key, turn_order
from suture_core.views.scene import Field, FoeGroup, Token

_STATES = {"still": "lying still", "active": ""}
_Sides = tuple[list[Character], list[list[Character]]]  # the party, and each group of foes


def party_of(game: Game) -> list[Character]:
    """Those who have a card. The dead keep theirs until the day is out."""
    return list(_sides_of(game)[0])


def foe_groups(game: Game) -> list[list[Character]]:
    """A foe with no group is one by themselves."""
    return [list(group) for group in _sides_of(game)[1]]


def _sides_of(game: Game) -> _Sides:
    return _sides(game.characters, frozenset(g.id for g in game.graves if g.day >= game.day))


@lru_cache(maxsize=4)
def _sides(characters: tuple[Character, ...], newly_dead: frozenset[int]) -> _Sides:
    """Kept, since one view asks for them six times."""
    party: list[Character] = []
    groups: dict[str, list[Character]] = {}
    for c in characters:
        if c.side == "foes":
            groups.setdefault(actor_key(c, "each"), []).append(c)
        elif c.living or c.id in newly_dead:
            party.append(c)
    return party, list(groups.values())


def acting_now(game: Game) -> list[int]:
    """Under initiative by individual, the ids of those whose turn it is."""
    by, turn = game.fight.initiative, game.fight.turn
    return [c.id for c in game.characters if actor_key(c, by) == turn] if by == "each" else []


def _hurt(c: Character) -> str:
    if c.hp >= c.max_hp:
        return ""
    return "badly hurt" if 2 * c.hp <= c.max_hp else "hurt"


def field_for(known: Game, whole: Game) -> Field | None:
    """All that it takes from `whole` is how hurt the foes are, and only if the GM shows that."""
    if known.mode != "death-dice":
        return None
    fight = known.fight

    def token(c: Character) -> Token:
        state = "dead" if not c.living else c.left or "away" * c.away
        state = state or _STATES.get(c.status, c.status)
        hurt = _hurt(whole.by_id(c.id)) if whole.hurt_shown and c.living else ""
        return Token(c.name, c.number, c.fighting, state, hurt)

    return Field(
        title=fight.title,
        party=tuple(c.name for c in party_of(known)),
        foes=tuple(
            FoeGroup(
                plural(members[0].group) if members[1:] else members[0].name,
                tuple(map(token, members)),
                bool(fight.initiative) and actor_key(members[0], fight.initiative) == fight.turn,
            )
            for members in foe_groups(known)
        ),
        order=tuple((actor.name, actor.key == fight.turn) for actor in turn_order(known)),
        side_acting=fight.turn * (fight.initiative == "sides"),
    )
