"""Legible, unclipped, still when nothing happens, and blind to secrets."""

import sys
from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from suture_desktop.player_display.items import Cube, Drawing, Group, Panel
from suture_desktop.player_display.lettering import Text
from suture_desktop.settings import Settings
from suture_desktop.widgets.theme import FAMILIES, theme
from tests.core.views.test_twin_games import secret_lines
from tests.desktop.player_display.evening import CROWD, EVENING, FIGHT, screenshots
from tests.desktop.player_display.watching import Table
from tests.random_play import script_of

TELEVISIONS = [(1280, 720), (1920, 1080), (3840, 2160)]
MONITORS = [(1920, 1200), (1280, 1024)]
SCENARIOS = ["Below Stairs", "Best Before", "Floor Thirty-One", "Nether Fallow", "Station Nine"]


def forget_layouts():
    for name, module in list(sys.modules.items()):
        if name.startswith("suture_desktop"):
            for value in vars(module).values():
                getattr(value, "cache_clear", lambda: None)()


@pytest.fixture(params=["Noto", "DejaVu"])
def typefaces(request, qapp, monkeypatch):
    theme.apply(Settings())
    usual = QApplication.font()
    QApplication.setFont(QFont(f"{request.param} Sans"))
    monkeypatch.setitem(FAMILIES, "serif", [f"{request.param} Serif"])
    if request.param == "DejaVu":
        monkeypatch.setitem(FAMILIES, "typewriter", ["DejaVu Sans Mono"])
    forget_layouts()
    yield
    QApplication.setFont(usual)
    forget_layouts()


def check(table, *, whole=True):
    """`whole` is whether every text must be there to its end."""
    display, texts = table.display, table.texts
    for text in texts:
        pixels = display.layer.pixels(text.box)
        assert text.style.size * pixels.height() / text.box.height >= display.height() / 40, text
        assert display.rect().contains(pixels), text
        assert not (whole and text.cut), text
    for item in table.items:
        if isinstance(item, Cube):
            assert display.rect().contains(display.layer.pixels(item.box)), item
        if isinstance(item, Group):
            inside = QRectF(0, 0, item.box.width + 1, item.box.height + 1)
            assert all(inside.contains(QRectF(*i.box)) for i in item.items if isinstance(i, Text))
    dice = [item for item in table.items if isinstance(item, Cube) and item.die.face]
    for one, other in combinations([*texts, *dice], 2):
        assert not QRectF(*one.box.inset(2, 5)).intersects(QRectF(*other.box.inset(2, 5))), (
            one,
            other,
        )


@pytest.mark.parametrize("mode", ["chain", "combined", "death-dice"])
@pytest.mark.parametrize(("players", "seed"), [(3, 0), (12, 1), (12, 2)])
def test_nothing_is_small_or_clipped_in_a_random_game(typefaces, mode, players, seed):
    table, random = Table(TELEVISIONS[seed]), Random(seed)
    for line in script_of(seed, players + 36, mode, players, endless=True):
        for _ in table.enter(line).screens():
            check(table)
        if table.situation.session.moment.prompt and random.random() < 0.3:
            table.display.resize(*random.choice(TELEVISIONS))
    for slide in ("title", "safety", "rules-1", "rules-2", "rules-3", "epilogue"):
        check(table.enter(f"show {slide}"))


@pytest.mark.parametrize("size", [TELEVISIONS[1], *MONITORS])
@pytest.mark.parametrize("plain", [False, True])
def test_nothing_is_small_or_clipped_in_a_whole_evening(typefaces, size, plain):
    for script in (EVENING, FIGHT, CROWD):
        for _, table in screenshots(script, size, plain=plain):
            check(table, whole=size in TELEVISIONS)


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_room_and_clue_of_a_scenario_is_shown_whole(typefaces, name):
    table = Table().enter(f'game chain; scenario "{name}"; add Ada; add Bram; add Cleo; round; > 4')
    scenario = table.situation.session.game.scenario
    rooms = [f'set room="{room.name}"' for room in scenario.rooms]
    for line in (*rooms, *(f'find "{clue.name}"' for clue in scenario.clues)):
        for _ in table.enter(line).screens():
            check(table)


@pytest.mark.parametrize("size", TELEVISIONS)
@pytest.mark.parametrize("count", [3, 12])
@pytest.mark.parametrize("mode", ["combined", "death-dice"])
def test_a_pile_of_forty_is_rolled_in_full_view(typefaces, size, count, mode):
    names = [f"Player{n}" for n in range(count)]
    party = ";".join(f"add {n} hp=0; set {n} pain=15 bleed=12 trauma=12" for n in names)
    table = Table(size).enter(f"game {mode}; {party}; hit Player0 1 fire")
    table.type([6] * 39)
    check(table)
    rolled = [item for item in table.items if isinstance(item, Cube) and item.die.face]
    assert len(rolled) == 39
    assert any(isinstance(i, Panel) and i.box[2:] == rolled[0].box[2:] for i in table.items)
    numeral = table.display.layer.pixels(rolled[0].box).height() * 0.58
    assert numeral >= size[1] / 40
    assert set(names) <= set(table.words.split())


def test_the_longest_words_stay_in_their_places(typefaces):
    party = ";".join(f"add {letter * 120} ambition={'wide' * 250}" for letter in "WMX漢")
    table = Table().enter(f"game combined; set title={'W' * 120}; {party}; round; > 4")
    for line in (
        f"set {'W' * 120} human=6",
        f"human {'M' * 120} to={'W' * 200}; > 1",
        f"handout {'W' * 1000}",
        "handout; show title",
        "quit; show epilogue",
    ):
        for _ in table.enter(line).screens():
            check(table, whole=False)


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.areas = []
        widget.installEventFilter(self)

    def eventFilter(self, widget, event):
        if event.type() == QEvent.Type.Paint:
            self.areas.append(sum(rect.width() * rect.height() for rect in event.region()))
        return False


def test_a_die_repaints_a_corner_and_then_all_is_still(qtbot):
    theme.apply(Settings())
    table = Table().enter("game chain; add Ada; add Bram; add Cleo; round; > 4; centipede Ada")
    table.picture()
    paints = Paints(table.display)
    table.type([4])
    qtbot.waitUntil(lambda: not table.display.moving)
    qtbot.wait(20)
    assert 0 < max(paints.areas) < 1920 * 1080 / 8
    table.enter("notes Nothing")  # which also empties the typed dice
    table.picture()
    paints.areas.clear()
    table.enter("notes Nothing again")
    qtbot.wait(100)
    assert (paints.areas, table.display.moving, table.display.teller.timer.isActive()) == (
        [],
        False,
        False,
    )


def test_motion_leaves_no_trace_behind(qtbot):
    theme.apply(Settings())
    table = Table((960, 540)).enter("game combined; add Ada; add Bram; add Cleo; round; > 4")
    for line in ("centipede Ada", "> 6 6 6", "human Bram", "> 6", "set Cleo human=6"):
        table.enter(line)
        qtbot.waitUntil(lambda: not table.display.moving)
        qtbot.wait(20)
        on_screen = table.display.screen().grabWindow(table.display.winId()).toImage()
        afresh = table.picture()
        assert on_screen.convertToFormat(afresh.format()) == afresh, line


@pytest.mark.parametrize("mode", ["chain", "combined", "death-dice"])
def test_twin_games_give_the_same_pixels(qapp, mode):
    theme.apply(Settings())
    random, plain, other = Random(4), Table((640, 360)), Table((640, 360))
    for number, line in enumerate(script_of(4, 30, mode, endless=True)):
        plain.enter(line)
        prompt = other.situation.session.moment.prompt
        held = prompt and prompt.purpose == "lab"
        other.enter({"> 2": "> 3", "> 4": "> 5"}.get(line, line) if held else line)
        game = other.situation.session.game
        if not other.situation.session.moment.prompt:
            other.enter(random.choice(list(secret_lines(random, game))))
            if not game.has_chain and number == 0:
                other.enter("add Lurker hidden=yes")
        for _ in zip(plain.screens(), other.screens(), strict=True):
            assert plain.picture() == other.picture(), line


def test_a_key_never_waits_for_the_partys_faces_and_they_still_arrive(qtbot, monkeypatch):
    theme.apply(Settings())
    table = Table((960, 540)).enter(
        "game chain; add Ada; add Bram; add Cleo; route Cage Hall Vault; round; > 4"
    )
    table.picture()
    drawn, paint = [], Drawing.paint
    monkeypatch.setattr(Drawing, "paint", lambda *given: (drawn.append(1), paint(*given)))
    table.enter("go Hall").display.repaint()
    assert not drawn
    qtbot.waitUntil(lambda: len(drawn) == 3)
