import pytest

from suture_core.model.character import Injury, Pile
from tests.core.scenes import asked, death_dice, each, log_of, refused
from tests.support import carry_on


def ada(session):
    return session.game.named("Ada")


@pytest.mark.parametrize(
    ("damage", "hp"), [("0", 4), ("4", 0), ("d4-3; > 1", 4), ("2d4+1; > =2", 1)]
)
def test_a_hit_with_nothing_to_spare_only_lowers_hp(damage, hp):
    amount, _, answer = damage.partition(";")
    session = death_dice(f"hit Ada {amount} slashing; {answer}")
    assert (ada(session).hp, ada(session).pile, asked(session)) == (hp, Pile(), None)


def test_the_whole_pile_is_rolled_with_one_more_pain_die():
    session = death_dice("set Ada pain=1 bleed=1 trauma=1; hit Ada 6 slashing")
    colours = [hand.colour for hand in session.moment.prompt.slots]
    assert (colours, session.moment.prompt.modifier) == (["pain", "pain", "bleed", "trauma"], 2)


@pytest.mark.parametrize(
    ("total", "pile", "status", "days"),
    [
        (4, Pile(2), "active", []),
        (5, Pile(2, 1), "active", []),
        (13, Pile(2), "unconscious", []),
        (14, Pile(3, 0, 1), "active", [21]),
        (24, Pile(2, 2), "active", [7]),
        (900, Pile(1), "dead", []),
    ],
)
def test_a_row_adds_its_dice_and_has_its_effect(total, pile, status, days):
    victim = ada(death_dice(f"hit Ada {total + 3} slashing; > 1"))
    assert (victim.pile, victim.status, [i.days for i in victim.injuries]) == (pile, status, days)


def test_the_doomed_can_be_hit_but_not_knocked_out():
    session = death_dice("set Ada status=doomed; hit Ada 16 slashing; > 1")
    assert ada(session).status == "doomed"
    carry_on(session, "hit Ada 30 slashing; > 1 1 1")
    assert "cannot be hit" in refused(session, "hit Ada 1 slashing")


def test_a_colour_stops_at_99_dice():
    assert ada(death_dice("set Ada pain=99; hit Ada 5 slashing; > =99")).pile == Pile(99)


def test_death_dice_never_ends_by_itself():
    session = death_dice("remove Bram; remove Cleo; set Ada status=dead; round")
    assert (session.game.outcome, session.game.round) == (None, 2)


def test_an_attack_on_someone_lying_still_is_a_surprise():
    assert "surprise" in log_of(death_dice("still Ada; hit Ada 1 blunt"))[-1].private


def test_a_wound_can_be_read_from_the_gms_own_book():
    session = death_dice("book fire on; hit Ada 6 fire; > 5")
    assert "fire 7" in session.moment.prompt.title
    assert "or none" in refused(session, ">")
    assert "The effect must be" in refused(session, "> effect=ash")
    carry_on(session, "> bleed=2 effect=maim days=9 text=Ear; book fire off; hit Bram 5 fire; > 1")
    assert (ada(session).pile, ada(session).injuries) == (
        Pile(1, 2),
        (Injury("Ear", 9, True, "fire"),),
    )
    assert asked(session) is None


def test_an_excluded_kind_of_wound_is_replaced():
    session = death_dice("limit fire excluded; hit Ada 5 fire; > 1")
    assert log_of(session)[-1].story == "A graze."
    assert "fire" not in str([event for event in log_of(session) if not event.secret])


def test_with_maiming_excluded_the_row_below_is_read():
    session = death_dice("limit maim excluded; hit Ada 23 slashing; > 1")
    assert each(session, "injuries")[0] == (Injury("A broken arm", 21, False, "slashing"),)


@pytest.mark.parametrize(("damage", "told"), [(23, True), (7, False)])
def test_the_gm_alone_is_told_when_a_limit_has_changed_the_row(damage, told):
    wound = log_of(death_dice(f"limit maim excluded; hit Ada {damage} slashing; > 1"))[-1]
    assert wound.beat == "wound"
    assert ("A limit rules out the row" in wound.private) == told
    assert "limit" not in wound.detail + wound.story
