from pathlib import Path

import pytest

from suture_core.rules.death_dice.morale import occasions
from suture_core.rules.death_dice.turns import turn_order
from suture_core.session.history.export import export_script
from suture_core.session.script import play_line, play_script
from suture_core.session.session import Session
from tests.core.scenes import asked, each, log_of, refused
from tests.support import all_that_players_see, carry_on, gm_view, played, player_view

PARTY = 'game death-dice; add "Dagna Ironfoot" hp=9; add Tam role=hireling'
GOBLINS = f"{PARTY}; add Goblin role=monster count=4 hp=4"


def fight(script=""):
    return played(f"{GOBLINS}; {script}")


def names(view):
    return [card.name for card in view.characters]


def test_a_monster_dies_at_0_hp_unless_it_has_wounds():
    session = fight(
        "add Ogre role=monster wounds=yes hp=2; hit goblin 1 4 fire; hit goblin 2 9 fire"
    )
    assert (each(session, "status")[2:5], asked(session)) == (["dead", "dead", "active"], None)
    assert each(session, "pain") == [0] * 7
    carry_on(session, "hit Ogre 3 fire")
    assert asked(session) == "pile"


def test_hp_dice_are_rolled_for_each_and_the_save_and_the_export_keep_them():
    session, copy = played("game death-dice; add Rat role=monster count=60 hp=d4-1"), Session()
    assert set(each(session, "hp")) == {1, 2, 3}
    assert each(session, "max_hp") == each(session, "hp")
    play_script(copy, export_script(session).splitlines(), Path())
    assert Session(session.save).game == copy.game == session.game


def test_the_hidden_leave_no_gap_in_the_numbers():
    session = played(f"{PARTY}; add Orc role=monster count=2 hidden=yes; add Orc count=2")
    twin = played(f"{PARTY}; add Orc role=monster count=2")
    assert names(player_view(session))[2:] == ["Orc 1", "Orc 2"]
    assert all_that_players_see(session) == all_that_players_see(twin)
    carry_on(session, 'reveal monster "Orc 4"')
    assert names(player_view(session))[2:] == ["Orc 1", "Orc 2", "Orc 3"]


def test_a_blast_is_one_roll_and_half_rounds_down_even_inside_a_named_group():
    session = fight('kill goblin 4; blast 2d6 fire Goblin Tam half "Goblin 2" dagna; > 2 3; > 1')
    assert each(session, "hp") == [7, 0, 0, 2, 0, 4]
    assert [c.name for c in session.game.living] == ["Dagna Ironfoot", "Tam", "Goblin 2"]
    assert log_of(session)[-1].headline == "Goblin 1 and 3 die"
    assert "dead" in refused(session, "blast 3 fire Tam goblin 1")


def test_a_blast_says_nothing_of_the_hidden():
    session = fight("add Lurker role=monster hidden=yes; blast 9 fire Goblin Lurker")
    assert all_that_players_see(session) == all_that_players_see(fight("blast 9 fire Goblin"))


def test_answers_played_from_a_bookmark_end_as_a_replay_from_the_top_does():
    session = played("game death-dice; add Guard role=hireling count=5 hp=0; blast 9 fire Guard")
    for line in (">", "handout Look", ">", "rule bleed-doubles on", "limit fire excluded", ">"):
        play_line(session, line)
        again = Session(session.save).moment
        assert (again.game, again.events) == (session.game, session.moment.events)
    assert session.moment.bookmark.step == 3


@pytest.mark.parametrize(
    ("line", "hp"),
    [
        ("hit dagna 3 fire", [6, 4, 4, 4, 4, 4]),
        ("hit dagna ironfoot 3 fire", [6, 4, 4, 4, 4, 4]),
        ("hit iron 3 fire", [6, 4, 4, 4, 4, 4]),
        ("hit goblin 2 17 fire", [9, 4, 4, 0, 4, 4]),
        ("blast 2 fire gob 1 gob 3 half d", [8, 4, 2, 4, 2, 4]),
        ("blast 1 fire goblins", [9, 4, 3, 3, 3, 3]),
        ("set goblin 4 hp=1", [9, 4, 4, 4, 4, 1]),
    ],
)
def test_a_name_can_be_cut_short_or_have_spaces(line, hp):
    assert each(fight(line), "hp") == hp


def test_a_doubtful_name_is_refused_and_a_whole_one_keeps_its_meaning():
    assert "could be Goblin 1, Goblin 2" in refused(fight(), "hit gob 9 9 fire")
    session = played('game death-dice; add Orc; add "Orc 2"; hit Orc 2 fire')
    assert each(session, "hp") == [2, 4]


def test_help_lists_the_commands_of_this_game_and_explains_one():
    [listing] = carry_on(fight(), "help")
    assert "blast" in listing and "centipede" not in listing
    assert "rest DAYS [hp=N]" in carry_on(fight(), "help rest")[0]


def test_the_turn_passes_over_the_fallen_and_then_ends_the_round():
    session = fight("set Tam initiative=2; initiative each; > 3 4 5")
    assert [a.name for a in turn_order(session.game)] == ["Tam", "Goblins", "Dagna Ironfoot"]
    carry_on(session, "kill Goblin; turn")
    assert player_view(session).field.order == (("Tam", False), ("Dagna Ironfoot", True))
    carry_on(session, "turn")
    assert (session.game.round, player_view(session).characters[1].badge) == (2, "Acting")


def test_morale_is_due_at_the_first_death_and_at_half_strength_and_is_secret():
    session = fight()
    due = []
    for line in ("say Wait", "kill goblin 1", "morale; > 1 1", "flee goblin 2", "morale; > 4 4"):
        seen = all_that_players_see(session)
        carry_on(session, line)
        due.append(list(occasions(session.game, "foes").values()))
    assert due == [[], ["first death"], [], ["half strength"], []]
    assert log_of(session)[-1].headline == "Morale fails: Goblin 3 and 4"
    assert all_that_players_see(session) == seen


def test_the_window_skips_a_hit_die_that_cannot_matter_and_a_script_does_not():
    out = "set Tam pain=2 status=unconscious"
    assert asked(fight(f"{out}; round")) == "toll"
    assert asked(fight(f"{out}; round ask")) is None
    assert asked(fight(f"{out} trauma=1; round ask")) == "toll"
    assert each(fight("set Tam pain=6; round ask"), "status")[1] == "unconscious"


def test_the_toll_is_summed_up_with_its_bleeding():
    session = fight("set Tam hp=0 pain=1 bleed=1; round; > 1; > 1 1 1")
    [summary] = [event.story for event in log_of(session) if event.beat == "toll"]
    assert summary == "Tam faints and loses 1 to Bleed. Now Pain 2, Bleed 1."


def test_ending_a_fight_clears_the_foes_and_keeps_what_conditions_have_left():
    session = fight("round; round; effect Tam Limping 2; kill gob 1 gob 2; flee gob 3; kill Tam")
    carry_on(session, "effect dagna Dizzy 2; end")
    game, summary = session.game, next(e for e in log_of(session) if e.beat == "fight")
    assert (game.round, len(game.characters), game.characters[0].conditions[0].last) == (1, 2, 3)
    assert summary.detail == "Goblins: 2 slain, 1 fled and 1 left standing. Dead: Tam."
    assert "No fight" in refused(session, "end")


def test_an_encounter_is_kept_off_the_board_and_can_be_used_again():
    session = played(f"{PARTY}; prepare Ford 8 goblins ogre")
    assert all_that_players_see(session) == all_that_players_see(played(PARTY))
    carry_on(session, "fight fo; attack Ogre 1 dagna; > 7")
    assert (len(session.game.characters), session.game.characters[0].hp) == (11, 2)
    carry_on(session, "end; fight Ford hidden")
    assert (len(session.game.characters), player_view(session).field.title) == (11, "")
    assert Session(session.save).game == session.game
    assert "no “dragon”" in refused(session, "bring 2 dragon")


def test_how_hurt_a_foe_is_shows_only_when_the_gm_chooses():
    def hurt(session):
        return [token.hurt for token in player_view(session).field.foes[0].tokens]

    session = fight("hit goblin 1 1 fire; hit goblin 2 2 fire")
    assert hurt(session) == [""] * 4
    carry_on(session, "set hurt=yes")
    assert hurt(session) == ["hurt", "badly hurt", "", ""]


def test_an_effect_on_a_monster_in_sight_can_be_secret():
    session = fight("effect goblin 1 Charmed 5 secret")
    assert all_that_players_see(session) == all_that_players_see(fight())
    carry_on(session, "effect goblin 1 Charmed off")
    assert all_that_players_see(session) == all_that_players_see(fight())


def test_pain_makes_a_roll_under_harder():
    session = fight("set Tam pain=2; roll Tam d20 under=10; > 9")
    assert log_of(session)[-1].headline == "Tam rolls 11, and fails"


def test_lowering_the_maximum_lowers_hp():
    assert each(fight("set dagna max-hp=4"), "hp")[0] == 4


AMBUSH = f"{PARTY}; prepare Ambush ogre"


@pytest.mark.parametrize(
    "script",
    [
        "bring 2 goblins; fight Ambush hidden",
        "fight Ambush hidden; bring 2 goblins",
        "fight Ambush hidden; bring 2 wolves hidden; appear Wolf",
    ],
)
def test_a_hidden_encounters_name_waits_for_its_own_foes(script):
    session = played(f"{AMBUSH}; {script}; kill Tam")
    assert "Ambush" not in all_that_players_see(session)
    carry_on(session, "appear Ogre")
    assert player_view(session).field.title == "Ambush"
    carry_on(session, "undo; end")
    assert "Ambush" not in all_that_players_see(session)


def test_a_fight_in_sight_keeps_its_name_though_an_ambush_was_laid_first():
    session = played(f"{AMBUSH}; prepare Ford 2 goblins; fight Ambush hidden; fight Ford")
    assert player_view(session).field.title == "Ford"


@pytest.mark.parametrize(("with_it", "without"), [("end", ""), ("round; bring 2 goblins",) * 2])
def test_foes_who_lie_in_wait_change_nothing_that_the_players_see(with_it, without):
    laid = played(f"{AMBUSH}; fight Ambush hidden; {with_it}")
    assert all_that_players_see(laid) == all_that_players_see(played(f"{AMBUSH}; {without}"))


def test_a_monsters_initiative_bonus_is_the_gms():
    session = played(f"{PARTY}; add Ogre role=monster initiative=17; initiative each; > 1 2 3")
    assert "17" not in all_that_players_see(session)
    assert "Ogre + 17" in gm_view(session, 1).log[-1].detail


@pytest.mark.parametrize(
    "line",
    ["bring {} ogre deal=7", "prepare Horde {} ogres", "set Ada hd={}", "initiative each {}"],
)
def test_percentile_dice_are_a_d100_wherever_dice_are_taken(line):
    percentile, hundred = (
        played(f"game death-dice; add Ada; add Bram; {line.format(die)}") for die in ("d%", "d100")
    )
    assert percentile.game == hundred.game
    asked = [s.moment.prompt and s.moment.prompt.hands for s in (percentile, hundred)]
    assert asked[0] == asked[1]


def test_an_ambush_is_still_hidden_in_an_export():
    session = played(f"{PARTY}; prepare Den 2 wolves hidden; fight Den")
    again = Session()
    play_script(again, export_script(session).splitlines(), Path())
    assert each(again, "hidden") == each(session, "hidden") == [False, False, True, True]


def test_all_who_tie_for_the_initiative_are_named():
    session = played(f"{GOBLINS}; initiative each; > 2 2 2")
    assert player_view(session).result[0].headline.endswith("tied with Tam and Goblins")


def test_the_end_of_a_fight_says_who_is_doomed_and_whose_toll_goes_on():
    session = played(f"{GOBLINS}; set Tam status=doomed trauma=1; set Dagna hp=0 bleed=1; end")
    assert "Doomed: Tam. Still wounded: Dagna Ironfoot." in player_view(session).result[0].detail
    assert "with their toll, for Dagna Ironfoot." in gm_view(session).result[0].detail
