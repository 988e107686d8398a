import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLineEdit,
    QProgressDialog,
    QPushButton,
    QWidget,
)

from suture_core.control.controller import Controller
from suture_desktop.printing.dialog import PrintDialog
from tests.desktop.printing.reading import PARTY, texts
from tests.support import carry_on, played

# The offscreen platform says this of any window with a least size.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


@pytest.fixture
def opened(qtbot):
    window = QWidget()
    qtbot.addWidget(window)

    def open_it(script=f"game combined; {PARTY}", selected=None):
        dialog = PrintDialog(Controller(played(script)), window, selected)
        dialog.show()
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return open_it


def choose(dialog, what):
    dialog.what.setCurrentIndex(dialog.what.findData(what))


def save_as(button, path):
    """Presses a Save button, and answers the file dialog; None cancels it."""

    def answer():
        chooser = QApplication.activeModalWidget()
        if path is None:
            chooser.reject()
        else:
            chooser.findChild(QLineEdit).setText(str(path))
            chooser.accept()

    QTimer.singleShot(0, answer)
    button.click()


def test_the_preview_turns_pages_from_the_keyboard(opened, qtbot):
    dialog = opened()
    qtbot.waitUntil(lambda: dialog.preview.place.text() == "Page 1 of 3")
    first = dialog.preview.view.grab().toImage()
    qtbot.keyClick(dialog.what, Qt.Key.Key_PageDown)
    assert dialog.preview.place.text() == "Page 2 of 3"
    assert dialog.preview.view.grab().toImage() != first


def test_the_preview_hides_the_ambition_that_the_pdf_prints(opened, tmp_path):
    without = opened("game combined; add Ada; add Bram; add Cleo", 2).preview.view.grab().toImage()
    dialog = opened(selected=2)
    assert dialog.preview.view.grab().toImage() == without
    save_as(dialog.pdf_button, tmp_path / "bram")
    (page,) = texts(tmp_path / "bram.pdf")
    assert "Yachts" in page
    assert dialog.message.text() == f"Saved 1 page as bram.pdf, in {tmp_path.name}."


def test_markdown_is_offered_for_the_story_alone(opened, tmp_path):
    dialog = opened()
    assert not dialog.markdown_button.isEnabled()
    for what in ("player-story", "gm-story"):
        choose(dialog, what)
        save_as(dialog.markdown_button, tmp_path / what)
        assert ("Zeppelins" in (tmp_path / f"{what}.md").read_text("utf-8")) == (what == "gm-story")


def test_hidden_monsters_are_not_offered(opened):
    who = opened("game death-dice; add Ada; add Lurker role=monster hidden=yes", 2).who
    assert [who.itemText(n) for n in range(who.count())] == ["Everyone", "Ada"]


def test_it_catches_up_when_the_gm_comes_back_to_it(opened, qtbot):
    dialog = opened()
    dialog.parent().show()
    dialog.parent().activateWindow()
    qtbot.waitUntil(lambda: not dialog.isActiveWindow())
    carry_on(dialog.controller.session, "add Dov")
    dialog.activateWindow()
    qtbot.waitUntil(lambda: dialog.preview.place.text() == "Page 1 of 4")
    assert dialog.who.itemText(4) == "Dov"


def test_trouble_is_told_in_plain_words(opened, tmp_path, monkeypatch):
    dialog = opened()
    assert dialog.message.textFormat() == Qt.TextFormat.PlainText
    save_as(dialog.pdf_button, None)
    assert dialog.message.text() == "Cancelled. Nothing was saved."
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    dialog.print_button.click()
    assert dialog.message.text().startswith("No printer")
    monkeypatch.setattr(
        "suture_desktop.printing.dialog.choose_file", lambda *_: tmp_path / "no/a.pdf"
    )
    dialog.pdf_button.click()
    assert dialog.message.text().startswith("Cannot write")
    assert "nothing to print" in opened("").message.text()


def test_slow_work_shows_progress_and_cancelling_spares_the_old_file(opened, tmp_path, monkeypatch):
    dialog, path = opened(), tmp_path / "old.pdf"
    path.write_text("precious")
    monkeypatch.setattr("suture_desktop.widgets.waiting.PATIENCE", 0)
    monkeypatch.setattr("suture_desktop.printing.dialog.choose_file", lambda *_: path)
    QTimer.singleShot(0, lambda: dialog.findChild(QProgressDialog).findChild(QPushButton).click())
    dialog.pdf_button.click()
    assert dialog.message.text().startswith("Cancelled")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


def test_every_control_has_a_name(opened):
    dialog = opened()
    controls = [*dialog.findChildren(QComboBox), *dialog.findChildren(QPushButton)]
    assert all(control.accessibleName() for control in [*controls, dialog.preview.view])
