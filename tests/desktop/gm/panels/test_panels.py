from PySide6.QtWidgets import QApplication

from suture_core.rules.chain.finds import things_in
from suture_core.views.reference import topics
from tests.desktop.gm_at_work import CHAIN, COMBINED, FIGHT, words_in


def retype(gm, widget, text):
    widget.setFocus()
    gm.press("Ctrl+A")
    gm.type(text)


def test_the_sheet_overrides_and_undo_puts_it_back(launch):
    gm = launch(COMBINED)
    gm.press("2")
    editors = gm.panel("Sheet").fields.editors
    retype(gm, editors["name"], "Abraham")
    gm.press("Return")
    retype(gm, editors["bleed"], "12")
    gm.press("Return")
    assert gm.game.named("Abraham").pile.bleed == 12
    gm.run("undo")
    assert editors["bleed"].value() == "0"


def test_a_half_typed_value_stays_with_its_own_character(launch):
    gm = launch(COMBINED)
    retype(gm, gm.panel("Sheet").fields.editors["player"], "Sam")
    cards = gm.page.cards
    gm.click(cards.canvas, cards.visualRect(cards.card_model.index(1)).center())
    assert [c.player for c in gm.game.characters] == ["Sam", "", ""]


def test_a_button_takes_the_keyboard_back_from_a_field(launch):
    gm = launch(CHAIN)
    gm.press("Ctrl+5")
    gm.type("the key is under the mat")
    gm.click_on("Human: act alone")
    gm.press("1 Return")
    assert (gm.game.named("Ada").human, gm.game.notes) == (4, "the key is under the mat")


def test_notes_are_saved_mid_prompt_and_outlive_a_cancel(launch, qtbot):
    gm = launch(f"{CHAIN}; centipede Ada")
    gm.press("4 Ctrl+5")
    editor = gm.panel("Notes").editor
    editor.insertPlainText('He said "no".\n\n# Second line')
    qtbot.waitUntil(lambda: bool(gm.game.notes))
    assert gm.faces == [4, 0, 0]
    gm.run("cancel")
    assert gm.game.notes == 'He said "no".\n\n# Second line'


def test_the_route_and_the_questions_owed(launch):
    gm = launch(f"{CHAIN}; set room=3 held=1; lab; > 1; > 3")
    lab = gm.panel("Lab")
    assert gm.game.room == 0
    gm.click_on("Tick off Bram's question")
    retype(gm, lab.route, "Pit")
    gm.press("Return")
    gm.type("Larder")
    gm.click(lab.rooms.buttons[1])
    assert (gm.game.route[gm.game.room], gm.game.named("Bram").questions) == ("Larder", 0)


def test_the_rules_open_at_the_rule_in_play_and_can_be_searched(launch):
    gm = launch(f"{COMBINED}; set Ada pain=1; round")
    gm.press("F1")
    rules = gm.panel("Rules")
    [toll] = [topic.title for topic in topics(gm.game) if "toll" in topic.purposes]
    assert rules.text.cursorForPosition(rules.text.rect().topLeft()).block().text() == toll
    assert QApplication.focusWidget() is gm.stage
    rules.search.setText("talk fixated")
    assert 0 < len(rules.shown) < 4


def test_the_screen_has_this_partys_target(launch):
    gm = launch(f"{CHAIN}; add Dov; add Eun")
    assert "17" in gm.panel("Screen").text.toPlainText()


def test_a_detached_panel_is_remembered_and_the_layout_can_be_reset(launch):
    gm = launch(CHAIN)
    gm.press("Ctrl+7 Ctrl+D")
    place = gm.page.panels.frames["Screen"].geometry()
    gm.window.close()
    gm = launch(CHAIN)
    screen = gm.page.panels.frames["Screen"]
    assert (screen.isWindow(), screen.geometry().size()) == (True, place.size())
    gm.page.reset_layout()
    assert (screen.isWindow(), gm.window.settings.detached) == (False, {})


def test_escape_drops_an_edit_and_leaves_the_prompt_open(launch):
    gm = launch(f"{CHAIN}; centipede Ada")
    name = gm.panel("Sheet").fields.editors["name"]
    retype(gm, name, "Oops")
    gm.press("Escape 5")
    assert (name.value(), gm.faces) == ("Bram", [5, 0, 0])


def test_detached_notes_take_the_keyboard_when_asked_for(launch):
    gm = launch(CHAIN)
    gm.press("Ctrl+5 Ctrl+D")
    gm.window.activateWindow()
    QApplication.processEvents()
    gm.press("Ctrl+5")
    gm.type("she lies")
    gm.desk.commit_typing()
    assert (gm.game.notes, gm.game.held) == ("she lies", 4)


def test_a_selected_grave_stays_selected_while_play_goes_on_and_can_be_raised(launch):
    gm = launch(f"{FIGHT}; add Bram hp=3; set Ada status=dead")
    graves = gm.panel("Campaign").graves
    graves.setCurrentRow(0)
    gm.run("say Bram digs.")
    gm.click_on("Raise the selected")
    assert gm.game.named("Ada").status == "active"
    assert graves.count() == 0


def test_the_effect_that_was_selected_is_lifted_though_play_has_gone_on(launch):
    gm = launch(f"{FIGHT}; effect Ada Dazed 3; effect Ada Deaf 3")
    gm.panel("Sheet").effects.setCurrentRow(1)
    gm.run("say Time passes.")
    gm.click_on("Lift the selected")
    assert [condition.name for condition in gm.game.named("Ada").conditions] == ["Dazed"]


def test_the_notes_panel_reminds_the_gm_of_the_limits_and_nobody_else(launch):
    gm = launch(COMBINED)
    panel = gm.panel("Notes")
    assert panel.limits.isHidden()
    gm.run("limit eyes veiled", "agreed No spiders")
    assert panel.limits.text() == "Limits in force: Eyes veiled. Also agreed: No spiders."
    gm.press("F8")
    assert panel.limits.text() == ""


def test_a_clues_notes_are_kept_apart_from_the_words_to_read_out(launch):
    gm = launch(f"{CHAIN}; scenario Best Before deal=1")
    clue = next(thing for thing in things_in(gm.game) if thing.sort == "clue" and thing.notes)
    gm.run(f"set room={clue.room + 1}")
    said = words_in(gm.panel("Room")).splitlines()
    assert f"For you: A clue. {clue.notes}" in said
    assert " ".join(clue.text.split()) in said
