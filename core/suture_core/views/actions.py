"""What the GM can do now, and why not the rest. Trying a command tells, and gives its odds."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from suture_core.base.refusal import Refusal
from suture_core.commands import binder, overrides, party, playing, secrets
from suture_core.commands.command import Request
from suture_core.commands.replay import Entry, Moment, advance
from suture_core.model.character import Character
from suture_core.model.game import Game
from suture_core.model.notation import Amount
from suture_core.odds.chances import odds_of, percent
from suture_core.prompts.roll import Dice
from suture_core.rules.chain.actions import MARKS, Intent
from suture_core.views.picking import card_numbers

ActionName = Literal[
    "human", "centipede", "hit", "aid", "heal", "still", "rescue", "talk", "save", "roll", "rest",
    "let-die", "add", "draw", "lab", "round",
]  # fmt: skip


CAPTIONS: dict[ActionName, str] = {
    **{"human": "Human", "centipede": "Centipede", "hit": "Hit", "aid": "First Aid"},
    **{"heal": "Heal", "still": "Lie still", "rescue": "Rescue", "talk": "Talk down"},
    **{"save": "Call a save", "roll": "Roll", "rest": "Rest", "let-die": "Let die", "add": "Add"},
    **{"draw": "Table", "lab": "Lab Action", "round": "Next round"},
}
_IN_A_MENU: dict[ActionName, str] = {
    "roll": "Any other roll",
    "add": "Add a character",
    "draw": "Roll on a table",
}
_NEEDS_A_FORM = ("hit", "heal", "roll", "rest", "add")
_ALWAYS_POSSIBLE = ("draw", "lab", "round")  # and too slow to try each time


class Way(Struct, frozen=True):
    """One thing that an action could mean, such as whom to treat."""

    label: str
    request: Request
    number: int = 0  # of the card of the one whom it names
    first: tuple[Request, ...] = ()  # sent with it


class Action(Struct, frozen=True):
    """One that is open and has no `ways` needs a form filled in first."""

    caption: str
    reason: str = ""  # why it cannot be done
    chance: str = ""  # of success
    ways: tuple[Way, ...] = ()
    name: ActionName | None = None  # for one that has a key
    on_show: bool = True  # if not, it is rarely wanted, and has only its key and a menu item
    question: str = ""  # that its ways answer, if it is not simply whom or which


def tried(moment: Moment, caption: str, ways: Sequence[Way]) -> Action:
    """The ways that would not be refused. Nothing changes."""
    possible, reason, chance = [], "", ""
    for way in ways:
        try:
            prompt = advance(moment, Entry(way.request.line, limits=moment.game.limits)).prompt
        except Refusal as refusal:
            reason = reason or str(refusal)
            continue
        possible.append(way)
        if isinstance(prompt, Dice) and prompt.purpose in ("human", "centipede"):
            chance = percent(odds_of(prompt).chances["success"])
    return Action(caption, "" if possible else reason, chance, tuple(possible))


def actions_for(
    moment: Moment, game: Game, selected: Character | None, intent: Intent, blocked: str
) -> dict[ActionName, Action]:
    """Those that the mode has. `game` is as the GM's window may know it."""
    names: list[ActionName] = ["roll", "add", "draw", "round"] if game.mode else []
    names += ("human", "centipede", "rescue", "talk", "save", "lab") if game.has_chain else ()
    names += ("hit", "aid", "heal", "still") if game.has_wounds else ()
    names += ("rest", "let-die") if game.mode == "death-dice" else ()
    # In a chain, the window leads with what is likely, and keeps a few more at hand.
    at_hand = ("hit", "aid", "still", "save", "round") if game.has_chain else names
    actions = {}
    for name in names:
        lying = name == "still" and selected and selected.status == "still"
        captions = CAPTIONS | _IN_A_MENU if game.has_chain else CAPTIONS
        caption = "Get up" if lying else captions[name]
        ways = blocked or _ways(name, moment, game, selected, intent)
        if isinstance(ways, str):
            action = Action(caption, ways)
        elif name in _ALWAYS_POSSIBLE and not game.outcome:
            action = Action(caption, ways=tuple(ways))
        else:
            action = tried(moment, caption, _numbered(game, ways))
        if name == "aid" and selected and _needs_a_medic(game, selected):
            action = replace(action, question=f"Who treats {selected.name}?")
        elif name == "let-die" and len(action.ways) == 1:
            action = replace(action, caption=f"Let {action.ways[0].label} die")
        ways_left = () if name in _NEEDS_A_FORM else action.ways
        on_show = name in at_hand and (name != "draw" or bool(game.other_tables))
        actions[name] = replace(action, ways=ways_left, name=name, on_show=on_show)
    return actions


def _numbered(game: Game, ways: list[Way]) -> list[Way]:
    """A list of people goes by the numbers on their cards."""
    numbers = card_numbers(game) if ways[1:] else {}
    by_name = {c.name: numbers[c.id] for c in game.characters if c.id in numbers}
    if not all(way.label in by_name for way in ways):
        return ways
    return sorted((replace(w, number=by_name[w.label]) for w in ways), key=lambda w: w.number)


def _ways(
    name: ActionName, moment: Moment, game: Game, selected: Character | None, intent: Intent
) -> list[Way] | str:
    """What the action could mean, or why it means nothing now. A form is tried with a sample."""
    living = game.living
    match name:
        case "round":
            return [Way("", playing.next_round(ask=True))]
        case "lab" if moment.game.held:
            return [Way("", playing.spring_lab_action(ask=True))]
        case "lab":
            return "This round's Lab Action has been sprung."
        case "rest" | "add":
            return [Way("", playing.say("."))]  # possible whenever anything is
        case "draw":
            return [Way(t, binder.draw(t)) for t in game.other_tables] or "Import a table first."
        case "let-die":
            dying = (c for c in living if c.status == "doomed")
            dead = [("status", "dead")]
            return [Way(c.name, overrides.override(c, dead)) for c in dying] or "Nobody is doomed."
        case "rescue":
            ways = [Way(c.name, playing.rescue(c)) for c in living if c.despairing]
            return ways or "Nobody is in despair."
    return _ways_of(name, game, selected, intent) if selected else "Add a character first."


def _needs_a_medic(game: Game, c: Character) -> bool:
    """One who is selected, and could never succeed at First Aid, is meant as the patient."""
    return not game.has_chain and bool(c.pile.size) and (not c.able or c.pile.pain >= c.aid)


def _ways_of(name: ActionName, game: Game, actor: Character, intent: Intent) -> list[Way] | str:
    living = game.living
    match name:
        case "talk":
            ways = [Way(c.name, playing.talk(actor, c)) for c in living if c.fixated]
            return ways or "Nobody is fixated."
        case "aid" if _needs_a_medic(game, actor):
            medics = (c for c in living if c.side == actor.side and c != actor)
            return [Way(c.name, playing.aid(c, actor)) for c in medics] or "Nobody else is left."
        case "aid":
            ways = [Way(c.name, playing.aid(actor, c)) for c in living if c.pile.size]
            return ways or "Nobody has Death Dice."
        case "save":
            return [Way(actor.name, playing.save([actor])), Way("Everyone", playing.save(living))]
        case "human":
            request = playing.human(actor, intent)
        case "centipede":
            request = playing.centipede(actor, intent)
        case "hit":
            request = playing.hit(actor, Amount(), game.kinds[0])
        case "heal":
            request = playing.heal(actor, 0)
        case "still" if actor.dies_at_0 and actor.status != "still":
            return f"{actor.name} takes no Death Dice, and so has no toll to be spared."
        case "still":
            request = (playing.up if actor.status == "still" else playing.still)(actor)
        case _:
            request = playing.roll(actor, Amount(1, 20))
    return [Way("", request)]


def reasons_against_marks(game: Game) -> dict[str, str]:
    return dict.fromkeys(MARKS, "") | {
        "obstacle": "" if game.obstacle else "No obstacle stands.",
        "escape": "Nobody can escape while an obstacle stands." if game.obstacle else "",
    }


def changes_to(game: Game, c: Character) -> list[Way]:
    """Those that come up most."""

    def setting(label: str, field: str, value: object) -> Way:
        return Way(label, overrides.override(c, [(field, value)]))

    dice = "real" if c.virtual else "virtual"
    ways = [
        setting("Back at the table" if c.away else "Away from the table", "away", not c.away),
        setting(f"Use {dice} dice", "dice", dice),
    ]
    if c.hidden:
        ways.append(Way("Reveal to the players", secrets.reveal("monster", c)))
    elif not game.has_chain:
        ways.append(setting("Hide from the players", "hidden", True))
    return [*ways, Way("Remove from the game", party.remove(c))]
