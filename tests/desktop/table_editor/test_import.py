from threading import Event

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from suture_core.tables import library
from suture_core.tables.builtin import builtin
from suture_core.tables.library import LibraryEntry
from suture_desktop.table_editor import dialog
from tests.desktop.gm_at_work import COMBINED

BURNS = "roll,text,pain,effect\n1-4,Singed,1,\n6+,Ash,0,dead"
CELLAR = "Cellar\n1-2. A cask\n3-4. Rats & bats"


def drop(gm, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    for event in (QDragEnterEvent(QPointF(9, 9), *how), QDropEvent(QPointF(9, 9), *how)):
        QApplication.sendEvent(gm.dialog, event)
    gm.read()


def test_a_dropped_file_is_previewed_and_is_in_the_game_with_one_key(tables, tmp_path):
    (tmp_path / "my_fire_wounds.csv").write_text(BURNS)
    gm = tables(COMBINED)
    drop(gm, tmp_path / "my_fire_wounds.csv")
    assert gm.preview.purpose.currentText() == "Fire wounds"
    assert "Gap at 5: nothing lies between row 1" in gm.preview.pane.problems.item(0).text()
    assert library.entries() == []
    assert gm.game.tables["fire"] == builtin("fire")
    gm.press("Return")
    assert [row.text for row in gm.game.tables["fire"].rows] == ["Singed", "Ash"]
    assert library.entries() == [LibraryEntry("fire", "wound")]
    assert gm.editor.title.text() == "Fire"


def test_a_chosen_file_goes_to_the_library_when_no_game_is_open(tables, tmp_path, monkeypatch):
    (tmp_path / "Acid.csv").write_text(BURNS)
    monkeypatch.setattr(dialog, "choose_table_file", lambda _: tmp_path / "Acid.csv")
    gm = tables()
    gm.press("Ctrl+O")
    gm.read()
    gm.press("Return")
    assert library.entries() == [LibraryEntry("Acid", "wound")]


def test_a_refused_import_names_the_cause(tables):
    gm = tables()
    gm.paste("roll,text\n3-Jan,Rat\n4,Bat")
    assert "Line 2: “3-Jan” looks like a date" in gm.news
    assert not gm.dialog.previewing


def test_esc_leaves_a_preview_and_close_leaves_the_dialog(tables):
    gm = tables()
    gm.paste(CELLAR)
    gm.press("Esc")
    assert gm.dialog.isVisible() and not gm.dialog.previewing
    gm.paste(CELLAR)
    assert gm.dialog.close()
    assert library.entries() == []


def test_several_tables_can_be_kept_from_one_paste(tables):
    gm = tables()
    gm.paste(f"{CELLAR}\n\nAttic\n1. A trunk\n2. A doll")
    gm.press("Return")
    assert [entry.name for entry in library.entries()] == ["Attic", "Cellar"]


BY_KIND = """## Blows
| d6 | Edged | Acid |
|---|---|---|
| 1-2 | A scratch. | You smell odd. |
| 3-5 | You lose your right hand. | Your ribs are broken for 2d4 weeks. |
| 6 | You die at once. | You are no more. |

Armour helps.
"""


def cells(gm, column):
    model = gm.preview.pane.model
    return [model.index(n, model.columns.index(column)).data() for n in range(model.rowCount())]


def test_a_page_is_matched_to_kinds_of_damage_and_imported_with_one_key(tables):
    gm = tables(COMBINED)
    gm.paste(BY_KIND)
    assert gm.preview.left_out.toPlainText() == "Armour helps."
    assert cells(gm, "effect") == ["none?", "maim?", "dead?"]
    assert cells(gm, "part") == ["", "right hand?", ""]
    gm.press("Return")
    assert gm.game.tables["slashing"].row(6).effect == "dead"
    assert gm.game.tables["acid"].row(3).days == "2d4 weeks"


def test_an_unticked_table_is_not_imported(tables):
    gm = tables(COMBINED)
    gm.paste(BY_KIND)
    gm.press("Space Return")
    assert library.entries() == [LibraryEntry("Acid", "wound")]


def test_one_switch_keeps_the_columns_together(tables):
    gm = tables(COMBINED)
    gm.paste(BY_KIND)
    gm.preview.split.click()
    gm.read()
    assert gm.preview.picker.count() == 1
    assert cells(gm, "text")[0] == "Edged: A scratch. — Acid: You smell odd."


def test_a_range_of_rows_is_corrected_at_once(tables):
    gm = tables(COMBINED)
    gm.paste(BY_KIND)
    gm.press("Down")
    pane = gm.preview.pane
    assert cells(gm, "effect") == ["unknown", "injury?", "unknown"]
    gm.qtbot.waitUntil(lambda: "unknown" in pane.chart.bars.accessibleName())
    pane.grid.setFocus()
    pane.grid.go_to(1)
    gm.press("Shift+Down")
    gm.pick(pane.effect, "dead")
    assert cells(gm, "effect") == ["unknown", "dead", "dead"]


def test_the_gm_names_another_encoding(tables, tmp_path):
    (tmp_path / "t.csv").write_bytes("1-6,é".encode("cp1252"))
    gm = tables()
    drop(gm, tmp_path / "t.csv")
    assert gm.preview.encoding.isVisible()
    gm.pick(gm.preview.encoding, "Western cp1252")
    gm.read()
    assert cells(gm, "text") == ["é"]


def test_a_secret_is_out_of_the_dialog_while_secrets_are_hidden(tables):
    gm = tables(COMBINED)
    gm.paste('<table><caption>Road</caption><tr><td>1-6<td>A cart<p class="secret">Spies</table>')
    gm.press("Return")
    assert "secret" in gm.grid.rows.columns
    gm.desk.controller.hide_secrets(True)
    gm.desk.refresh()
    assert "secret" not in gm.grid.rows.columns
    assert "Spies" not in repr(gm.desk.view)
    assert gm.editor.copies.in_use


def test_a_plain_list_is_numbered_and_asks_for_a_name(tables):
    gm = tables()
    gm.paste("A cask\nRats\nMould")
    assert "each line is a row" in gm.preview.summary.text()
    gm.press("Return")
    assert gm.news == "Give it a name."
    gm.type("Cellar")
    gm.press("Return")
    assert library.load(LibraryEntry("cellar", "other")).row(3).text == "Mould"


def test_wording_must_fit_the_die(tables):
    gm = tables(COMBINED)
    gm.paste("1. Unknown\n2. Loved\n3. Feared")
    gm.pick(gm.preview.purpose, "Boon wording")
    assert "needs a row for each of 1 to 6" in gm.preview.use.reason
    gm.pick(gm.preview.purpose, "Fame wording")
    gm.press("Return")
    assert gm.game.tables["fame"].row(3).text == "Feared"


def test_a_new_kind_of_damage_starts_as_a_copy(tables):
    gm = tables(COMBINED)
    gm.choose("Fire")
    gm.press("Ctrl+N")
    gm.type("maim")
    assert "cannot be called" in gm.preview.outcome.text()
    gm.press("Ctrl+A")
    gm.type("Acid rain")
    gm.press("Return")
    assert "acid rain" in gm.game.kinds
    assert gm.game.tables["acid rain"].rows == builtin("fire").rows


def test_roll_brings_the_table_into_the_game_and_opens_the_prompt(tables):
    gm = tables(COMBINED)
    gm.paste(CELLAR)
    gm.click_on("Keep in the library")
    assert gm.game.other_tables == ()
    gm.editor.dice.setFocus()
    gm.type("2d2")
    gm.press("Ctrl+R")
    assert gm.prompt.title == "Cellar: roll 2d2"
    gm.run("> 2 2")
    assert gm.desk.view.result[-1].story == "Rats & bats"


def test_a_slow_import_shows_progress_and_can_be_stopped(tables, qtbot, monkeypatch):
    release, read = Event(), dialog.read_source
    monkeypatch.setattr(dialog, "read_source", lambda source: release.wait(10) and read(source))
    gm = tables()
    gm.dialog.import_from(BURNS)
    qtbot.waitUntil(gm.dialog.progress.isVisible)
    gm.press("Esc")
    assert gm.news == "Stopped. Nothing was imported."
    release.set()
    gm.paste(CELLAR)
    assert gm.preview.name.text() == "Cellar"
    assert not gm.dialog.progress.isVisible()


def test_a_correction_outlasts_the_split_switch(tables):
    gm = tables(COMBINED)
    gm.paste(BY_KIND)
    gm.preview.pane.grid.go_to(0)
    gm.pick(gm.preview.pane.effect, "unconscious")
    for _ in range(2):
        gm.preview.split.click()
        gm.read()
    assert cells(gm, "effect")[0] == "unconscious"


def test_the_preview_says_what_is_rolled_and_asks_for_missing_days(tables):
    gm = tables(COMBINED)
    gm.paste(BY_KIND)
    pane = gm.preview.pane
    assert "Its d6 will not be rolled" in gm.preview.summary.text()
    assert "Set the days for 3–5" in pane.doubts.text()
    pane.grid.go_to(1)
    gm.pick(pane.days, "2 weeks")
    assert cells(gm, "days") == ["", "14", ""]
    assert "Set the days" not in pane.doubts.text()


def test_one_odd_cell_is_named_above_the_preview(tables):
    gm = tables()
    gm.paste("k6;Rana\n1;Nos\n02-mar;Ucho\n4-6;Oko")
    assert cells(gm, "roll") == ["1", "2–3", "4–6"]
    assert gm.preview.refused.isVisible() and "“02-mar”" in gm.preview.refused.text()


def test_a_doubt_is_shown_with_its_own_table(tables):
    gm = tables()
    gm.paste(f"{CELLAR}\n\nAttic\n2-4. A trunk\n5-9. A doll")
    assert not gm.preview.refused.isVisible()
    assert "Check this one" in gm.preview.picker.item(1).text()
    gm.press("Down")
    assert "rolled with d8+1" in gm.preview.refused.text()


def test_a_long_name_gets_more_lines_in_the_list(tables):
    gm = tables()
    gm.paste("WHAT IS ON THE CORPSE? (d2)\n1. Oil\n2. Rats")
    gm.press("Return")
    listing = gm.dialog.listing
    assert listing.sizeHintForRow(listing.currentRow()) > 1.5 * listing.sizeHintForRow(1)


def test_a_table_with_death_on_the_lowest_roll_is_turned_so_that_high_is_worse(tables, tmp_path):
    rows = "2,Instant death,Not much is left\n3-8,Eye put out,Scorched\n9+,You won’t die,Warm"
    (tmp_path / "t.csv").write_text(f"2d6,Slashing,Fire\n{rows}", "utf-8")
    gm = tables(COMBINED)
    drop(gm, tmp_path / "t.csv")
    assert "upside down" in gm.preview.summary.text()
    gm.preview.turned.click()
    assert "Only low totals kill" in gm.preview.pane.problems.item(0).text()
    gm.preview.turned.click()
    gm.press("Return")
    slashing, fire = (gm.game.tables[kind].rows for kind in ("slashing", "fire"))
    assert [(row.low, row.high, row.effect) for row in slashing] == [
        (None, 2, None),
        (3, 8, "maim"),
        (9, 9, "dead"),
    ]
    assert [row.text for row in fire] == ["Warm", "Scorched", "Not much is left"]


def test_no_two_tables_on_a_page_are_given_one_name(tables, tmp_path):
    rows = "\n\n1-2. A cask\n3-4. Rats\n\n"
    (tmp_path / "page.md").write_text(f"# Cellar{rows}# Cellar{rows}# Cellar 2{rows}")
    gm = tables(COMBINED)
    drop(gm, tmp_path / "page.md")
    gm.press("Return")
    assert sorted(entry.name for entry in library.entries()) == ["Cellar", "Cellar 2", "Cellar 2 2"]


def test_a_refused_edit_is_forgotten_once_it_is_put_right(tables):
    gm = tables(COMBINED)
    gm.paste(BURNS)
    model = gm.preview.pane.model
    cell = model.index(0, model.columns.index("rounds"))
    model.setData(cell, "1d6")
    assert "must be a whole number" in gm.news
    model.setData(cell, "2")
    assert "whole number" not in gm.news
