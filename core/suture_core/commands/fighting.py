"""The commands of a fight, and of the campaign around it."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from msgspec import Struct

from suture_core.base import syntax
from suture_core.base.refusal import Refusal, quoted
from suture_core.base.wording import counted, fold
from suture_core.commands.command import command
from suture_core.commands.embedded import embed, unembed
from suture_core.commands.slots import (
    ANYONE,
    Arguments,
    Damage,
    Kind,
    Present,
    Slot,
    flag,
    keyed,
    number,
    one_of,
    optional,
    text,
)
from suture_core.model.campaign import Initiative
from suture_core.model.character import MAX_NAME, MAX_SIDES, Character
from suture_core.model.foes import MAX_ATTACKS, MAX_ENCOUNTERS, MAX_TROOPS, Encounter, Foe, Troop
from suture_core.model.game import MAX_DEAL, Game
from suture_core.model.notation import parse_amount, sides_in
from suture_core.rules.death_dice import campaign, hits, toll, turns
from suture_core.rules.death_dice import fight as fights
from suture_core.rules.death_dice.blast import blast as deal_blast
from suture_core.rules.death_dice.morale import liable, roll_morale
from suture_core.rules.play import Play

HALF = "half"


def _in_roster_order(game: Game, some: Sequence[Character]) -> list[Character]:
    chosen = {c.id for c in some}
    return [c for c in game.characters if c.id in chosen]


def _read_many(given: Arguments, until: str = "") -> list[Character]:
    found = list(given.characters())
    while given.left and given.left[0].lower() != until:
        found += given.characters()
    for c in found:
        if c.away:
            raise Refusal(f"{c.name} is away from the table.")
    return _in_roster_order(given.game, found)


def _names_and_groups(game: Game, before: Sequence[str]) -> list[str]:
    return [*dict.fromkeys(c.group for c in game.characters if c.group), *ANYONE.offers(game, ())]


_MANY = Slot("NAME…", _read_many, lambda some: [c.name for c in some], _names_and_groups)
_Many = Annotated[Sequence[Character], _MANY]


class Targets(Struct, frozen=True):
    whole: Sequence[Character]
    half: Sequence[Character] = ()


def _read_targets(given: Arguments) -> Targets:
    all_saved = given.left[1:] and given.left[0].lower() == HALF
    whole = [] if all_saved else _read_many(given, until=HALF)
    return Targets(whole, _read_many(given) if given.left and given.word() else ())


def _write_targets(targets: Targets) -> list[object]:
    return [*_MANY.write(targets.whole), *[HALF] * bool(targets.half), *_MANY.write(targets.half)]


_TARGETS = Slot(
    "NAME… [half NAME…]",
    _read_targets,
    _write_targets,
    lambda game, before: [*_names_and_groups(game, before), HALF],
)


@command("wounds", is_play=True)
def blast(play: Play, amount: Damage, kind: Kind, targets: Annotated[Targets, _TARGETS]) -> None:
    """One damage roll for many; those after `half` take half."""
    everyone = _in_roster_order(play.game, [*targets.whole, *targets.half])
    deal_blast(play, amount, kind, everyone, {c.id for c in targets.half})


@command("death-dice", is_play=True)
def attack(
    play: Play,
    foe: Present,
    which: Annotated[int, number("NUMBER", "The attack's number", 1, MAX_ATTACKS)],
    victim: Present,
) -> None:
    """A foe's attack lands, and deals its damage."""
    attacks = play.game.foes.get(foe.group, Foe("")).attacks
    if which > len(attacks):
        raise Refusal(f"{foe.name} has {counted(len(attacks), 'attack')}.")
    used = attacks[which - 1]
    kind = used.kind if used.kind in play.game.kinds else "blunt"
    hits.hit(play, victim, parse_amount(used.damage), kind, "" if foe.hidden else foe.group)


@command("death-dice")
def kill(play: Play, some: _Many) -> None:
    """They die."""
    fights.take_out(play, some, "dead")


@command("death-dice")
def flee(play: Play, some: _Many) -> None:
    """They run, and are out of the fight."""
    fights.take_out(play, some, "fled")


@command("death-dice")
def surrender(play: Play, some: _Many) -> None:
    """They give up, and are out of the fight."""
    fights.take_out(play, some, "surrendered")


@command("death-dice")
def appear(play: Play, some: _Many) -> None:
    """The hidden among them come into sight."""
    if not (hidden := [c for c in some if c.hidden]):
        raise Refusal("None of them is hidden.")
    fights.reveal(play, hidden)


@command("death-dice")
def morale(play: Play, some: Annotated[Sequence[Character] | None, optional(_MANY)] = None) -> None:
    """Roll morale in secret, for the foes or for those named."""
    roll_morale(play, [c for c in some if c.fighting] if some else liable(play.game, "foes"))


def _read_die(given: Arguments) -> int:
    return syntax.number(sides_in(given.word()), "The die", 2, MAX_SIDES)


@command("death-dice", is_play=True)
def initiative(
    play: Play,
    by: Annotated[Initiative, one_of("sides|each", "Initiative", ("sides", "each"))],
    die: Annotated[int | None, optional(Slot("DIE", _read_die))] = None,
) -> None:
    """Roll initiative by side or by individual, on a d6 unless another die is given."""
    turns.roll_initiative(play, by, die or 6)


@command("death-dice", is_play=True)
def turn(play: Play, ask: Annotated[bool, flag("ask")] = False) -> None:
    """Pass the turn on. After the last, the round ends."""
    if not play.game.fight.initiative:
        raise Refusal("Roll initiative first.")
    if actor := turns.next_to_act(play.game):
        turns.pass_the_turn(play, actor)
    else:
        play.brief = ask
        toll.next_round(play)


def _read_troops(given: Arguments) -> tuple[Troop, ...]:
    troops = []
    while given.left and not ends_the_troops(given.left[0]):
        count = parse_amount(given.word())
        if not (count.count or count.plus > 0):
            raise Refusal("There has to be at least one of each foe.")
        troops.append(Troop(str(count), unembed(given.word(), Foe, "The foe").checked()))
    if len(troops) > MAX_TROOPS:
        raise Refusal(f"That is {len(troops)} kinds of foe, and the limit is {MAX_TROOPS}.")
    return tuple(troops)


def is_a_count(word: str) -> bool:
    return word.lower().removeprefix("d").startswith((*"0123456789", "%"))


def ends_the_troops(word: str) -> bool:
    return word.lower() == "hidden" or word.lower().startswith("deal=")


def _foes_to_offer(game: Game, before: Sequence[str]) -> list[str]:
    from suture_core.bestiary.library import every_foe

    try:
        return [foe.name for foe in every_foe()] if is_a_count(before[-1]) else []
    except Refusal:
        return []


_Troops = Annotated[
    Sequence[Troop],
    Slot(
        "[COUNT FOE…]",
        _read_troops,
        lambda troops: [word for troop in troops for word in (troop.count, *embed(troop.foe))],
        _foes_to_offer,
    ),
]
_HIDDEN = Slot(
    "[hidden]",
    lambda given: bool(given.left) and given.left[0].lower() == "hidden" and bool(given.word()),
    flag("hidden").write,
    flag("hidden").offers,
)
_Hidden = Annotated[bool, _HIDDEN]
_Deal = Annotated[int | None, keyed("deal", "The deal", 0, MAX_DEAL)]


@command("death-dice")
def prepare(
    play: Play,
    name: Annotated[str, text("TEXT", "A name", MAX_NAME)],
    troops: _Troops = (),
    hidden: _Hidden = False,
) -> None:
    """Keep an encounter for later; with no foes, throw it away."""
    old = play.game.encounters
    kept = {fold(encounter.name): encounter for encounter in old}
    if not name:
        raise Refusal("An encounter needs a name.")
    if troops:
        encounter = kept[fold(name)] = Encounter(name, tuple(troops), hidden)
        play.log(f"Prepared: {name}", f"{encounter.roll_call}.", secret=True)
    elif kept.pop(fold(name), None):
        play.log(f"Thrown away: {name}", secret=True)
    else:
        raise Refusal(f"Say who is in it, such as: {syntax.join('prepare', name, 6, 'goblin')}")
    if len(kept) > MAX_ENCOUNTERS:
        raise Refusal(f"This game already has {MAX_ENCOUNTERS} encounters, which is the limit.")
    play.set(encounters=tuple(kept.values()))


def _read_encounter(given: Arguments) -> Encounter:
    words = [given.word()]
    while given.left and not ends_the_troops(given.left[0]):
        words.append(given.word())
    typed, known = fold(" ".join(words)), given.game.encounters
    found = [e for e in known if fold(e.name) == typed]
    found = found or [e for e in known if fold(e.name).startswith(typed)]
    if len(found) != 1:
        many = "More than one encounter begins" if found else "No prepared encounter is called"
        raise Refusal(f"{many} {quoted(' '.join(words))}.")
    return found[0]


_ENCOUNTER = Slot(
    "ENCOUNTER",
    _read_encounter,
    lambda encounter: [encounter.name],
    lambda game, before: [encounter.name for encounter in game.encounters],
)


@command("death-dice", is_play=True)
def fight(
    play: Play,
    encounter: Annotated[Encounter, _ENCOUNTER],
    hidden: _Hidden = False,
    deal: _Deal = None,
) -> None:
    """Bring on a prepared encounter."""
    hidden = hidden or encounter.hidden
    fights.bring_on(play, encounter.name, encounter.troops, deal or 0, hidden=hidden)


@command("death-dice", is_play=True)
def bring(play: Play, troops: _Troops, hidden: _Hidden = False, deal: _Deal = None) -> None:
    """Bring on foes from the bestiary."""
    if not troops:
        raise Refusal("Say how many of what, such as: bring 2d4 goblins")
    fights.bring_on(play, "", troops, deal or 0, hidden=hidden)


@command("death-dice", name="end", is_play=True)
def end_fight(play: Play) -> None:
    """End the fight: clear the foes, and go back to round 1."""
    fights.end_fight(play)


def _read_date(given: Arguments) -> date:
    try:
        return date.fromisoformat(word := given.word())
    except ValueError:
        raise Refusal(f"A date is written as 2027-01-31, not {quoted(word)}.") from None


@command("death-dice")
def sitting(play: Play, day: Annotated[date, Slot("[DATE]", _read_date)]) -> None:
    """Begin a sitting, today or on that date."""
    campaign.begin_sitting(play, day)
