"""A referee at the real window, counting keys and clicks."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from suture_core.commands.binder import use_table
from suture_core.model.table import Row, Table
from suture_desktop.gm.fight.bestiary_dialog import BestiaryDialog
from tests.desktop.gm_at_work import words_in
from tests.support import all_that_players_see

PARTY = "game death-dice; add Brannoc hp=14; add Odile hp=9; add Khalifa hp=3; add Dagna hp=5"
PREPARED = f'{PARTY}; prepare "The ford" 8 goblins ogre'
SIX_AND_AN_OGRE = f"{PARTY}; add Goblin role=monster count=6 hp=4; add Ogre role=monster hp=19"
HURT = "set Khalifa hp=0 pain=2 bleed=1; set Dagna hp=0 pain=1 bleed=2"


def foes(gm):
    return [c for c in gm.game.characters if c.side == "foes"]


def chosen(gm):
    return [c.name for c in gm.desk.view.board.chosen]


def test_nine_prepared_foes_come_on_in_two_clicks_and_go_in_one(launch):
    gm = launch(PREPARED)
    gm.click_on("Fight")
    gm.click_on("The ford")
    assert len(foes(gm)) == 9
    assert gm.page.fight.rows[0].plate.note == "AC 6 [13] · HD 1-1 · ML 7"
    assert gm.window.height() == 730
    gm.click_on("End the fight")
    assert (foes(gm), gm.game.round) == ([], 1)


def test_a_fireball_on_seven_takes_nine_keys_and_that_round_ends_in_four_prompts(launch):
    gm = launch(f"{SIX_AND_AN_OGRE}; {HURT}")
    keys = "W D 1 7 F H 2 7 Return"
    gm.press(keys)
    assert len(keys.split()) == 9
    assert [(c.hp, c.living) for c in foes(gm)] == [(0, False)] * 6 + [(11, True)]
    gm.press("N")
    prompts = 0
    while gm.prompt:
        prompts += 1
        gm.press("6 Return" if gm.prompt.purpose == "toll" else "Space")
    assert (prompts, gm.game.round) == (4, 2)


def test_choosing_by_keys(launch):
    gm = launch(f"{SIX_AND_AN_OGRE}; add Orc role=monster count=12")
    for keys, expected in (
        ("G 2 5", ["Goblin 2", "Goblin 5"]),
        ("Escape 3", ["Khalifa"]),
        (", 6", ["Khalifa", "Ogre"]),
        ("G G G G 2", ["Orc 12"]),
        ("Escape 1 Shift+Right", ["Brannoc", "Odile"]),
        ("G , 1", [f"Goblin {n}" for n in range(2, 7)]),
        ("P", ["Brannoc", "Odile", "Khalifa", "Dagna"]),
    ):
        gm.press(keys)
        assert chosen(gm) == expected, keys


def test_choosing_by_mouse_and_the_menu(launch):
    gm = launch(SIX_AND_AN_OGRE)
    tokens, keys = gm.page.fight.rows[0].tokens, Qt.KeyboardModifier
    gm.click(tokens[0])
    QTest.mouseClick(tokens[2], Qt.MouseButton.LeftButton, keys.ShiftModifier)
    QTest.mouseClick(tokens[4], Qt.MouseButton.LeftButton, keys.ControlModifier)
    assert chosen(gm) == ["Goblin 1", "Goblin 2", "Goblin 3", "Goblin 5"]
    tokens[1].customContextMenuRequested.emit(tokens[1].rect().center())
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Surrender").trigger()
    menu.close()
    assert [bool(c.left) for c in foes(gm)] == [True, True, True, False, True, False, False]


def test_one_click_on_an_attack_deals_its_damage(launch):
    gm = launch(f"{PREPARED}; set dice=virtual; fight the ford")
    gm.click_on("club d10")
    assert (gm.prompt, gm.game.characters[0].hp < 14) == (None, True)


def test_morale_is_offered_and_those_who_break_flee_with_one_key(launch):
    gm = launch(f"{PREPARED}; fight the ford")
    gm.press("G 1 C")
    assert gm.page.fight.buttons["morale"].caption == "Morale: first death"
    gm.press("O 4 4 Return R")
    assert [c.left for c in foes(gm)] == ["", *["fled"] * 7, ""]


def test_no_key_kills_a_players_character(launch):
    gm = launch(SIX_AND_AN_OGRE)
    gm.press("1 C R U")
    assert all(c.fighting for c in gm.game.characters)


def test_the_turn_is_marked_on_both_screens(launch):
    gm = launch(SIX_AND_AN_OGRE)
    gm.press("F9 I Return 2 5 Return")
    assert "Acting now: The foes" in gm.page.header.meter.accessibleName()
    assert gm.display._view.field.side_acting == "foes"
    gm.press("T")
    assert gm.display._view.field.side_acting == "party"


def test_a_drawn_row_offers_its_fight(launch):
    gm = launch(PARTY)
    gm.run(use_table("woods", Table((Row(1, 6, "2d6 goblins, arguing"),)), other=True).line)
    gm.press("B 3 Return")
    offered = gm.page.fight.buttons["fight"].caption
    gm.press("F")
    assert offered == f"Fight {len(foes(gm))} Goblins"


def test_a_pasted_stat_block_is_previewed_kept_and_prepared(launch):
    gm = launch(PARTY)
    gm.window.open_bestiary()
    dialog = gm.window.findChild(BestiaryDialog)
    dialog.editor.pasted.setPlainText("Cultist: Armor 12, 1 Hit Die, dagger 1d4, Morale 8.")
    assert dialog.editor.preview.text().endswith("ML 8 · HP d8 · dagger d4 piercing")
    gm.click_on("Save to the bestiary")
    dialog.count.setText("2d4")
    gm.click_on("Keep for later")
    assert [e.roll_call for e in gm.game.encounters] == ["2d4 Cultists"]
    assert dialog.foes.count() == 13


def test_hiding_secrets_hides_stat_lines_hp_and_encounters(launch):
    gm = launch(f"{PREPARED}; prepare Crypt ghoul; fight the ford; bring 2 wolves hidden")
    gm.press("F8 F")
    said = words_in(gm.window)
    assert "Goblins" in said
    assert [word for word in ("ML 7", "spear", "Crypt", "Wol", "Appear") if word in said] == []
    assert {token.note for token in gm.page.fight.rows[0].tokens} == {""}


def test_the_window_remembers_the_rate_of_rest_and_says_where_the_game_was_left(launch):
    gm = launch(f"{PARTY}; set Brannoc hp=0; injure Dagna Arm 9")
    gm.press("Z 2 H 3 Return")
    path = gm.desk.controller.path
    gm.window.close()
    gm = launch(path=path)
    assert gm.stage.heading.title == "Where you left off: day 3"
    assert "Arm, 7 days to go" in words_in(gm.window)
    gm.press("Z 1 Return")
    assert (gm.game.characters[0].hp, gm.game.sitting, gm.game.sat_on) == (9, 1, date.today())


def test_first_aid_numbers_the_patients_as_their_cards_do(launch):
    gm = launch(f"{PARTY}; {HURT}")
    gm.press("A 4 Return")
    assert gm.prompt.who[1].name == "Dagna"


def test_dice_typed_as_hp_are_rolled(launch):
    gm = launch(PARTY)
    gm.press("J")
    gm.type("Pip")
    gm.stage.form.adding.hp.setText("1d8")
    gm.press("Return")
    assert 1 <= gm.game.named("Pip").hp <= 8


def test_the_gms_virtual_dice_cover_monsters(launch):
    gm = launch(f"{PARTY}; set dice=virtual; add Troll role=monster wounds=yes; hit Troll 6 fire")
    gm.press("Return")
    assert gm.prompt is None


def test_one_key_rolls_the_rest_of_a_toll(launch):
    gm = launch(f"{PARTY}; {HURT}")
    gm.press("N Shift+Space")
    assert (gm.prompt, gm.game.round) == (None, 2)


def test_those_who_broke_stay_when_the_gm_sends_off_another(launch):
    gm = launch(f"{PREPARED}; fight the ford")
    gm.press("O 4 4 Return 6 R")
    assert [c.name for c in foes(gm) if c.left] == ["Ogre"]


def test_a_fight_fits_a_small_window(launch):
    gm = launch(f"{PREPARED}; fight the ford; bring 20 orcs 3 wolves")
    for height in (650, 600):  # as a drag does, in which the cards give way
        gm.window.resize(1024, height)
        gm.press("W")
    gm.press("D")
    assert gm.window.height() == 600


def test_the_log_has_all_of_a_long_blast_once_it_is_over(launch):
    gm = launch("game death-dice; add Guard role=hireling count=40 hp=0; blast 1 fire Guard")
    log = gm.panel("Log").log
    while gm.prompt:
        gm.press("Space")
        assert log.rows[-1] == next(gm.desk.controller.log(gm.desk.controller.gm))
    assert sum(row.line.headline.endswith("takes 1 fire") for row in log.rows) == 40


def test_help_in_the_command_bar(launch):
    gm = launch(PARTY)
    gm.command("help blast")
    assert gm.message.startswith("blast AMOUNT KIND")
    gm.command("help")
    assert "prepare TEXT" in words_in(gm.window)


def test_dice_typed_into_a_rest_do_not_become_a_hit(launch):
    gm = launch(PARTY)
    gm.press("Z 4 H D")
    assert "This takes a number" in gm.message
    gm.press("3 Return")
    assert (gm.game.day, gm.game.rest_hp, gm.prompt) == (5, 3, None)


def test_the_blow_after_a_fireball_is_not_fire(launch):
    gm = launch(SIX_AND_AN_OGRE)
    gm.press("W D 1 F Return 1 D 1 Return")
    assert "Brannoc takes 1 slashing" in words_in(gm.stage)


def test_the_rest_of_a_stat_block_shows_for_the_selected_foe(launch):
    gm = launch(f"{PARTY}; add Ogre role=monster hp=19 notes=SAVES")
    gm.press("5")
    assert "Ogre: SAVES." in words_in(gm.stage)
    gm.press("F8")
    assert "SAVES" not in words_in(gm.window)


def test_two_keys_bring_on_the_first_encounter(launch):
    gm = launch(PREPARED)
    gm.press("F Return")
    assert gm.game.fight.title == gm.game.encounters[0].name


def test_when_a_foe_falls_the_next_is_selected_and_an_undo_goes_back(launch):
    gm = launch(SIX_AND_AN_OGRE)
    gm.press("G 5 D 1 Return")
    assert chosen(gm) == ["Goblin 5"]
    for keys, expected in (("C", "Goblin 6"), ("C", "Goblin 1"), ("Ctrl+Z", "Goblin 6")):
        gm.press(keys)
        assert chosen(gm) == [expected], keys
    gm.press("G G C")
    assert chosen(gm) == ["Ogre"]  # the last of a group, since the next foe could be any


def test_an_encounter_that_was_prepared_as_hidden_comes_on_hidden(launch):
    gm = launch(PARTY)
    gm.window.open_bestiary()
    dialog = gm.window.findChild(BestiaryDialog)
    dialog.title.setText("Overhead")
    dialog.hidden.setChecked(True)
    gm.click_on("Keep for later")
    dialog.close()
    gm.click_on("Fight")
    gm.click_on("Overhead")
    assert [c.hidden for c in foes(gm)] == [True]
    assert "Overhead" not in repr(all_that_players_see(gm.desk.controller.session))


def test_the_selection_never_passes_to_a_hidden_foe(launch):
    gm = launch(f"{PARTY}; bring 2 wolves hidden; appear Wolf 1")
    gm.press("G 1 C")
    assert chosen(gm) == ["Wolf 1"]


def click_card(gm, place, button=Qt.MouseButton.LeftButton):
    cards = gm.page.cards
    at = cards.visualRect(cards.card_model.index(place)).center()
    QTest.mouseClick(cards.canvas, button, pos=at)
    QApplication.processEvents()


def test_a_card_says_whom_an_attack_hits_and_a_second_click_mends_a_die(launch):
    gm = launch(f"{PARTY}; bring ogre")
    gm.press("W")
    gm.click(gm.page.fight.rows[0].attacks.buttons[0])
    click_card(gm, 1)
    assert (gm.prompt.purpose, gm.prompt.who[0].name) == ("damage", "Odile")
    click_card(gm, 0)
    click_card(gm, 2, Qt.MouseButton.RightButton)
    for face in (1, 10):
        gm.click(gm.stage.page.pad.buttons[face - 1])
    gm.press("Return")
    assert [c.hp for c in gm.game.characters[:2]] == [4, 9]


def test_first_aid_with_the_patient_selected_asks_who_gives_it(launch):
    gm = launch(f"{PARTY}; set Khalifa hp=0 pain=4")
    gm.press("3 A")
    assert gm.stage.heading.title == "Who treats Khalifa?"
    click_card(gm, 1)
    assert [c.name for c in gm.prompt.who] == ["Odile", "Khalifa"]


def test_let_die_names_its_victim_and_a_plain_foe_does_not_lie_still(launch):
    gm = launch(f"{SIX_AND_AN_OGRE}; set Dagna status=doomed")
    gm.press("6 S")
    assert gm.message.startswith("Ogre takes no Death Dice")
    assert gm.page.bar.buttons["let-die"].caption == "Let Dagna die"


def test_the_moves_stay_on_one_row_when_their_captions_grow(launch):
    gm = launch(f"{SIX_AND_AN_OGRE}; initiative sides; > 5 2; turn; kill Goblin 1")
    assert gm.page.fight.buttons["morale"].caption == "Morale: first death"
    assert len({b.y() for b in gm.page.fight.buttons.values() if b.isVisible()}) == 1


def test_hidden_goes_with_the_gm_into_the_bestiary(launch):
    gm = launch(PARTY)
    for name in ("Fight", "Hidden from the players", "Bestiary…", "Bring on now"):
        gm.click_on(name)
    assert [c.hidden for c in foes(gm)] == [True]


def test_appear_asks_which_group_when_none_is_selected(launch):
    gm = launch(f"{PARTY}; bring 2 wolves 1 ghoul hidden")
    gm.click_on("Appear")
    gm.press("W Return")
    assert [c.name for c in foes(gm) if c.hidden] == ["Ghoul"]
