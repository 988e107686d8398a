"""All that a drawing knows of a character. Its card has left out whatever is veiled."""

from typing import Literal

from msgspec import Struct

from suture_core.model.body import Part
from suture_core.model.character import Limb
from suture_core.views.scene import Card

Mood = Literal[
    "despair", "afraid", "worried", "level", "resolute", "eager", "fixated",
    "hurt", "still", "unconscious", "doomed", "dead",
]  # fmt: skip
_BY_HUMAN: tuple[Mood, ...] = (
    "despair", "afraid", "worried", "level", "resolute", "eager", "fixated",
)  # fmt: skip


class Member(Struct, frozen=True, omit_defaults=True):
    look: int
    mood: Mood = "level"
    blind: bool = False
    lost: tuple[Limb, ...] = ()
    bandaged: bool = False
    lost_eye: Part | None = None


def member_of(card: Card) -> Member:
    return Member(card.look, _mood(card), card.blind, card.limbs, card.pile.size > 0, card.lost_eye)


def _mood(card: Card) -> Mood:
    if card.status != "active":
        return card.status
    if card.human is not None:
        return _BY_HUMAN[card.human]
    if card.pile.size:
        return "hurt"
    return "worried" if card.hp is not None and 2 * card.hp < (card.max_hp or 0) else "resolute"
