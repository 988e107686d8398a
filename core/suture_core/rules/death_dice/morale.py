"""Morale: when it is due, and the secret roll."""

from collections.abc import Sequence

from msgspec.structs import replace

from suture_core.base.refusal import Refusal
from suture_core.base.wording import listed
from suture_core.model.campaign import Side
from suture_core.model.character import Character
from suture_core.model.game import Game
from suture_core.prompts.roll import Dice, Hand
from suture_core.rules.death_dice.groups import by_group, roll_call
from suture_core.rules.play import Play


def liable(game: Game, side: Side) -> list[Character]:
    """Those who could break. The players decide for their own characters."""
    return [
        c
        for c in game.characters
        if c.side == side and c.role != "player" and c.fighting and not c.hidden
    ]


def occasions(game: Game, side: Side) -> dict[str, str]:
    """Those that have come and have not been rolled for, each in words."""
    if not (game.in_a_fight and liable(game, side)):
        return {}
    fight = game.fight
    force = [
        c
        for c in game.present
        if c.side == side and not c.hidden and (c.living or side == "foes" or c.id in fight.fallen)
    ]
    reached = {
        "first death": any(not c.living for c in force),
        "half strength": 2 * sum(c.fighting for c in force) <= len(force),
    }
    due = {f"{side} {words}": words for words, holds in reached.items() if holds}
    return {key: words for key, words in due.items() if key not in fight.tested}


def roll_morale(play: Play, tested: Sequence[Character]) -> None:
    """One roll for them all, each against their own score."""
    if not tested:
        raise Refusal("Nobody is left to test their morale.")
    scores = sorted({c.morale for c in tested})

    def judge(total: int) -> str:
        return (
            "all hold" if total <= scores[0] else "broken" if total > scores[-1] else "some break"
        )

    roll = play.roll(
        Dice(
            purpose="morale",
            title=f"Morale: {listed(name for name, _ in by_group(tested))}",
            detail=f"Over {listed(map(str, scores), 'or')} breaks. The players see nothing of it.",
            hands=(Hand(2),),
            judge=judge,
            takes_total=True,
            screened=True,
        )
    )
    broken = [c for c in tested if roll.total > c.morale]
    fight = play.game.fight
    due = [key for side in sorted({c.side for c in tested}) for key in occasions(play.game, side)]
    play.set(fight=replace(fight, tested=(*fight.tested, *due), broken=tuple(c.id for c in broken)))
    play.log(
        f"Morale fails: {listed(roll_call(broken))}" if broken else "Morale holds",
        f"Rolled {roll.working()} against {listed(map(str, scores))}.",
        secret=True,
    )
