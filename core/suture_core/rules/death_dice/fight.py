"""A fight from the foes' coming to the clearing of the field."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec.structs import replace

from suture_core.base.refusal import Refusal
from suture_core.base.wording import listed, sentences
from suture_core.model.campaign import Fight
from suture_core.model.character import Character
from suture_core.model.foes import Troop, plural
from suture_core.model.game import Game
from suture_core.model.notation import parse_amount
from suture_core.rules.death_dice.groups import (
    check_room,
    dealt,
    enlist,
    renumber,
    roll_call,
    with_hit_points,
)
from suture_core.rules.death_dice.toll import at_risk
from suture_core.rules.play import Play

Exit = Literal["dead", "fled", "surrendered"]
_VERBS = {"dead": "die", "fled": "flee", "surrendered": "surrender"}


def _is_in_the_open(game: Game) -> bool:
    """Whether the players know that there is a fight."""
    seen = (c for c in game.characters if c.side == "foes" and not c.hidden)
    return bool(game.fight.initiative) or any(seen)


def bring_on(play: Play, title: str, troops: Sequence[Troop], deal: int, *, hidden: bool) -> None:
    """Starts a fight, or reinforces the one in hand."""
    random, came, before = Random(deal), [], play.game
    # Foes who lie in wait make no fight, or the players would hear of "more".
    starts = not (_is_in_the_open(before) or (hidden and before.in_a_fight))
    for troop in troops:
        foe, count = troop.foe, max(1, dealt(parse_amount(troop.count), random))
        check_room(play.game, count)
        one = Character(0, "", role="monster", hidden=hidden, morale=foe.morale, wounds=foe.wounds)
        newcomers = [with_hit_points(one, foe.hit_points, random) for _ in range(count)]
        group = enlist(play, foe.name, newcomers, numbered=count > 1)[0].group
        play.set(foes=play.game.foes | {group: foe})
        came.append(str(Troop(str(count), foe)))
    if starts and not hidden:
        _restart_the_rounds(play)
    fight = before.fight if before.in_a_fight else Fight()
    if title and not (fight.title if hidden else before.shown_title):
        titled = tuple(range(before.last_id + 1, play.game.last_id + 1))
        fight = replace(fight, title=title, titled=titled)
    play.set(fight=fight)
    headline = title or ("A fight begins" if starts else "More foes")
    play.log(headline, f"{listed(came)}.", tone="bad", secret=hidden)


def reveal(play: Play, foes: Sequence[Character]) -> None:
    for c in foes:
        if not c.hidden:
            raise Refusal(f"{c.name} is not hidden.")
        play.change(c, hidden=False)
    for group in {c.group for c in foes}:
        renumber(play, group)
    seen = [play.now(c) for c in foes]
    play.log(f"{listed(roll_call(seen))} appear{'' if seen[1:] else 's'}", who=seen, tone="bad")


def announce(play: Play, characters: Sequence[Character], how: Exit) -> None:
    """One line for those in sight, and a secret one for the rest."""
    for hidden in (False, True):
        if some := [c for c in characters if c.hidden == hidden]:
            headline = f"{listed(roll_call(some))} {_VERBS[how]}{'' if some[1:] else 's'}"
            play.log(headline, who=some, tone="death" if how == "dead" else "plain", beat="hit")


def take_out(play: Play, characters: Sequence[Character], how: Exit) -> None:
    if not characters:
        raise Refusal("None of them is left.")
    for c in characters:
        if not c.living or c.left in ("fled", how):
            raise Refusal(f"{c.name} is dead." if not c.living else f"{c.name} has {c.left}.")
        if how != "dead":
            play.change(c, left=how)
        elif c.side == "foes":
            play.set_status(c, "dead")
    if how == "dead":
        play.kill([c for c in characters if c.side == "party"], "")
    announce(play, [c for c in characters if how != "dead" or c.side == "foes"], how)


def _restart_the_rounds(play: Play) -> None:
    """Conditions keep the rounds that they have left."""
    gone = play.game.round - 1
    everyone = (
        replace(
            c,
            acted=False,
            stirred=False,
            doomed_since=c.doomed_since and 1,
            conditions=tuple(replace(e, last=max(1, e.last - gone)) for e in c.conditions),
        )
        for c in play.game.characters
    )
    play.set(round=1, characters=tuple(everyone))


def _tally(foes: Sequence[Character]) -> str:
    fates: dict[str, Counter[str]] = {}
    for c in foes:
        fate = "slain" if not c.living else c.left or "left standing"
        fates.setdefault(c.group or c.name, Counter())[fate] += 1
    return " ".join(
        f"{plural(name)}: {listed(f'{n} {fate}' for fate, n in tally.items())}."
        if tally.total() > 1
        else f"{name}: {next(iter(tally))}."
        for name, tally in fates.items()
    )


def end_fight(play: Play) -> None:
    game = play.game
    if not game.in_a_fight and game.round == 1:
        raise Refusal("No fight is under way.")
    foes = [c for c in game.characters if c.side == "foes"]
    party = [c for c in game.characters if c.side == "party"]
    seen = [c for c in party if not c.hidden]
    lost = listed(c.name for c in seen if c.id in game.fight.fallen and not c.living)
    hurt = listed(c.name for c in seen if c.living and c.pile.size and c.status != "doomed")
    doomed = listed(c.name for c in seen if c.status == "doomed")
    owing = listed(c.name for c in party if c.living and c.pile.size and at_risk(game, c))
    unseen = _tally([c for c in foes if c.hidden])
    unsprung = game.round == 1 and not (_is_in_the_open(game) or lost)
    play.log(
        f"{game.shown_title or 'The fight'}: over in round {game.round}",
        sentences(
            _tally([c for c in foes if not c.hidden]),
            f"Dead: {lost}." if lost else "The party lost nobody.",
            doomed and f"Doomed: {doomed}.",
            hurt and f"Still wounded: {hurt}.",
        ),
        private=sentences(
            owing and f"Rounds go on, with their toll, for {owing}.",
            unseen and f"Never seen, and cleared too: {unseen}",
        ),
        beat="fight",
        tone="good",
        secret=unsprung,
    )
    play.set(characters=tuple(replace(c, left="") for c in party), fight=Fight(), foes={})
    _restart_the_rounds(play)
    if not unsprung:
        play.log("Round 1", tone="round")
