"""What is amiss in a scenario that can still be played."""

import re
from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from suture_core.base.refusal import quoted
from suture_core.model.scenario import Scenario
from suture_core.model.tags import topics_in, within_limits
from suture_core.scenarios.boxes import overlap
from suture_core.scenarios.places import NAMES, ROOM_LINKS, Place, field_of, in_words, texts
from suture_core.scenarios.topics import TOPICS

# What is left of a tag that did not match. Other brackets, such as "[illegible]", are only text.
_BROKEN_TAG = re.compile(rf"\[[\w, -]{{1,200}}:|\[ *(?:{'|'.join(TOPICS)})\b", re.IGNORECASE)
_NAMELESS = ("clues", "scientist")  # these can do without a name


class Problem(Struct, frozen=True):
    text: str
    place: Place


def problems(scenario: Scenario) -> list[Problem]:
    return [*_in_the_plan(scenario), *_in_the_text(scenario)]


def _in_the_plan(scenario: Scenario) -> Iterator[Problem]:
    rooms, reached = scenario.rooms, scenario.distances()
    for number, room in enumerate(rooms):
        if number not in reached:
            text = f"{quoted(room.name)} cannot be reached from {quoted(rooms[0].name)}."
            yield Problem(f"{text} Give it a door.", ("rooms", number))
    if not any(rooms[number].way_out for number in reached):
        text = "No room that the party can reach has a way out."
        yield Problem(text, ("rooms", max(reached, key=reached.__getitem__), "way_out"))
    for (_, one), (number, other) in combinations(enumerate(rooms), 2):
        if one.box and other.box and overlap(one.box, other.box):
            text = f"{quoted(one.name)} and {quoted(other.name)} overlap on the plan."
            yield Problem(text, ("rooms", number))


def _in_the_text(scenario: Scenario) -> Iterator[Problem]:
    names = [room.name for room in scenario.rooms]
    for place, text in texts(scenario):
        if not text.strip() and field_of(place) in ("name", "to") and place[0] not in _NAMELESS:
            lack = "say what it tries to do" if field_of(place) == "to" else "it needs a name"
            yield Problem(f"In {in_words(place[:-1], names)}: {lack}.", place)
        elif cause := _amiss(scenario, field_of(place), text):
            where = in_words(place[:-1] if field_of(place) == "rooms" else place, names)
            yield Problem(f"In {where}: {cause}.", place)


def _amiss(scenario: Scenario, field: str, text: str) -> str:
    if field in ROOM_LINKS:
        unknown = text and scenario.room_named(text) is None
        return f"there is no room called {quoted(text)}" if unknown else ""
    if "[" not in text:
        return ""
    if field in NAMES:
        return "a name takes no tags, as it is always shown" if _BROKEN_TAG.search(text) else ""
    if misspelt := sorted(topics_in(text).difference(TOPICS)):
        return f"the tag {quoted(misspelt[0])} is not a topic that a table can limit"
    if broken := _BROKEN_TAG.search(within_limits(text, ())):
        return f"the tag {quoted(broken[0])} is not closed, or is not in the form [topic: words]"
    return ""
