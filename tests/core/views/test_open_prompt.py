"""What is shown of a prompt while its answer comes in."""

import pytest

from suture_core.control.controller import Controller
from suture_core.prompts.entry import DiceEntry
from suture_core.views.audience import GM, Players
from tests.core.scenes import chain, combined, death_dice, experiment
from tests.support import carry_on, gm_view, played, player_view

PILE = "set Ada hp=0; hit Ada 2 slashing"


def typed(session, *faces):
    controller = Controller(session)
    for slot, face in enumerate(faces):
        controller.fill(controller.question().ticket, slot, face)
    return controller


def edited(session, edit):
    controller = Controller(session)
    controller.edit_dice(controller.question().ticket, edit)
    return controller


@pytest.mark.parametrize(("faces", "total"), [((3, 4), "9 so far"), ((3, 4, 5), "14 in all")])
def test_a_piles_running_total_includes_the_excess(faces, total):
    assert typed(death_dice(f"set Ada pain=2; {PILE}"), *faces).ask(Players()).so_far == total


def test_the_running_total_counts_only_the_die_that_is_kept():
    controller = typed(chain("effect Ada disadvantage 0; centipede Ada"), 5, 2, 4)
    assert controller.ask(Players()).so_far == "6 so far"


def test_each_saver_is_given_their_own_chance():
    controller = typed(chain("set centipede=7; save Ada Bram"), 6)
    assert [group.note for group in controller.ask(GM()).groups] == ["100%", "50%"]


def test_the_headline_chance_passes_over_what_cannot_happen():
    session = death_dice("set Ada hd=4 pain=1; round")
    assert gm_view(session).pending.chance == "25% to faint"


def test_a_total_is_asked_for_with_its_range():
    question = edited(chain("centipede Ada"), DiceEntry.switch_totals).question()
    assert [group.note for group in question.slots.groups] == ["3 to 18"]


def test_a_die_typed_in_place_of_a_virtual_one_is_real():
    question = typed(
        chain("set Ada dice=virtual; set Bram dice=virtual; centipede Ada"), 4
    ).question()
    assert [group.dice[0].virtual for group in question.slots.groups] == [False, True, False]


def test_healing_asks_for_as_many_dice_as_it_removes():
    assert gm_view(death_dice("set Ada pain=2 bleed=2; heal Ada 3")).question.to_remove == 3


def test_each_bar_of_a_pile_has_the_wound_of_its_own_total():
    bars = gm_view(death_dice("set Ada hp=0; hit Ada 10 slashing")).question.chances.bars
    assert [wound for _, wound in bars] == ["whole"] * 2 + ["unconscious"] + ["injury"] * 3


def test_a_monsters_hp_is_beside_the_damage_roll_until_secrets_are_hidden():
    session = death_dice("add Ogre role=monster hp=37; hit Ogre d8 blunt")
    assert "37 HP" in gm_view(session).question.detail
    assert "37" not in gm_view(session, secrets_hidden=True).question.detail


def test_a_half_typed_secret_number_is_masked():
    session = death_dice("add Ogre role=monster hidden=yes; roll Ogre d20")
    controller = edited(session, lambda dice: dice.type_digit(1))
    assert controller.question().slots.typing == "1"
    controller.hide_secrets(True)
    assert controller.question().slots.typing == "•"


def test_the_gm_keeps_the_odds_of_a_veiled_maim():
    session = death_dice("limit maim veiled; set odds=yes; set Ada hp=0; hit Ada 14 slashing")
    assert gm_view(session).pending.odds["maim"] == "1/2"
    assert "maim" not in player_view(session).pending.odds


def test_a_prompt_names_its_stakes_until_they_are_veiled():
    eyes = experiment(1, 4)
    assert "eyes" in player_view(chain(eyes)).pending.detail
    assert "eyes" not in player_view(chain(f"limit eyes veiled; {eyes}")).pending.detail


def test_a_new_round_is_not_among_what_a_command_has_done():
    under_way = gm_view(chain("round")).under_way
    assert under_way
    assert "round" not in [line.tone for line in under_way]


def test_a_save_by_several_waits_on_nobody_in_particular():
    def badges(script):
        return [card.badge for card in player_view(chain(f"set centipede=7; {script}")).characters]

    assert badges("save Bram") == ["", "Rolling", ""]
    assert badges("save Ada Bram") == ["", "", ""]


def test_a_total_that_is_less_than_its_dice_says_why():
    session = played("game combined; add Ada; add Bram; add Cleo; round; > 3; set Bram pain=2")
    carry_on(session, "centipede Ada")
    assert typed(session, 5).ask(Players()).so_far == "5 so far"
    assert typed(session, 5, 5, 6).ask(Players()).so_far == "14 in all, after Pain"


@pytest.mark.parametrize("action", ["human Ada", "aid Ada Ada"])
@pytest.mark.parametrize(("pain", "need"), [(1, "2 or under"), (3, "Cannot succeed")])
def test_the_face_that_is_asked_for_allows_for_pain(action, pain, need):
    assert player_view(combined(f"set Ada pain={pain}; {action}")).pending.need == need


@pytest.mark.parametrize(
    ("command", "need", "notes"),
    [
        ("human Ada", "2 or under", ["Pain is counted"]),
        ("save Ada", "Need 3+", ["needs 3+"]),
        ("save Ada Bram Cleo", "Need 2+, more in Pain", ["needs 3+", "", "cannot pass"]),
    ],
)
def test_nobody_is_asked_to_allow_for_pain_a_second_time(command, need, notes):
    session = combined(f"set centipede=5; set Ada pain=1; set Cleo pain=5; {command}")
    ask = player_view(session).pending
    assert (ask.need, [group.note.partition(",")[0] for group in ask.groups]) == (need, notes)
