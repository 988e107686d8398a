"""Limits against what a wound takes, and against tables that a GM brings."""

from contextlib import suppress

import pytest

from suture_core.base.refusal import Refusal
from suture_core.drawing.member import member_of
from tests.support import all_that_players_see, carry_on, gm_view, played, player_view

CHAIN = "game combined; add Ada hp=0; add Bram; add Cleo"


def with_table(folder, row):
    path = folder / "fire.csv"
    path.write_text(f"roll,text,effect,days,condition,part\n1,A graze,,,,\n2-20,{row}\n")
    return f'{CHAIN}; table fire "{path}"; hit Ada 5 fire; > 3'


@pytest.mark.parametrize("level", ["veiled", "excluded"])
@pytest.mark.parametrize(
    ("topic", "part", "covered"),
    [
        ("maim", "nose", True),
        ("limb", "left-hand", True),
        ("limb", "right-leg", True),
        ("eyes", "left-eye", True),
        ("limb", "left-eye", False),
        ("eyes", "nose", False),
    ],
)
def test_a_limit_covers_a_loss_and_its_condition(tmp_path, topic, level, part, covered):
    rolled = played(with_table(tmp_path, f"Gruesome story,maim,3,Gruesome state,{part}"))
    given = played(f"{CHAIN}; injure Ada Gruesome 3 maim {part}")
    for session in (rolled, given):
        assert "Gruesome" in all_that_players_see(session)
        carry_on(session, f"limit {topic} {level}")
        assert ("Gruesome" not in all_that_players_see(session)) == covered


def test_a_pile_keeps_its_dice_in_the_log_when_the_days_are_rolled_next(tmp_path):
    session = played(f"{with_table(tmp_path, 'A burn,injury,2d4 weeks,,')}; > 1 2")
    answered = [line for line in gm_view(session, None).log if line.answered]
    assert [[die.face for die in line.dice] for line in answered] == [[3], [1, 2]]


@pytest.mark.parametrize(("topic", "part"), [("limb", "left-hand"), ("eyes", "right-eye")])
def test_no_wound_takes_a_part_whose_experiment_is_excluded(tmp_path, topic, part):
    script = with_table(tmp_path, f"Gruesome,maim,3,,{part}")
    before = played(script.replace("; table", f"; limit {topic} excluded; table"))
    given = played(f"{CHAIN}; limit {topic} excluded; injure Ada Gruesome 3 maim {part}")
    undone = played(f"{script}; undo; limit {topic} excluded")
    with suppress(Refusal):
        carry_on(undone, "redo")
    assert [s.game.named("Ada").gone for s in (before, given, undone)] == [frozenset()] * 3


@pytest.mark.parametrize("topic", ["eyes", "maim"])
def test_an_eye_patch_is_drawn_until_a_limit_covers_it(topic):
    session = played(f"{CHAIN}; injure Ada Gruesome 3 maim left-eye")
    assert member_of(player_view(session).characters[0]).lost_eye == "left-eye"
    carry_on(session, f"limit {topic} veiled")
    assert "left-eye" not in all_that_players_see(session)
