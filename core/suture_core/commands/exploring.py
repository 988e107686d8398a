"""The commands of the lab: choosing a scenario, moving through it, and finding things."""

from collections.abc import Sequence
from typing import Annotated

from suture_core.base import syntax
from suture_core.base.refusal import Refusal, quoted
from suture_core.base.wording import fold, listed
from suture_core.commands.command import command
from suture_core.commands.embedded import embed
from suture_core.commands.slots import Anyone, Arguments, Slot, labels, optional, text
from suture_core.model.character import MAX_NAME, MAX_TEXT
from suture_core.model.game import MAX_DEAL, Game
from suture_core.model.scenario import MAX_ROOMS, Scenario
from suture_core.model.table import MAX_LABEL
from suture_core.rules.chain import finds, rooms
from suture_core.rules.chain.stats import set_detail
from suture_core.rules.play import Play


def _read_scenario(given: Arguments) -> Scenario:
    from suture_core.scenarios.files import decode

    return decode(given.word().removeprefix("data=").encode(), "The scenario")


def _scenarios(game: Game, before: Sequence[str]) -> list[str]:
    from suture_core.scenarios import library

    return [each.name for each in library.built_in()] + [each.name for each in library.kept()]


def _read_deal(given: Arguments) -> int:
    if not given.left[0].startswith("deal="):
        raise given.refusal(f"{quoted(given.left[0])} is one word too many.")
    return syntax.number(given.word().removeprefix("deal="), "The deal", 0, MAX_DEAL)


@command("chain", name="scenario")
def use_scenario(
    play: Play,
    scenario: Annotated[Scenario, Slot("NAME_OR_FILE", _read_scenario, embed, _scenarios)],
    deal: Annotated[
        int | None, optional(Slot("deal=N", _read_deal, lambda n: [f"deal={n}"]))
    ] = None,
) -> None:
    """Play a scenario, with the party in its first room."""
    drop_scenario(play)
    rooms.back_to_the_start(play)
    route = tuple(room.name for room in scenario.rooms)
    play.set(scenario=scenario, deal=deal or 0, route=route, seen=(0,), entered_in=None)
    play.set(title=play.game.title or scenario.name[:MAX_NAME])
    if scenario.scientist.name:
        set_detail(play, "scientist", scenario.scientist.name)
    if scenario.lab:
        set_detail(play, "lab", play.game.tables["lab"].row(scenario.lab).text[:MAX_TEXT])
    play.log(f"Scenario: {scenario.name}", secret=True)


def drop_scenario(play: Play) -> None:
    """With the title, the Scientist and the lab that it brought."""
    game, old = play.game, play.game.scenario
    if old:
        title = "" if game.title == old.name[:MAX_NAME] else game.title
        play.set(scenario=None, deal=0, found=(), clues_shown=(), next_obstacle="", title=title)
        if not game.round:
            for key in ("scientist", "lab"):
                set_detail(play, key, "")


@command("chain")
def route(play: Play, names: Annotated[Sequence[str], labels("A room", MAX_ROOMS)]) -> None:
    """Name the lab's rooms, in order, in place of any scenario."""
    game = play.game
    known = {game.route[room] for room in game.seen if room < len(game.route)}
    unseen = set(game.route) - known
    # An edit must not show the players a room: they have seen up to the first that is unseen.
    seen = min(len(game.seen), next((n for n, r in enumerate(names) if r in unseen), len(names)))
    room = next(
        (n for n, r in enumerate(names) if r == game.place), min(game.room, max(0, seen - 1))
    )
    drop_scenario(play)
    passed = tuple(range(max(room + 1, seen)))
    play.set(route=names, room=room, seen=passed, walked=passed, obstacle_room=room)
    play.log("The route changes", " → ".join(names), secret=True)


def _next_door(game: Game, before: Sequence[str]) -> list[str]:
    lab = rooms.lab_of(game)
    return [game.route[room] for room in lab.doors[game.room]] if lab else []


def _whole_name(given: Arguments) -> str:
    """A name with spaces needs no quotes here."""
    return " ".join([given.word(), *given.rest()])


@command("chain")
def go(play: Play, name: Annotated[str, Slot("ROOM", _whole_name, offers=_next_door)]) -> None:
    """Move the party through a door."""
    game, lab = play.game, rooms.lab_of(play.game)
    named = [room for room, each in enumerate(game.route) if fold(each) == fold(name)]
    if not named and name.isascii() and name.isdigit() and 0 < int(name[:9]) <= len(game.route):
        named = [int(name) - 1]
    if not (lab and named):
        doors = listed(_next_door(game, ())) or "nowhere"
        raise Refusal(f"There is no room called {quoted(name)}. From here, doors lead to {doors}.")
    rooms.go(play, next((room for room in named[::-1] if room in lab.doors[game.room]), named[0]))


def _lying_here(game: Game, before: Sequence[str]) -> list[str]:
    return [thing.name for thing in finds.things_in(game) if thing.room == game.room]


@command("chain", mid_prompt=True, after_end=True)
def find(play: Play, name: Annotated[str, Slot("THING", _whole_name, offers=_lying_here)]) -> None:
    """Show the party a clue or an item of the scenario, wherever it lies."""
    named = [thing for thing in finds.things_in(play.game) if fold(thing.name) == fold(name)]
    if not named:
        raise Refusal(f"This game's scenario has nothing called {quoted(name)}.")
    finds.find(play, next((thing for thing in named if thing.room == play.game.room), named[0]))


@command("chain", mid_prompt=True, after_end=True)
def confide(
    play: Play, finder: Anyone, name: Annotated[str, text("CLUE", "The clue", MAX_LABEL)]
) -> None:
    """Count a clue as found by one character, without showing it to the table."""
    clues = (thing for thing in finds.things_in(play.game) if thing.sort == "clue")
    clue = next((clue for clue in clues if fold(clue.name) == fold(name)), None)
    if clue is None:
        raise Refusal(f"This game's scenario has no clue called {quoted(name)}.")
    finds.mark_found(play, clue.name)
    headline = f"{finder.name} alone finds a clue: {clue.name}"
    play.log(headline, story=clue.text, tagged=True, who=[finder], secret=True)
