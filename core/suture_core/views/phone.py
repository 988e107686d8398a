"""What one phone shows: the table's view, and what is its player's alone."""

from collections.abc import Container, Sequence

from msgspec import Struct

from suture_core.model.character import MAX_HUMAN, Character
from suture_core.model.game import Game, Limits
from suture_core.views.audience import Players, Seat
from suture_core.views.phone_turn import Turn
from suture_core.views.scene import Card, View
from suture_core.views.secrecy import known_character, known_game
from suture_core.views.sheet import player_rules


class Place(Struct, frozen=True):
    """A character whom a phone could take."""

    card: Card
    taken: bool
    hireling: bool


class OwnSheet(Struct, frozen=True):
    card: Card
    standing: str  # "place 2 of 4"; in a roster, the role
    ambition: str | None  # None until the GM has accepted the seat
    human_means: str
    hp_means: str
    pile_means: dict[str, str]  # by colour
    toll_means: str
    can_lie_still: bool


class Letter(Struct, frozen=True):
    """A private note, or with a title, a clue."""

    from_gm: bool
    text: str
    title: str = ""
    picture: bytes = b""


class PhoneView(Struct, frozen=True):
    table: View
    topics: tuple[str, ...]
    places: tuple[Place, ...]
    setting_up: bool
    rules: tuple[tuple[str, str], ...]
    clues: tuple[Letter, ...] = ()  # those that the whole table has seen
    limits: Limits = {}  # this phone's own choices, and nobody else's
    loosened: bool = False
    sheets: tuple[OwnSheet, ...] = ()
    turn: Turn | None = None
    letters: tuple[Letter, ...] = ()


def can_be_played(c: Character) -> bool:
    return c.role != "monster" and not c.hidden


def is_on_offer(game: Game, c: Character) -> bool:
    """The dead stay in a chain, but a campaign's would crowd out the living."""
    return can_be_played(c) and (c.living or game.has_chain)


def is_setting_up(game: Game) -> bool:
    """A game of Death Dice is set up in its first round."""
    return bool(game.mode) and not game.outcome and game.round <= (0 if game.has_chain else 1)


def lobby_for(
    table: View, game: Game, taken: Container[str]
) -> tuple[tuple[Place, ...], bool, tuple[tuple[str, str], ...]]:
    """The places, whether a character can be made, and the rules. A pause has none of them."""
    if table.paused:
        return (), False, ()
    known = known_game(Players(), game)
    playable = {c.name: c for c in known.characters if is_on_offer(known, c)}
    places = tuple(
        Place(card, card.name in taken, playable[card.name].role == "hireling")
        for card in table.characters
        if card.name in playable
    )
    return places, is_setting_up(known), tuple(player_rules(known))


def own_sheets(
    table: View, game: Game, held: Sequence[int], *, trusted: bool
) -> tuple[OwnSheet, ...]:
    """`trusted` is whether the phone may have the secrets of the first, who is its seat."""
    audience = Seat(frozenset(held[:1] if trusted else ()))
    cards = {card.name: card for card in table.characters}
    present = [c.id for c in game.present]
    sheets = []
    for c in (known_character(audience, game, game.by_id(who)) for who in held):
        place = "Away" if c.away else f"place {present.index(c.id) + 1} of {len(present)}"
        sheets.append(
            OwnSheet(
                cards[c.name],
                standing=place if game.has_chain else c.role.title(),
                ambition=c.ambition if trusted or c.ambition_known else None,
                human_means=_human_means(c),
                hp_means=f"Past 0, you roll your pile. Hit Die d{c.hd}; First Aid {c.aid} in 6.",
                pile_means=_pile_means(game, c),
                toll_means=_toll_means(c),
                can_lie_still=game.has_wounds
                and c.status == "active"
                and bool(c.pile.size)
                and not (c.stirred or c.away or game.outcome),
            )
        )
    return tuple(sheets)


def _human_means(c: Character) -> str:
    if not (c.living and 0 < c.human < MAX_HUMAN):
        return ""
    face, pain = c.human - c.pile.pain, ", with your Pain" * bool(c.pile.pain)
    alone = f"roll {face} or under" if face > 0 else "you cannot succeed"
    return f"Alone{pain}, {alone}. At 0 you despair, and at {MAX_HUMAN} you fixate."


def _pile_means(game: Game, c: Character) -> dict[str, str]:
    pile, doubles = c.pile, game.ruling("bleed-doubles") == "on"
    return {
        "pain": f"Your rolls are {pile.pain} worse.",
        "bleed": f"{pile.bleed} damage as each round ends{', then it doubles' * doubles}.",
        "trauma": f"Your Hit Die must beat {pile.trauma}, or you are doomed.",
    }


def _toll_means(c: Character) -> str:
    pile = c.pile
    stakes = [f"on {pile.trauma} or under you are doomed"] * bool(pile.trauma)
    stakes += [f"on {pile.pain} or under you faint"] * (pile.pain > pile.trauma)
    at_stake = stakes and c.status != "doomed" and not c.despairing
    return f"Roll d{c.hd}: {'; '.join(stakes)}." if at_stake else ""
