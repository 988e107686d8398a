import gc
import sqlite3
import sys
import weakref
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLabel, QWidget

from suture_core.base import folders
from suture_core.session.session import Session
from suture_core.storage.backup_folder import backups_of
from suture_core.storage.save_file import SaveFile
from suture_desktop.app import open_window, report
from suture_desktop.gm import dialogs
from suture_desktop.gm.panels.host import PANELS
from suture_desktop.settings import Settings, load_settings
from suture_desktop.widgets import choosers
from tests.desktop.gm_at_work import CHAIN, COMBINED, FIGHT, words_in
from tests.support import carry_on, removes_an_open_file


def on_disk(path):
    save = SaveFile.open(path)
    moment = Session(save).moment
    save.close()
    return moment


def test_each_answer_is_on_disk_and_undo_survives_a_restart(launch):
    gm = launch(CHAIN)
    path = gm.desk.controller.session.save.path
    gm.press("H 2 Return")
    assert on_disk(path).game.named("Ada").human == 4
    gm.window.close()
    gm = launch(path=path)
    gm.press("Ctrl+Z")
    assert gm.game.named("Ada").human == 3
    gm.press("Ctrl+Y")
    assert gm.game.named("Ada").human == 4


def test_the_command_bar_completes_and_keeps_a_refused_line(launch):
    gm = launch(f'{COMBINED}; add "Wizard Khalifa"')
    bar = gm.page.command_bar
    gm.press("/")
    for stem in ("hi", "wiz"):
        gm.type(stem)
        gm.press("Tab")
    gm.type("2 laser")
    gm.press("Return")
    assert bar.text() == 'hit "Wizard Khalifa" 2 laser'
    assert "laser" in gm.message
    bar.setText('hit "Wizard Khalifa" 2 fire')
    gm.press("Return")
    assert gm.game.named("Wizard Khalifa").hp == 2
    assert QApplication.focusWidget() is gm.stage


@removes_an_open_file
def test_a_vanished_file_keeps_the_dice_and_can_be_saved_elsewhere(launch, tmp_path, monkeypatch):
    gm = launch(f"{CHAIN}; centipede Ada")
    gm.desk.controller.session.save.path.unlink()
    gm.press("4 2 5 Return")
    assert "moved, replaced or deleted" in gm.window.banner.message.text()
    assert (gm.faces, gm.game.centipede) == ([4, 2, 5], 0)
    elsewhere = tmp_path / "elsewhere.suture"
    monkeypatch.setattr(choosers, "choose_file", lambda *_: elsewhere)
    gm.click(gm.window.banner.remedy)
    gm.press("Return")
    assert on_disk(elsewhere).game.centipede == 1
    assert gm.window.banner.isHidden()


def test_a_script_and_the_window_never_overwrite_each_other(launch):
    gm = launch(CHAIN)
    other = Session(SaveFile.open(gm.desk.controller.session.save.path))
    carry_on(other, "set centipede=4")
    other.save.close()
    gm.press("L")
    assert "somewhere else" in gm.window.banner.message.text()
    assert (gm.game.centipede, gm.game.held) == (4, 4)
    gm.press("L")
    assert (gm.game.centipede, gm.game.held) == (4, None)


def test_a_damaged_save_is_left_alone_and_its_backup_offered(launch):
    gm = launch(f"{CHAIN}; set centipede=3")
    path = gm.desk.controller.session.save.path
    gm.window.close()
    assert len(backups_of(path)) == 1
    damaged = path.read_bytes()[:9000]
    path.write_bytes(damaged)
    gm = launch(path=path)
    assert "damaged" in gm.window.banner.message.text()
    gm.click(gm.window.banner.remedy)
    assert gm.game.centipede == 3
    assert path.read_bytes() == damaged


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the trash is the user's own")
def test_deleting_a_game_goes_to_the_trash(launch, own_folders):
    (own_folders / "data").mkdir(exist_ok=True)
    gm = launch()
    gm.press("D Ctrl+W")
    assert gm.window.start_page.recent.count() == 1
    gm.press("Del")
    assert gm.window.start_page.recent.count() == 0
    [trashed] = own_folders.glob("data/Trash/files/*.suture")
    assert on_disk(trashed).game.round == 4


def test_an_exception_is_logged_and_play_goes_on(launch, qtbot):
    gm = launch(CHAIN)
    try:
        raise sqlite3.InterfaceError("a planted fault")
    except sqlite3.InterfaceError as error:
        report(gm.window, error, sys.exc_info()[2])
    assert "a planted fault" in folders.log_file().read_text()
    assert "last saved state" in gm.window.banner.message.text()
    gm.press("H 1 Return")
    assert gm.game.named("Ada").human == 4


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[]", b'{"text_size": 9000}', b'{"theme": 3}'])
def test_damaged_settings_fall_back_to_the_defaults(damage):
    Settings(theme="light").store()
    assert load_settings().theme == "light"
    folders.settings_file().write_bytes(damage)
    assert load_settings() == Settings()


def everywhere(gm):
    """Opens each panel and dialog in turn."""
    for name in PANELS:
        gm.page.panels.show_panel(name)
        QApplication.processEvents()
        yield
    for make in (dialogs.house_dialog, dialogs.keys_dialog, dialogs.abandoned_lines_dialog):
        gm.window.open_dialog(make(gm.window))
        yield
        gm.window.close_dialogs()


def test_every_control_has_an_accessible_name(launch):
    gm = launch(f"{COMBINED}; centipede Ada")
    for _ in everywhere(gm):
        for widget in gm.window.findChildren(QWidget):
            tabbed = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            if widget.isVisible() and tabbed and not isinstance(widget, QDialog):
                caption = widget.text() if isinstance(widget, QAbstractButton) else ""
                assert widget.accessibleName() or caption, widget


def test_a_name_is_never_read_as_markup(launch):
    gm = launch(f'{COMBINED}; add "<b>Bram</b> & Co" ambition="<i>x</i>"')
    gm.press("4 H 1 Return 4")
    for _ in everywhere(gm):
        for label in gm.window.findChildren(QLabel):
            assert "<" not in label.text() or label.textFormat() == Qt.TextFormat.PlainText
    assert "&lt;b&gt;Bram&lt;/b&gt; &amp; Co has already" in gm.button("Human: act alone").toolTip()


def test_death_dice_shows_nothing_of_the_chain(launch):
    gm = launch(FIGHT)
    for name in PANELS:
        gm.panel(name) if name not in ("Lab", "Secrets") else None
        said = words_in(gm.window).lower()
        assert not [word for word in ("centipede", "human", "scientist", "chain") if word in said]


@pytest.mark.parametrize("count", [3, 7, 12])
def test_the_chain_fits_a_small_screen(launch, count):
    gm = launch(
        "game combined;" + "".join(f"add P{n};" for n in range(count)) + "round; > 4; centipede P0"
    )
    cards = gm.page.cards
    assert (gm.window.width(), gm.window.height()) == (1366, 730)
    for place in range(count):
        assert cards.canvas.rect().contains(cards.visualRect(cards.card_model.index(place)))


def test_dragging_a_card_reorders_the_chain_and_can_be_undone(launch):
    gm = launch(CHAIN)
    cards = gm.page.cards
    start, end = (cards.visualRect(cards.card_model.index(n)).center() for n in (0, 2))
    QTest.mousePress(cards.canvas, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(cards.canvas, end)
    QTest.mouseRelease(cards.canvas, Qt.MouseButton.LeftButton, pos=end)
    assert [card.name for card in cards.cards] == ["Bram", "Cleo", "Ada"]
    gm.press("Ctrl+Z")
    assert [card.name for card in cards.cards] == ["Ada", "Bram", "Cleo"]


KEYS = """
    1 2 3 4 5 6 7 0 1 2 3 Return Return Return Return Space Space Space Escape Backspace = + - , Tab
    Left Right Up Down H C D A M S R T V K Z X J B L N N W I E O F Y P / F1 F8 F9 F12 F12 Num+Enter
    Ctrl+Z Ctrl+Y Ctrl+F Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+7 Ctrl+Right Ctrl+L Ctrl+E
    Ctrl+Return
"""


@settings(max_examples=20)
@given(st.sampled_from([COMBINED, CHAIN, FIGHT, ""]), st.integers(0, 10**6))
def test_random_keys_never_part_the_window_from_its_save(launch, monkeypatch, script, seed):
    monkeypatch.setattr(QFileDialog, "exec", lambda _: QDialog.DialogCode.Rejected)
    gm, random = launch(script), Random(seed)
    for key in random.choices(KEYS.split(), k=120):
        gm.press(key)
    gm.desk.commit_typing()
    saved = on_disk(gm.desk.controller.session.save.path)
    assert saved.game == gm.game
    assert (saved.prompt and saved.prompt.key) == (gm.prompt and gm.prompt.key)
    gm.window.close()


def test_undo_says_what_it_took_back(launch):
    gm = launch(f"{CHAIN}; human Ada; > 1")
    gm.press("Ctrl+Z")
    assert gm.message == "Undone: “Ada succeeds”"


def test_a_cards_menu_marks_a_player_away(launch):
    gm = launch(f"{CHAIN}; add Dov")
    cards = gm.page.cards
    cards.customContextMenuRequested.emit(cards.visualRect(cards.card_model.index(0)).center())
    gm.press("Down Down Down Return")
    assert [c.name for c in gm.game.present] == ["Bram", "Cleo", "Dov"]


@pytest.mark.parametrize(
    ("text_size", "size"), [(150, (1366, 730)), (130, (1366, 730)), (100, (1024, 600))]
)
def test_the_dice_stay_in_sight_when_space_is_tight(launch, text_size, size):
    Settings(text_size=text_size).store()
    gm = launch(f"{COMBINED}; add Dov")
    gm.window.resize(*size)
    gm.press("C 3")
    page = gm.stage.page
    assert (gm.window.width(), gm.window.height()) == size
    assert page.tray.layout_now()[0] >= 36
    assert len({button.y() for button in page.pad.buttons}) == 1
    assert gm.page.cards.gridSize().height() >= 116


def test_cancelling_says_when_rolls_went_with_it(launch):
    gm = launch(f"{COMBINED}; set Ada pain=1; round; > 6")
    gm.press("Escape")
    assert gm.message == "Cancelled, with its 1 answer. Redo brings it all back."
    gm.press("Ctrl+Y")
    assert (gm.game.round, gm.prompt.purpose) == (2, "lab")


def test_a_remembered_place_that_no_longer_fits_is_not_used(qapp):
    Settings(window=(100, 100, 1200, 1200)).store()
    window = open_window(None)
    assert window.screen().geometry().contains(window.normalGeometry())
    window.close()


def test_an_export_is_written_anywhere_but_over_the_save(launch, tmp_path, monkeypatch):
    gm = launch(CHAIN)
    save, script = gm.desk.controller.session.save.path, tmp_path / "report.game"
    before = save.read_bytes()
    monkeypatch.setattr(choosers, "choose_file", lambda *_: save)
    gm.window.files.export_script()
    assert "overwrite the save" in gm.message
    assert save.read_bytes() == before
    monkeypatch.setattr(choosers, "choose_file", lambda *_: script)
    gm.window.files.export_script()
    assert script.read_text().endswith("round\n> 4\n")


def test_garbage_is_collected_once_the_keys_have_stopped(launch, qtbot):
    class Knot:
        pass

    gm = launch(COMBINED)
    gc.collect()
    knot = Knot()
    knot.end, seen = knot, weakref.ref(knot)
    del knot
    gm.press("H 1 Return")
    qtbot.waitUntil(lambda: seen() is None)
