"""Installs dist/Suture-setup.exe on a Windows that has no Python, under Wine, and uses it.

The tests run in order, on one machine. They need a build, so they run only when named:

    python3 packaging/run.py build --windows
    python3 packaging/run.py test tests/installing/try_installer.py
"""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pypdf
import pytest
from openpyxl import Workbook

from suture_core import __version__
from suture_resources import FOLDER
from tests.x_desktop import press_until, running, wait_for, x_desktop

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT / "packaging"))

import wine  # noqa: E402
from installer import build_installer, find_nsis  # noqa: E402

SETUP = ROOT / "dist" / "Suture-setup.exe"
UNINSTALLER = "uninstall-suture.exe"
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Suture"
GROUP_ROLL = "game chain\nadd Ada\nadd Bram\nadd Cleo\nround\n> 4\ncentipede Ada\n"
MY_OWN = {"my notes.txt", "_internal/my game.suture"}  # a user's, among the program's files
SLOW = 120  # seconds


class Computer:
    def __init__(self, prefix, desktop):
        self.desktop = desktop
        self.environment = wine.environment(prefix) | {"DISPLAY": desktop.display}
        [user] = prefix.glob("drive_c/users/*/AppData")
        self.data, self.installed = user / "Local/suture", user / "Local/Programs/Suture"
        self.start_menu = user / "Roaming/Microsoft/Windows/Start Menu/Programs/Suture.lnk"
        self.folder = prefix / "drive_c" / "Zoë's games"
        self.folder.mkdir()

    def run(self, *command, script=""):
        return subprocess.run(
            ["wine", *command],
            env=self.environment,
            cwd=self.folder,
            input=script,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=SLOW,
        )

    def suture(self, *arguments, script=""):
        done = self.run(self.installed / "suture.exe", *arguments, script=script)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def has_key(self, key):
        return self.run("reg", "query", key).returncode == 0

    @contextmanager
    def window(self, title, *command):
        """Runs a command that opens Suture, and at the end quits as a user would."""
        options = {"env": self.environment, "cwd": self.folder, "text": True}
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with running(["wine", *command], **options, **pipes) as program:
            try:
                wait_for(lambda: title in self.desktop.focused_title(), SLOW)
                yield program
                self.press_until("ctrl+q", lambda: "Suture" not in self.desktop.focused_title())
                self.wine_server("--wait")
            finally:
                self.wine_server("--kill")
        assert not (log := self.data / "Logs" / "suture.log").exists(), log.read_text()

    def press_until(self, key, condition):
        press_until(lambda: self.desktop.run("xdotool", "sleep", "0.5", "key", key), condition)

    def wine_server(self, order):
        """That of this prefix alone."""
        subprocess.run(["wineserver", order], env=self.environment, timeout=SLOW)


@pytest.fixture(scope="module")
def pc(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("windows") / "prefix"
    wine.make_prefix(prefix, "x11")
    with x_desktop() as desktop:
        computer = Computer(prefix, desktop)
        yield computer
        computer.wine_server("--kill")
    shutil.rmtree(prefix)


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_it_installs_over_an_older_copy_and_leaves_none_of_that(pc, tmp_path):
    for name in ("suture.exe", "suturew.exe", "_internal/gone/$tale.dll", "_internal/stale.pyd"):
        (old := tmp_path / "old" / name).parent.mkdir(parents=True, exist_ok=True)
        old.write_text("old")
    build_installer(find_nsis(), tmp_path / "old", tmp_path / "old.exe", "0.9.0")
    assert pc.run(tmp_path / "old.exe", "/S").returncode == 0
    assert (pc.installed / "_internal/gone/$tale.dll").exists()
    for name in MY_OWN:
        (pc.installed / name).write_text("precious")

    assert pc.run(SETUP, "/S").returncode == 0
    frozen = files_in(wine.CHECKOUT / "dist" / "suture")
    assert files_in(pc.installed) == frozen | MY_OWN | {UNINSTALLER}
    assert not (pc.installed / "_internal/gone").exists()
    assert pc.suture("--version").strip() == f"Suture {__version__}"
    assert __version__ in pc.run("reg", "query", LISTING, "/v", "DisplayVersion").stdout
    assert "Suture" in pc.run("reg", "query", LISTING, "/v", "Publisher").stdout.split("REG_SZ")[1]
    assert b'level="asInvoker"' in SETUP.read_bytes()  # it never asks for an administrator


def test_wines_stand_ins_are_not_shipped(pc):
    stand_ins = {path.name.lower() for path in wine.STAND_INS.iterdir()}
    shipped = {Path(name).name.lower() for name in files_in(pc.installed)}
    assert "icuuc.dll" in stand_ins
    assert "qt6core.dll" in shipped
    assert not stand_ins & shipped


def test_python_and_each_of_its_libraries_have_their_notices(pc):
    notices = {
        "python3": "Python/LICENSE.txt",
        "vcruntime": "vc14_runtime/LICENSE.TXT",
        "msvcp": "vc14_runtime/LICENSE.TXT",
        "ffi": "libffi/LICENSE",
        "libbz2": "bzip2/LICENSE",
        "libexpat": "libexpat/COPYING",
        "liblzma": "liblzma/COPYING",
        "zlib": "libzlib/LICENSE",
        "sqlite3": "README.txt",
    }
    inside = pc.installed / "_internal"
    bundled = [path.name.lower() for path in inside.glob("*.dll")]
    assert not [name for name in bundled if not name.startswith(tuple(notices))]
    for notice in (*notices.values(), "LGPL-3.txt", "Qt-third-party.txt", "suture/LICENSE"):
        assert (inside / "licences" / notice).stat().st_size


def test_it_plays_a_script_and_prints_it(pc):
    shutil.copy(FOLDER / "demo.game", pc.folder)
    assert "Ada" in pc.suture("play", "demo.game", "--save", "demo.suture")
    pc.suture("print", "demo.suture", "--pdf", "sheets.pdf")
    assert "Ada" in pypdf.PdfReader(pc.folder / "sheets.pdf").pages[0].extract_text()


def test_it_reads_a_workbook_and_an_old_csv_file(pc):
    rows, book = [("d2", "Result"), (1, "A trapdoor"), (2, "Сломана рука")], Workbook()
    for row in rows:
        book.active.append(row)
    book.save(pc.folder / "rooms.xlsx")
    (pc.folder / "rooms.csv").write_text("".join(f"{n};{text}\n" for n, text in rows), "cp1251")
    for name in ("rooms.xlsx", "rooms.csv"):
        assert "Сломана рука" in pc.suture("table", name)


def test_a_double_click_opens_a_game_which_plays_on_two_monitors(pc):
    def place(title):
        return pc.desktop.place_of(title) or (-1, 0, 0)

    pc.suture("play", "-", "--save", "evening.suture", script=GROUP_ROLL)
    # Windows reads file types from the user's registry too, and Wine 8 only from the machine's.
    pc.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
    with pc.window("evening", "start", "evening.suture"):
        pc.press_until("F9", lambda: place("Player display") == (1920, 1920, 1080))
        wait_for(lambda: "evening" in pc.desktop.focused_title())
        pc.desktop.run("xdotool", "sleep", "0.5", "key", "4", "2", "5", "Return")
        wait_for(lambda: "4 + 2 + 5" in pc.suture("play", "-", "--save", "evening.suture"), SLOW)
        pc.press_until("shift+F9", lambda: place("Player display") == (0, 1920, 1080))
        wait_for(lambda: place("evening")[0] >= 1920)


def test_a_phone_joins_and_gets_its_sheet(pc):
    command = (pc.installed / "suture.exe", "evening.suture", "--phones", "127.0.0.1:0")
    with pc.window("evening", *command) as program:
        phone = [sys.executable, ROOT / ".ci" / "try-phone.py"]
        subprocess.run(phone, stdin=program.stdout, check=True, timeout=SLOW)


def test_the_start_menu_opens_it_and_setup_will_not_touch_it_while_it_runs(pc):
    with pc.window("Suture", "start", "/unix", pc.start_menu):
        pc.press_until("d", lambda: pc.desktop.focused_title().endswith(" Suture"))  # the demo
        before = files_in(pc.installed)
        assert pc.run(SETUP, "/S").returncode == 2
        assert files_in(pc.installed) == before


def test_uninstalling_leaves_the_games_and_all_else_that_it_did_not_install(pc):
    def kept():
        return {name: (pc.data / name).read_bytes() for name in files_in(pc.data)}

    keys = (LISTING, r"HKCU\Software\Classes\.suture", r"HKCU\Software\Classes\Suture.Game")
    before = kept()
    assert any(name.startswith("games/") for name in before)
    assert all(map(pc.has_key, keys))
    assert pc.run(pc.installed / UNINSTALLER, "/S").returncode == 0
    pc.wine_server("--wait")  # it goes on as a copy of itself, so that it can delete the original
    assert files_in(pc.installed) == MY_OWN
    assert kept() == before
    assert not pc.start_menu.exists()
    assert not any(map(pc.has_key, keys))
