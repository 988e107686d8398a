"""An evening in a scenario, by mouse."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QToolTip

from suture_core.scenarios.library import built_in
from suture_desktop.widgets.look_picker import LookPicker
from tests.core.rules.chain.test_scenario import START
from tests.desktop.gm_at_work import CHAIN, words_in


def clicks(gm, *names):
    for name in names:
        gm.click_on(name)


def test_a_human_action_is_three_clicks_and_a_round_needs_no_menu_or_typing(launch):
    gm = launch(START)
    for _ in range(3):
        clicks(gm, "Human: act alone", "2", "Confirm")
    assert "Everyone has had their turn" in words_in(gm.window)
    clicks(gm, "Sluice", "Let it pass")
    gm.click(gm.stage.page.decision.next_round)
    clicks(gm, "2", "Confirm", "Show them", "Centipede: ram it", "6", "6", "6", "Confirm")
    assert (gm.game.round, gm.game.place, gm.game.obstacle) == (2, "Sluice", "")
    assert "It splinters." in words_in(gm.window)


def test_a_click_on_the_map_moves_the_party_or_says_why_not(launch):
    gm = launch(f"{START}; go Sluice; round; > 4; go Attic")
    plan = gm.panel("Room").map

    def click_room(number):
        gm.click(plan, plan.frame.rect(plan.plan.rooms[number].box).center().toPoint())

    click_room(0)
    assert (gm.game.place, "CAGE NOTES" in words_in(gm.window)) == ("Cage", True)
    click_room(2)
    assert (gm.game.place, "already entered" in gm.message) == ("Cage", True)


def test_a_mark_is_one_click_on_the_open_prompt_and_keeps_the_typed_dice(launch):
    gm = launch(f"{START}; set Bram blind=yes; centipede Ada")
    clicks(gm, "4", "5", "Relies on sight")
    assert gm.faces == [4, 5, 0, 0]
    gm.press("I")
    assert gm.faces == [4, 5, 0]
    gm.press("6 Return Ctrl+Z")
    assert (gm.prompt, gm.game.centipede) == (None, 0)


def test_the_gm_sees_a_clue_before_the_table_and_can_take_another(launch):
    gm = launch(f"{START}; set held=6")
    gm.press("F9 F8 L 3 Return")
    assert ("FIRST" in words_in(gm.window), "FIRST" in words_in(gm.display)) == (True, False)
    clicks(gm, "Another", "Show them")
    assert (gm.game.handout, gm.prompt.purpose) == ("SECOND", "shift")


def test_the_gm_can_write_their_own_obstacle(launch):
    gm = launch(f"{START}; set held=2")
    gm.click_on("My own…")
    gm.type("a goose")
    gm.press("Return")
    assert gm.game.obstacle == ""
    gm.click_on("Show them")
    assert gm.game.obstacle == "a goose"


def test_next_round_first_says_who_would_die_and_offers_the_rescue(launch):
    gm = launch(f"{START}; set Cleo human=0; round; > 4")
    gm.press("N")
    assert (gm.game.round, "Cleo will die" in words_in(gm.stage)) == (2, True)
    gm.click_on("Rescue Cleo")
    gm.click_on("Next round")
    assert "Ada, Bram and Cleo have not had a turn." in words_in(gm.stage)
    gm.click_on("End the round")
    assert (gm.game.round, len(gm.game.living)) == (3, 3)


def test_handouts_wait_in_the_tray_with_previews(launch):
    gm = launch(START)
    gm.click_on("Handouts")
    assert "MEANING" in words_in(gm.window)
    gm.click_on("Show: A letter")
    assert gm.game.handout_title == "A letter"


def test_set_up_names_the_games_offers_the_scenarios_and_reads_the_party_in(launch):
    gm, scenario = launch(), built_in()[3]
    gm.press("N")
    shown = words_in(gm.window)
    assert all(words in shown for words in ("Adam Davis", "Ten Foot Polemic", scenario.blurb))
    clicks(gm, scenario.name, "Opening")
    assert gm.game.scenario == scenario
    assert f"{scenario.scientist.name.upper()}'S SPEECH" in words_in(gm.window)
    gm.press("Ctrl+5")
    gm.type("a note in set-up")
    gm.press("Esc")
    assert gm.game.notes == "a note in set-up"


def test_a_gm_who_chooses_nothing_gets_a_scenario_and_one_who_asks_for_none_does_not(launch):
    gm = launch()
    gm.press("N Ctrl+Return")
    assert gm.game.scenario in built_in()
    gm.press("Ctrl+N")
    clicks(gm, "No scenario")
    gm.press("Ctrl+Return")
    assert (gm.game.scenario, gm.game.round, gm.game.place) == (None, 1, "Cage")


def test_the_editor_opens_from_the_start_page_and_its_scenario_can_be_played(launch):
    gm = launch()
    gm.click_on("Prepare a scenario")
    [editor] = gm.window._dialogs()
    editor.play_wanted.emit(built_in()[1])
    QApplication.processEvents()
    gm.page.wizard.fill.click()
    assert (gm.game.scenario, gm.game.round) == (built_in()[1], 1)


def test_what_has_been_done_is_ticked_and_a_failure_is_told_once(launch):
    gm = launch(f"{START}; go Sluice; set held=2; lab; human Ada obstacle; > 6")
    assert "It sticks." in words_in(gm.stage)
    gm.run("human Bram obstacle", "> 6")
    assert "It sticks." not in words_in(gm.stage)
    gm.run("round", "> 4", "human Ada to=listen", "> 1")
    assert "✓ Human: listen" in words_in(gm.stage)


def test_a_click_on_a_forbidden_door_says_why(launch):
    gm = launch(f"{START}; go Sluice")
    gm.click_on("Attic")
    assert "already entered" in QToolTip.text()


def test_the_ending_is_still_there_to_read_once_the_secrets_are_out(launch):
    gm = launch(f"{START}; set motive=Spite; set room=Yard; human Ada escape; > 1")
    gm.click_on("Reveal every secret")
    assert all(words in words_in(gm.stage) for words in ("You are free.", "Spite"))


def test_the_opening_tells_the_gm_the_plot_and_the_rules_and_leaves_no_ambition_blank(launch):
    gm = launch('game chain; add Ada; add Bram; add Cleo; scenario "Best Before"')
    clicks(gm, "Opening", "Rules 1")
    assert all(member.ambition for member in gm.game.characters)
    assert all(words in words_in(gm.window) for words in ("They are a queue.", "Human Action"))


def test_a_look_is_picked_in_set_up_and_on_the_sheet(launch):
    gm = launch("game chain; add Ada; add Bram; add Cleo")

    def pick(picker, number):
        gm.click(picker)
        picker.grid.itemClicked.emit(picker.grid.item(number - 1))

    gm.click_on("Players")
    pick(gm.page.wizard.findChildren(LookPicker)[1], 7)
    gm.press("Ctrl+Return 4 Return 1")
    first = gm.game.characters[0].name
    assert gm.game.named("Bram").look == 7
    pick(gm.panel("Sheet").look, 20)
    assert gm.game.named(first).look == 20


def test_the_table_is_shown_what_is_revealed_at_the_end(launch):
    gm = launch(f"{START}; set motive=Spite; quit")
    gm.press("F9 F8")
    clicks(gm, "Show the epilogue", "Reveal every secret")
    while gm.display.teller.moment:
        gm.display.skip()
    assert "Spite" in words_in(gm.display)


def test_the_gm_is_warned_before_asking_about_what_is_veiled(launch):
    gm = launch(f"{START}; limit limb veiled; set held=1; lab; > 1; > 2")
    assert "Do not read this out" in words_in(gm.stage)


def test_ambitions_that_are_left_to_chance_all_differ(launch):
    gm = launch("game chain; " + "; ".join(f"add P{number}" for number in range(6)))
    gm.press("Ctrl+Return")
    assert len({member.ambition for member in gm.game.characters}) == 6


def test_the_rooms_page_keeps_nothing_of_the_last_room_or_of_a_hidden_one(launch):
    def left_of_the_cage():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return [word for word in ("Bent.", "CAGE NOTES") if word in words_in(room, hidden_too=True)]

    gm = launch(START)
    room = gm.panel("Room")
    gm.click_on("Give: A spoon")
    assert "✓ A spoon" in words_in(room)
    gm.run("go Sluice")
    assert not left_of_the_cage()
    gm.run("go Cage")
    assert left_of_the_cage() == ["Bent.", "CAGE NOTES"]
    gm.press("F8")
    assert not left_of_the_cage()


def test_a_narration_that_play_interrupts_is_kept_and_a_long_one_can_be_read_out(launch):
    gm, said = launch(START), "The lamp turns and turns. " * 8
    gm.page.narrate()
    gm.type(said)
    gm.run("handout A photograph")
    assert gm.stage.form is None
    gm.page.narrate()
    gm.press("Return")
    assert gm.stage.page.story.paragraphs[0][0] == said.strip()
    gm.page.narrate()
    assert gm.stage.form.value() == ""


def test_a_players_own_words_are_logged_with_one_of_the_scenarios_actions(launch):
    gm = launch(f"{CHAIN}; scenario Best Before; go Linking room")
    gm.press("W")
    gm.type("hums along")
    clicks(gm, "Human: find her voice on the tape", "1", "Confirm")
    logged = [each.line.headline for each in gm.desk.controller.log(gm.desk.controller.gm)]
    assert logged[:2] == ["Ada succeeds: find her voice on the tape", "Ada: hums along"]
