"""A hit: HP first, then the pile and the wound table."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from suture_core.base.refusal import Refusal, one_more
from suture_core.base.wording import counted, sentences
from suture_core.model.body import Part
from suture_core.model.character import (
    MAX_EFFECTS,
    Blow,
    Character,
    Condition,
    Injury,
    Pile,
    topic_of_loss,
)
from suture_core.model.events import handover
from suture_core.model.game import Game
from suture_core.model.notation import DAYS_IN, Amount, parse_time
from suture_core.model.table import Row, Table
from suture_core.prompts.prompt import BookRow
from suture_core.prompts.roll import Dice, Hand
from suture_core.rules.death_dice.conditions import meaning_of
from suture_core.rules.death_dice.parts import fitted
from suture_core.rules.play import Play

WOUND_OUTCOMES = ("dead", "maim", "injury")
_LOWER_ROW = "A limit rules out the row for this total, so the nearest lower one is read."


def pile_to_roll(pile: Pile) -> Pile:
    """Damage past 0 HP adds a Pain die before the pile is rolled."""
    return pile.plus(pain=1)


def pile_after(pile: Pile, row: Row) -> Pile:
    return pile.plus(row.pain, row.bleed, row.trauma)


def verdict_of(table: Table, total: int) -> str:
    return table.row(total).effect or "whole"


def _hands_of(pile: Pile, owner: Character | None = None) -> tuple[Hand, ...]:
    return tuple(Hand(count, owner=owner, colour=colour) for colour, count in pile.counts.items())


def kind_in_use(game: Game, kind: str) -> str:
    """An excluded kind of damage is replaced by one that is not. Empty if there is none."""
    return next((k for k in (kind, "blunt", *game.kinds) if not game.excludes(k)), "")


def table_in_use(game: Game, kind: str) -> Table:
    """The rows of an excluded maiming are gaps, and so read the nearest lower row."""
    if used := kind_in_use(game, kind):
        table = game.tables[used]
    else:  # every kind is excluded, so only the numbers are left
        rows = game.tables["blunt"].rows
        table = Table(tuple(replace(row, text="", harm="", condition="") for row in rows))
    if not any(map(game.excludes, ("maim", "limb", "eyes"))):
        return table
    allowed = (r for r in table.rows if not _is_ruled_out(game, r))
    return Table(tuple(allowed) or (Row(None, None, ""),))


def excludes_loss(game: Game, part: Part | None) -> bool:
    return game.excludes("maim") or game.excludes(topic_of_loss(part))


def _is_ruled_out(game: Game, row: Row) -> bool:
    return row.effect == "maim" and excludes_loss(game, row.part)


def table_for(game: Game, victim: Character, kind: str) -> Table:
    return fitted(table_in_use(game, kind), victim.gone)


def check_can_be_hit(victim: Character) -> None:
    if not victim.living:
        raise Refusal(f"{victim.name} is dead, and cannot be hit.")


def hit(play: Play, victim: Character, amount: Amount, kind: str, by: str = "") -> None:
    """`by` names the attacker."""
    check_can_be_hit(victim)
    damage, rolled = amount.plus, ""
    if amount.count:
        used, plain = kind_in_use(play.game, kind), f"damage to {victim.name}{by and f' from {by}'}"
        roll = play.roll(
            Dice(
                purpose="damage",
                title=sentences(str(amount), used, plain),
                topics=(used,),
                neutral=(f"{amount} {plain}", ""),
                private=sentences(f"{victim.name} has {victim.hp} HP.", _surprise(victim)),
                who=(victim,),
                hands=(Hand(amount.count, amount.sides),),
                bonus=amount.plus,
                judge=_judge_damage(victim),
                takes_total=True,
            )
        )
        damage, rolled = max(0, roll.total), f"Rolled {roll.working()}."
    take_damage(play, victim, damage, kind, rolled, by)


def _surprise(victim: Character) -> str:
    return "Lying still: this counts as a surprise attack." if victim.status == "still" else ""


def excess_of(victim: Character, damage: int) -> int:
    return max(0, damage - victim.hp)


def _judge_damage(victim: Character) -> Callable[[int], str]:
    if victim.dies_at_0:
        return lambda damage: "dead" if damage >= victim.hp else "HP only"
    return lambda damage: "past 0 HP" if excess_of(victim, damage) else "HP only"


def take_damage(
    play: Play,
    victim: Character,
    damage: int,
    kind: str,
    rolled: str = "",
    by: str = "",
    *,
    tell_death: bool = True,
) -> None:
    """A blast tells of its monsters' deaths in one line of its own."""
    before = play.now(victim)
    excess = 0 if before.dies_at_0 else excess_of(before, damage)
    pile = pile_to_roll(before.pile) if excess else before.pile
    victim = play.change(victim, hp=max(0, before.hp - damage), pile=pile)
    costs = [f"HP {before.hp} → {victim.hp}"] * bool(before.hp)
    costs += [f"{'' if costs else 'That is '}{excess} excess damage"] * bool(excess)
    loss = f"{', with '.join(costs)}." * bool(costs)
    is_monster = victim.role == "monster"
    used, detail = kind_in_use(play.game, kind), sentences(rolled, "" if is_monster else loss)
    source = by and f" from {by}"
    blow = f"{damage} {used or 'damage'}{source}"
    play.log(
        f"{victim.name} takes {blow}",
        detail,
        topics=(used,),
        neutral=(f"{victim.name} takes {damage} damage{source}", detail),
        private=sentences(loss if is_monster else "", _surprise(before)),
        handover=handover(victim, before.pile),
        who=[victim],
        tone="bad",
        beat="hit",
    )
    if victim.dies_at_0 and not victim.hp:
        play.set_status(victim, "dead")
        if tell_death:
            play.log(f"{victim.name} dies", who=[victim], tone="death", beat="hit")
    if excess:
        if not play.game.has_chain:
            play.change(victim, last_blow=Blow(_as_a_cause(before, blow, used), used))
        _roll_pile(play, victim, excess, kind)
        play.hooks.after_pile(play, victim, kind)


def _as_a_cause(victim: Character, blow: str, kind: str) -> str:
    """Bleeding comes of an earlier blow, which may be of a kind that is veiled."""
    if kind != "bleed":
        return blow
    source = victim.last_blow.words.partition(" from ")[2] if victim.last_blow else ""
    return f"Bled out{source and f' after a blow from {source}'}"


def _roll_pile(play: Play, victim: Character, excess: int, kind: str) -> None:
    used, table = kind_in_use(play.game, kind), table_for(play.game, victim, kind)
    own_book = used in play.game.own_book
    screened = victim.role == "monster"  # the excess would give away its HP
    title = f"{victim.name} rolls the pile"
    terms = f"{counted(victim.pile.size, 'die', 'dice')} + {excess} excess damage"
    roll = play.roll(
        Dice(
            purpose="pile",
            title=title,
            detail=f"{terms}, on the {used or 'wound'} table. Low is better.",
            topics=(used,),
            neutral=(title, f"{terms}. Low is better."),
            who=(victim,),
            hands=_hands_of(victim.pile, victim),
            bonus=excess,
            judge=None if own_book else partial(verdict_of, table),
            outcomes=() if own_book else WOUND_OUTCOMES,
            takes_total=True,
            screened=screened,
        )
    )
    rolled = f"Rolled {roll.working('excess')}."
    # Looked up again, since a limit set just after the roll covers it.
    row = table_for(play.game, victim, kind).row(roll.total)
    # A line reports one answer, so the pile needs its own if another prompt is to follow.
    if own_book or screened or (row.effect in ("injury", "maim") and isinstance(row.days, str)):
        play.log(f"{victim.name}'s total is {roll.total}", rolled, who=[victim])
        rolled = ""
    if own_book:
        row = _read_from_book(play, victim, used, roll.total)
    else:
        used = kind_in_use(play.game, kind)
        if used and _is_ruled_out(play.game, play.game.tables[used].row(roll.total)):
            row = replace(row, secret=sentences(_LOWER_ROW, row.secret))
    _suffer(play, victim, row, used, rolled)


def _read_from_book(play: Play, victim: Character, kind: str, total: int) -> Row:
    screened = victim.role == "monster"
    prompt = BookRow(
        purpose="book",
        title=f"Read {kind} {total} in your book",
        topics=(kind,),
        neutral=(f"The GM looks up {total}", ""),
        who=(victim,),
        total=total,
        screened=screened,
    )
    row = prompt.read(play.ask(prompt))
    if screened:
        play.log("Read from your book", who=[victim])
    if row.effect == "maim" and play.game.excludes("maim"):
        return replace(row, effect="injury", text="")
    return row


def add_injury(play: Play, victim: Character, injury: Injury) -> Character:
    injuries = one_more(play.now(victim).injuries, injury, MAX_EFFECTS, f"{victim.name}'s injuries")
    return play.change(victim, injuries=injuries)


def _suffer(play: Play, before: Character, row: Row, kind: str, rolled: str) -> None:
    victim = play.change(before, pile=pile_after(before.pile, row))
    gained = pile_after(Pile(), row).in_words
    fate, lasting, maim = "is hurt", "", row.effect == "maim"
    if row.effect == "dead":
        victim, fate = play.set_status(victim, "dead"), "dies"
    elif row.effect == "unconscious" and victim.status != "doomed":
        victim, fate = play.set_status(victim, "unconscious"), "is knocked out"
    elif row.effect in ("injury", "maim"):
        name = row.harm or _shortened(row.text) or row.effect.title()
        days, working = _days_to_heal(play, victim, row)
        victim = add_injury(play, victim, Injury(name, days, maim, kind, row.part))
        fate = "is maimed" if maim else "is injured"
        lasting = f"At 0 HP for {counted(days, 'day')}{working}." if days else ""
    lost = row.part if maim else None
    if row.condition and victim.living:
        others = tuple(c for c in victim.conditions if c.name != row.condition)
        condition = Condition(
            row.condition, play.game.round + row.rounds, kind, maim=maim, part=lost
        )
        victim = play.add_condition(play.change(victim, conditions=others), condition)
    detail = sentences(rolled, gained and f"{gained}.", lasting)
    meaning = meaning_of(row.condition) if row.condition and victim.living else ""
    play.log(
        f"{victim.name} {fate}",
        sentences(detail, meaning and f"{row.condition}: {meaning}"),
        story=row.text or "The GM describes the wound.",
        private=row.secret,
        topics=(kind, "maim") if maim else (kind,),
        neutral=(f"{victim.name} {'is injured' if maim else fate}", detail),
        lasting=row.effect in ("injury", "maim"),
        lost=lost,
        handover=handover(victim, before.pile) if victim.living else "",
        who=[victim],
        tone="bad" if victim.living else "death",
        beat="wound" if victim.living else "death",
    )


def _days_to_heal(play: Play, victim: Character, row: Row) -> tuple[int, str]:
    """The days, and how they were rolled if the row gives dice."""
    if isinstance(row.days, int):
        return row.days, ""
    amount, unit = parse_time(row.days)
    roll = play.roll(
        Dice(
            purpose="days",
            title=f"{victim.name} needs {row.days} to heal",
            who=(victim,),
            hands=(Hand(amount.count, amount.sides, victim),),
            bonus=amount.plus,
            takes_total=True,
        )
    )
    return max(0, roll.total) * DAYS_IN[unit], f" ({row.days}: {roll.working()})"


def _shortened(story: str, most: int = 60) -> str:
    """A name for an injury whose row gives none: its first sentence."""
    first = " ".join(story.split()).split(". ")[0].rstrip(".")
    return first if len(first) <= most else first[: most - 1].rstrip() + "…"
