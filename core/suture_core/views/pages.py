"""The scenario as the GM consults it: this room's page, the story, and the handouts."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from suture_core.base.wording import sentences, with_a_stop
from suture_core.commands import exploring, secrets
from suture_core.commands.command import Request
from suture_core.model.game import Game
from suture_core.model.scenario import CAPTURES
from suture_core.model.tags import topics_in, within_limits
from suture_core.rules.chain import finds, rooms, scenes
from suture_core.views.narration import Passage, scientist_of, speech_of


class Findable(Struct, frozen=True):
    name: str
    text: str  # for the players
    notes: str  # for the GM
    found: bool
    show: Request
    picture: bytes = b""
    carried: bool = False


class RoomPage(Struct, frozen=True):
    name: str
    passages: tuple[Passage, ...]
    to_find: tuple[Findable, ...]
    footnotes: tuple[Passage, ...]


def _within_limits(game: Game, passages: Iterable[Passage]) -> tuple[Passage, ...]:
    read = (Passage(p.title, within_limits(p.text, game.limits), p.voice) for p in passages)
    return tuple(passage for passage in read if passage.text)


def _findable(game: Game, thing: finds.Thing, notes: str) -> Findable:
    text, notes = (within_limits(each, game.limits) for each in (thing.text, notes))
    picture = b"" if game.veils(*topics_in(thing.text)) else thing.picture
    found = finds.is_found(game, thing)
    return Findable(
        thing.name, text, notes, found, exploring.find(thing.name), picture, thing.carried
    )


_SORTS = {"clue": "A clue.", "weapon": "A weapon.", "equipment": "Broken equipment."}
_USING_ITEMS = "Items have no rules. When one would help, grant advantage on the roll."


def room_page(game: Game) -> RoomPage:
    room, flaw = rooms.room_of(game), scenes.flaw_of(game)
    here = (thing for thing in finds.things_in(game) if thing.room == game.room)
    to_find = [
        _findable(game, thing, sentences(_SORTS.get(thing.sort, ""), thing.notes)) for thing in here
    ]
    if flaw and game.scenario and game.scenario.room_named(flaw.room) == game.room:
        notes = "The fatal flaw. Once it is known, they can try to escape from anywhere."
        read, known = within_limits(flaw.read, game.limits), "flaw" in game.revealed
        to_find.append(Findable(flaw.name, read, notes, known, secrets.reveal("flaw")))
    way_out = "There is a way out here." * (room.way_out and "way out" not in room.notes)
    first = [Passage("For you", sentences(way_out, room.notes))]
    last = [
        Passage(f"{scientist_of(game)}, on coming in", room.line, "scientist"),
        *(Passage("The party carries", item) for item in game.items),
        Passage("The party carries", _USING_ITEMS * bool(game.items)),
    ]
    # A room that they walk into is read from the stage, so its finds can come first.
    aloud = Passage("Read aloud", room.read, "read")
    first, last = (first, [aloud, *last]) if game.room else ([*first, aloud], last)
    return RoomPage(
        room.name, _within_limits(game, first), tuple(to_find), _within_limits(game, last)
    )


def handouts_of(game: Game) -> tuple[Findable, ...]:
    clues = (thing for thing in finds.things_in(game) if thing.sort == "clue")
    return tuple(
        _findable(game, clue, sentences(f"It lies in: {game.route[clue.room or 0]}.", clue.notes))
        for clue in clues
    )


def _capture(game: Game) -> Iterator[Passage]:
    captures = game.scenario.captures if game.scenario else {}
    capture = scenes.rolled(game, "capture", CAPTURES)
    if capture and (scene := captures.get(capture)):
        yield Passage("How they were captured", scene.read, "read")
        yield from (Passage("Ask the players", question, "read") for question in scene.questions)
    else:
        how = game.details.get("capture", "")
        prompt = "Ask each player what they were doing just before it happened, and cut to black."
        yield Passage("How they were captured", sentences(with_a_stop(how), prompt))


def _waking(game: Game) -> Passage:
    return Passage("They wake, sewn together", rooms.room_of(replace(game, room=0)).read, "read")


def opening_scenes(game: Game) -> tuple[Passage, ...]:
    """Those that the players have heard once play has begun."""
    heard = (next(_capture(game)), _waking(game))
    return _within_limits(game, (passage for passage in heard if passage.voice == "read"))


def _opening(game: Game) -> Iterator[Passage]:
    """What is read before the first round, in order."""
    yield from _capture(game)
    yield _waking(game)
    if speech := speech_of(game):
        yield Passage(f"{scientist_of(game)}'s speech", speech, "scientist")
    else:
        cues = (game.details.get(key, "") for key in ("disposition", "motive"))
        prompt = "Tell them what has been done, why, and how proud you are of it."
        yield Passage(
            "The Scientist's speech", sentences(*(f"{cue}." for cue in cues if cue), prompt)
        )


def story_of(game: Game) -> tuple[Passage, ...]:
    """What the GM needs to know to run the scenario, and then its opening."""
    scenario, flaw = game.scenario, scenes.flaw_of(game)
    facts = (game.details.get(key, "") for key in ("disposition", "motive", "fame"))
    manner = sentences(scenario.scientist.notes if scenario else "", *(f"{f}." for f in facts if f))
    weakness = sentences(f"{flaw.name}, found in: {flaw.room}.", flaw.notes) if flaw else ""
    passages = [
        Passage("What is really going on", scenario.notes if scenario else ""),
        Passage(scientist_of(game), manner),
        Passage("The fatal flaw", weakness or game.details.get("flaw", "")),
    ]
    return _within_limits(game, (*passages, *_opening(game)))
