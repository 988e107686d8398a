"""The next decision in a game with a chain: what this member does, and what else is waiting."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from suture_core.base.wording import fold, listed, sentences
from suture_core.commands import exploring, overrides, playing
from suture_core.commands.command import Request
from suture_core.commands.replay import Moment
from suture_core.model.character import Character
from suture_core.model.events import names
from suture_core.model.game import MAX_CENTIPEDE, Game
from suture_core.model.scenario import Attempt, Kind
from suture_core.model.tags import within_limits
from suture_core.rules.chain import rooms, scenes
from suture_core.rules.chain.actions import Intent
from suture_core.rules.chain.lab import LAB_ACTIONS
from suture_core.rules.chain.rounds import is_due
from suture_core.views.actions import Action, ActionName, Way, tried

_COMMANDS: dict[Kind, Callable[[Character, Intent], Request]] = {
    "human": playing.human,
    "centipede": playing.centipede,
}
_AIMS = frozenset(("obstacle", "escape"))
_ARMED = {
    "sight": "relies on sight",
    "hearing": "relies on hearing",
    "obstacle": "is aimed at the obstacle",
    "escape": "is aimed at escape",
}
_SPRING = "Spring it"
_HELD = {
    "an experiment": ("The Scientist comes to experiment on someone. Choose your moment.", _SPRING),
    "nothing new": ("Nothing new happens. Let them explore in peace.", "Let it pass"),
    "a boon": ("The party has a stroke of luck. Spring it, and roll to see what it is.", _SPRING),
}


class Column(Struct, frozen=True):
    title: str
    actions: tuple[Action, ...]
    urgent: bool = False


class Held(Struct, frozen=True):
    """The Lab Action, which the players have not been shown."""

    title: str
    text: str
    caption: str = _SPRING
    another: Request | None = None  # for an obstacle that the GM can still swap


class Decision(Struct, frozen=True):
    title: str
    has_a_turn: bool  # whether anyone still has one
    armed: str  # what keys have already said of the next action
    columns: tuple[Column, ...]
    doors: tuple[Action, ...]
    needed: tuple[Action, ...]  # a rescue, a talking down, or a question that is owed
    carrying: str
    unused_turns: str  # that ending the round would lose
    deadlines: str  # what else ending the round would bring
    held: Held | None
    escapes: tuple[Action, ...]  # for a GM who allows one where none is offered


def decision_for(
    moment: Moment,
    known: Game,
    member: Character,
    intent: Intent,
    actions: dict[ActionName, Action],
) -> Decision:
    """`known` is the game as the window may know it."""
    waiting = [c for c in known.present if c.able and not c.acted]
    title = f"What does {member.name} do?" if waiting else "Everyone has had their turn"
    if waiting and member not in waiting:
        state = "has had a turn" if member.acted else f"is {member.standing}"
        title = f"{member.name} {'is away' if member.away else state}. Pick another card."
    armed = listed(said for mark, said in _ARMED.items() if mark in intent.marks)
    verb = "has" if len(waiting) == 1 else "have"
    return Decision(
        title=title,
        has_a_turn=bool(waiting),
        armed=armed and f"The next action {armed}.",
        columns=tuple(_columns(moment, known, member, intent, actions)) if waiting else (),
        doors=tuple(_doors(moment.game, known)),
        needed=tuple(_needed(known, actions)),
        carrying=" · ".join(known.items),
        unused_turns=f"{names(waiting)} {verb} not had a turn." * bool(waiting),
        deadlines=_deadlines(known),
        held=_held(known) if moment.game.held else None,
        escapes=tuple(_escapes(member, intent, actions)),
    )


def _columns(
    moment: Moment,
    known: Game,
    member: Character,
    intent: Intent,
    actions: dict[ActionName, Action],
) -> Iterator[Column]:
    def column(title: str, aim: str, attempts: Sequence[Attempt], plain: str = "") -> Column:
        """With `plain`, there is always a Human and a Centipede way."""
        lacking = [kind for kind in _COMMANDS if plain and all(a.kind != kind for a in attempts)]
        offered, every = [], (*attempts, *(Attempt("", kind) for kind in lacking))
        # Human is above Centipede in every room, since the GM's hand learns where to click.
        for attempt in sorted(every, key=lambda each: each.kind != "human"):
            marks = (intent.marks - _AIMS) | set(filter(None, (aim, attempt.sense)))
            request = _COMMANDS[attempt.kind](member, Intent(marks, attempt.to or intent.words))
            # The scenario's words name the action, so the player's own get a line of the log.
            own = attempt.to and intent.words.strip()
            first = (playing.say(f"{member.name}: {own}"),) if own else ()
            caption = f"{attempt.kind.title()}: {attempt.to or plain}"
            if not aim and scenes.has_happened(moment.game, attempt, won=True):
                offered.append(Action(f"✓ {caption}", "The party has done that."))
            else:
                offered.append(tried(moment, caption, [Way("", request, first=first)]))
        return Column(title, tuple(offered), urgent=bool(aim))

    room = rooms.room_of(moment.game)
    own = room if known.scenario else replace(room, tries=(), escapes=())
    if known.obstacle and known.obstacle_room == known.room:
        ways = scenes.obstacle_named(known, known.obstacle).ways
        yield column(f"In the way: {known.obstacle}", "obstacle", ways, "get past it")
    elif not known.obstacle:
        flaw, is_known = scenes.flaw_of(known), "flaw" in known.revealed
        if room.way_out:
            yield column("Escape by the way out", "escape", own.escapes, "get out")
        if is_known and (flaw or not room.way_out):
            yield column(
                "Escape by the fatal flaw", "escape", flaw.escapes if flaw else (), "use it"
            )
        if known.centipede == MAX_CENTIPEDE and not (room.way_out or is_known):
            yield column("Escape while they can", "escape", (), "break out")
    if own.tries:
        yield column("This room", "", own.tries)
    named: dict[ActionName, str] = {
        "human": "Human: act alone",
        "centipede": "Centipede: act together",
    }
    plain = (replace(actions[name], caption=caption) for name, caption in named.items())
    yield Column("Anything else", tuple(plain))


def _doors(game: Game, known: Game) -> Iterator[Action]:
    lab = rooms.lab_of(game)
    for room in lab.doors[game.room] if lab else ():
        if room in game.seen or known.route == game.route:
            caption, word = game.route[room], game.route[room]
        else:
            caption, word = "A door into the dark", str(room + 1)
        way = Way("", exploring.go(word))
        note = "" if room in game.walked else "new again" if room in game.seen else "new"
        if game.obstacle and [room] == rooms.way_back(game, game.obstacle_room)[:1]:
            note = "to the obstacle"
        yield Action(caption, rooms.why_not_enter(game, room), note, (way,))


def _needed(game: Game, actions: dict[ActionName, Action]) -> Iterator[Action]:
    helps: tuple[tuple[ActionName, str], ...] = (("rescue", "Rescue {}"), ("talk", "Talk {} down"))
    for name, caption in helps:
        if ways := actions[name].ways:
            whom = listed((way.label for way in ways), "or")
            yield replace(actions[name], caption=caption.format(whom))
    for c in game.present:
        if c.questions:
            caption = f"Tick off {c.name}'s question" + f" (1 of {c.questions})" * (c.questions > 1)
            yield Action(caption, ways=(Way("", playing.asked(c)),))


def _deadlines(game: Game) -> str:
    def due(since: int | None) -> bool:
        return is_due(since, game.round)

    despairing = [c for c in game.living if due(c.despair_since)]
    doomed = [c for c in game.living if due(c.doomed_since)]
    return sentences(
        f"{names(despairing)} will die when this round ends, unless rescued." * bool(despairing),
        f"{names(doomed)} will die of their wounds when this round ends." * bool(doomed),
        "Unless the party escapes this round, it is assimilated." * due(game.assimilating_since),
    )


def _held(known: Game) -> Held:
    if known.held is None:
        return Held("The Lab Action is held", "F8 shows what it is.")
    action = LAB_ACTIONS[known.held - 1]
    if action in _HELD:
        return Held(f"The Lab Action is {action}", *_HELD[action])
    if known.obstacle:
        return Held("The Lab Action is an obstacle", "One already stands, so nothing new happens.")
    obstacle, choices = scenes.coming_obstacle(known), scenes.obstacles_for(known)
    place = next(
        (n for n, each in enumerate(choices) if fold(each.name) == fold(obstacle.name)), -1
    )
    return Held(
        f"The Lab Action is an obstacle. In this room: {obstacle.name}",
        within_limits(obstacle.read, known.limits) or "It bars the way on until they get past it.",
        "Show them",
        own_obstacle(choices[(place + 1) % len(choices)].name),
    )


def own_obstacle(name: str) -> Request:
    return overrides.override(None, [("next-obstacle", name)])


def _escapes(
    member: Character, intent: Intent, actions: dict[ActionName, Action]
) -> Iterator[Action]:
    aimed = Intent(intent.marks - _AIMS | {"escape"}, intent.words)
    for kind, command in _COMMANDS.items():
        way = Way("", command(member, aimed))
        yield Action(f"Escape from here: {kind.title()} Action", actions[kind].reason, ways=(way,))
