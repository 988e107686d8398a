import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from suture_core.model.character import Pile
from suture_desktop.widgets.keys import _SCAN_CODE_OF_1
from tests.desktop.gm_at_work import CHAIN, COMBINED, FIGHT

GROUP = f"{CHAIN}; centipede Ada"


def test_a_save_opens_with_the_keyboard_in_its_prompt(launch):
    gm = launch(GROUP)
    assert QApplication.focusWidget() is gm.stage
    assert [group.label for group in gm.stage.page.tray.groups] == ["Ada", "Bram", "Cleo"]
    gm.press("4 2 5")
    assert gm.game.centipede == 0
    gm.press("Return")
    assert (gm.prompt, gm.game.centipede) == (None, 1)
    assert [die.face for die in gm.desk.view.result[0].dice] == [4, 2, 5]


@pytest.mark.parametrize(
    "keys",
    [
        "Num+4 Num+1 Num+- Num+2 Num+5 Num+Enter",
        "Num+Left Num+End Num+Del Num+Down Num+Clear Num+Enter",
        "Num+/ Num+1 Num+1 Num+Enter",
        "= 1 1 Return",
    ],
)
def test_the_numpad_and_totals(launch, keys):
    gm = launch(GROUP)
    gm.press(keys)
    assert "11 " in gm.desk.view.result[0].detail
    assert gm.game.centipede == 1


def test_azerty_digits_need_no_shift(launch):
    gm = launch(GROUP)
    gm.type("'", scan_code=_SCAN_CODE_OF_1 + 3)
    gm.type("-", scan_code=_SCAN_CODE_OF_1 + 5)
    gm.type("é")
    assert gm.faces == [4, 6, 2]


def test_a_qwerty_apostrophe_is_not_a_four(launch):
    gm = launch(GROUP)
    gm.type("'", scan_code=_SCAN_CODE_OF_1 + 38)
    assert gm.faces == [0, 0, 0]


def test_by_mouse_alone(launch):
    gm = launch(CHAIN)
    for name in ("Centipede: act together", "6", "1", "6"):
        gm.click_on(name)
    tray = gm.stage.page.tray
    size, _, places, _ = tray.layout_now()
    gm.click(tray, (places[1] + QPointF(size, size) / 2).toPoint())
    gm.click_on("5")
    gm.click_on("Confirm")
    assert [die.face for die in gm.desk.view.result[0].dice] == [6, 5, 6]


def test_a_wrong_face_is_refused_in_words(launch):
    gm = launch(GROUP)
    gm.press("4 7")
    assert gm.message == "A d6 has no 7: it shows 1 to 6."
    assert gm.faces == [4, 0, 0]


def test_space_rolls_what_is_left_and_the_log_says_which(launch):
    gm = launch(GROUP)
    gm.press("6 6 Space")
    line = gm.desk.view.result[0]
    assert [die.virtual for die in line.dice] == [False, False, True]
    assert line.rolled_with == "2 real, 1 virtual"


def test_the_setting_confirms_on_the_last_die(launch):
    gm = launch(GROUP)
    gm.desk.settings.confirm_on_last_die = True
    gm.press("4 2 5")
    assert gm.game.centipede == 1


def test_escape_leaves_not_even_the_pain_die(launch):
    gm = launch(f"{FIGHT}; sitting")
    before = gm.game
    gm.press("D 5 Return")
    assert gm.game.named("Ada").pile == Pile(pain=1)
    gm.press("Escape")
    assert (gm.game, gm.prompt) == (before, None)


def test_odds_follow_each_die(launch):
    gm = launch(GROUP)
    shown = [gm.stage.page.odds.figure]
    for key in "116":
        gm.press(key)
        shown.append(gm.stage.page.odds.figure)
    assert shown == ["63%", "28%", "0%", "0%"]


def test_a_ruling_mid_prompt_keeps_the_typed_dice(launch):
    gm = launch(f"{CHAIN}; set Bram human=6; set Cleo human=6; centipede Ada")
    assert "Out of reach" in gm.stage.heading.detail
    gm.press("5 Y")
    assert (gm.prompt.need, gm.faces) == ("Need 3", [5])


def test_an_odd_die_says_how_to_read_it(launch):
    gm = launch(f"{CHAIN}; set held=1; lab")
    assert "No d3? Roll a d6" in gm.stage.heading.detail


def test_a_choice_takes_a_number_and_a_stray_enter_takes_nothing(launch):
    gm = launch(GROUP)
    gm.press("1 1 1 Return Return")
    assert gm.prompt.purpose == "punishment"
    gm.press("1 Return")
    assert gm.prompt.purpose == "target"


def test_a_shift(launch):
    gm = launch(f"{CHAIN}; set held=6; lab; > 1")
    gm.press("Num++ Num+0 Num+- Num+Enter")
    assert [c.human for c in gm.game.characters] == [4, 3, 2]


def test_removing_dice_by_key_and_by_click(launch):
    gm = launch(f"{COMBINED}; set Ada pain=2 bleed=2 trauma=1; heal Ada 2")
    gm.press("T T")
    assert gm.message == "No Trauma die is left in the pile."
    pile = gm.stage.page.stays
    gm.click(pile.canvas, pile.visualRect(pile.pile_model.index(3)).center())
    gm.press("Return")
    assert gm.game.named("Ada").pile == Pile(pain=2, bleed=1)


def test_a_wound_from_the_gms_own_book(launch):
    gm = launch(f"{FIGHT}; book fire on; hit Ada 5 fire; > 4")
    assert gm.stage.heading.title == "Read fire 6 in your book"
    gm.press("2 Tab 1 Tab Tab I Tab 9 Return")
    ada = gm.game.named("Ada")
    assert (ada.pile, ada.injuries[0].days) == (Pile(pain=3, bleed=1), 9)


def test_typing_damage_previews_the_result(launch):
    gm = launch(FIGHT)
    gm.press("D 2")
    assert gm.stage.page.preview.text() == "HP 3 → 1. No wound."
    gm.press("Backspace 1 5")
    assert "12 excess damage" in gm.stage.page.preview.text()
    assert "unconscious 17% · injury 67% · maim 17%" in gm.stage.page.preview.text()


def test_the_hurt_see_what_acting_risks(launch):
    gm = launch(f"{FIGHT}; set Ada pain=3 trauma=1")
    assert "Acting: doom 17% · faint 33%. Lying still: no risk." in gm.stage.page.risk.text()


def test_a_forbidden_action_says_why_and_changes_nothing(launch):
    gm = launch(f"{CHAIN}; set Ada human=0")
    before = gm.game
    gm.press("1 H")
    assert gm.message == "Ada is in despair, and cannot act."
    assert not gm.button("Human: act alone").isEnabled()
    assert gm.game == before


def test_buttons_show_the_chance_with_the_marks(launch):
    gm = launch(f"{CHAIN}; set Ada blind=yes")
    human = gm.button("Human: act alone")
    assert human.note == "50%"
    gm.press("I")
    assert human.note == "25%"
    gm.press("W")
    gm.type("read the label")
    gm.press("Return H")
    assert gm.prompt.title == "Human Action: read the label"
    assert len(gm.prompt.slots) == 2


def test_a_mark_does_not_pass_to_another_character(launch):
    gm = launch(CHAIN)
    gm.press("X 3 H 1 Return")
    assert (gm.game.named("Cleo").human, gm.game.outcome) == (4, None)


def test_an_enter_from_habit_after_space_answers_nothing(launch, monkeypatch):
    monkeypatch.setattr("suture_desktop.gm.key_watch._AFTER_A_ROLL", 60)
    gm = launch("game chain; set dice=virtual; add A; add B; add C; round; > 6; round")
    gm.desk.controller.session.random.randint = lambda low, high: (
        2
    )  # the boon that asks nothing more
    gm.press("Space Return")
    assert gm.prompt.purpose == "lab"
    gm.press("Return")
    assert gm.prompt is None


@pytest.mark.parametrize(("gap", "faces"), [(0, [4, 4, 0]), (500, [4, 0, 0])])
def test_a_held_key_is_one_die_and_a_quick_second_press_is_another(launch, gap, faces):
    gm = launch(GROUP)
    for time, repeat in ((1000, False), (1000 + gap, True)):
        event = QKeyEvent(
            QEvent.Type.KeyPress, Qt.Key.Key_4, Qt.KeyboardModifier.NoModifier, "4", repeat
        )
        event.setTimestamp(time)
        QApplication.sendEvent(gm.stage, event)
    assert gm.faces == faces


def test_the_faces_of_a_die_are_in_one_row(launch):
    gm = launch(COMBINED)
    for sides in (6, 10, 12, 20, 4):
        gm.run(f"roll Ada d{sides}")
        gm.press("Right")
        assert len({b.y() for b in gm.stage.page.pad.buttons if b.isVisible()}) == 1, sides
        gm.run("cancel")
