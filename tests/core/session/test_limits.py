"""Limits, notes and handouts hold, whichever way the GM moves through the history."""

from pathlib import Path

import pytest

from suture_core.base.refusal import Refusal
from suture_core.model.body import PARTS
from suture_core.model.character import topic_of_loss
from suture_core.session.history.export import export_script
from suture_core.session.history.rewind import abandoned_lines, rewind
from suture_core.session.script import play_script
from suture_core.session.session import Session
from tests.core.scenes import asked, chain, combined, death_dice, each, experiment, log_of, refused
from tests.support import all_that_players_see, carry_on, played

FAULTS = Path(__file__).parents[2] / "faults"


def fault(name, without=0):
    """Plays a script of tests/faults, less its last lines. Its export must replay, too."""
    lines, session = (FAULTS / f"{name}.game").read_text("utf-8").splitlines(), Session()
    play_script(session, lines[: len(lines) - without], FAULTS)
    assert replayed(session).game == session.game
    return session


def replayed(session):
    copy = Session()
    play_script(copy, export_script(session).splitlines(), Path())
    return copy


def test_undo_keeps_a_limit_and_notes_that_were_typed_during_the_command():
    game = fault("undo-lifts-limit").game
    assert (game.limits, game.notes) == ({"fire": "excluded"}, "No burns, please")
    assert game.characters[0].hp == 3


@pytest.mark.parametrize("line", ["limit eyes veiled", "agreed no bees", "notes remember"])
def test_undo_passes_over_it_and_says_what_it_took_back(line):
    session = chain(f"human Ada; > 1; {line}")
    (notice,) = carry_on(session, "undo")
    assert "took back “human Ada”" in notice
    assert session.game == chain(line).game


def test_an_ordinary_undo_in_a_script_says_nothing():
    assert carry_on(chain("notes remember; human Ada; > 1"), "undo") == []


def test_at_a_prompt_undo_passes_over_a_limit_to_the_last_answer():
    session = chain("centipede Ada; > 1 1 1; limit eyes excluded; notes x; undo")
    assert (asked(session), session.game.limits) == ("centipede", {"eyes": "excluded"})


def test_notes_do_not_cost_the_redo():
    assert each(chain("human Ada; > 1; undo; notes x; redo"), "human")[0] == 4


def test_a_limit_outlives_its_table_and_even_the_game():
    session = played("game death-dice; table acid test-table.csv; limit acid excluded; undo")
    assert session.game.limits == replayed(session).game.limits == {"acid": "excluded"}
    carry_on(session, "undo; game death-dice")
    assert session.game.limits == {"acid": "excluded"}


def test_earlier_notes_can_be_recalled_and_so_can_those_they_replaced():
    session = chain("notes first; notes second line; notes; recall 2")
    assert session.game.notes == "first"
    carry_on(session, "recall 2")
    assert session.game.notes == "second\nline"
    assert "have not been changed 9 times" in refused(session, "recall 9")


def test_a_veto_takes_back_only_the_vetoed_command():
    assert (
        fault("veto-restores-handout").game.handout,
        each(fault("veto-restores-handout"), "hp"),
    ) == ("", [9])
    session = fault("veto-unhides")
    assert (each(session, "name"), each(session, "hidden")) == (["Ada", "Ghoul", "Lich"], [0, 1, 1])
    assert "The door opens" not in all_that_players_see(session)
    game = fault("veto-drops-prep").game
    assert (game.details["scientist"], game.route) == ("Voss", ("Cage", "Pit", "Exit"))
    game = fault("veto-drops-limit").game
    assert ("acid" in game.kinds, game.limits, game.characters[0].hp) == (
        True,
        {"acid": "excluded"},
        9,
    )


def test_a_veto_keeps_a_ruling_and_a_handout_that_were_typed_at_its_prompt():
    session = chain("human Ada; rule shaken worse; handout Look; > 1; veto")
    game = session.game
    assert (each(session, "human")[0], game.ruling("shaken"), game.handout) == (3, "worse", "Look")


def test_a_veto_keeps_a_round_that_showed_nothing():
    session = chain("set held=0; human Ada; > 1; round; > 5; veto")
    assert (session.game.round, session.game.held, each(session, "human")[0]) == (2, 5, 3)


def test_a_veto_says_what_could_not_stay():
    session = death_dice("add Orc; injure Orc Limp 3; mend Orc 1")
    (notice,) = carry_on(session, "veto")
    assert "“mend Orc 1” went too" in notice


def test_a_veto_passes_over_bookkeeping_to_the_result_on_the_display():
    game = chain("human Ada; > 1; set Bram human=2; veto").game
    assert (game.named("Ada").human, game.named("Bram").human) == (3, 2)


def test_a_veto_never_springs_the_vetoed_lab_action_again():
    session = chain("set held=2; lab; round; > 4; veto")
    assert (session.game.obstacle, session.game.held, session.game.round) == ("", 2, 1)


@pytest.mark.parametrize(
    "script",
    [
        "handout Gore; handout; undo",
        "handout Gore; human Ada; handout; > 1; undo",
        "handout Gore; human Ada; handout; cancel",
        "handout Gore; human Ada; handout; undo",
        "handout Gore; handout Bones; undo",
        "handout Gore; handout; undo; undo; redo",
        "handout Gore; handout; handout Gore; undo; undo",
        "handout Gore; centipede Ada; > =3; > narrate; handout; fix 2 =18",
    ],
)
def test_nothing_puts_back_a_handout_that_was_taken_down(script):
    session = chain(script)
    assert session.game.handout == Session(session.save).game.handout == ""
    assert replayed(session).game == session.game


@pytest.mark.parametrize("more", ["undo; redo", "human Ada; > 1; undo", "human Ada; > 1; fix 1 6"])
def test_a_handout_that_is_still_up_stays_up(more):
    assert chain(f"handout Map; {more}").game.handout == "Map"


def test_a_fix_obeys_todays_limits():
    session = fault("fix-into-excluded")
    assert (each(session, "blind"), asked(session)) == ([False] * 3, "experiment")
    [victim] = fault("fix-into-excluded-maim").game.characters
    assert [injury.maim for injury in victim.injuries] == [False]


def test_a_fix_keeps_what_was_already_suffered():
    session = chain(f"human Ada; > 1; {experiment(2, 4)}; limit eyes excluded; fix 3 6")
    assert (each(session, "human")[0], each(session, "blind")) == (2, [False, True, False])


def test_a_fix_does_not_move_an_excluded_result_to_someone_else():
    session = chain(f"{experiment(2, 4)}; limit eyes excluded; fix 2 3")
    assert (each(session, "blind"), asked(session)) == ([False] * 3, "experiment")


def test_a_fixed_save_does_not_spread_what_has_been_excluded():
    session = chain(f"set centipede=6; {experiment(2, 4)}; > 6 6; limit eyes excluded; fix 1 1 1")
    assert each(session, "blind") == [False, True, False]
    assert replayed(session).game == session.game


def test_a_fix_cannot_choose_what_has_been_excluded():
    session = chain(f"{experiment(2, 6)}; > narrate; limit death excluded")
    assert "has excluded" in refused(session, "fix 1 kill")


def test_a_fixed_pile_reads_a_table_that_is_allowed():
    session = death_dice("hit Ada 5 fire; > 1; limit fire excluded; fix 1 6")
    assert (log_of(session)[-1].story, log_of(session)[-1].topics) == ("A deep cut.", ("blunt",))


def test_no_way_back_leads_to_what_has_since_been_excluded():
    session = chain(f"{experiment(2, 4)}; undo; limit eyes excluded")
    assert "nothing to redo" in refused(session, "redo")
    [line] = abandoned_lines(session)
    with pytest.raises(Refusal, match="since excluded"):
        rewind(session, line.step)
    session = chain(f"{experiment(2, 4)}; veto; limit eyes excluded; undo")
    assert (each(session, "blind"), session.game.held) == ([False] * 3, 4)


def test_an_experiment_that_is_excluded_spreads_no_further():
    session = fault("exclude-at-spread", without=1)
    assert (asked(session), each(session, "limbs")) == (None, [("left-hand",), (), ()])
    carry_on(session, "undo")
    assert (each(session, "limbs"), session.game.held) == ([()] * 3, 1)
    session = fault("excluded-feeding-carries", without=1)
    assert (asked(session), each(session, "fed")) == (None, [False] * 3)


def test_to_allow_a_topic_does_not_bring_back_the_roll_that_was_thrown_out():
    session = chain(f"set centipede=7; {experiment(2, 4)}; limit eyes excluded; limit eyes allowed")
    assert (asked(session), each(session, "blind")) == ("experiment", [False] * 3)
    carry_on(session, "> 4")
    assert replayed(session).game == session.game != chain().game
    assert each(session, "blind")[1]


def test_a_death_that_is_excluded_at_the_saves_takes_nobody_else():
    session = chain(f"set centipede=9; {experiment(1, 6)}; > kill; limit death excluded")
    assert (asked(session), each(session, "status")) == (None, ["dead", "active", "active"])


@pytest.mark.parametrize(
    ("topic", "line"),
    [
        ("eyes", "set Ada blind=yes"),
        ("limb", "set Ada limbs=left-foot"),
        ("feeding", "set Ada fed=yes"),
        ("senses", "effect Ada senses 1"),
    ],
)
def test_an_override_cannot_set_what_is_excluded(topic, line):
    assert "has excluded" in refused(chain(f"limit {topic} excluded"), line)


@pytest.mark.parametrize(
    "script",
    ["injure Ada Stump 3 maim", "book fire on; hit Ada 9 fire; > 3; > effect=maim text=Stump"],
)
def test_an_excluded_maiming_becomes_an_injury(script):
    session = death_dice(f"limit maim excluded; {script}")
    assert [injury.maim for injury in each(session, "injuries")[0]] == [False]
    assert "Stump" not in all_that_players_see(session)


def test_with_every_kind_excluded_only_the_numbers_are_left():
    limits = "; ".join(f"limit {kind} excluded" for kind in death_dice().game.kinds)
    session = death_dice(f"{limits}; hit Ada 9 fire; > 1")
    assert [event.headline for event in log_of(session)[-2:]] == [
        "Ada takes 9 damage",
        "Ada is hurt",
    ]
    assert "A deep cut" not in str(log_of(session))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("draw-excluded", ["dotted line", "wrist"]),
        ("headline-kind", ["fire", "maim"]),
        ("exclude-last-headline", ["left", "Limb.", "dotted"]),
        ("injure-maim-excluded", ["bitten"]),
        ("new-secret-after-reveal", ["NEW"]),
        ("monster-hd", ["d12", "Rolled 9", '"sides":12']),
    ],
)
def test_the_players_are_not_shown(name, words):
    seen = all_that_players_see(fault(name))
    assert [word for word in words if word in seen] == []


def test_an_export_puts_each_limit_where_it_took_effect():
    session = combined(
        f"{experiment(2, 4)}; limit eyes excluded; human Ada; limit fire veiled; > 1"
    )
    lines = export_script(session).splitlines()
    assert lines[-5:] == ["> 4", "limit eyes excluded", "human Ada", "limit fire veiled", "> 1"]


def test_a_501st_injury_is_refused_and_the_first_is_kept():
    session = death_dice("injure Ada Leg 0 maim" + "; injure Ada Cut 1" * 499)
    assert "which is the limit" in refused(session, "injure Ada Cut 1")
    carry_on(session, "hit Ada 13 blunt")
    assert "which is the limit" in refused(session, "> 2")
    assert each(session, "injuries")[0][0].name == "Leg"


def test_an_export_keeps_the_limits_even_if_the_game_itself_was_undone():
    session = played("game chain; limit eyes excluded; agreed No bees; notes Hello; undo")
    copy = played(export_script(session))
    assert (copy.game.limits, copy.game) == ({"eyes": "excluded"}, session.game)
    assert "Start with" in refused(copy, "limit limb veiled")


def test_a_limit_on_limb_covers_every_part_of_a_hand_or_a_foot():
    covered = {part.partition("-")[2] for part in PARTS if topic_of_loss(part) == "limb"}
    assert covered == {"arm", "hand", "thumb", "fingers", "leg", "foot", "heel", "toes"}
