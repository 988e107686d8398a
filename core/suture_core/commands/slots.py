"""The kinds of argument that a command takes. Each can read, write and complete itself."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any

from msgspec import Struct

from suture_core.base import syntax
from suture_core.base.refusal import Refusal, quoted
from suture_core.commands.names import MAX_WORDS_IN_A_NAME, roster_of
from suture_core.model.character import Character
from suture_core.model.game import Game
from suture_core.model.notation import Amount, parse_amount
from suture_core.model.table import MAX_LABEL


class Arguments:
    """The words after a command's name, taken from the left."""

    def __init__(self, game: Game, usage: str, given: list[str], *, loose: bool = False) -> None:
        self.game, self.left = game, given
        self.took_a_name = False
        self._loose = loose  # a name may be cut short, or run over several words
        self.last = ""  # the word that was taken last
        self._usage = usage

    def refusal(self, problem: str) -> Refusal:
        return Refusal(f"{problem} The form is: {self._usage}")

    def word(self) -> str:
        if not self.left:
            raise self.refusal("Something is missing.")
        self.last = self.left.pop(0)
        return self.last

    def characters(self, *, groups: bool = True) -> list[Character]:
        """Whom the next name means: one character, or with `groups`, perhaps a whole group."""
        self.took_a_name = True
        words = [self.word(), *self.left[: MAX_WORDS_IN_A_NAME * self._loose]]
        roster = roster_of(self.game.characters)
        used, found = roster.match(words, loose=self._loose, groups=groups)
        del self.left[: used - 1]
        return list(found)

    def character(self) -> Character:
        [found] = self.characters(groups=False)
        self.last = found.name
        return found

    def rest(self) -> list[str]:
        rest, self.left = self.left, []
        return rest

    def done(self) -> None:
        if self.left:
            raise self.refusal(f"{quoted(self.left[0])} is one word too many.")


# Given the game and the words before, what the next word could be.
Offers = Callable[[Game, Sequence[str]], Iterable[str]]


class Slot(Struct, frozen=True):
    """Stands in a parameter's annotation, as in `Annotated[int, number(…)]`."""

    usage: str
    read: Callable[[Arguments], Any]
    write: Callable[[Any], Iterable[object]] = lambda value: [value]
    offers: Offers = lambda game, before: ()


def number(usage: str, what: str, low: int, high: int) -> Slot:
    return Slot(usage, lambda given: syntax.number(given.word(), what, low, high))


def text(usage: str, what: str, most: int) -> Slot:
    return Slot(usage, lambda given: syntax.text(given.word(), what, most))


def sentence(what: str, most: int, *, required: bool = False) -> Slot:
    """All the words that are left, as one text."""

    def read(given: Arguments) -> str:
        first = [given.word()] if required else []
        return syntax.text(" ".join([*first, *given.rest()]), what, most)

    return Slot(
        "TEXT" if required else "[TEXT]", read, lambda said: [said] * bool(said or required)
    )


def one_of(usage: str, what: str, options: Iterable[str] | Offers) -> Slot:
    offers: Offers = options if callable(options) else lambda game, before: options

    def read(given: Arguments) -> str:
        known = offers(given.game, [given.last])
        return syntax.one_of(given.word(), what, known)

    return Slot(usage, read, offers=offers)


def flag(word: str) -> Slot:
    """A last word that is either there or not."""

    def read(given: Arguments) -> bool:
        return bool(given.left and syntax.one_of(given.word(), "The last word", [word]))

    return Slot(f"[{word}]", read, lambda on: [word] * on, lambda game, before: [word])


def optional(slot: Slot, after: Sequence[str] = ()) -> Slot:
    """None if no word is left. With `after`, it follows those words, and no others."""

    def read(given: Arguments) -> object:
        wanted = given.last.lower() in after if after else given.left
        return slot.read(given) if wanted else None

    def write(value: object) -> Iterable[object]:
        return () if value is None else slot.write(value)

    return Slot(f"[{slot.usage}]", read, write, slot.offers)


def keyed(key: str, what: str, low: int, high: int) -> Slot:
    """An optional last word such as `hp=2`."""

    def read(given: Arguments) -> int | None:
        if not (given.left and given.left[0].lower().startswith(f"{key}=")):
            return None
        return syntax.number(given.word().partition("=")[2], what, low, high)

    def write(value: int | None) -> list[str]:
        return [] if value is None else [f"{key}={value}"]

    return Slot(f"[{key}=N]", read, write, lambda game, before: [f"{key}="])


def several(slot: Slot, *, required: bool = False) -> Slot:
    """All the words that are left."""

    def read(given: Arguments) -> list[object]:
        values = [slot.read(given)] if required else []
        while given.left:
            values.append(slot.read(given))
        return values

    def write(values: Iterable[object]) -> list[object]:
        return [word for value in values for word in slot.write(value)]

    return Slot(f"{slot.usage}…" if required else f"[{slot.usage}…]", read, write, slot.offers)


def labels(what: str, most: int) -> Slot:
    """A list of names, less any that are empty."""
    each = several(text("TEXT", what, MAX_LABEL))

    def read(given: Arguments) -> tuple[str, ...]:
        names = each.read(given)
        if len(names) > most:
            raise Refusal(f"That is {len(names)}, and the limit is {most}.")
        return tuple(filter(None, names))

    return Slot(each.usage, read, each.write)


def _read_present(given: Arguments) -> Character:
    character = given.character()
    if character.away:
        raise Refusal(f"{character.name} is away from the table.")
    return character


def _names(game: Game, before: Sequence[str]) -> list[str]:
    return [character.name for character in game.characters]


ANYONE = Slot("NAME", Arguments.character, lambda c: [c.name], _names)
PRESENT = Slot("NAME", _read_present, ANYONE.write, _names)

Anyone = Annotated[Character, ANYONE]
Present = Annotated[Character, PRESENT]
Kind = Annotated[str, one_of("KIND", "The kind of damage", lambda game, before: game.kinds)]
Damage = Annotated[Amount, Slot("AMOUNT", lambda given: parse_amount(given.word()))]
AnyDice = Annotated[Amount, Slot("DICE", lambda given: parse_amount(given.word()))]
