from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QListWidget

from suture_desktop.gm.dialogs import abandoned_lines_dialog
from suture_desktop.gm.panels.log_model import PAGE
from tests.desktop.gm_at_work import CHAIN, FIGHT
from tests.random_play import build_save, script_of


def headlines(panel):
    return [logged.line.headline for logged in panel.log.rows]


def click_die(gm, headline, die=0):
    panel = gm.panel("Log")
    row = headlines(panel).index(headline)
    panel.view.scrollTo(panel.log.index(row))
    corner = QPointF(panel.view.visualRect(panel.log.index(row)).topLeft())
    gm.click(panel.view.canvas, (corner + panel.view.arranged(row)[1][die].center()).toPoint())


def test_the_model_is_always_the_end_of_the_real_log(launch, qtmodeltester):
    gm = launch("")
    gm.page.panels.show()  # set-up hides them
    panel = gm.panel("Log")
    for number, line in enumerate(script_of(3, 40, "combined", 4, endless=True)):
        gm.run(line)
        for detour in ("undo", "redo") if number % 7 == 3 else ():
            gm.run(detour)
        shown = panel.log.rows
        whole = list(gm.desk.controller.log(gm.desk.controller.gm))[::-1]
        assert shown == whole[-len(shown) :]
        assert len(shown) >= min(PAGE, len(whole))
    qtmodeltester.check(panel.log)


def test_a_long_log_loads_lazily_and_is_searched_to_its_start(launch, tmp_path, qtbot):
    gm = launch(path=build_save(tmp_path / "long.suture", 1500))
    panel = gm.panel("Log")
    first = len(panel.log.rows)
    assert first < 3 * PAGE
    panel.view.verticalScrollBar().setValue(0)
    assert len(panel.log.rows) >= first + PAGE
    gm.press("Ctrl+F")
    gm.type("BRAM JOINS")
    qtbot.waitUntil(lambda: not panel.log.busy)
    assert headlines(panel) == ["Bram joins"]


def test_filtering_by_character(launch):
    gm = launch(f"{CHAIN}; human Ada; > 1; human Bram; > 6")
    panel = gm.panel("Log")
    panel.who.setFocus()
    gm.press("B")
    assert headlines(panel) == ["Bram joins", "Bram fails"]


def test_clicking_a_die_shows_what_would_change_before_it_is_accepted(launch):
    gm = launch(f"{FIGHT}; hit Ada 22 slashing; > 6; hit Ogre 3 fire")
    click_die(gm, "Ada dies")
    gm.press("1")
    assert "Ada would be alive" in gm.stage.page.preview.accessibleName()
    assert not gm.game.named("Ada").living
    gm.press("Return")
    assert (gm.game.named("Ada").living, gm.game.named("Ogre").hp) == (True, 17)
    assert gm.message.startswith("Fixed.")
    gm.press("Ctrl+Z")
    assert not gm.game.named("Ada").living


def test_a_fix_that_stops_offers_to_override_the_present(launch):
    gm = launch(f"{FIGHT}; hit Ada 22 slashing; > 6; round; hit Ogre 3 fire")
    click_die(gm, "Ada dies")
    gm.press("1")
    assert "“hit Ogre 3 fire” no longer fits" in gm.stage.page.preview.accessibleName()
    assert gm.stage.page.accept.caption == "Carry on from there"
    gm.press("O")
    assert (gm.game.named("Ada").living, gm.game.named("Ogre").hp, gm.prompt) == (True, 17, None)


def test_look_rewind_and_return_to_the_abandoned_line(launch):
    gm = launch(f"{CHAIN}; human Ada; > 1; human Bram; > 6")
    gm.press("Ctrl+F Return Up Return")
    assert [card.human for card in gm.page.cards.cards] == [4, 3, 3]
    assert gm.game.named("Bram").human == 2
    gm.press("Return 2 H 1 Return")
    assert gm.game.named("Bram").human == 4
    dialog = abandoned_lines_dialog(gm.window)
    listing = dialog.findChild(QListWidget)
    assert listing.item(0).text().endswith("Bram fails")
    listing.itemActivated.emit(listing.item(0))
    assert gm.game.named("Bram").human == 2


def test_escape_at_the_prompt_that_a_fix_opened_brings_the_old_line_back(launch):
    gm = launch(f"{CHAIN}; centipede Ada; > 6 2 2; human Bram; > 1")
    before = gm.game
    click_die(gm, "The party succeeds")
    gm.press("1")
    assert "now comes first: “The Scientist arrives" in gm.stage.page.preview.accessibleName()
    gm.press("Return")
    assert gm.prompt.purpose == "punishment"
    gm.press("Escape")
    assert (gm.game, gm.prompt) == (before, None)


def test_fixing_a_total_then_a_choice_and_one_undo_each(launch):
    gm = launch(f"{CHAIN}; centipede Ada; > =16; human Bram; > 1")
    before = gm.game
    gm.press("Ctrl+F Return Up F 9 Return")
    assert gm.prompt.purpose == "punishment"
    gm.press("2 Return")
    narrated = gm.game
    gm.press("Ctrl+F Return Up F 1")
    assert "would stop at “Whom does" in gm.stage.page.preview.accessibleName()
    gm.press("Return")
    assert gm.prompt.purpose == "target"
    gm.press("Ctrl+Z")
    assert (gm.game, gm.prompt) == (narrated, None)
    gm.press("Ctrl+Z")
    assert gm.game == before


def test_a_fix_moves_on_to_the_next_die(launch):
    gm = launch(f"{CHAIN}; centipede Ada; > 6 2 2")
    click_die(gm, "The party succeeds", die=1)
    gm.press("5 4 Return")
    assert [die.face for die in gm.desk.view.result[0].dice] == [6, 5, 4]
