"""Who may know what. Every view is built from the game, lines and prompt that this lets through.

Each field of a game and of a character has a class of secrecy here, or a test fails.
"""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import Any

from msgspec.structs import replace

from suture_core.base.wording import sentences
from suture_core.model.campaign import Grave
from suture_core.model.character import Character, Condition, Injury, topic_of_loss
from suture_core.model.events import Event
from suture_core.model.game import Game
from suture_core.model.tags import topics_in, within_limits
from suture_core.prompts.prompt import Prompt
from suture_core.prompts.roll import Dice
from suture_core.rules.limits import MAIM
from suture_core.views.audience import Audience, Seat, knows_all
from suture_core.views.memo import Memo
from suture_core.views.scene import Line

VEILED = "Veiled. Do not read this out."


class Secrecy(Enum):
    PUBLIC = "everyone"
    UNLESS_A_MONSTER = "everyone, but a monster's is the GM's"
    OWNER = "the character's own player and the GM, until it is revealed"
    GM = "the GM alone"


# A function gives the part of a field that the players have been shown.
OF_THE_GAME: dict[str, Secrecy | Callable[[Game], Any]] = {
    **dict.fromkeys(
        (
            *("mode", "round", "outcome", "rulings", "odds_shown", "title"),
            *("handout_title", "slide"),
            *("centipede", "assimilating_since", "obstacle", "entered_in", "items"),
            *("revealed", "own_book", "other_tables"),
        ),
        Secrecy.PUBLIC,
    ),
    **dict.fromkeys(("last_id", "gm_virtual", "limits", "agreed", "notes"), Secrecy.GM),
    **dict.fromkeys(("scenario", "deal", "found", "visits", "next_obstacle"), Secrecy.GM),
    **dict.fromkeys(("day", "sitting", "sat_on", "rest_hp", "hurt_shown"), Secrecy.PUBLIC),
    **dict.fromkeys(("foes", "encounters", "clues_shown"), Secrecy.GM),
    "fight": lambda game: replace(
        game.fight, title=game.shown_title, titled=(), fallen=(), tested=(), broken=()
    ),
    "graves": lambda game: tuple(veiled_grave(game, g) for g in game.graves if not g.hidden),
    "handout": lambda game: (
        within_limits(game.handout, game.limits) if game.handout_title else game.handout
    ),
    "picture": lambda game: (
        b"" if game.handout_title and game.veils(*topics_in(game.handout)) else game.picture
    ),
    "tables": lambda game: {name: t.without_secrets() for name, t in game.tables.items()},
    "characters": lambda game: tuple(c for c in game.characters if not c.hidden),
    # The players' rooms are those that they have seen, numbered among themselves.
    "route": lambda game: tuple(game.route[room] for room in game.seen if game.route),
    "room": lambda game: game.seen.index(game.room),
    "obstacle_room": lambda game: sum(room < game.obstacle_room for room in game.seen),
    "seen": lambda game: tuple(range(len(game.seen))),
    "walked": lambda game: tuple(n for n, room in enumerate(game.seen) if room in game.walked),
    "held": lambda game: game.held if "held" in game.revealed else None,
    "details": lambda game: {
        key: text for key, text in game.details.items() if key in ("capture", *game.revealed)
    },
}

OF_A_CHARACTER: dict[str, Secrecy] = {
    **dict.fromkeys(
        (
            *("id", "name", "player", "role", "away", "virtual", "look", "status", "doomed_since"),
            *("acted", "stirred", "ambition_known", "human", "despair_since", "blind", "limbs"),
            *("questions", "fed", "effects", "pile", "injuries", "conditions"),
            *("group", "left"),
        ),
        Secrecy.PUBLIC,
    ),
    **dict.fromkeys(("hp", "max_hp", "hp_held", "hd", "aid"), Secrecy.UNLESS_A_MONSTER),
    **dict.fromkeys(("line", "initiative"), Secrecy.UNLESS_A_MONSTER),
    **dict.fromkeys(("notes", "wounds", "morale", "last_blow"), Secrecy.GM),
    "ambition": Secrecy.OWNER,
    "hidden": Secrecy.GM,
}
_KNOWN = Memo[Character, Character]()


def known_game(audience: Audience, game: Game) -> Game:
    """For anyone but the GM, a copy into which no secret was ever put."""
    if knows_all(audience):
        return game
    known: dict[str, Any] = {
        name: secrecy(game) if callable(secrecy) else getattr(game, name)
        for name, secrecy in OF_THE_GAME.items()
        if secrecy is not Secrecy.GM
    }
    known["characters"] = _KNOWN.each(
        audience, game.limits, partial(known_character, audience, game), known["characters"]
    )
    return Game(**known)


def knows_numbers(audience: Audience, character: Character) -> bool:
    """Whether they may know the HP, Hit Die and skill, and the odds that rest on those."""
    return knows_all(audience) or character.role != "monster"


def known_character(audience: Audience, game: Game, c: Character) -> Character:
    may_know = {
        Secrecy.PUBLIC: True,
        Secrecy.UNLESS_A_MONSTER: knows_numbers(audience, c),
        Secrecy.OWNER: c.ambition_known
        or (isinstance(audience, Seat) and c.id in audience.characters),
        Secrecy.GM: False,
    }
    fields = (name for name, secrecy in OF_A_CHARACTER.items() if may_know[secrecy])
    known = {name: getattr(c, name) for name in fields}
    known["conditions"] = tuple(condition for condition in c.conditions if not condition.secret)
    known["wounds"] = c.role == "monster" and c.wounds and bool(c.pile.size)  # the pile shows it
    return veiled(game, Character(**known))


def veiled_grave(game: Game, grave: Grave) -> Grave:
    return replace(grave, blow="", story="", topics=()) if game.veils(*grave.topics) else grave


def _covers(game: Game, harm: Injury | Condition) -> bool:
    loss = (MAIM, topic_of_loss(harm.part)) if harm.maim else ()
    return game.veils(harm.kind, *loss)


def veiled(game: Game, c: Character) -> Character:
    """With a neutral name for each wound that a limit covers. The GM is spared these too."""
    if not game.limits:
        return c
    injuries = tuple(
        replace(injury, name="Lasting harm" if injury.maim else "Injury", kind="", part=None)
        if _covers(game, injury)
        else injury
        for injury in c.injuries
    )
    conditions = tuple(
        replace(condition, name="Hurt", kind="", part=None)
        if _covers(game, condition)
        else condition
        for condition in c.conditions
    )
    return replace(c, injuries=injuries, conditions=conditions)


def known_line(audience: Audience, game: Game, event: Event) -> Line | None:
    """`game` has today's limits, which cover what was logged before they were set."""
    for_gm, limited = knows_all(audience), game.veils(*event.topics, topic_of_loss(event.lost))
    if event.secret and not for_gm:
        return None
    headline, detail = event.headline, event.detail
    story = within_limits(event.story, game.limits) if event.tagged else event.story
    if for_gm:
        # First, so that the GM has seen it before they read the rest aloud.
        veiled = VEILED * (limited and bool(event.story or event.neutral))
        detail = sentences(veiled, detail, event.private)
    elif limited and event.neutral:
        headline, detail = event.neutral
    return Line(
        event.round,
        headline,
        detail,
        "" if limited else story,
        event.handover,
        event.tone,
        event.dice,
        event.secret,
        bool(event.answer),
        event.beat,
        tuple(c.name for c in game.among(event.who) if for_gm or not c.hidden),
        () if limited else event.topics,
    )


def known_prompt(audience: Audience, game: Game, prompt: Prompt) -> Prompt | None:
    """None if it is behind the screen."""
    if knows_all(audience):
        warning = VEILED * game.veils(*prompt.topics)
        return replace(prompt, detail=sentences(warning, prompt.detail)) if warning else prompt
    if prompt.secret:
        return None
    if prompt.neutral and game.veils(*prompt.topics):
        prompt = replace(prompt, title=prompt.neutral[0], detail=prompt.neutral[1])
    if isinstance(prompt, Dice) and (judge := prompt.judge):
        if prompt.private:  # its odds rest on something for the GM alone, such as a monster's HP
            prompt = replace(prompt, judge=None, outcomes=())
        elif prompt.purpose == "pile":
            outcomes = (known_verdict(audience, game, verdict) for verdict in prompt.outcomes)
            prompt = replace(
                prompt,
                judge=lambda total: known_verdict(audience, game, judge(total)),
                outcomes=tuple(dict.fromkeys(outcomes)),
            )
    return replace(prompt, private="")


def own_slots(seat: Seat, prompt: Prompt) -> tuple[int, ...]:
    """The places in the prompt's answer that are theirs to fill."""
    owners = prompt.owners if prompt.open_to_owners else []
    return tuple(slot for slot, owner in enumerate(owners) if owner in seat.characters)


def known_verdict(audience: Audience, game: Game, verdict: str) -> str:
    """Of a wound."""
    return (
        "injury"
        if verdict == "maim" and game.veils(verdict) and not knows_all(audience)
        else verdict
    )
