"""Foes who share a name and a stat line, and are told apart by number."""

import re
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from suture_core.base.refusal import Refusal
from suture_core.base.wording import fold
from suture_core.model.character import MAX_HP, Character
from suture_core.model.foes import MAX_GROUP_NAME, plural
from suture_core.model.game import MAX_IN_ROSTER, Game
from suture_core.model.notation import Amount
from suture_core.rules.play import Play


def dealt(amount: Amount, deal: Random) -> int:
    """A roll with no prompt. Only `random()` gives the same numbers in every Python."""
    return amount.plus + sum(1 + int(deal.random() * amount.sides) for _ in range(amount.count))


def with_hit_points(newcomer: Character, dice: Amount, deal: Random) -> Character:
    hp = min(MAX_HP, max(1 if dice.count else 0, dealt(dice, deal)))
    return replace(newcomer, hp=hp, max_hp=hp)


def members_of(game: Game, group: str) -> list[Character]:
    wanted = fold(group)
    return [c for c in game.characters if c.group and fold(c.group) == wanted]


def check_room(game: Game, count: int) -> None:
    if len(game.characters) + count > MAX_IN_ROSTER:
        raise Refusal(f"That would pass {MAX_IN_ROSTER} characters, which is the limit.")


def enlist(
    play: Play, name: str, newcomers: Sequence[Character], *, numbered: bool = True
) -> list[Character]:
    """Makes or extends a group. Unless `numbered`, one who is alone goes by the bare name."""
    game = play.game
    if len(name) > MAX_GROUP_NAME:
        raise Refusal(f"A group's name is over the limit of {MAX_GROUP_NAME} characters.")
    name = next((c.group for c in members_of(game, name)), name)
    namesake = re.compile(rf"{re.escape(fold(name))}( [0-9]+)?")
    everyone = []
    for c in game.characters:
        if c.group != name and namesake.fullmatch(fold(c.name)):
            if c.role != newcomers[0].role or c.group:
                raise Refusal(f"There is already someone called {c.name}.")
            c = replace(c, group=name)
        everyone.append(c)
    ids = range(game.last_id + 1, game.last_id + 1 + len(newcomers))
    first = f"{name} 1" if numbered else name
    everyone += [
        replace(c, id=n, name=first, group=name) for n, c in zip(ids, newcomers, strict=True)
    ]
    play.set(characters=tuple(everyone), last_id=ids[-1])
    renumber(play, name)
    return [play.game.by_id(n) for n in ids]


def renumber(play: Play, group: str) -> None:
    """Those in sight come first, so that no gap gives away the hidden.

    The GM and the players then mean the same foe by the same number.
    """
    members = sorted(members_of(play.game, group), key=lambda c: c.hidden)
    if not members:
        return
    alone = members[0].name == group and all(c.hidden for c in members[1:])
    names = [group if alone and n == 1 else f"{group} {n}" for n in range(1, len(members) + 1)]
    if taken := {*map(fold, names)} & {
        fold(c.name) for c in play.game.characters if c.group != group
    }:
        raise Refusal(f"There is already someone called {play.game.named(min(taken)).name}.")
    named = (replace(c, name=name) for c, name in zip(members, names, strict=True))
    play.set(characters=tuple(next(named) if c.group == group else c for c in play.game.characters))


def by_group(characters: Sequence[Character]) -> list[tuple[str, list[Character]]]:
    """Each group among them, with what to call it: "Goblins", "Ogre"."""
    groups: dict[str, list[Character]] = {}
    for c in characters:
        groups.setdefault(c.group or c.name, []).append(c)
    return [(plural(name) if some[1:] else name, some) for name, some in groups.items()]


def roll_call(characters: Sequence[Character]) -> list[str]:
    """Names to list, with a group's said once: "Goblin 1", "2", "5", "Ogre"."""
    before = [None, *characters]
    return [
        str(c.number) if c.number and last and last.group == c.group else c.name
        for last, c in zip(before, characters, strict=False)
    ]
