import pytest

from suture_core.model.notation import Amount
from suture_core.model.table import WOUND_KINDS, Row, Table
from suture_core.odds.deadliness import deadliness
from suture_core.tables.export import to_csv
from suture_core.tables.guessing import kind_named, with_guesses
from tests.support import read_table


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("Dead. Messily.", ("dead", None, 0)),
        ("You are dead before you hit the floor. Allies save or flee.", ("dead", None, 0)),
        ("Arm severed.\nDie in 1d6 rounds unless cauterised.", ("maim", "left-arm", 0)),
        ("Broken leg. If you run, you lose the leg.", ("injury", "left-leg", 0)),
        ("Face melted. Lose an eye.", ("maim", "left-eye", 0)),
        ("A blow to the head, and your right wrist breaks.", ("injury", "right-hand", 0)),
        ("Your right hand is severed.", ("maim", "right-hand", 0)),
        ("Cracked ribs, for 2d4 weeks.", ("injury", "chest", "2d4 weeks")),
        ("Knocked out, but not dead.", ("unconscious", None, 0)),
        ("A bruise. Lose one hit die.", (None, None, 0)),
    ],
)
def test_what_the_words_suggest_is_marked_as_a_guess(text, guess):
    table = with_guesses(Table((Row(1, 1, text),)))
    [row] = table.rows
    assert (row.effect, row.part, row.days, row.certainty) == (*guess, "guessed")
    assert read_table(to_csv(table).decode()) == table


@pytest.mark.parametrize(
    ("title", "kind"), [("Bludgeoning", "blunt"), ("my_fire_wounds", "fire"), ("Cutlery", "")]
)
def test_a_title_names_a_kind(title, kind):
    assert kind_named(title, WOUND_KINDS) == kind


def test_the_chart_calls_no_row_harmless_that_it_does_not_know():
    table = read_table("1-4,A scratch\n5+,You are no more")
    assert deadliness(table, Amount(plus=1), 1)[0]["unknown"] == 1
    [fates] = deadliness(with_guesses(table), Amount(plus=1), 1)
    assert fates == {"whole": 0.5, "harmed": 0, "dead": 0, "unknown": 0.5}


@pytest.mark.parametrize(
    "text",
    [
        "Gutted. Dead in 3 rounds.",
        "Fatal wound. You die in 1d6 turns.",
        "Fatal wound. You have an hour to live.",
        "A scratch. Save or die.",
        "Save vs. death.",
        "Save or lose an arm.",
        "Make a Strength check or your leg is broken.",
        "A graze. On a 6, you pass out.",
        "You die if nobody helps.",
        "You bleed to death.",
        "A 50% chance of death.",
        "Roll 1d6. 1-3: dead.",
    ],
)
def test_an_effect_that_is_not_outright_is_unknown(text):
    [row] = with_guesses(Table((Row(1, 1, text),))).rows
    assert (row.effect, row.certainty) == (None, "unknown")


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("Blisters. Stunned for one round.", ("Stunned", 1, None, "guessed")),
        ("A broken rib. You are winded for 3 rounds.", ("Winded", 3, "injury", "guessed")),
        ("Save or be stunned for 2 rounds.", ("", 0, None, "unknown")),
        ("Dazed for a round. You die in 1d6 rounds.", ("Dazed", 1, None, "unknown")),
    ],
)
def test_a_passing_condition_is_guessed_and_hides_nothing_worse(text, guess):
    [row] = with_guesses(Table((Row(1, 1, text),))).rows
    assert (row.condition, row.rounds, row.effect, row.certainty) == guess


def test_a_row_that_gives_only_death_dice_is_a_flesh_wound():
    text = "1-4 A splash. 1 Pain.\n5-8 It knocks you out. 1 Trauma\n9+ Save or die. 2 Bleed"
    guesses = [(row.effect, row.certainty) for row in with_guesses(read_table(text)).rows]
    assert guesses == [(None, "guessed"), ("unconscious", "guessed"), (None, "unknown")]
