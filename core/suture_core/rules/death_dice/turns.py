"""Initiative, and whose turn it is."""

from msgspec import Struct
from msgspec.structs import replace

from suture_core.base.refusal import Refusal
from suture_core.base.wording import listed, sentences, signed
from suture_core.model.campaign import Initiative
from suture_core.model.character import Character
from suture_core.model.foes import plural
from suture_core.model.game import Game
from suture_core.prompts.roll import Dice, Hand
from suture_core.rules.play import Play

SIDES = {"party": "The party", "foes": "The foes"}


class Actor(Struct, frozen=True):
    """Those who take a turn together: a side, a group, or one character."""

    key: str
    name: str
    members: list[Character]


def actor_key(c: Character, by: Initiative | None) -> str:
    if by == "sides":
        return c.side
    return f"group {c.group}" if c.group else str(c.id)


def _actors(game: Game, by: Initiative | None) -> list[Actor]:
    """The hidden have no turn, since the marker would give them away."""
    together: dict[str, list[Character]] = {}
    for c in sorted(game.characters, key=lambda c: c.side == "foes"):
        if not (c.hidden or c.away):
            together.setdefault(actor_key(c, by), []).append(c)
    return [
        Actor(key, SIDES.get(key) or (plural(m[0].group) if m[1:] else m[0].name), m)
        for key, m in together.items()
    ]


def _can_act(actor: Actor) -> bool:
    return any(c.fighting for c in actor.members)


def _in_order(game: Game) -> list[Actor]:
    """A latecomer goes last."""
    fight = game.fight
    actors = _actors(game, fight.initiative) if fight.initiative else []
    return sorted(actors, key=lambda a: (a.key not in fight.scores, -fight.scores.get(a.key, 0)))


def turn_order(game: Game) -> list[Actor]:
    return [a for a in _in_order(game) if _can_act(a) or a.key == game.fight.turn]


def next_to_act(game: Game) -> Actor | None:
    """None if the round has run its course."""
    order = _in_order(game)
    place = next((n for n, actor in enumerate(order, 1) if actor.key == game.fight.turn), 0)
    return next(filter(_can_act, order[place:]), None)


def pass_the_turn(play: Play, actor: Actor | None) -> None:
    play.set(fight=replace(play.game.fight, turn=actor.key if actor else ""))


def back_to_the_top(play: Play) -> None:
    pass_the_turn(play, next(filter(_can_act, _in_order(play.game)), None))


def roll_initiative(play: Play, by: Initiative, sides: int) -> None:
    actors = list(filter(_can_act, _actors(play.game, by)))
    if len(actors) < 2:
        needed = f"Initiative needs two {'sides' if by == 'sides' else 'who can act'}"
        raise Refusal(f"{needed} in the players' sight.")
    # Whoever is first rolls for those who act together, under their common name.
    rollers = [replace(next(c for c in a.members if c.fighting), name=a.name) for a in actors]
    alone = by == "each"
    roll = play.roll(
        Dice(
            purpose="initiative",
            title="Initiative",
            detail="The highest goes first.",
            hands=tuple(Hand(1, sides, c, pain=-c.pile.pain * alone) for c in rollers),
            each=True,
        )
    )
    scores, said, unsaid = {}, {}, []
    for n, (actor, c) in enumerate(zip(actors, rollers, strict=True)):
        bonus = c.initiative * alone
        scores[actor.key] = roll.total_of(n) + bonus
        added = f" {signed(bonus)}" * bool(bonus)
        if added and c.role == "monster":  # its numbers are the GM's
            unsaid.append(f"{actor.name}{added}.")
            added = " with a modifier"
        said[actor.key] = f"{actor.name} {roll.working_of(n)}{added}"
    play.set(fight=replace(play.game.fight, initiative=by, scores=scores))
    back_to_the_top(play)
    first, *others = order = [a for a in _in_order(play.game) if a.key in scores]
    tied = listed(a.name for a in others if scores[a.key] == scores[first.key])
    play.log(
        f"Initiative: {first.name}" + f", tied with {tied}" * bool(tied),
        f"{', '.join(said[actor.key] for actor in order)}.",
        private=sentences(*unsaid),
    )
