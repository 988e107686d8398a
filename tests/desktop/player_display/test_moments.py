import pytest

from suture_core.scenarios.library import built_in
from suture_desktop.player_display.items import Drawing, Group
from suture_desktop.settings import Settings
from suture_desktop.widgets.theme import theme
from tests.desktop.gm_at_work import CHAIN, COMBINED
from tests.desktop.player_display.watching import Table


@pytest.fixture(autouse=True)
def themed(qapp):
    theme.apply(Settings())


def told(before, line):
    table = Table((640, 360)).enter(before)
    list(table.screens())
    return [table.words for _ in table.enter(line).screens()]


def largest(table):
    text = max(table.texts, key=lambda text: text.style.size)
    return " ".join(text.lines), text.style.colour


@pytest.mark.parametrize(
    ("line", "heading"),
    [
        ("set held=1; lab; > 2; > 1", "CASE NOTES"),
        ("set Ada hp=0; hit Ada 1 slashing; > 6", "A WOUND"),
        ("set Ada status=dead", "A DEATH"),
        ("set held=6; lab; > 1", "A STROKE OF LUCK"),
        ("set flaw=Vanity; reveal flaw", "THE FATAL FLAW"),
        ("set Ada human=0", "DESPAIR"),
        ("set Ada human=6", "FIXATION"),
        ("set centipede=5", "CENTIPEDE 5"),
        ("set centipede=10", "CENTIPEDE 10"),
        ("set held=2; lab", "IN THE WAY"),
        ("route Cage Hall; go Hall", "THE PARTY ENTERS"),
    ],
)
def test_each_grave_result_has_its_own_staging(line, heading):
    assert heading in told(COMBINED, line)[0]


def test_results_are_told_in_order_and_the_board_does_not_give_the_next_away():
    table = Table().enter(f"{CHAIN}; set Ada human=1; human Ada; > 6")
    screens = [table.words for _ in table.screens()]
    assert "Ada fails" in screens[0]
    assert "despair" not in screens[0]
    assert "DESPAIR" in screens[1]
    assert screens[2].index("Ada fails") < screens[2].index("Ada loses the will to live")
    assert largest(table)[0] == "Ada loses the will to live"


def test_deaths_description_is_told_before_the_saves():
    screens = told(f"{CHAIN}; set centipede=6 held=1; lab; > 2; > 6", "> kill")
    marks = ("One question remains", "Bram dies", "Centipede save")
    assert [mark in screen for mark, screen in zip(marks, screens, strict=True)] == [True] * 3


def test_the_victim_is_asked_for_the_die():
    assert "Bram rolls for the experiment" in told(f"{CHAIN}; set held=1; lab", "> 2")[-1]


def test_centipede_10_is_no_success_and_the_flaw_is_large():
    table = Table().enter(f"{CHAIN}; set centipede=9 flaw=Vanity; centipede Ada; > 6 6 6")
    list(table.screens())
    assert largest(table) == ("The party is one creature", "bad")
    assert largest(table.enter("reveal flaw"))[0] == "Vanity"


def test_bookkeeping_is_never_a_result():
    [screen] = told(f"{CHAIN}; human Ada; > 1", "set Bram human=2; move Cleo 1; items Rope")
    assert "Ada succeeds" in screen
    assert "adjusts" not in screen


def test_the_cage_drags_the_party_back_across_the_map():
    table = Table().enter(f"{CHAIN}; route Cage Hall Stairs; set room=3 held=1; lab; > 1; > 3")
    [party] = [i for i in table.items if isinstance(i, Group) and not i.motion.fades]
    assert abs(party.motion.dx) + abs(party.motion.dy) > 300


@pytest.mark.parametrize(("topic", "dice"), [("limb", "> 2; > left-hand"), ("eyes", "> 4")])
@pytest.mark.parametrize("limit", ["veiled", "excluded"])
def test_a_limit_takes_a_loss_out_of_the_drawing_at_once(topic, dice, limit):
    def drawings(table):
        return [item.svg for item in table.items if isinstance(item, Drawing)]

    start = f"{CHAIN}; set held=1; lab; > 2"
    unharmed, table = Table().enter(f"{start}; > 1"), Table().enter(f"{start}; {dice}")
    assert table.picture() != unharmed.picture()
    table.enter(f"limit {topic} {limit}")
    assert not {"hand", "hand.", "Blind:", "spoon", "wrist"} & set(table.words.split())
    for each in (table, unharmed):
        list(each.screens())
    assert drawings(table) == drawings(unharmed)


def test_death_dice_has_nothing_of_the_chain():
    table = Table().enter("game death-dice; add Ada hp=0; hit Ada 1 slashing")
    words = [table.words for _ in table.screens()]
    assert "Lasting harm" in words[-1]
    for line in (
        "> 6",
        "show title",
        "show safety",
        *(f"show rules-{n}" for n in "123"),
        "show; quit",
    ):
        words += [table.words for _ in table.enter(line).screens()]
    for word in ("centipede", "human", "scientist", "experiment", "specimen"):
        assert word not in " ".join(words).lower()


def test_of_a_slide_and_a_handout_the_later_shows_and_an_ending_is_told_over_both():
    table = Table().enter(f"{CHAIN}; handout BEWARE; show safety")
    assert "Set limits" in table.words
    assert "DANGER" in table.enter("handout DANGER").words
    assert "calls it a night" in table.enter("quit").words


def test_a_clue_that_is_up_gives_way_to_a_later_result():
    clue = built_in()[0].clues[0].title(0)
    before = f'{CHAIN}; scenario "{built_in()[0].name}"; set centipede=6; find "{clue}"'
    first, last = told(before, "save Ada; > 1")
    assert "Ada fails the save" in first and clue not in first
    assert "Ada fails" not in last


def test_options_are_in_words_and_a_toll_is_said_once():
    [asked] = told(f"{COMBINED}; set Ada pain=2 bleed=2; aid Bram Ada", "> 1")[-1:]
    assert "Pain · Bleed" in asked
    summed_up = told("game death-dice; add Ada; set Ada pain=2; round", "> 1")[-1]
    assert summed_up.count("Ada faints") == 1
