import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from suture_core.commands.exploring import use_scenario
from suture_core.control import games
from suture_core.model.table import Row, Table
from suture_core.scenarios.library import built_in
from suture_core.tables import library
from suture_desktop.printing.dialog import PrintDialog
from tests.desktop.gm_at_work import words_in


def test_one_key_fills_everything(launch):
    gm = launch()
    gm.press("N Ctrl+Return Space")
    assert (gm.game.round, len(gm.game.characters), gm.prompt) == (1, 3, None)
    assert 300 < gm.page.panels.width() <= 400


def test_filling_keeps_what_was_chosen(launch):
    gm = launch("game chain; add A ambition=Tea; add B; add C; set flaw=Vain; move C 1")
    gm.press("Ctrl+Return")
    assert [c.name for c in gm.game.characters] == ["C", "A", "B"]
    assert (gm.game.named("A").ambition, gm.game.details["flaw"]) == ("Tea", "Vain")


def test_a_table_is_rolled_typed_picked_or_overwritten(launch):
    gm = launch("game chain")
    gm.click_on("Scientist")
    rows, tables = gm.page.wizard.step.rows, gm.game.tables
    gm.click(rows["lab"].roll)
    gm.click(rows["fame"].real)
    gm.press("3 Return")
    gm.click(rows["motive"].pick)
    gm.press("Down Down Return")
    rows["flaw"].editor.setFocus()
    gm.type("Faints at blood")
    gm.click_on("Next")
    details = gm.game.details
    assert details["lab"] in [row.text for row in tables["lab"].rows]
    assert details["fame"] == tables["fame"].row(3).text
    assert details["motive"] == tables["motive"].row(2).text
    assert details["flaw"] == "Faints at blood"


def test_an_ambition_is_entered_in_private(launch):
    gm = launch("game chain; add Ada")
    field = gm.page.wizard.step.rows[0].ambition.editor.input
    field.setFocus()
    gm.type("To fly")
    gm.press("Return")
    assert gm.game.named("Ada").ambition == "To fly"
    assert field.echoMode() == QLineEdit.EchoMode.Password


def test_too_few_players_are_refused_in_words(launch):
    gm = launch("game chain; add Ada")
    gm.click_on("Opening")
    gm.press("Return")
    assert "at least 3 players" in words_in(gm.window)


def test_a_new_game_copies_the_librarys_tables(launch):
    acid = Table((Row(1, None, "It stings.", pain=1),))
    library.store(library.LibraryEntry("Acid", "wound"), acid)
    gm = launch()
    gm.press("N 3")
    library.discard(library.LibraryEntry("Acid", "wound"))
    assert gm.game.tables["acid"] == acid


def test_undo_in_an_empty_field_is_the_games(launch):
    gm = launch("game chain; add Ada")
    gm.type("Zed")
    gm.press("Return Ctrl+Z")
    assert [c.name for c in gm.game.characters] == ["Ada"]


LIMITED = "limit eyes excluded; limit fire veiled; agreed No bees"
LIMITS = {"eyes": "excluded", "fire": "veiled"}


def after_an_evening(launch):
    gm = launch("game combined")
    gm.run(*LIMITED.split("; "))
    gm.window.show_start()
    return gm


@pytest.mark.parametrize("keys", ["Ctrl+Return", "3", "Return"])
def test_a_new_game_begins_with_the_last_tables_limits_and_says_so(launch, keys):
    gm = after_an_evening(launch)
    gm.press("N")
    assert "last table's limits: Eyes excluded, Fire veiled and what else" in words_in(gm.window)
    gm.press(keys)
    assert (gm.game.limits, gm.game.agreed) == (LIMITS, "No bees")


def test_one_click_lifts_the_last_tables_limits_and_another_brings_them_back(launch):
    gm = after_an_evening(launch)
    gm.press("N Return")
    gm.run("limit cage veiled")
    gm.page.wizard.carried.click()
    assert (gm.game.limits, gm.game.agreed) == ({"cage": "veiled"}, "")
    gm.run("limit fire excluded")
    gm.page.wizard.carried.click()
    assert gm.game.limits == {"cage": "veiled", "eyes": "excluded", "fire": "excluded"}
    gm.press("F8")
    assert "Eyes excluded" not in words_in(gm.window, hidden_too=True)


def test_neither_the_demo_nor_a_look_at_an_old_game_changes_what_is_offered(launch):
    old = launch("game chain; limit cage veiled")
    gm = after_an_evening(launch)
    old.window.show_start()
    gm.window.play(games.demo_game)
    gm.run("say Hello")
    gm.window.play(games.new_game)
    gm.window.play(games.new_game)
    assert gm.game.limits == LIMITS


def test_a_new_game_that_has_only_notes_is_kept():
    controller = games.new_game()
    controller.write_notes("Buy dice")
    assert games.close_game(controller).exists()


def test_the_limits_step_fits_a_small_laptop_without_scrolling(launch, qtbot):
    gm = after_an_evening(launch)
    gm.press("N Return")
    for slide in ("", "safety", "rules-1", "rules-2", "rules-3"):
        gm.run(f"show {slide}")
        qtbot.wait(20)
        step = gm.page.wizard.step
        assert step.height() <= step.parentWidget().height()
        assert gm.window.height() == 730


def test_a_campaigns_limit_on_maiming_follows_the_table_into_the_chain(launch):
    gm = launch("game death-dice")
    gm.run("limit maim excluded")
    gm.window.show_start()
    gm.press("N 2")
    assert gm.game.mode == "chain"
    assert gm.game.excludes("limb")
    assert gm.game.excludes("eyes")


def test_a_campaigns_set_up_offers_limits_beside_its_rulings(launch):
    gm = launch()
    gm.press("N 3 Return")
    gm.click_on("Rulings")
    maiming = gm.page.wizard.step.limits.topics["maim"]
    assert maiming.isVisible()
    maiming.setFocus()
    gm.press("Down")
    assert gm.game.limits == {"maim": "veiled"}


def test_a_campaign_is_told_of_every_limit_that_it_takes_up(launch):
    gm = after_an_evening(launch)
    gm.press("N 3")
    assert "last table's limits: Eyes excluded, Fire veiled" in words_in(gm.window)


def test_a_campaigns_set_up_says_so_and_each_characters_hp_can_be_changed(launch):
    gm = launch()
    gm.press("N 3 Return")
    gm.type("Ada")
    gm.press("Return")
    gm.page.wizard.step.rows[0].hp.input.setValue(9)
    assert (gm.game.named("Ada").hp, gm.game.named("Ada").max_hp) == (9, 9)
    assert gm.page.header.meter.accessibleName() == "Set-up"
    gm.press("Ctrl+Return")
    assert gm.page.header.meter.accessibleName() == "Round 1 · Day 1"


def test_the_opening_offers_the_sheets(launch):
    gm = launch("game chain; add Ada; add Bram; add Cleo")
    gm.click_on("Opening")
    gm.click_on("Print the sheets…")
    assert gm.window.findChild(PrintDialog).what.currentData() == "sheets"


def test_next_stays_under_the_mouse_on_every_step(launch):
    gm = launch("game combined; add A; add B; add C")
    wizard, corners = gm.page.wizard, set()
    for kind in wizard.kinds:
        gm.click(wizard.tabs[kind])
        corners.add(wizard.next.mapTo(gm.window, wizard.next.rect().bottomRight()).toTuple())
        assert gm.page.cards.isVisible() == (kind.name == "Order")
    assert len(corners) == 1
    gm.press("Ctrl+Return Space")
    assert (gm.page.wizard, gm.page.cards.isVisible()) == (None, True)


def test_a_scenario_that_a_command_chose_is_not_replaced_by_a_surprise(launch):
    gm = launch()
    gm.press("N")
    gm.run("game chain", 'scenario "Best Before"')
    chosen = gm.game.scenario, gm.game.deal
    gm.press("Return")
    assert (gm.game.scenario, gm.game.deal) == chosen


def test_a_scenario_that_is_none_of_the_tables_labs_is_not_given_one(launch):
    gm = launch("game chain")
    gm.desk.send(use_scenario(replace(built_in()[0], lab=0), 1))
    gm.press("Ctrl+Return")
    assert gm.game.details.get("flaw") and not gm.game.details.get("lab")
