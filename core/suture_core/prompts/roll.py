"""A prompt for dice, and the roll that answers it."""

import re
from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct

from suture_core.base.refusal import Refusal, quoted
from suture_core.base.wording import counted, listed, signed
from suture_core.model.character import Character, Colour
from suture_core.model.events import Die
from suture_core.model.formula import Keep as Keep
from suture_core.prompts.prompt import Prompt, owner_id

_FACE = re.compile(r"(-?[0-9]{1,9})(v?)")
_RUN_TOGETHER = re.compile(r"[0-9?]+")
_FATE_FACES = {"-": "1", "−": "1", "0": "2", "+": "3", "?": "?"}
_LONGEST_SUM = 10  # dice written out one by one in the log
PAIN_COUNTED = "Pain is counted"


class Hand(Struct, frozen=True):
    """The dice that one person throws, or one colour of a pile."""

    count: int = 1
    sides: int = 6
    owner: Character | None = None  # None is the GM
    colour: Colour | None = None
    keep: Keep = "all"
    pain: int = 0  # what Pain adds to the kept dice; negative where it takes away
    pain_means: str = ""  # said in place of that number, where the face needed allows for it
    opposing: bool = False  # counts against the total
    fate: bool = False  # the faces 1, 2 and 3 stand for −, blank and +

    @property
    def kept_count(self) -> int:
        return self.count if self.keep == "all" else 1

    def kept(self, faces: Sequence[int]) -> int:
        if self.keep == "all":
            return sum(faces)
        return min(faces) if self.keep == "lower" else max(faces)

    def worth(self, kept: int) -> int:
        value = kept + self.pain - 2 * self.kept_count * self.fate
        return -value if self.opposing else value


class Dice(Prompt, frozen=True, kw_only=True):
    """Says all that a roll is for, so the slots, the odds and the rule share one account of it."""

    hands: tuple[Hand, ...]
    bonus: int = 0
    judge: Callable[[int], str] | None = None  # what a total means
    outcomes: tuple[str, ...] = ()  # the verdicts whose odds are always stated
    each: bool = False  # every hand is judged alone
    takes_total: bool = False
    need: str = ""
    personal: bool = True  # if not, its faces still fit when a fix hands the roll to someone else

    @property
    def key(self) -> str:
        if not self.personal:
            return self.purpose
        throws = (f"{h.owner.id if h.owner else 0}x{h.count}d{h.sides}" for h in self.hands)
        if any(hand.colour for hand in self.hands):
            # A pile is summed, so its faces still fit when only its colours have changed.
            return f"{super().key}:{len(self.slots)}"
        return f"{super().key}:{','.join(throws)}"

    @property
    def slots(self) -> list[Hand]:
        """The hand of each die, in the order in which they are typed."""
        return [hand for hand in self.hands for _ in range(hand.count)]

    @property
    def owners(self) -> list[int]:
        return [owner_id(hand.owner) for hand in self.slots]

    @property
    def modifier(self) -> int:
        """All that is added to the kept dice."""
        return self.bonus + sum(hand.worth(0) for hand in self.hands)

    def by_hand(self, faces: Sequence[int]) -> list[Sequence[int]]:
        groups, start = [], 0
        for hand in self.hands:
            groups.append(faces[start : start + hand.count])
            start += hand.count
        return groups

    def settle(self, typed: list[str], random: Random) -> str:
        answer = " ".join(typed).replace(",", " ").lower()
        if not answer.lstrip().startswith("="):
            slots = self.slots
            faces = answer.split() if typed else ["?"] * len(slots)
            if all(hand.fate for hand in slots) and set("".join(faces)) <= _FATE_FACES.keys():
                faces = [_FATE_FACES[sign] for sign in "".join(faces)]
            if len(slots) > 1 and len(faces) == 1 and _RUN_TOGETHER.fullmatch(faces[0]):
                if any(hand.sides > 9 for hand in slots):
                    raise Refusal("Put spaces between dice that have over 9 sides.")
                faces = list(faces[0])
            self._check_count(len(faces))
            answer = " ".join(
                f"{random.randint(1, hand.sides)}v" if face == "?" else face
                for face, hand in zip(faces, slots, strict=True)
            )
        self.read(answer)
        return answer

    def read(self, answer: str) -> "Roll":
        if answer.startswith("="):
            return Roll(self, (), self._read_totals(answer.replace("=", " ").split()))
        faces = answer.split()
        self._check_count(len(faces))
        dice = []
        for face, hand in zip(faces, self.slots, strict=True):
            match = _FACE.fullmatch(face)
            if not match:
                raise Refusal(f"{quoted(face)} is not the face of a die.")
            check_face(int(match[1]), hand.sides)
            dice.append(Die(int(match[1]), hand.sides, hand.colour, bool(match[2])))
        groups = self.by_hand([die.face for die in dice])
        return Roll(self, tuple(dice), tuple(map(Hand.kept, self.hands, groups)))

    def _check_count(self, count: int) -> None:
        if count != (wanted := sum(hand.count for hand in self.hands)):
            raise Refusal(f"This roll takes {counted(wanted, 'die', 'dice')}, not {count}.")

    def _read_totals(self, totals: list[str]) -> tuple[int, ...]:
        """One total for everything, or one for each colour of a pile."""
        if not self.takes_total:
            raise Refusal("This roll needs each die, not a total.")
        if len(totals) == 1:
            return (check_total(totals[0], self.hands),)
        if len(totals) != len(self.hands) or not self.hands[0].colour:
            raise Refusal("Give one total, or for a pile one total for each colour.")
        return tuple(check_total(t, [hand]) for t, hand in zip(totals, self.hands, strict=True))


class Roll(Struct, frozen=True):
    prompt: Dice
    dice: tuple[Die, ...]  # none, where totals were given
    kept: tuple[int, ...]  # a number for each hand, or one for them all

    @property
    def total(self) -> int:
        if len(self.kept) < len(self.prompt.hands):
            return self.kept[0] + self.prompt.modifier
        return sum(map(Hand.worth, self.prompt.hands, self.kept)) + self.prompt.bonus

    @property
    def verdict(self) -> str:
        return self.prompt.judge(self.total) if self.prompt.judge else ""

    def total_of(self, index: int) -> int:
        """One hand's own total, where each is judged alone."""
        return self.prompt.hands[index].worth(self.kept[index]) + self.prompt.bonus

    def working_of(self, index: int) -> str:
        """One hand's dice and Pain, in words."""
        hand = self.prompt.hands[index]
        faces = self.prompt.by_hand([die.face for die in self.dice])[index]
        shown = str(self.kept[index])
        if hand.fate:
            signs = " ".join("−0+"[face - 1] for face in faces)
            shown = f"{self.kept[index] - 2 * hand.kept_count} [{signs}]".replace("-", "−")
        elif faces and hand.keep != "all":
            shown += f" ({hand.keep} of {listed(map(str, faces))})"
        elif faces and len(self.dice) <= _LONGEST_SUM:
            shown = " + ".join(map(str, faces))
        elif hand.colour:
            shown += f" on {hand.colour.title()}"
        return f"{shown} {signed(hand.pain)} Pain" if hand.pain else shown

    def working(self, bonus_is: str = "") -> str:
        """The whole sum in words: "5 + 6 − 1 Pain = 10"."""
        if len(self.kept) < len(self.prompt.hands):
            pain = self.prompt.modifier - self.prompt.bonus
            terms = f"{self.kept[0]} in all" + (f" {signed(pain)} Pain" if pain else "")
        else:
            terms = " ".join(
                f"− ({self.working_of(n)})" if hand.opposing else f"+ {self.working_of(n)}"
                for n, hand in enumerate(self.prompt.hands)
            ).removeprefix("+ ")
        if self.prompt.bonus:
            terms += f" {signed(self.prompt.bonus)} {bonus_is}".rstrip()
        is_sum = re.search(r" [+−] [\d(]", re.sub(r"\[.*?\]", "", terms))
        return f"{terms} = {self.total}".replace("-", "−") if is_sum else terms


def check_face(face: int, sides: int) -> None:
    if not 1 <= face <= sides:
        raise Refusal(f"A d{sides} has no {face}: it shows 1 to {sides}.")


def total_range(hands: Sequence[Hand]) -> range:
    return range(sum(h.kept_count for h in hands), sum(h.kept_count * h.sides for h in hands) + 1)


def check_total(word: str, hands: Sequence[Hand]) -> int:
    possible = total_range(hands)
    match = _FACE.fullmatch(word)
    if not match or match[2] or int(word) not in possible:
        raise Refusal(f"These dice total {possible[0]} to {possible[-1]}, not {quoted(word)}.")
    return int(word)


def reading_hint(sides: int) -> str:
    """How to roll a die that nobody owns with one that they do."""
    if sides == 2:
        return "No d2? Roll a d6: 1–3 is 1, and 4–6 is 2."
    if sides == 3:
        return "No d3? Roll a d6: 1–2 is 1, 3–4 is 2, and 5–6 is 3."
    larger = next((owned for owned in (4, 6, 8, 10, 12, 20, 100) if owned >= sides), sides)
    if larger == sides:
        return ""
    over = str(larger) if larger == sides + 1 else f"anything over {sides}"
    return f"No d{sides}? Roll a d{larger}, and roll again on {over}."


def or_under(target: int, pain: int) -> str:
    """The face that a roll needs, once Pain has been added to it."""
    return f"{target - pain} or under" if target > pain or not pain else "Cannot succeed"
