from suture_core.commands.exploring import use_scenario
from suture_core.model.scenario import CAPTURES, Clue
from suture_core.model.tags import within_limits
from suture_core.scenarios.library import built_in
from suture_core.views.case_report import case_report
from tests.desktop.printing.reading import PARTY, ink, pictures, texts
from tests.labs import lab
from tests.support import played

EVENING = (
    f"game chain; set title=Doomsday flaw=Vanity; {PARTY}; route Cage Hall Vault; round; > 4;"
    "go Hall; human Ada; > 1; handout BEWARE; handout; set Cleo human=2; set Bram status=dead;"
    "set held=1; lab; > 1; > 2; > left-hand; quit; reveal ambition Bram"
)


def test_it_tells_the_evening_in_sentences_and_keeps_the_secrets(printed):
    plate, story = texts(printed(EVENING, "report"))
    for words in ("Doomsday", "The specimen", "Hall", "Died in round 1", "Yachts"):
        assert words in plate
    assert "Ada succeeds. A handout. BEWARE Bram dies." in story
    for words in ("Zeppelins", "Vanity", "Vault", "adjusts"):
        assert words not in plate + story


def test_the_specimen_is_light_on_ink_and_obeys_a_limit(printed):
    def plate(script):
        return next(pictures(printed(script, "report")))

    unharmed = EVENING.replace("> 2; > left-hand", "> 1")
    assert plate(EVENING) != plate(unharmed)
    assert plate(f"{EVENING}; limit limb veiled") == plate(unharmed)
    assert ink(plate(EVENING.replace("quit", "set centipede=10"))) < 0.09


def test_death_dice_has_no_scientist(printed):
    words = " ".join(texts(printed(f"game death-dice; {PARTY}; quit", "report"))).lower()
    assert "chronicle" in words
    assert not [word for word in ("scientist", "specimen", "experiment", "case") if word in words]


def test_what_is_revealed_afterwards_is_not_told_as_part_of_the_last_round(printed):
    words = " ".join(texts(printed(f"{EVENING}; reveal flaw", "report")))
    assert ("Vanity" in words, "is revealed" in words) == (True, False)


def told(script):
    return dict(case_report(played(script)).chapters)


def test_it_opens_with_what_was_read_aloud_and_gives_the_capture_once():
    scenario = built_in()[0]
    start = f'game chain; scenario "{scenario.name}"; {PARTY}; setup capture 1; order; > 1 2 3'
    assert told(start) == {}
    capture, waking = told(f"{start}; round; > 4")["The opening"]
    assert capture.text == within_limits(scenario.captures[CAPTURES[0]].read, {})
    assert waking.text == within_limits(scenario.rooms[0].read, {})


def test_it_says_what_an_experiment_took_unless_that_is_veiled():
    assert "No left hand." in str(told(EVENING))
    assert "hand." not in str(told(f"{EVENING}; limit limb veiled"))


def test_a_clue_keeps_its_lines():
    scenario = lab(clues=(Clue("ONE STRING\n\nMade to order", "A label"),))
    script = f"game chain; {use_scenario(scenario, 1).line}; {PARTY}; round; > 4; find A label"
    assert [passage.text for passage in told(script)["Round 1"]] == ["ONE STRING", "Made to order"]
