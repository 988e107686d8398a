"""The GM choosing who an action is for, in a game of Death Dice."""

from collections.abc import Sequence

from msgspec.structs import replace

from suture_core.model.character import Character
from suture_core.model.game import Game
from suture_core.views.audience import GM, knows_all
from suture_core.views.field import foe_groups, party_of
from suture_core.views.picking import Picking, banks, reached_by_digits, standing
from suture_core.views.situation import Situation


class Choosing:
    """`game` is as the GM's window may know it."""

    def __init__(self, situation: Situation, game: Game) -> None:
        self._situation, self._game = situation, game
        self._picking = situation.picking

    @property
    def _in_order(self) -> list[Character]:
        return [*party_of(self._game), *(c for group in foe_groups(self._game) for c in group)]

    @property
    def _ids(self) -> list[int]:
        shown = [c.id for c in self._in_order]
        ids = [each for each in self._picking.ids or (self._situation.selected,) if each in shown]
        return ids or shown[:1]

    def choose(self, some: Sequence[Character], *, adding: bool = False) -> None:
        """When adding, those who are all chosen already are let go instead."""
        ids, old = [c.id for c in some], self._ids
        if adding or self._picking.adding:
            kept = [each for each in old if each not in ids]
            ids = kept if set(ids) <= set(old) else [*kept, *ids]
        if ids:
            self._situation.selected = ids[0]
            self._situation.picking = Picking(tuple(ids) * (len(ids) > 1))

    def let_go(self) -> None:
        self._situation.picking = Picking()

    def add_the_next(self) -> None:
        self._situation.picking = replace(self._picking, adding=not self._picking.adding)

    def digit(self, digit: int) -> None:
        """In a bank, the first digit narrows the choice to one, and those after it add to that."""
        reached, bank = reached_by_digits(self._game, self._picking), self._picking.bank
        for some in filter(None, reached[(digit - 1) % 10 :][:1]):
            self.choose(some, adding=self._picking.narrowed)
            self._stay_in(bank, narrowed=bank is not None)

    def next_bank(self) -> None:
        """Chooses all of it. After the last, the digits go home."""
        every, bank = banks(self._game), self._picking.bank
        bank = 0 if bank is None else bank + 1
        if bank < len(every):
            self.choose(standing(every[bank]))
            self._stay_in(bank, narrowed=False)
        else:
            self.choose(standing(party_of(self._game))[:1])
            self._stay_in(None, narrowed=False)

    def _stay_in(self, bank: int | None, *, narrowed: bool) -> None:
        self._situation.picking = Picking(self._situation.picking.ids, bank, narrowed)

    def side(self, side: str) -> None:
        self.choose(standing([c for c in self._in_order if c.side == side]))

    def step(self, by: int, *, adding: bool) -> None:
        everyone = self._in_order
        if everyone:
            place = [c.id for c in everyone].index(self._ids[-1]) + by
            self._picking = replace(self._picking, adding=False)
            self.choose([everyone[max(0, min(len(everyone) - 1, place))]], adding=adding)

    def through(self, last: Character) -> None:
        """From the first who is chosen to this one."""
        everyone = self._in_order
        ids = [c.id for c in everyone]
        start, end = sorted((ids.index(self._ids[0]), ids.index(last.id)))
        self._picking = Picking()
        self.choose(standing(everyone[start : end + 1]))


def follow_the_game(situation: Situation, before: Game, game: Game, gm: GM) -> None:
    """After a change the digits go home, and the fallen drop out of a choice of several.

    Those whose morale has just failed are chosen, so that one key sends them off.
    """
    broke = game.fight.broken != before.fight.broken and knows_all(gm)
    ids = set((broke and game.fight.broken) or situation.picking.ids)
    left = tuple(c.id for c in standing([c for c in game.characters if c.id in ids])) if ids else ()
    situation.picking = Picking(left * (len(left) > 1))
    situation.selected = left[0] if left else _next_foe(situation.selected, before, game)


def _next_foe(selected: int, before: Game, game: Game) -> int:
    """When the selected foe falls, the next of their group in sight. An undo goes back to them."""
    group = next((g for g in foe_groups(game) if any(c.id == selected for c in g)), [])
    up = [c.id for c in standing(group) if not c.hidden]
    was_up = {c.id: bool(standing([c])) for c in before.characters} if up else {}
    if risen := [each for each in up if was_up.get(each) is False]:
        return risen[0]
    if was_up.get(selected) and selected not in up:
        return next((each for each in up if each > selected), up[0])
    return selected
