"""Dice as they are typed: which slot is next, and what the keys so far add up to."""

from suture_core.base.refusal import Refusal
from suture_core.base.wording import counted
from suture_core.prompts.roll import Dice, Hand, check_face, check_total, total_range

_NO_TOTAL = "This roll needs each die, not a total."
_ROLLED_STAND = "Dice that were rolled for you stand. Only the GM can change them."


class DiceEntry:
    def __init__(self, prompt: Dice, gm_virtual: bool = False) -> None:
        self.prompt = prompt
        self.slots = prompt.slots
        self.faces = [0] * len(self.slots)
        self.virtual = [
            bool(hand.owner and hand.owner.virtual) or (gm_virtual and not owner)
            for hand, owner in zip(self.slots, prompt.owners, strict=True)
        ]
        self.digits = ""  # of a number that may go on
        self.totals: list[str] | None = None  # those finished so far, while taking totals
        self._by_colour = False
        self._rolled: set[int] = set()  # the slots whose faces were rolled virtually
        self.cursor: int | None = None
        self._move_on(-1)

    @property
    def summed(self) -> list[list[Hand]]:
        """The hands behind each total that is wanted."""
        hands = list(self.prompt.hands)
        return [[hand] for hand in hands] if self._by_colour else [hands]

    @property
    def complete(self) -> bool:
        if self.totals is not None:
            return len(self.totals) == len(self.summed)
        return not self.digits and not self.missing()

    @property
    def all_in(self) -> bool:
        """Whether the last die that anyone will type has been."""
        return self.complete and (self.cursor is None or self.totals is not None)

    @property
    def total(self) -> int | None:
        """With its modifiers, once the roll has been given as a total."""
        if self.totals is None or not self.complete:
            return None
        return self.prompt.read(" ".join(f"={total}" for total in self.totals)).total

    def was_rolled(self, slot: int) -> bool:
        return slot in self._rolled and bool(self.faces[slot])

    def missing(self) -> list[int]:
        return [n for n, face in enumerate(self.faces) if not face and not self.virtual[n]]

    def _move_on(self, after: int) -> None:
        """To the next real die. If every die is virtual, they can still be typed instead."""
        empty = self.missing()
        if all(self.virtual):
            empty = [n for n, face in enumerate(self.faces) if not face]
        self.cursor = next((n for n in empty if n > after), empty[0] if empty else None)

    def point_at(self, slot: int) -> None:
        if self.totals is None:
            self._finish_number()
            self.cursor = max(0, min(len(self.slots) - 1, slot))

    def step(self, by: int) -> None:
        if self.digits and by > 0:
            self._finish_number()
        else:
            self.point_at((len(self.slots) if self.cursor is None else self.cursor) + by)

    def put(self, face: int) -> None:
        if self.cursor is None:
            raise Refusal("Every die is in. Enter confirms, and Backspace steps back.")
        check_face(face, self.slots[self.cursor].sides)
        self.faces[self.cursor], self.digits = face, ""
        self._rolled.discard(self.cursor)
        self._move_on(self.cursor)

    def pick(self, face: int) -> None:
        """By mouse. With only one die, a second click can mean nothing but a correction."""
        if len(self.slots) == 1:
            self.cursor = 0
        self.put(face)

    def fill(self, slot: int, face: int, *, rolled: bool = False) -> None:
        """A die from anywhere but the GM's keys, which stay where they are if they can."""
        if self.totals is not None:
            raise Refusal("This roll is being taken as a total.")
        check_face(face, self.slots[slot].sides)
        self.faces[slot] = face
        (self._rolled.add if rolled else self._rolled.discard)(slot)
        if self.cursor == slot:
            self.digits = ""
            self._move_on(slot)

    def fill_total(self, total: int) -> None:
        if not self.prompt.takes_total:
            raise Refusal(_NO_TOTAL)
        if self.totals:
            raise Refusal("The total is already in.")
        if any(map(self.was_rolled, self._rolled)):
            raise Refusal(_ROLLED_STAND)
        self.totals = [str(check_total(str(total), self.prompt.hands))]
        self._by_colour, self.digits = False, ""

    def take_back(self, slot: int) -> None:
        """A player's real die, or their total, which was tapped in wrongly."""
        if self.totals is not None:
            self.totals, self.digits = None, ""
        elif self.was_rolled(slot):
            raise Refusal(_ROLLED_STAND)
        else:
            self.faces[slot] = 0
            self.cursor = slot if self.cursor is None else self.cursor

    def take_faces_from(self, other: "DiceEntry") -> None:
        """Each person keeps the dice that they have rolled, as far as they still have slots."""
        alike = self.prompt.owners == other.prompt.owners  # then each die keeps its own slot
        typed = [pair for pair in enumerate(other.prompt.owners) if alike or other.faces[pair[0]]]
        for slot, owner in enumerate(self.prompt.owners):
            if pair := next((pair for pair in typed if pair[1] == owner), None):
                typed.remove(pair)
                if face := other.faces[pair[0]]:
                    self.fill(slot, face, rolled=other.was_rolled(pair[0]))

    def type_digit(self, digit: int) -> None:
        if self.totals is not None:
            self._type_total(self.totals, digit)
            return
        sides = self.slots[self.cursor].sides if self.cursor is not None else 0
        typed = self.digits + str(digit)
        if sides < 10:
            self.put(digit)
        elif (sides, typed) in ((10, "0"), (100, "00")):
            self.put(sides)  # as it is printed on the die
        elif self.digits and int(typed) > sides and digit and self.missing()[1:]:
            self._finish_number()  # "1" "5" on two d12s is two dice
            self.type_digit(digit)
        elif int(typed) * 10 > sides or len(typed) >= len(str(sides)):
            self.digits = ""
            self.put(int(typed))
        else:
            self.digits = typed

    def _type_total(self, totals: list[str], digit: int) -> None:
        if self.complete:
            raise Refusal("The total is in. Enter confirms, and Backspace steps back.")
        self.digits = str(int(self.digits + str(digit)))
        if int(self.digits) * 10 > total_range(self.summed[len(totals)])[-1]:
            self._finish_number()

    def _finish_number(self) -> None:
        digits, self.digits = self.digits, ""
        if digits and self.totals is None:
            self.put(int(digits))
        elif digits and self.totals is not None:
            self.totals.append(str(check_total(digits, self.summed[len(self.totals)])))

    def back(self) -> None:
        if self.digits:
            self.digits = self.digits[:-1]
        elif self.totals is not None:
            self.totals = self.totals[:-1] if self.totals else None
        else:
            here = len(self.slots) if self.cursor is None else self.cursor
            filled = [n for n, face in enumerate(self.faces) if face]
            if filled:
                self.cursor = max((n for n in filled if n <= here), default=filled[-1])
                self.faces[self.cursor] = 0

    def switch_totals(self) -> None:
        """From dice to one total, then for a pile to a total a colour, then back to dice."""
        if not self.prompt.takes_total:
            raise Refusal(_NO_TOTAL)
        colours = sum(hand.colour is not None for hand in self.prompt.hands)
        if self.totals is None:
            self.totals, self._by_colour = [], False
        elif colours > 1 and not self._by_colour:
            self.totals, self._by_colour = [], True
        else:
            self.totals = None
        self.digits = ""

    def answer(self, *, roll_the_rest: bool = False) -> str | None:
        """What to send. None if this only finished a number, and more are wanted."""
        was_typing = bool(self.digits)
        self._finish_number()
        if self.totals is not None:
            if self.complete:
                return " ".join(f"={total}" for total in self.totals)
            if was_typing:
                return None
            raise Refusal("Type the total, or press Backspace to go back to the dice.")
        if (missing := self.missing()) and not roll_the_rest:
            if was_typing:
                return None
            count = counted(len(missing), "die is", "dice are")
            raise Refusal(f"{count} still to be typed. Space rolls the rest.")
        return " ".join(f"{f or '?'}{'v' * self.was_rolled(n)}" for n, f in enumerate(self.faces))
