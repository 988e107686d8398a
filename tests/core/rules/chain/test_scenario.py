"""Playing in a scenario: doors, obstacles, finds and the Scientist's words."""

from pathlib import Path
from statistics import median

import pytest
from msgspec.structs import replace

from suture_core.commands.exploring import use_scenario
from suture_core.model.scenario import (
    CAPTURES,
    CUES,
    DISPOSITIONS,
    FLAWS,
    MOTIVES,
    Attempt,
    Clue,
    Find,
    Flaw,
    Obstacle,
    Room,
    Scientist,
)
from suture_core.rules.chain.finds import things_in
from suture_core.rules.chain.scenes import coming_obstacle
from suture_core.scenarios.checks import problems
from suture_core.scenarios.files import encode
from suture_core.scenarios.library import built_in
from suture_core.session.history.export import export_script
from suture_core.session.script import play_script
from suture_core.session.session import Session
from suture_core.views.pages import handouts_of, room_page, story_of
from tests.core.scenes import PARTY, asked, chain, experiment, log_of, refused
from tests.labs import lab, png
from tests.sensible_party import Evening
from tests.support import all_that_players_see, carry_on, gm_view, played, player_view

WAYS = (
    Attempt("draw the bolt", "human", "sight", "It slides.", "It sticks."),
    Attempt("ram it", "centipede", "", "It splinters.", "It booms."),
)
LAB = lab(
    rooms=(
        Room(
            "Cage",
            "Straw. [limb: A HAND lies here.]",
            "CAGE NOTES",
            ("Sluice",),
            finds=(Find("A spoon", "Bent."),),
        ),
        Room(
            "Sluice",
            "Wet tiles.",
            doors=("Yard", "Attic"),
            tries=(Attempt("listen", success="Drips."),),
        ),
        Room(
            "Yard", "YARD AIR", way_out=True, escapes=(Attempt("climb", success="You are free."),)
        ),
        Room("Attic", "ATTIC DUST"),
    ),
    obstacles=(
        Obstacle("a hatch", "A hatch.", ("Attic",)),
        Obstacle("a bolt", "A bolt.", ("Sluice",), WAYS),
    ),
    clues=(Clue("FIRST [eyes: BLINDED]", "A letter", "MEANING", png()), Clue("SECOND")),
    weapons=(Find("A saw", "Sharp."), Find("A hook")),
    punishments=("[feeding: GRUEL]", "A lecture."),
    flaws={
        "ally": Flaw(
            "The porter", "Attic", "He winks.", escapes=(Attempt("call him", success="He comes."),)
        )
    },
    scientist=Scientist(
        "Dr Who-Knows",
        speeches={"zealot": "AMEN"},
        lines={
            "furious": {"failure": ("FOOLS",), "eyes": ("SPOON TIME",), "escaped": ("COME BACK",)}
        },
    ),
)
SET_UP = f"{PARTY}; setup flaw 2; setup motive 3; setup disposition 3"
START = f"game chain; {use_scenario(LAB, 1).line}; {SET_UP}; round; > 4"


def in_the_lab(script=""):
    return played(f"{START}; {script}")


def offered(session):
    return {c.title: [a.caption for a in c.actions] for c in gm_view(session).decision.columns}


def said(session):
    return [passage.text for passage in gm_view(session).narration]


def test_the_party_enters_one_new_room_a_round_and_can_always_go_back():
    session = in_the_lab("go sluice")
    assert "already entered a new room" in refused(session, "go Yard")
    carry_on(session, "go Cage; go Sluice; round; > 4; go Yard")
    assert (player_view(session).place, log_of(session)[-1].story) == ("Yard", "YARD AIR")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("go Yard", "No door leads from Cage to Yard"),
        ("go Moon", "doors lead to Sluice"),
        ("go Cage", "already in"),
        ("find Moon", "nothing called"),
        ("scenario Moon", "neither a file nor"),
    ],
)
def test_what_makes_no_sense_is_refused(line, reason):
    assert reason in refused(in_the_lab(), line)


def test_an_obstacle_bars_the_way_on_and_stays_in_its_room():
    session = in_the_lab("go Sluice; round; > 2; lab")
    assert session.game.obstacle == "a bolt"
    assert "obstacle stands" in refused(session, "go Attic")
    carry_on(session, "go Cage")
    assert "room where it arose: Sluice" in refused(session, "human Ada obstacle")
    carry_on(session, "go Sluice; centipede Ada obstacle; > 6 6 6; go Attic")
    assert "It splinters." in all_that_players_see(session)


def test_after_the_cage_they_keep_their_map_but_every_room_is_new():
    session = in_the_lab(
        f"go Sluice; round; > 4; go Attic; round; > 4; {experiment(1, 3)}; go Sluice"
    )
    assert player_view(session).rooms == ("Cage", "Sluice", "Attic")
    assert "already entered a new room" in refused(session, "go Attic")


def test_a_bare_route_is_walked_by_the_same_rules_and_the_override_is_as_it_was():
    session = chain("go Theatre")
    assert "already entered" in refused(session, "go Cold store")
    carry_on(session, "set held=2; lab; set room=4; human Ada obstacle; > 1")
    assert (session.game.place, session.game.obstacle) == ("Stairs", "")


def test_a_scenario_works_before_there_are_players_and_the_game_keeps_its_own_copy(tmp_path):
    (tmp_path / "my lab.json").write_bytes(encode(LAB))
    session, copy = Session(), Session()
    play_script(session, ["game combined", "scenario my lab.json"], tmp_path)
    (tmp_path / "my lab.json").unlink()
    play_script(copy, export_script(session).splitlines(), Path())
    assert Session(session.save).game == copy.game == session.game
    assert (session.game.scenario, asked(session)) == (LAB, None)
    assert session.game.details["scientist"] == "Dr Who-Knows"


def test_things_are_dealt_afresh_to_rooms_that_suit_them():
    scenario = built_in()[0]
    deals = [
        things_in(played(f"game chain; {use_scenario(scenario, n).line.replace(';', ',')}").game)
        for n in (1, 2)
    ]
    assert deals[0] != deals[1]
    for clue, thing in zip(scenario.clues, deals[0], strict=False):
        assert scenario.rooms[thing.room].name in clue.rooms


def test_the_players_know_only_the_rooms_that_they_have_seen():
    other = replace(LAB, rooms=(*LAB.rooms[:2], Room("Pit"), *LAB.rooms[2:]), notes="ELSE")
    twin = played(f"{START.replace(use_scenario(LAB, 1).line, use_scenario(other, 2).line)}")
    assert player_view(twin, None) == player_view(in_the_lab(), None)
    seen = all_that_players_see(in_the_lab("go Sluice"))
    assert [
        w for w in ("Yard", "Attic", "NOTES", "FIRST", "porter", "Who-Knows") if w in seen
    ] == []


def test_a_boon_gives_the_next_clue_and_a_script_is_not_asked_for_it():
    session = in_the_lab("set held=6; lab; > 3")
    assert (asked(session), player_view(session).handout) == ("shift", "FIRST BLINDED")
    carry_on(session, "> 0 0 0; set held=6; lab; > 3; > 0 0 0")
    assert (session.game.handout_title, session.game.handout) == ("Clue 2", "SECOND")
    carry_on(session, "human Ada")
    assert session.game.handout == ""


@pytest.mark.parametrize(
    ("answer", "item"), [("A hook", "A hook"), ("a SAW", "A saw"), ("A fork", "A fork")]
)
def test_with_ask_the_gm_sees_an_item_first_and_takes_another_or_writes_one(answer, item):
    session = in_the_lab("set held=6; lab ask; > 5")
    assert sorted(option.label for option in session.moment.prompt.options) == ["A hook", "A saw"]
    assert "A saw" not in all_that_players_see(session)
    carry_on(session, f"> {answer}")
    assert session.game.items == (item,)


def test_the_gm_sees_the_obstacle_first_and_can_swap_it():
    session = in_the_lab("go Sluice; set held=3")
    held = gm_view(session).decision.held
    assert (held.title.endswith("a bolt"), held.text) == (True, "A bolt.")
    assert "bolt" not in all_that_players_see(session) + repr(gm_view(session, secrets_hidden=True))
    carry_on(session, f"{held.another.line}; round")
    assert session.game.obstacle == "a hatch"


def test_what_is_found_is_carried_once():
    session = in_the_lab("find a spoon; find A spoon")
    assert (session.game.items, room_page(session.game).to_find[0].found) == (("A spoon",), True)


@pytest.mark.parametrize("level", ["veiled", "excluded"])
def test_tagged_text_obeys_the_limits_on_every_screen_earlier_lines_included(level):
    session = in_the_lab("go Sluice; go Cage; find A letter")
    assert ("HAND" in all_that_players_see(session), player_view(session).picture) == (True, png())
    carry_on(session, f"limit limb {level}; limit eyes {level}")
    game, gm = session.game, gm_view(session, None)
    for seen in (
        all_that_players_see(session),
        repr((gm.log, room_page(game), handouts_of(game), story_of(game))),
    ):
        assert ("Straw." in seen, "HAND" in seen, "BLINDED" in seen) == (True, False, False)
    assert player_view(session).picture == b""


def test_the_gms_own_brackets_are_only_text():
    assert "[limb: mine]" in all_that_players_see(
        in_the_lab("limit limb veiled; handout [limb: mine]")
    )


def test_the_window_offers_the_obstacles_and_the_rooms_actions():
    assert offered(in_the_lab("go Sluice; set held=2; lab")) == {
        "In the way: a bolt": ["Human: draw the bolt", "Centipede: ram it"],
        "This room": ["Human: listen"],
        "Anything else": ["Human: act alone", "Centipede: act together"],
    }
    bolt = gm_view(in_the_lab("go Sluice; set held=2; lab; set Ada blind=yes")).decision.columns[0]
    assert [action.chance for action in bolt.actions] == ["25%", "63%"]


@pytest.mark.parametrize(
    ("script", "titles"),
    [
        ("", []),
        ("set room=Yard", ["Escape by the way out"]),
        ("reveal flaw", ["Escape by the fatal flaw"]),
        ("set centipede=10", ["Escape while they can"]),
        ("set room=Yard obstacle=Dogs; reveal flaw", []),
    ],
)
def test_an_escape_is_offered_when_the_rules_say(script, titles):
    assert [title for title in offered(in_the_lab(script)) if "Escape" in title] == titles


def test_an_escape_ends_with_its_scene_and_the_scientists_last_word():
    session = in_the_lab('reveal flaw; human Ada escape "to=call him"; > 1')
    assert (log_of(session)[-1].story, said(session)) == ("He comes.", ["COME BACK"])


def test_the_scientist_speaks_when_needed_and_within_the_limits():
    assert said(in_the_lab()) == ["AMEN"]
    assert said(in_the_lab("human Ada; > 1")) == []
    assert said(in_the_lab("centipede Ada; > 1 1 1")) == ["FOOLS"]
    assert said(in_the_lab("limit feeding veiled; centipede Ada; > 1 1 1; > narrate")) == [
        "A lecture."
    ]
    assert said(in_the_lab(experiment(2, 4))) == ["SPOON TIME"]
    assert said(in_the_lab(f"limit eyes veiled; {experiment(2, 4)}")) == []


def test_before_a_round_ends_the_gm_is_told_who_would_lose_a_turn_or_die():
    decision = gm_view(chain("set Cleo human=0; round; > 4; human Ada; > 1")).decision
    assert decision.unused_turns == "Bram has not had a turn."
    assert decision.deadlines == "Cleo will die when this round ends, unless rescued."
    assert [action.caption for action in decision.needed] == ["Rescue Cleo"]


@pytest.mark.parametrize(
    ("line", "keeps"),
    [
        ("human Ada advantage", ["lower"]),
        ("centipede Ada advantage", ["higher"] * 3),
        ("human Ada disadvantage", ["higher"]),
        ("human Ada advantage disadvantage", ["all"]),
    ],
)
def test_the_gm_can_grant_advantage_for_one_action(line, keeps):
    assert [hand.keep for hand in chain(line).moment.prompt.hands] == keeps


def test_there_is_a_scenario_for_each_row_of_the_lab_table():
    assert [scenario.lab for scenario in built_in()] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("scenario", built_in(), ids=lambda scenario: scenario.name)
def test_a_built_in_scenario_is_whole(scenario):
    rooms, scientist = scenario.rooms, scenario.scientist
    assert (problems(scenario), 8 <= len(rooms) <= 12, len(scenario.clues) >= 6) == ([], True, True)
    assert sum(room.way_out for room in rooms) == 2
    assert sum(map(len, scenario.doors)) // 2 >= len(rooms), "it has a loop"
    assert all(room.read and room.notes and room.finds and room.tries for room in rooms)
    assert all(any(room.name in each.rooms for each in scenario.obstacles) for room in rooms)
    for ways in (
        *(o.ways for o in scenario.obstacles),
        *(f.escapes for f in scenario.flaws.values()),
    ):
        assert sorted(way.kind for way in ways) == ["centipede", "human"]
    assert (set(scenario.flaws), set(scenario.captures)) == (set(FLAWS), set(CAPTURES))
    assert set(scientist.speeches) == set(MOTIVES)
    assert all(scientist.lines[mood][cue] for mood in DISPOSITIONS for cue in CUES)
    assert all((scenario.weapons, scenario.equipment, scenario.earlier, scenario.punishments))


@pytest.mark.parametrize("mode", ["chain", "combined"])
@pytest.mark.parametrize("scenario", built_in(), ids=lambda scenario: scenario.name)
def test_a_median_game_lasts_7_to_14_rounds(scenario, mode):
    assert 7 <= median(Evening(scenario, mode, seed).play().round for seed in range(15)) <= 14


def test_an_obstacle_is_not_offered_in_a_room_that_it_does_not_suit():
    def coming_in(room):
        scenario = replace(LAB, obstacles=(Obstacle("wet sheets", rooms=(room,)),))
        session = played("game chain")
        session.enter(use_scenario(scenario).line)
        return coming_obstacle(session.game).name

    assert coming_in(LAB.rooms[0].name) == "wet sheets"
    assert coming_in(LAB.rooms[1].name) == "a bolted door"


def test_the_opening_still_has_the_first_room_once_the_party_has_left_it():
    passages = {p.title: p.text for p in story_of(in_the_lab("go Sluice").game)}
    assert passages["They wake, sewn together"].startswith("Straw.")


def test_the_players_are_not_shown_the_first_room_until_they_have_woken_in_it():
    set_up = played(START.removesuffix("; round; > 4"))
    assert "Straw" not in all_that_players_see(set_up)
    assert "Straw" in all_that_players_see(in_the_lab())


@pytest.mark.parametrize("scenario", built_in(), ids=lambda scenario: scenario.name)
def test_each_room_says_way_out_once_and_offers_human_above_centipede(scenario):
    session = played(f'game chain; scenario "{scenario.name}"; {SET_UP}; round; > 4')
    for room in scenario.rooms:
        carry_on(session, f'set room="{room.name}"')
        notes = room_page(session.game).passages[0].text
        assert "way out" in notes or not room.way_out
        assert "here. A way out" not in notes
        for captions in offered(session).values():
            assert captions == sorted(captions, key=lambda caption: caption.startswith("Centipede"))


def test_a_quiet_round_that_ends_by_itself_is_not_mistaken_for_the_next():
    [line] = player_view(in_the_lab("round; > 1")).result
    assert (line.headline, line.detail) == ("The lab was quiet", "Nothing new happened in round 1.")


def test_after_the_cage_a_known_room_is_new_again():
    session = in_the_lab(f"go Sluice; {experiment(1, 3)}")
    assert [door.chance for door in gm_view(session).decision.doors] == ["new again"]


def test_the_flaws_scene_is_not_played_once_the_game_has_ended():
    start = "game chain; add A; add B; add C; scenario Best Before; setup flaw; > 1; round; > 4"
    during, after = (played(f"{start}; {end}reveal flaw") for end in ("", "quit; "))
    flaw = during.game.details["flaw"]
    assert player_view(during).result[0].story != flaw == player_view(after).result[0].story
