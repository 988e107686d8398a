"""A kind of foe as a bestiary lists it, and an encounter made of several."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from suture_core.base.refusal import Refusal, quoted
from suture_core.base.wording import listed
from suture_core.model.character import MAX_NAME, USUAL_MORALE, Morale, Name, Text
from suture_core.model.notation import Amount, parse_amount
from suture_core.model.table import Label

MAX_ATTACKS = 12
MAX_TROOPS = 20
MAX_ENCOUNTERS = 200
MAX_GROUP_NAME = MAX_NAME - len(" 200")

_HIT_DICE = re.compile(r"([0-9]{1,3})([+-][0-9]{1,3})?")
_IRREGULAR = {"man": "men", "lf": "lves", "rf": "rves", "ief": "ieves", "ouse": "ice"}


class Attack(Struct, frozen=True, forbid_unknown_fields=True):
    name: Label
    damage: Label  # "2d6"
    kind: Label


class Foe(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    hit_dice: Label = "1"  # as a book prints them: "1-1", "4+1", "1/2"
    hp: Label = ""  # a number or dice, in place of rolling the Hit Dice
    armour: Label = ""
    morale: Morale = USUAL_MORALE
    attacks: Annotated[tuple[Attack, ...], Meta(max_length=MAX_ATTACKS)] = ()
    notes: Text = ""
    wounds: bool = False  # takes Death Dice

    @property
    def hit_points(self) -> Amount:
        """What to roll for each."""
        if self.hp:
            return parse_amount(self.hp)
        dice = self.hit_dice.replace(" ", "").replace("*", "")
        if dice in ("1/2", "½", "0"):
            return Amount(1, 4)
        if not (found := _HIT_DICE.fullmatch(dice)):
            raise Refusal(f"Hit Dice are written as 2, 4+1, 1-1 or 1/2, not {quoted(dice)}.")
        return parse_amount(f"{found[1]}d8{found[2] or ''}")

    @property
    def stat_line(self) -> str:
        armour = f"AC {self.armour} · " if self.armour else ""
        return f"{armour}HD {self.hit_dice} · ML {self.morale}"

    def checked(self) -> "Foe":
        """Refused if it could not be brought on."""
        if not 0 < len(self.name.strip()) <= MAX_GROUP_NAME or self.name != self.name.strip():
            raise Refusal(f"A foe needs a name, of at most {MAX_GROUP_NAME} characters.")
        _ = self.hit_points, [parse_amount(attack.damage) for attack in self.attacks]
        return self


class Troop(Struct, frozen=True):
    count: Label  # a number, or dice
    foe: Foe

    def __str__(self) -> str:
        return f"{self.count} {self.foe.name if self.count == '1' else plural(self.foe.name)}"


class Encounter(Struct, frozen=True):
    name: Name
    troops: Annotated[tuple[Troop, ...], Meta(min_length=1, max_length=MAX_TROOPS)]
    hidden: bool = False  # an ambush, however it is brought on

    @property
    def roll_call(self) -> str:
        return listed(map(str, self.troops)) + ", hidden at first" * self.hidden


def plural(name: str) -> str:
    for one, many in _IRREGULAR.items():
        if name.lower().endswith(one) and not name.lower().endswith(("human", "shaman")):
            return name[: 1 - len(one)] + many[1:]
    if name.endswith(("ss", "x", "ch", "sh")):
        return f"{name}es"
    if re.search("[^aeiou]y$", name):
        return f"{name[:-1]}ies"
    return name if name.endswith("s") else f"{name}s"


def singular(name: str) -> str:
    """A guess, for a foe that no bestiary has."""
    for one, many in _IRREGULAR.items():
        if name.lower().endswith(many):
            return name[: 1 - len(many)] + one[1:]
    if re.search("(ss|x|ch|sh)es$", name):
        return name[:-2]
    if re.search("(?<!zomb)(?<!pix)(?<!nix)ies$", name.lower()):
        return f"{name[:-3]}y"
    return name if name.endswith(("ss", "us")) else name.removesuffix("s")
