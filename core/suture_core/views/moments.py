"""A result as the television tells it: one moment after another."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from suture_core.views.scene import Card, Line

PAGE = 400  # letters of story on one screen
_GOES_ON = "\u00a0…"  # or the first page of an ending is taken for all of it
TOLD_ALONE = 130  # a longer story has the screen to itself, whatever it is about
_ON_THE_BOARD = ("", "bookkeeping", "chosen", "cleared", "hit", "clue")  # a clue is a handout
_BREAK = re.compile(r"(?<=[.!?…])\s+|(?<=[.!?][\"”’])\s+|\s*\n\s*")


class Moment(Struct, frozen=True):
    """One line that takes the whole screen, or some lesser ones that share the board."""

    lines: tuple[Line, ...]
    staged: bool

    @property
    def seconds(self) -> float:
        """Long enough to read aloud."""
        if not self.staged:
            return 1.6 + 0.4 * len(self.lines)
        [line] = self.lines
        return 3 + 0.33 * len(f"{line.headline} {line.story} {line.detail}".split())


def moments_of(lines: Sequence[Line], cards: Sequence[Card]) -> list[Moment]:
    monsters = {card.name for card in cards if not card.look}
    moments: list[Moment] = []
    for line in map(as_told, lines):
        grave = line.beat not in _ON_THE_BOARD and not (line.who and monsters.issuperset(line.who))
        if grave or (len(line.story) > TOLD_ALONE and line.beat != "clue"):
            *first, last = _pages(line.story)
            pages = (*(f"{page.rstrip()}{_GOES_ON}" for page in first), last)
            moments += [Moment((replace(line, story=page),), True) for page in pages]
        elif moments and not moments[-1].staged:
            moments[-1] = Moment((*moments[-1].lines, line), False)
        else:
            moments.append(Moment((line,), False))
    return moments


def as_told(line: Line) -> Line:
    """The GM's narration is logged as a headline, however long it is."""
    narrated = len(line.headline) > TOLD_ALONE and not (line.beat or line.story or line.detail)
    return replace(line, headline="", story=line.headline) if narrated else line


def _pages(story: str) -> Iterator[str]:
    """Of much the same length, and parted between sentences where that is possible."""
    even = len(story) / (len(story) // PAGE + 1)
    page = ""
    for sentence in _BREAK.split(story):
        if page and (len(page) >= even or len(page) + len(sentence) >= PAGE):
            yield page
            page = ""
        page = f"{page} {sentence}".strip()
        while len(page) > PAGE:
            end = page.rfind(" ", PAGE // 2, PAGE) + 1 or PAGE
            yield page[:end]
            page = page[end:]
    yield page


def already_told(before: Sequence[Line], now: Sequence[Line]) -> int:
    """How many lines of a result were in the one before, though a limit may have reworded them."""

    def same(one: Line, other: Line) -> bool:
        facts = [(line.round, line.beat, line.who, line.dice, line.tone) for line in (one, other)]
        words = [(line.headline, line.detail) for line in (one, other)]
        return facts[0] == facts[1] and (words[0] == words[1] or one.topics != other.topics)

    continues = len(before) <= len(now) and all(map(same, before, now))
    return len(before) if continues else 0
