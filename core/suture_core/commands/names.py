"""Finding whom a typed name means."""

from collections.abc import Sequence
from functools import lru_cache

from suture_core.base.refusal import Refusal, quoted
from suture_core.base.wording import fold, listed
from suture_core.model.character import Character
from suture_core.model.foes import plural

MAX_WORDS_IN_A_NAME = 8
_MAX_SUGGESTED = 4


class Roster:
    def __init__(self, characters: Sequence[Character]) -> None:
        self._people = {fold(c.name): [c] for c in characters}
        self._groups: dict[str, list[Character]] = {}
        for c in characters:
            if c.group:
                members = self._groups.setdefault(fold(c.group), [])
                members += [c] * (c.living and not c.away and c.left != "fled")

    def match(
        self, words: Sequence[str], *, loose: bool, groups: bool
    ) -> tuple[int, list[Character]]:
        """How many of the words are the name, and whom it means. The longest name wins."""
        known = self._people
        if groups:
            plurals = {plural(name): members for name, members in self._groups.items()}
            known = (
                plurals | self._groups | known if fold(words[0]) not in known or loose else known
            )
        for used in range(len(words), 0, -1):
            typed = fold(" ".join(words[:used]))
            if typed in known:
                return used, known[typed]
            if loose and (found := self._begun_by(typed, groups=groups)):
                return used, found
        raise Refusal(f"Nobody is called {quoted(words[0])}.")

    def _begun_by(self, typed: str, *, groups: bool) -> list[Character]:
        stems = typed.split()
        for first in range(MAX_WORDS_IN_A_NAME * bool(stems)):
            whole = [name for name in self._groups if groups and _begins(stems, name, first)]
            fitting = [self._groups[name] for name in whole] + [
                found
                for name, found in self._people.items()
                if _begins(stems, name, first) and fold(found[0].group) not in whole
            ]
            # The hidden are never offered, and never make a beginning ambiguous.
            fitting = [found for found in fitting if not all(c.hidden for c in found)] or fitting
            if fitting[1:]:
                seen = [c.name for found in fitting for c in found[:1] if not c.hidden]
                names = [*seen[:_MAX_SUGGESTED], *["another"] * (len(seen) > _MAX_SUGGESTED)]
                raise Refusal(f"{quoted(typed)} could be {listed(names, 'or') or 'several'}.")
            if fitting:
                return fitting[0]
        return []


def _begins(stems: Sequence[str], name: str, first: int) -> bool:
    """Each stem begins a word of the name, from its `first`. A number has to be whole."""
    words = name.split()[first:]
    if len(stems) > len(words) or (first and stems[0].isdecimal()):
        return False
    return all(
        word == stem if stem[-1].isdecimal() else word.startswith(stem)
        for stem, word in zip(stems, words, strict=False)
    )


@lru_cache(maxsize=2)
def roster_of(characters: tuple[Character, ...]) -> Roster:
    """Kept, since a view tries an action on each of them, and each try reads a name."""
    return Roster(characters)
