"""The Phones dialog, the window while phones are on, and the choice of an address."""

import socket
import subprocess
import sys

import pytest

from suture_core.storage.faults import NotSaved
from suture_core.storage.save_file import SaveFile
from suture_desktop.cli.main import main
from suture_desktop.phones import addresses
from suture_desktop.phones.dialog import PhonesDialog
from suture_desktop.phones.qr import modules_of
from suture_desktop.settings import load_settings
from tests.desktop.gm_at_work import words_in
from tests.phones import LOOPBACK, BarePhone
from tests.support import played, suture

PARTY = "game combined; add Ada ambition=Bees; add Bram; add Cleo; round; > 4"


def test_the_gm_switches_phones_on_looks_after_the_seats_and_switches_them_off(
    launch, players, qtbot
):
    gm = launch(f"{PARTY}; human Ada")
    gm.window.monitors.toggle()
    gm.window.toggle_secrets()  # which were hidden, as there is one screen
    gm.click(gm.page.header.phones)
    dialog = gm.window.findChild(PhonesDialog)
    assert gm.window.phones.on is None and "does not seem to be on a network" in words_in(dialog)
    gm.click_on("Switch phones on")
    on = gm.window.phones.on
    assert list(map(list, gm.display.code)) == modules_of(on.link)
    assert "No phone has got through" not in words_in(dialog)
    on._waiting.start(0)
    qtbot.waitUntil(lambda: "No phone has got through" in words_in(dialog))

    ada = players.run(lambda: BarePhone(on.link, "Ada").listen())
    qtbot.waitUntil(lambda: "Connected, still to roll" in words_in(dialog))
    assert gm.page.header.phones.caption == "Phones: 1 to accept"
    gm.click_on("Accept Ada's phone")
    players.run(lambda: ada.send(type="tell", text="<b>Help"))
    qtbot.waitUntil(lambda: gm.page.header.phones.caption == "Phones: 1 note")
    gm.click_on("Notes with Ada")
    assert "Ada: <b>Help" in words_in(dialog)
    assert gm.page.header.phones.caption == "Phones: 1 of 3"
    dialog.seats.note.setText("Coming")
    gm.click_on("Send")
    players.run(lambda: ada.until(lambda page: "Coming" in page["letters"]))
    gm.click_on("Free Ada's seat")
    players.run(lambda: ada.until(lambda page: "Who are you?" in page["sheet"]))
    assert "Bees" not in str(ada.page)
    ada.hang_up()

    gm.click_on("Switch phones off")
    assert (gm.display.code, load_settings().phones_on_for) == ((), "")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LOOPBACK, ada.port))


def test_a_tap_fills_the_slot_on_both_screens_and_the_last_die_can_confirm(table_for):
    table = table_for(f"{PARTY}; centipede Ada")
    gm = table.gm
    gm.window.monitors.toggle()
    gm.window.settings.confirm_on_last_die = True
    phones = table.play(lambda: [table.bare(name).listen() for name in ("Ada", "Bram", "Cleo")])
    before = gm.display.grab().toImage()
    table.play(lambda: phones[1].send(type="tap", ticket=phones[1].ticket, slot=1, face=6))
    assert [die.face for group in gm.stage.page.tray.groups for die in group.dice] == [0, 6, 0]
    assert gm.display.grab().toImage() != before
    gm.window.activateWindow()
    gm.press("5")
    table.play(lambda: phones[2].send(type="rollforme", ticket=phones[2].ticket))
    assert gm.prompt is None and gm.game.centipede == 1


def test_the_gms_own_pause_clears_the_phones(table_for):
    table = table_for(PARTY)
    ada = table.play(lambda: table.bare("Ada").listen())
    table.gm.press("F12")
    table.play(lambda: ada.until(lambda page: "Ada" not in str(page)))
    table.gm.press("F12")
    table.play(lambda: ada.until(lambda page: "Ada" in page["sheet"]))


def test_a_phone_leaves_alone_what_the_gm_is_typing(table_for):
    table = table_for("game chain; add Ada")
    gm = table.gm
    field = gm.page.wizard.step.adding.name
    field.setFocus()
    gm.type("Cle")
    assert table.play(lambda: table.bare("").send(type="create", name="Bram")).status == 200
    assert (field.text(), field.hasFocus()) == ("Cle", True)
    assert [c.name for c in gm.game.characters] == ["Ada", "Bram"]


def test_trouble_with_the_save_reaches_the_gm_and_names_no_file_to_a_phone(table_for, monkeypatch):
    table = table_for(PARTY)

    def fail(self, beside):
        raise NotSaved("Cannot write /private/game: the disk is full.")

    monkeypatch.setattr(SaveFile, "keep_beside", fail)
    ada = table.play(lambda: table.bare("Ada"))
    for _ in range(2):
        reply = table.play(lambda: ada.send(type="setlimit", topic="eyes", level="veiled", id="1"))
        assert reply.status == 409 and "could not be saved" in reply.text
    assert "the disk is full" in table.gm.window.banner.message.text()


def test_while_phones_are_off_nothing_of_theirs_is_imported(tmp_path):
    played(PARTY, SaveFile.create(tmp_path / "game.suture")).save.close()
    program = (
        "import sys, pathlib; from PySide6.QtWidgets import QApplication; app = QApplication([]);"
        "from suture_desktop.app import open_window; w = open_window(pathlib.Path(sys.argv[1]));"
        "app.processEvents(); w.close(); parts = {p for m in sys.modules for p in m.split('.')};"
        "print(*parts & {'phones', 'aiohttp', 'segno', 'ifaddr', 'asyncio', 'socket'}, 'done')"
    )
    command = [sys.executable, "-c", program, tmp_path / "game.suture"]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "done\n"


def test_the_address_is_one_that_phones_can_reach(monkeypatch):
    best_first = [
        ("Intel(R) Wi-Fi 6 AX201", "192.168.1.20"),
        ("enp3s0", "10.0.0.7"),
        ("docker0", "172.17.0.1"),
        ("eth1", "169.254.3.3"),
        ("lo", LOOPBACK),
    ]
    monkeypatch.setattr(addresses, "adapters", lambda: best_first[::-1])
    assert [(each.adapter, each.address) for each in addresses.addresses()] == best_first
    unlikely = [("tun0", "10.8.0.2"), ("utun3", "100.64.0.5"), ("Hyper-V Adapter", "192.168.56.1")]
    monkeypatch.setattr(addresses, "adapters", lambda: unlikely)
    assert not any(each.is_likely for each in addresses.addresses())


@pytest.mark.parametrize(
    ("place", "why"),
    [("8740", "ADDRESS:PORT"), (f"{LOOPBACK}:65536", "port must be"), (f"{LOOPBACK}:", "port")],
)
def test_a_wrong_place_is_refused_before_anything_starts(place, why, capsys):
    assert main(["game.suture", "--phones", place]) == 2
    assert why in capsys.readouterr().err


def test_every_address_at_once_is_no_place():
    with pytest.raises(addresses.Refusal, match="one of this computer's addresses"):
        addresses.read_place("0.0.0.0:0")


def test_a_port_that_is_taken_is_named(tmp_path):
    played(PARTY, SaveFile.create(tmp_path / "game.suture")).save.close()
    with socket.create_server((LOOPBACK, 0)) as taken:
        place = f"{LOOPBACK}:{taken.getsockname()[1]}"
        done = suture(tmp_path / "game.suture", "--phones", place)
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    assert f"Phones cannot be served at {place}: another program is using" in done.stderr


def test_the_gm_is_told_that_the_limits_have_changed_and_not_by_whom(table_for):
    table = table_for(PARTY)
    table.play(lambda: table.bare("Ada").send(type="setlimit", topic="limb", level="excluded"))
    assert table.gm.window.banner.message.text() == (
        "The table's limits have changed. To take back what has just happened, pause and veto it."
    )
    table.gm.click_on("See the limits")
    assert "Limits in force: Limb excluded." in words_in(table.gm.window)


def test_a_phone_says_what_befell_the_party_and_what_was_revealed(table_for):
    table = table_for(f"{PARTY}; set flaw=Vanity held=1; lab; > 1; > 3")
    page = table.play(lambda: table.bare("Bram").listen().page)
    assert "back at the start" in str(page)
    table.gm.run("reveal flaw")
    assert "Vanity" in str(table.play(lambda: table.bare("Cleo").listen().page))


def test_a_player_sees_what_befell_them_above_their_sheet(table_for):
    table = table_for(f"{PARTY}; set centipede=6; hit Ada 9 blunt; > 1; > 1 6")
    page = table.play(lambda: table.bare("Bram").listen().page)
    assert "Bram fails the save" in page["others"]


def test_a_total_is_judged_on_every_screen_before_it_is_confirmed(table_for):
    table = table_for(f"{PARTY}; set Ada pain=8 hp=0; hit Ada 1 blunt")

    def play():
        ada, bram = table.bare("Ada").listen(), table.bare("Bram").listen()
        assert "awaited" in ada.page["state"]
        ada.send(type="total", ticket=ada.ticket, total=9)
        bram.until(lambda page: "10 in all" in page["others"])
        ada.until(lambda page: "awaited" not in page["state"])

    table.play(play)
    assert table.gm.desk.controller.ask(table.gm.desk.controller.gm).odds["dead"] == "0"


def test_a_newcomer_cannot_take_the_colour_that_another_wears(table_for):
    table = table_for("game chain; add Ada")
    look = table.gm.desk.view.characters[0].look
    reply = table.play(lambda: table.bare("").send(type="create", name="Bram", look=look))
    assert "Ada already wears that colour" in reply.text
    assert [card.look for card in table.gm.desk.view.characters] == [look]
