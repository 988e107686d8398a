import json
import os
import subprocess
import sys

import pytest

from suture_desktop.cli.main import main
from suture_desktop.cli.play import EARLIER_LINES
from tests.random_play import build_save
from tests.support import GAMES, suture

SCRIPT = 'game chain\nadd "Zoë Ng" ambition=Fly\nadd Bram\nadd Cleo\nround\n> 4\nhuman Bram\n'


@pytest.fixture
def play(tmp_path, capsys):
    """`suture play` on a script file: its exit code, output and errors."""

    def run(script, *options):
        path = tmp_path / "script.game"
        path.write_bytes(script if isinstance(script, bytes) else script.encode())
        return main(["play", str(path), *map(str, options)]), *capsys.readouterr()

    return run


def test_a_save_is_created_and_continued_from_standard_input_open_prompt_included(tmp_path):
    save = tmp_path / ("a game&#%41é.suture" if os.name == "nt" else "a game?&#%41é.suture")
    first = suture("play", "-", "--save", save, "--json", script=SCRIPT)
    assert json.loads(first.stdout)["pending"]["odds"] == {"success": "1/2"}
    before = save.read_bytes()
    assert suture("play", "-", "--save", save, "--json").stdout == first.stdout
    assert save.read_bytes() == before
    assert "Bram succeeds" in suture("play", "-", "--save", save, script="> 1").stdout


def test_play_never_loads_qt():
    code = (
        "import sys; from suture_desktop.cli.main import main;"
        "sys.exit(main(['play', sys.argv[1]]) or 'PySide6' in sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, GAMES / "combined.game"], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")


def test_pyside_words_a_wrong_argument_with_code_that_start_up_does_not_run():
    code = """
import sys
from suture_desktop.cli.qt_import import import_qt
import_qt()
import suture_desktop.app
print("pyside_type_init" in vars(sys.modules["shibokensupport.signature.parser"]))
sys.modules["PySide6.QtCore"].QSize("wide", 1)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "False\n"
    assert "QSize.__init__(w: int, h: int" in done.stderr


def test_a_refusal_is_one_line_and_keeps_what_came_before(play, tmp_path):
    save = tmp_path / "game.suture"
    code, output, error = play(f"{SCRIPT}\n# next\n> 7\n> 1\n", "--save", save)
    assert (code, output, error) == (2, "", "line 10: A d6 has no 7: it shows 1 to 6.\n")
    assert json.loads(play("", "--save", save, "--json")[1])["pending"]["dice"] == [6]


@pytest.mark.parametrize(
    "script",
    [
        b"\xef\xbb\xbf" + SCRIPT.encode(),
        SCRIPT.replace("\n", "\r\n"),
        f"# old\n{SCRIPT}".replace("\n", "\r"),
        SCRIPT.replace("add ", "\tadd\t").replace(">", "  >").rstrip(),
        b"# caf\xe9\n" + SCRIPT.encode(),
    ],
)
def test_a_script_is_read_however_it_was_saved(play, script):
    assert play(script) == play(SCRIPT)


@pytest.mark.parametrize(("encoding", "line"), [("latin-1", 2), ("utf-16", 1)])
def test_another_encoding_is_named_as_the_cause(play, encoding, line):
    code, _, error = play(SCRIPT.encode(encoding))
    assert (code, error.startswith(f"line {line}: The line is not UTF-8")) == (2, True)


def test_a_seed_repeats_the_virtual_dice(play):
    script = "game death-dice\nadd Ada\nroll Ada 9d100\n>"
    assert play(script, "--seed", 1) == play(script, "--seed", 1) != play(script, "--seed", 2)


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_the_player_view_prints_no_secret(play, form):
    script = SCRIPT.replace("round", "set flaw=Vanity\nround")
    gm, players = (play(script, "--view", view, *form)[1] for view in ("gm", "player"))
    assert "Vanity" in gm
    assert "Zoë Ng" in players
    assert not [secret for secret in ("Vanity", "Fly", "held") if secret in players]


def test_death_dice_prints_nothing_of_the_chain(play):
    output = play("game death-dice\nadd Ada\nhit Ada 9 fire\n> 3\nround")[1].lower()
    assert "waiting: the toll" in output
    assert not [word for word in ("centipede", "human", "chain") if word in output]


def test_a_fix_says_what_it_left_out(play):
    code, _, error = play(f"{SCRIPT}> 1\ncentipede Cleo\n> =3\n> narrate\nfix 2 =18")
    assert (code, error.startswith("line 12: “> narrate” no longer fits")) == (0, True)


def test_an_export_replays_and_never_overwrites_the_save(play, tmp_path):
    save, export = tmp_path / "game.suture", tmp_path / "export.game"
    original = play(f"{SCRIPT}>", "--save", save, "--export", export)
    assert play(export.read_bytes()) == original
    assert play("", "--save", save, "--export", save)[0] == 2
    assert play("", "--save", save) == original


def test_a_long_saves_log_is_cut_unless_all_is_asked_for(play, tmp_path):
    save = build_save(tmp_path / "long.suture", EARLIER_LINES * 2)
    assert "Ada joins" not in play("", "--save", save)[1]
    assert "Ada joins" in play("", "--save", save, "--all")[1]


@pytest.mark.parametrize(
    "arguments",
    [
        ["play"],
        ["play", "missing.game"],
        ["play", "."],
        ["play", "-", "--view", "x"],
        ["table", "missing"],
    ],
)
def test_a_wrong_call_is_refused_in_one_line(arguments, capsys):
    assert main(arguments) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_table_is_printed_as_json(capsys):
    assert main(["table", str(GAMES / "test-table.csv"), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["rows"][-1]["low"], report["rows"][-1]["high"], report["problems"]) == (
        25,
        None,
        [],
    )
