"""Clues and items: where the deal has put them, and finding them."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from suture_core.base.refusal import one_more
from suture_core.base.wording import fold
from suture_core.model.beside import without_handout
from suture_core.model.game import MAX_ITEMS, Game
from suture_core.model.scenario import Find
from suture_core.rules.chain.scenes import flaw_of, shuffled
from suture_core.rules.play import Play

Sort = Literal["clue", "weapon", "equipment", "earlier", "own"]
# For a game with no scenario, taken in turn by round.
_PLAIN: dict[Sort, tuple[str, ...]] = {
    "equipment": ("A telephone with no charge", "A ring of unmarked keys", "A torch with no bulb"),
    "weapon": ("A scalpel", "A bone saw", "A steel drip stand"),
}


class Thing(Struct, frozen=True):
    sort: Sort  # "own" is one of a room's own
    name: str
    text: str = ""
    notes: str = ""
    picture: bytes = b""
    carried: bool = False
    room: int | None = None  # where it lies, unless only a boon can turn it up


def things_in(game: Game) -> list[Thing]:
    """All that the scenario has to find. Each is dealt to the emptiest room that it suits."""
    scenario = game.scenario
    if scenario is None:
        return []
    dealt: Counter[int] = Counter()

    def deal(name: str, suits: tuple[str, ...]) -> int:
        named = [room for room in map(scenario.room_named, suits) if room is not None]
        rooms = named or list(range(1, len(scenario.rooms))) or [0]
        room = min(rooms, key=lambda room: (dealt[room], shuffled(game, f"{name} {room}")))
        dealt[room] += 1
        return room

    def of(sort: Sort, find: Find, room: int | None) -> Thing:
        return Thing(sort, find.name, find.text, carried=find.carried, room=room)

    things = []
    for index, clue in enumerate(scenario.clues):
        name = clue.title(index)
        things.append(
            Thing("clue", name, clue.text, clue.notes, clue.picture, room=deal(name, clue.rooms))
        )
    things += [of("weapon", each, deal(each.name, each.rooms)) for each in scenario.weapons]
    things += [of("equipment", each, deal(each.name, each.rooms)) for each in scenario.equipment]
    things += [of("earlier", each, None) for each in scenario.earlier]
    rooms = enumerate(scenario.rooms)
    return things + [of("own", each, number) for number, room in rooms for each in room.finds]


def is_found(game: Game, thing: Thing) -> bool:
    return fold(thing.name) in game.found


def boon_offers(game: Game, sort: Sort) -> list[Thing]:
    """The best first. Clues come in the scenario's order, so that its mystery unfolds."""
    left = [thing for thing in things_in(game) if thing.sort == sort and not is_found(game, thing)]
    if left:
        return (
            left if sort == "clue" else sorted(left, key=lambda thing: shuffled(game, thing.name))
        )
    names = _PLAIN.get(sort, ())
    start = (game.round - 1) % max(1, len(names))
    return [Thing(sort, name, carried=True) for name in names[start:] + names[:start]]


def mark_found(play: Play, name: str) -> None:
    if play.game.scenario and fold(name) not in play.game.found:
        play.set(found=(*play.game.found, fold(name)))


def find(play: Play, thing: Thing, *, anew: bool = False) -> None:
    """A clue goes up on the display. What was found before is only shown again, unless `anew`."""
    again = is_found(play.game, thing) and not anew
    mark_found(play, thing.name)
    if thing.carried and not again:
        play.set(items=one_more(play.game.items, thing.name, MAX_ITEMS, "The party's items"))
    if thing.sort == "clue":
        play.game = without_handout(play.game)
        play.set(handout=thing.text, handout_title=thing.name, picture=thing.picture)
        play.set(clues_shown=tuple(dict.fromkeys((*play.game.clues_shown, thing.name))))
    play.log(
        f"{'A clue' if thing.sort == 'clue' else 'Found'}: {thing.name}",
        story=thing.text,
        tagged=True,
        tone="good",
        beat="clue" if thing.sort == "clue" else "find",
        handout="up" if thing.sort == "clue" else "",
        secret=again and thing.sort == "clue",
    )


def reveal_flaw(play: Play) -> None:
    game, scene = play.game, flaw_of(play.game)
    play.set(revealed=tuple(sorted({*game.revealed, "flaw"})))
    flaw = game.details.get("flaw") or "The GM says what it is."
    detail, story = (flaw, scene.read) if scene and scene.read and not game.outcome else ("", flaw)
    headline = "The fatal flaw is revealed"
    play.log(headline, detail, story=story, tagged=bool(detail), tone="good", beat="flaw")
