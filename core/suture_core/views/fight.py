"""What the window needs to run a fight: who is chosen, the foes' rows, and what is on offer."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from suture_core.base import syntax
from suture_core.base.refusal import Refusal
from suture_core.base.wording import listed, with_a_stop
from suture_core.commands import fighting
from suture_core.commands.command import Request
from suture_core.commands.replay import Moment
from suture_core.model.campaign import Initiative, Side
from suture_core.model.character import Character
from suture_core.model.foes import Attack
from suture_core.model.game import Game
from suture_core.model.notation import parse_amount
from suture_core.rules.death_dice import morale, turns
from suture_core.rules.death_dice.groups import by_group, dealt
from suture_core.views.actions import Action, Way
from suture_core.views.audience import GM, knows_all
from suture_core.views.campaign import Recap, recap_of
from suture_core.views.field import foe_groups, party_of
from suture_core.views.picking import KEYS, reached_by_digits, standing
from suture_core.views.situation import Situation

Move = Literal[
    "fight", "initiative", "turn", "attack", "morale", "kill", "flee", "surrender", "appear", "end"
]  # fmt: skip
_SIDES: tuple[Side, ...] = ("foes", "party")
_WAYS_TO_ROLL: tuple[tuple[str, Initiative, int], ...] = (
    ("By side", "sides", 6),
    ("By individual", "each", 6),
    ("By individual, d20", "each", 20),
)


class FoeRow(Struct, frozen=True):
    members: tuple[Character, ...]
    key: str
    stat_line: str
    notes: str
    attacks: tuple[tuple[str, Action], ...]  # each with its kind of damage


class Offer(Struct, frozen=True):
    """Foes who could be brought on."""

    name: str
    roll_call: str
    in_sight: Request
    hidden: Request


class Board(Struct, frozen=True):
    party: tuple[Character, ...]
    rows: tuple[FoeRow, ...]
    chosen: tuple[Character, ...]
    keys: dict[int, str]  # by id, the digit that chooses that one alone
    moves: dict[Move, Action]
    urged: tuple[Move, ...]  # those that are due
    offers: tuple[Offer, ...]
    recap: Recap | None  # until something is done in a game that has just been opened
    runs_on: bool  # the open prompt is one of a toll or a blast, which may ask many more
    other_victims: dict[int, Request]  # by id, the same attack on each, while its damage is open

    def notes_on(self, characters: Sequence[Character]) -> list[str]:
        """The rest of their stat blocks, such as their saves."""
        ids = {c.id for c in characters}
        rows = (row for row in self.rows if row.notes and any(c.id in ids for c in row.members))
        return [f"{r.members[0].group or r.members[0].name}: {with_a_stop(r.notes)}" for r in rows]


def board_for(
    gm: GM, situation: Situation, game: Game, selected: Character | None, blocked: str
) -> Board | None:
    """`game` is as the GM's window may know it."""
    if game.mode != "death-dice":
        return None
    picking, session = situation.picking, situation.session
    ids = set(picking.ids)
    chosen = [c for c in game.characters if c.id in ids] or ([selected] if selected else [])
    reached = reached_by_digits(game, picking)
    digits = {n: str((n + 1) % KEYS) for n in range(len(reached))}
    party, at_home = party_of(game), picking.bank is None
    blocked = blocked or "The game has ended." * bool(game.outcome)
    rows = tuple(
        _row(game, group, digits.get(n, "") * at_home, chosen, blocked, knows_all(gm))
        for n, group in enumerate(foe_groups(game), len(party))
    )
    drawn = _drawn(situation) if knows_all(gm) and not blocked else ()
    prepared = (
        Offer(e.name, e.roll_call, fighting.fight(e), fighting.fight(e, True))
        for e in game.encounters
    )
    moves, urged = _moves(
        game, chosen, rows, drawn, secrets_known=knows_all(gm), asking=bool(blocked)
    )
    just_opened = session.save.head == situation.opened_at and not blocked
    return Board(
        party=tuple(party),
        rows=rows,
        chosen=tuple(chosen),
        keys={
            some[0].id: digits[n]
            for n, some in enumerate(reached)
            if some and not (at_home and some[0].side == "foes")
        },
        moves={m: Action(a.caption, blocked, on_show=a.on_show) for m, a in moves.items()}
        if blocked
        else moves,
        urged=() if blocked else urged,
        offers=(*drawn, *prepared),
        recap=recap_of(game) if just_opened and party else None,
        runs_on=bool(session.moment.bookmark),
        other_victims=_other_victims(session.moment, party) if knows_all(gm) else {},
    )


def _other_victims(moment: Moment, party: Sequence[Character]) -> dict[int, Request]:
    if not (moment.prompt and moment.prompt.purpose == "damage"):
        return {}
    match syntax.split(moment.entries[0].text):
        case [fighting.attack.name, foe, which, victim]:
            others = (c for c in standing(party) if c.name != victim)
            name = fighting.attack.name
            return {c.id: Request(syntax.join(name, foe, which, c.name)) for c in others}
    return {}


def _row(
    game: Game,
    members: list[Character],
    key: str,
    chosen: list[Character],
    blocked: str,
    secrets_known: bool,
) -> FoeRow:
    foe = game.foes.get(members[0].group)
    attacker = min((c for c in members if c.fighting), key=lambda c: c.hidden, default=None)
    # With none of the party chosen, the GM is asked whom it hits.
    targets = standing([c for c in chosen if c.side == "party"])

    def action(number: int, attack: Attack) -> Action:
        caption = f"{attack.name} {attack.damage}"
        if blocked or not attacker:
            return Action(caption, blocked or "None of them can attack.")
        if targets[1:]:
            kind = attack.kind if attack.kind in game.kinds else "blunt"
            request = fighting.blast(parse_amount(attack.damage), kind, fighting.Targets(targets))
            return Action(caption, ways=(Way(listed(c.name for c in targets), request),))
        ways = tuple(
            Way(c.name, fighting.attack(attacker, number, c), place)
            for place, c in enumerate(party_of(game), 1)
            if standing([c]) and (c in targets or not targets)
        )
        return Action(caption, "" if ways else "Nobody is left to attack.", ways=ways)

    attacks = tuple((a.kind, action(n, a)) for n, a in enumerate(foe.attacks if foe else (), 1))
    stat_line = foe.stat_line if foe else f"ML {members[0].morale}" if secrets_known else ""
    return FoeRow(tuple(members), key, stat_line, foe.notes if foe else members[0].notes, attacks)


def _moves(
    game: Game,
    chosen: list[Character],
    rows: tuple[FoeRow, ...],
    drawn: tuple[Offer, ...],
    *,
    secrets_known: bool,
    asking: bool,
) -> tuple[dict[Move, Action], tuple[Move, ...]]:
    def move(caption: str, request: Request | None, reason: str, *, shown: bool = True) -> Action:
        ways = (Way("", request),) if request else ()
        return Action(caption, "" if request else reason, "", ways, on_show=shown and fighting_now)

    fight, fighting_now = game.fight, game.in_a_fight
    # A key never takes out a player's character by a slip; their card's menu can.
    others = standing([c for c in chosen if c.role != "player"])
    foes, willing = [c for c in others if c.side == "foes"], [c for c in others if c.fighting]
    broken = bool(willing) and {c.id for c in willing} <= set(fight.broken)
    sides = _SIDES if secrets_known and not asking else ()
    due = {side: come for side in sides if (come := morale.occasions(game, side))}
    side: Side = next(iter(due), "party" if willing and not foes else "foes")
    liable = [] if asking else morale.liable(game, side)
    why = f": {'hirelings, ' * (side == 'party')}{[*due[side].values()][-1]}" if due else ""
    choose, last = "Select a foe first: G takes a group.", not turns.next_to_act(game)
    moves: dict[Move, Action] = {
        "fight": Action(
            f"Fight {drawn[0].roll_call}" if drawn else "More foes" if fighting_now else "Fight",
            "" if secrets_known else "Secrets are hidden. F8 shows your encounters.",
        ),
        "initiative": Action(
            "Initiative",
            ways=tuple(Way(name, fighting.initiative(by, die)) for name, by, die in _WAYS_TO_ROLL),
            on_show=fighting_now,
        ),
        "turn": move(
            "End the round" if last else "Next turn",
            fighting.turn(True) if fight.initiative else None,
            "Roll initiative first.",
            shown=bool(fight.initiative),
        ),
        "attack": Action(
            "A foe's attack",
            "" if any(row.attacks for row in rows) else "No foe here has an attack listed.",
            on_show=False,
        ),
        "morale": move(
            f"Morale{why}", fighting.morale(liable) if liable else None, "Nobody is left to break."
        ),
        "kill": move("Kill", fighting.kill(foes) if foes else None, choose),
        "flee": move("Flee", fighting.flee(willing) if willing else None, choose),
        "surrender": move("Surrender", fighting.surrender(willing) if willing else None, choose),
        "appear": _appearing(game, chosen),
        "end": move(
            "End the fight",
            fighting.end_fight() if fighting_now or game.round > 1 else None,
            "No fight is under way.",
        ),
    }
    beaten = bool(rows) and not any(c.fighting for row in rows for c in row.members)
    urgent: dict[Move, object] = {
        "fight": drawn,
        "morale": due,
        "flee": broken,
        "surrender": broken,
        "end": beaten,
    }
    return moves, tuple(name for name, holds in urgent.items() if holds)


def _appearing(game: Game, chosen: list[Character]) -> Action:
    """With none of the hidden chosen, and more than one group of them, the GM is asked which."""
    picked = [c for c in chosen if c.hidden]
    hidden = picked or [c for c in game.characters if c.hidden]
    if not hidden:
        return Action("Appear", "Nobody is hidden.", on_show=False)
    groups = by_group(hidden)
    choices = [*(groups if groups[1:] and not picked else ()), ("All of them", hidden)]
    ways = tuple(Way(name, fighting.appear(some)) for name, some in choices)
    return Action("Appear", ways=ways, on_show=game.in_a_fight, question="Who comes into sight?")


def _drawn(situation: Situation) -> tuple[Offer, ...]:
    """The foes in the row that has just been drawn, with their numbers rolled."""
    session = situation.session
    entries, events = session.moment.entries, session.moment.events
    if not entries or entries[0].text.lower().split()[:1] != ["draw"]:
        return ()
    from suture_core.bestiary.drawn import troops_in
    from suture_core.bestiary.library import every_foe

    try:
        found = troops_in(" . ".join(f"{e.story} . {e.private}" for e in events), every_foe())
    except Refusal:
        return ()
    # The same for as long as this draw is the latest.
    deal = Random(f"{situation.luck.hex()} {session.save.head}")
    troops = [replace(t, count=str(max(1, dealt(parse_amount(t.count), deal)))) for t in found]
    requests = (fighting.bring(troops), fighting.bring(troops, True))
    return (Offer("As drawn", listed(map(str, troops)), *requests),) * bool(troops)


def exits_for(some: list[Character]) -> list[Way]:
    """For a card's menu."""
    here = standing(some)
    willing = [c for c in here if not c.left]
    ways = [Way("Kill", fighting.kill(here))] if here else []
    if willing:
        ways += [Way("Flee", fighting.flee(willing)), Way("Surrender", fighting.surrender(willing))]
    return ways
