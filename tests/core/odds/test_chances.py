from fractions import Fraction

import icepool
import pytest

from suture_core.odds.chances import odds_of, percent
from suture_core.odds.sums import dice_sum
from tests.core.odds.brute_force import after_each_roll, tally, wound_of
from tests.core.scenes import combined, death_dice

HAMPERED = "set Ada pain=1; effect Ada disadvantage 0"


@pytest.mark.parametrize("first", [0, 2, 5])
@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        (f"{HAMPERED}; human Ada", "success"),
        ("effect Ada advantage 0; human Ada", "success"),
        (f"{HAMPERED}; centipede Bram", "success"),
        (f"{HAMPERED}; set Cleo human=0; rule threshold rollers; centipede Bram", "success"),
        (f"{HAMPERED}; set Bram human=6 pain=2; talk Ada Bram", "success"),
        (f"{HAMPERED}; set centipede=6; save Ada Bram Cleo", "pass"),
        ("set Ada pain=1; aid Ada Ada", "success"),
    ],
)
def test_the_chance_of_success_is_how_often_play_succeeds(script, verdict, first):
    moment = combined(script).moment
    typed = [first] + [0] * (len(moment.prompt.slots) - 1)
    tones = tally(after_each_roll(moment, typed), lambda after: after.events[0].tone)
    assert odds_of(moment.prompt, typed).chances[verdict] == tones["good"]


@pytest.mark.parametrize(
    ("script", "typed"),
    [
        ("set Ada pain=1 bleed=1; hit Ada 13 blunt", ()),
        ("set Ada pain=2 trauma=1; hit Ada 9 fire", (0, 6, 0, 3)),
        ("limit maim excluded; set Ada pain=1; hit Ada 18 blunt", ()),
        ("set Ada pain=3 trauma=1 hd=8; round", ()),
    ],
)
def test_the_chances_of_a_wound_are_how_often_play_deals_it(script, typed):
    moment = death_dice(script).moment
    seen = tally(after_each_roll(moment, typed), wound_of)
    chances = odds_of(moment.prompt, typed).chances
    assert {v: chances[v] for v in moment.prompt.outcomes} == {
        v: seen[v] for v in moment.prompt.outcomes
    }
    assert sum(chances.values()) == 1


@pytest.mark.parametrize("count", [0, 1, 2, 3, 7, 30])
@pytest.mark.parametrize("sides", [2, 3, 6, 20])
def test_sums_agree_with_icepool(count, sides):
    spread = dice_sum(count, sides)
    assert dict(enumerate(spread.ways, spread.lowest)) == dict((count @ icepool.d(sides)).items())


def test_a_full_chain_agrees_with_icepool():
    more = ";".join(f"add P{n} ; effect P{n} shaken 0" for n in range(9))
    prompt = combined(f"{more}; set Ada pain=2; centipede Ada").moment.prompt
    lower = icepool.d6.lowest(2)
    typed = [6, 0, 0, 4] + [0] * 17
    total = 6 - 2 + 2 @ icepool.d6 + icepool.lowest(4, icepool.d6) + 8 @ lower
    assert odds_of(prompt, typed).chances["success"] == total.probability(">=", 42)


def test_the_largest_pile_has_exact_odds():
    prompt = death_dice("set Ada pain=99 bleed=99 trauma=99; hit Ada 5 blunt").moment.prompt
    odds = odds_of(prompt)
    assert (odds.chances["dead"], sum(odds.spread.ways)) == (1, 6**297)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [("0", "0%"), ("1/999", "<1%"), ("5/8", "63%"), ("998/999", ">99%"), ("1", "100%")],
)
def test_only_the_certain_rounds_to_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown
